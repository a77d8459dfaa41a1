# A row for each series: its name, its value as a marker on a logarithmic axis, and the value in
# words, which is all that a zero or an unanswered case has. A series is a block of the data file.

row_height = 1.1 * line_height

# A section's heading takes a row of its own.
array row[series_count]
row_count = 0
do for [s = 1:series_count] {
    row_count = row_count + 1 + (section[s] ne "")
    row[s] = row_count
}

plot_top = heading_height + 0.02
plot_height = (row_count + 0.4) * row_height
plot_left = 0.16 + name_letters * letter_width
plot_right = width - 0.14 - remark_letters * letter_width
width = width + max(0, 1 - (plot_right - plot_left))
plot_right = max(plot_right, plot_left + 1)
height = plot_top + plot_height + 0.38

plot_width = plot_right - plot_left
eval place_plot
set border 1 linewidth 0.8
eval show_heading

padding = 0.04 * (value_high - value_low)
set logscale x
set xrange [10. ** (value_low - padding) : 10. ** (value_high + padding)]
axis = "x"; low = value_low; high = value_high; most = floor((plot_right - plot_left) / 0.3)
eval power_tics
set xtics offset 0, 0.3
set label 4 value_label at graph 0.5, screen down(height - 0.09) center noenhanced
set yrange [row_count + 0.8 : 0.4]
unset ytics

do for [s = 1:series_count] {
    if (section[s] ne "") {
        set object rectangle from screen 0, first row[s] - 1.45 to screen 1, first row[s] - 0.55 \
            noclip front fillcolor rgb "#EEEEEE" fillstyle solid noborder
        set label section[s] at screen across(0.02), first row[s] - 1 front noenhanced
    }
    set arrow from graph 0, first row[s] to graph 1, first row[s] \
        nohead back linecolor rgb "#E0E0E0" linewidth 0.5
    set label name[s] at screen across(0.08), first row[s] noenhanced
    set label remark[s] at screen across(width - 0.03), first row[s] right noenhanced
}

bar_foot(unused) = positive(3) ? column(3) : 10. ** (value_low - padding)
bar_head(unused) = positive(4) ? column(4) : 10. ** (value_high + padding)
hidden = -1

do for [format in formats] {
    eval open_output
    plot for [s = 1:series_count] data index s - 1 \
            using (bar_foot(0)):(positive(2) ? row[s] : hidden):(bar_head(0) - bar_foot(0)):(0) \
            with vectors nohead linecolor rgb colour[s] linewidth 1.3, \
        for [s = 1:series_count] data index s - 1 \
            using (positive(2) ? $2 : 1):(positive(2) ? row[s] : hidden) with points \
            pointtype marker[s] pointsize 1.15 * marker_scale linecolor rgb colour[s] linewidth 1.4
    unset output
}
