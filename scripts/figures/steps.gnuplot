# A rising staircase for each series: a percentage against a logarithmic x. Each series is a block.

plot_top = heading_height + legend_height + 0.08
plot_left = value_axis_width
plot_width = width - plot_left - 0.12
plot_height = 1.75 * (width / 3.33) ** 0.4
height = plot_top + plot_height + axis_height(x_label_lines)
eval place_plot
set border 3 linewidth 0.8
eval show_heading

span = value_high - value_low
set logscale x
set xrange [10. ** (value_low - 0.02 * span) : 10. ** value_high]
axis = "x"; low = value_low; high = value_high; most = 10
eval power_tics
set xtics offset 0, 0.3
eval show_x_label
set yrange [-4 : 104]
set ytics 0, 25 offset 0.6, 0
set label 3 value_label at screen across(0.08), graph 0.5 center rotate by 90 @as_written

# A series' markers stand at places of its own, so that curves which coincide all stay visible.
marker_count = 4
marker_x(series, m) = 10. ** (value_low + span * (m - 1 + (series - 0.5) / series_count) / marker_count)
array level[series_count * marker_count]
set table $discarded
do for [s = 1:series_count] {
    do for [m = 1:marker_count] {
        reached = 0
        plot data index block[s] using (reached = $1 <= marker_x(s, m) ? $2 : reached) with table
        level[(s - 1) * marker_count + m] = reached
    }
}
unset table

do for [format in formats] {
    eval open_output
    eval show_legend
    plot for [s = 1:series_count] data index block[s] using 1:2 with steps linestyle s, \
        for [s = 1:series_count] level every ::0::marker_count - 1 \
            using (marker_x(s, $1)):(level[(s - 1) * marker_count + int($1)]) with points linestyle s
    unset output
}
