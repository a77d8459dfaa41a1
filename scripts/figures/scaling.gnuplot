# Speed-up against threads, on linear axes. Each series is a block, and the last is the ideal line.

plot_top = heading_height + legend_height + 0.08
plot_left = value_axis_width
plot_width = width - plot_left - 0.12
plot_height = 1.75 * (width / 3.33) ** 0.4
height = plot_top + plot_height + axis_height(x_label_lines)
eval place_plot
set border 3 linewidth 0.8
eval show_heading

padding = 0.04 * (most_threads - 1)
set xrange [1 - padding : most_threads + padding]
thread_step = 2 ** max(0, ceil(log(most_threads / 8.) / log(2) - 1e-9))
set xtics 0, thread_step offset 0, 0.3
set xtics add (1)
eval show_x_label
set yrange [0 : 1.04 * value_greatest]
set ytics offset 0.6, 0
set label 3 value_label at screen across(0.08), graph 0.5 center rotate by 90 @as_written

do for [format in formats] {
    eval open_output
    eval show_legend
    plot for [s = 1:series_count] data index s - 1 using 1:2 with linespoints linestyle s
    unset output
}
