# A row for each series: its name, its value as a marker or a bar, and the value in words, which is
# all that a zero or an unanswered case has. A series is a block of the data. A second point in it
# is an open diamond, and `key` says what the two are.

row_height = 1.1 * line_height

# A section's heading takes a row of its own.
array row[series_count]
row_count = 0
do for [s = 1:series_count] {
    row_count = row_count + 1 + (section[s] ne "")
    row[s] = row_count
}

plot_top = heading_height + (key_count > 0 ? 1.1 * line_height : 0) + 0.02
plot_height = (row_count + 0.4) * row_height
plot_left = 0.18 + name_letters * letter_width
plot_right = width - 0.14 - remark_letters * letter_width
width = width + max(0, 1 - (plot_right - plot_left))
plot_right = max(plot_right, plot_left + 1)
height = plot_top + plot_height + axis_height(value_label_lines)

plot_width = plot_right - plot_left
eval place_plot
set border 1 linewidth 0.8
eval show_heading

padding = 0.04 * (value_high - value_low)
x_floor = unscaled(value_low - (has_bars && value_low == 0 && !log_values ? 0 : padding), log_values)
x_ceiling = unscaled(value_high + padding, log_values)
if (log_values) { set logscale x }
set xrange [x_floor : x_ceiling]
axis = "x"; low = value_low; high = value_high; most = floor(plot_width / (log_values ? 0.3 : 0.4))
eval value_tics
set xtics offset 0, 0.3
label_middle = min(plot_left + plot_width / 2, width - value_label_letters * letter_width / 2)
set label 4 value_label at screen across(label_middle), screen down(height - axis_height(value_label_lines) + 0.29) \
    center @as_written
set yrange [row_count + 0.8 : 0.4]
unset ytics
if (is_ratio) {
    set arrow from first 1, graph 0 to first 1, graph 1 nohead back linecolor rgb grey linewidth 0.8
}

do for [s = 1:series_count] {
    if (section[s] ne "") {
        set object rectangle from screen 0, first row[s] - 1.45 to screen 1, first row[s] - 0.55 \
            noclip front fillcolor rgb "#EEEEEE" fillstyle solid noborder
        set label section[s] at screen across(0.02), first row[s] - 1 front @as_written
    }
    if (!has_bars) {
        set arrow from graph 0, first row[s] to graph 1, first row[s] \
            nohead back linecolor rgb "#E0E0E0" linewidth 0.5
    }
    set label name[s] at screen across(0.08), first row[s] @as_written
    set label remark[s] at screen across(width - 0.03), first row[s] right @as_written
}

key_x(k) = k == 1 ? 0.12 : 0.42 + key_letters * letter_width
key_y = down(heading_height + 0.5 * line_height)
diamond = 12
origin = is_ratio && log_values ? 1 : log_values ? x_floor : 0
value_of(unused) = is_shown(2) ? column(2) : x_floor
line_of(series, point) = is_shown(2) && column(0) == point ? row[series] : -1
bar_foot(unused) = is_shown(3) ? column(3) : x_floor
bar_head(unused) = is_shown(4) ? column(4) : x_ceiling

do for [format in formats] {
    eval open_output
    do for [k = 1:key_count] {
        set label 1000 + k "" at screen across(key_x(k)), screen key_y point linecolor rgb grey \
            pointtype (k == 1 ? marker[1] : diamond) pointsize (k == 1 ? 0.9 : 1.4) * marker_scale
        set label 1010 + k key[k] at screen across(key_x(k) + 0.09), screen key_y @as_written
    }
    plot for [s = 1:series_count] data index s - 1 \
            using (value_of(0)):(has_bars ? line_of(s, 0) : -1):(origin):(value_of(0)): \
                  (has_bars ? line_of(s, 0) - 0.36 : -1):(has_bars ? line_of(s, 0) + 0.36 : -1) \
            with boxxyerror fillcolor rgb colour[s] fillstyle solid 0.7 noborder, \
        for [s = 1:series_count] data index s - 1 using (value_of(0)):(line_of(s, 1)) with points \
            pointtype diamond pointsize 1.4 * marker_scale linecolor rgb grey, \
        for [s = 1:series_count] data index s - 1 \
            using (bar_foot(0)):(line_of(s, 0)):(bar_head(0) - bar_foot(0)):(0) \
            with vectors nohead linecolor rgb (has_bars ? "black" : colour[s]) \
            linewidth (has_bars ? 0.8 : 1.6), \
        for [s = 1:series_count] data index s - 1 \
            using (value_of(0)):(has_bars ? -1 : line_of(s, 0)) with points pointtype marker[s] \
            pointsize (key_count > 0 ? 0.8 : 1.15) * marker_scale linecolor rgb colour[s] linewidth 1.4
    unset output
}
