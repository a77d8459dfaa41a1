# A bar for each series, cut into the shares of its parts. A series is a block: part, amount.

array shade[4] = ["#0072B2", "#E69F00", "#000000", "#DDDDDD"]
row_height = 1.25 * line_height
plot_top = heading_height + line_height + 0.06
plot_height = series_count * row_height
plot_left = 0.12 + name_letters * letter_width
plot_width = width - plot_left - 0.14 - remark_letters * letter_width
width = width + max(0, 1 - plot_width)
plot_width = max(plot_width, 1)
height = plot_top + plot_height + axis_height(value_label_lines)
eval place_plot
set border 1 linewidth 0.8
eval show_heading

set xrange [0 : 100]
set xtics 0, 25 offset 0, 0.3
set yrange [series_count + 0.5 : 0.5]
unset ytics
set label 4 value_label at graph 0.5, screen down(height - axis_height(value_label_lines) + 0.29) \
    center @as_written

key_y = down(heading_height + 0.5 * line_height)
do for [p = 1:|part|] {
    key_x = 0.04 + (p - 1) * 0.78
    set object rectangle at screen across(key_x + 0.07), screen key_y \
        size screen across(0.14), screen 0.08 / height noclip fillcolor rgb shade[p] \
        fillstyle solid noborder
    set label part[p] at screen across(key_x + 0.18), screen key_y @as_written
}
do for [s = 1:series_count] {
    set label name[s] at screen across(0.04), first s @as_written
    set label remark[s] at screen across(width - 0.03), first s right @as_written
}

# Columns: the part, counted from 0; its amount; and where its share begins and ends.
do for [format in formats] {
    eval open_output
    plot for [s = 1:series_count] for [p = 1:|part|] data index s - 1 every ::p - 1::p - 1 \
        using 3:(s):3:4:(s - 0.36):(s + 0.36) with boxxyerror fillcolor rgb shade[p] \
        fillstyle solid noborder
    unset output
}
