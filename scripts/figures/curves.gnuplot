# A curve for each series, which is a block of the data. What the y axis cannot show has a grey
# band: unanswered cases above, and below a logarithmic axis zeros.

panel_height = 1.75 * (width / 3.33) ** 0.4
band_height = 1.15 * line_height

above = band_count * band_height + (band_count > 0 ? 0.05 : 0)
below = has_zero ? band_height + 0.05 : 0
plot_height = below + panel_height + above
plot_top = heading_height + legend_height + 0.08
plot_left = max(value_axis_width, 0.08 + 1.15 * band_letters * letter_width)  # "memout" has wide letters
plot_width = width - plot_left - 0.08

# Where x is no number, names that would touch each other are slanted.
is_slanted = x_name_count * (x_name_letters + 1) * letter_width > plot_width
names_height = is_slanted ? 0.7 * x_name_letters * letter_width - 0.05 : 0
height = plot_top + plot_height + names_height + axis_height(x_label_lines)

eval place_plot
set border 3 linewidth 0.8
eval show_heading

# The y axis runs on through the bands, whose marks are placed on y2, in inches.
y_inch = (value_high - value_low) / (panel_height - 0.12)
y_floor = unscaled(value_low - 0.06 * y_inch, log_values)
y_ceiling = unscaled(value_high + 0.06 * y_inch, log_values)
if (log_values) { set logscale y }
set yrange [unscaled(value_low - (0.06 + below) * y_inch, log_values) : \
            unscaled(value_high + (0.06 + above) * y_inch, log_values)]
set y2range [0 : plot_height]
axis = "y"; low = value_low; high = value_high; most = 9
eval value_tics
set ytics offset 0.6, 0
set label 3 value_label at screen across(0.08), second below + panel_height / 2 \
    center rotate by 90 @as_written

if (is_ratio) {
    set arrow 100 from graph 0, first 1 to graph 1, first 1 nohead back linecolor rgb grey linewidth 0.6
}

x_low = log_x ? low_end(x_least, x_greatest, 1) : x_name_count > 0 ? 0.6 : x_least
x_high = log_x ? high_end(x_least, x_greatest, 1) : x_name_count > 0 ? x_name_count + 0.4 : \
    x_greatest > x_least ? x_greatest : x_least + 1
span = 1. * x_high - x_low

# Lines keep their true place. Markers that would hide each other stand in a row, centred on it.
# Where there is no room for all, most points get only a dot; the bands always show every mark.
marker_width = 0.052
marker_every = ceil(point_count * max(longest_row, 1.2) * marker_width / plot_width)
step = marker_width * span / plot_width
shifted(x, places) = unscaled(scaled(x, log_x) + places * step, log_x)
packed(x, places) = shifted(x, 1. * places / marker_every)
padding = 0.025 * span + step * (longest_row - 1) / 2
set xrange [unscaled(x_low - padding, log_x) : unscaled(x_high + padding, log_x)]
if (log_x) {
    set logscale x
    axis = "x"; low = x_low; high = x_high; most = 10
    eval power_tics
} else {
    set format x "%.10g"
    rough = max(span / 8., x_gap < 1 ? 0 : 1)
    if (x_gap >= rough) { set xtics x_least, x_gap } else { set xtics round_step(rough) }
}
set xtics offset 0, 0.3
eval show_x_label
if (x_name_count > 0) {
    set xtics 1, 1 format ""
}
do for [n = 1:x_name_count] {
    name_top = plot_top + plot_height + (is_slanted ? 0.08 : 0.11)
    if (is_slanted) {
        set label x_name[n] at first n, screen down(name_top) right rotate by 45 @as_written
    } else {
        set label x_name[n] at first n, screen down(name_top) center @as_written
    }
}

band_middle(b) = b == 0 ? band_height / 2 : plot_height - (b - 0.5) * band_height
do for [b = (has_zero ? 0 : 1):band_count] {
    set object rectangle from graph 0, second band_middle(b) - 0.46 * band_height \
        to graph 1, second band_middle(b) + 0.46 * band_height \
        behind fillcolor rgb "#EEEEEE" fillstyle solid noborder
    set label (b == 0 ? "0" : band[b]) \
        at screen across(plot_left - 0.04), second band_middle(b) right @as_written
}

# Columns: x, value, the ends of its bar, answered, of, place in its row, band, place there.
# A gnuplot function needs an argument, even if it reads only columns.
value_of(unused) = is_shown(2) ? column(2) : NaN
has_bar(unused) = (is_shown(2) || strcol(2) eq "0") && strcol(3) ne strcol(4)
bar_foot(unused) = !has_bar(0) ? NaN : is_shown(3) ? column(3) : y_floor
bar_head(unused) = is_shown(4) ? column(4) : y_ceiling
hidden = -1

do for [format in formats] {
    eval open_output
    eval show_legend
    plot for [s = 1:series_count] data index block[s] using 1:(value_of(0)) with lines linestyle s, \
        for [s = 1:series_count] data index block[s] \
            using (shifted($1, int($0) % marker_every == 0 ? $7 : 0)): \
                  (bar_foot(0)):(0):(bar_head(0) - bar_foot(0)) \
            with vectors nohead linecolor rgb colour[s] linewidth 0.8, \
        for [s = 1:series_count] data index block[s] using 1:(marker_every > 1 ? value_of(0) : NaN) \
            with points linestyle s pointtype 7 pointsize 0.35 * marker_scale, \
        for [s = 1:series_count] data index block[s] every marker_every \
            using (shifted($1, $7)):(value_of(0)) with points linestyle s, \
        for [s = 1:series_count] data index block[s] \
            using (packed($1, $7)):(has_zero && strcol(2) eq "0" ? band_middle(0) : hidden) axes x1y2 \
            with points linestyle s, \
        for [s = 1:series_count] data index block[s] \
            using (packed($1, $9)):($8 > 0 ? band_middle($8) : hidden) axes x1y2 \
            with points linestyle s
    unset output
}
