# One point an instance. What an axis cannot show lies in a grey border, which is drawn only if
# something does: an unanswered run ("inf") at the right or top, and a zero at the left or bottom.

border = 1.3 * line_height
margin = 0.07
has_legend = series_count > 1 || !has_diagonal
plot_top = heading_height + (has_legend ? legend_height : 0) + (y_has_unanswered ? line_height : 0.06)
frame = value_axis_width + (x_has_unanswered ? 0.18 : 0.12)
plot_width = (has_diagonal ? min(width, 4.2) : width) - frame
plot_left = value_axis_width + (width - frame - plot_width) / 2
plot_height = has_diagonal ? plot_width : 2 * (width / 3.33) ** 0.4
height = plot_top + plot_height + axis_height(x_label_lines)
eval place_plot
set border 3 linewidth 0.8
eval show_heading

# x_at and y_at give the coordinate that lies so many inches beyond a height on the axis.
x_low = low_end(x_least, x_greatest, log_x)
x_high = high_end(x_least, x_greatest, log_x)
x_inch = (x_high - x_low) / (plot_width - 2 * margin - border * (x_has_zero + x_has_unanswered))
y_inch = (value_high - value_low) / \
    (plot_height - 2 * margin - border * (y_has_zero + y_has_unanswered))
x_at(height, inches) = unscaled(height + inches * x_inch, log_x)
y_at(height, inches) = unscaled(height + inches * y_inch, log_values)

if (log_x) { set logscale x }
if (log_values) { set logscale y }
set xrange [x_at(x_low, -margin - x_has_zero * border) : \
            x_at(x_high, margin + x_has_unanswered * border)]
set yrange [y_at(value_low, -margin - y_has_zero * border) : \
            y_at(value_high, margin + y_has_unanswered * border)]
axis = "y"; low = value_low; high = value_high; most = 8
eval value_tics
axis = "x"; low = x_low; high = x_high
eval (log_x ? power_tics : linear_tics)
set xtics offset 0, 0.3
set ytics offset 0.6, 0
set label 3 value_label at screen across(plot_left - value_axis_width + 0.08), graph 0.5 \
    center rotate by 90 @as_written
eval show_x_label

set style rectangle behind fillcolor rgb "#EEEEEE" fillstyle solid noborder
if (y_has_unanswered) {
    set object rectangle from graph 0, first y_at(value_high, margin) to graph 1, graph 1
    set label "no answer" at graph 1, screen down(plot_top - 0.5 * line_height) right \
        textcolor rgb grey
}
if (x_has_unanswered) {
    set object rectangle from first x_at(x_high, margin), graph 0 to graph 1, graph 1
    set label "no answer" at screen across(plot_left + plot_width + 0.5 * line_height), graph 0 \
        rotate by 90 textcolor rgb grey
}
x_zero = x_at(x_low, -margin - border / 2)
y_zero = y_at(value_low, -margin - border / 2)
if (y_has_zero) {
    set object rectangle from graph 0, graph 0 to graph 1, first y_at(value_low, -margin)
    set ytics add ("0" y_zero)
}
if (x_has_zero) {
    set object rectangle from graph 0, graph 0 to first x_at(x_low, -margin), graph 1
    set xtics add ("0" x_zero)
}
if (has_diagonal) {
    set arrow 100 from x_at(x_low, 0), y_at(value_low, 0) to x_at(x_high, 0), y_at(value_high, 0) \
        nohead back linecolor rgb grey linewidth 0.6
}

place_x(unused) = strcol(1) eq "inf" ? x_at(x_high, margin + border / 2) : \
    log_x && column(1) == 0 ? x_zero : column(1)
place_y(unused) = strcol(2) eq "inf" ? y_at(value_high, margin + border / 2) : \
    log_values && column(2) == 0 ? y_zero : column(2)
legend_has_lines = 0

do for [format in formats] {
    eval open_output
    if (has_legend) { eval show_legend }
    plot for [s = 1:series_count] data index block[s] using (place_x(0)):(place_y(0)) with points \
        pointtype marker[s] pointsize 0.8 * marker_scale linecolor rgb colour[s]
    unset output
}
