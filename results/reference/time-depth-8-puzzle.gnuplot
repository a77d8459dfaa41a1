# Draw with: gnuplot time-depth-8-puzzle.gnuplot
# Time (s) against depth: domain sliding, mode solve, size 3x3, up to 181,440 states. Points are medians, and bars quartiles, over 10 instances. Markers that coincide are set in a row.

reset session
stem = "time-depth-8-puzzle"
data = "time-depth-8-puzzle.tsv"
formats = "pdf svg png"
title = "8-puzzle"
subtitle = ""
value_label = "Time (s)"
value_least = 4.222919e-06
value_greatest = 2.116119e-02
x_label = "Solution depth (moves)"
log_x = 0
x_least = 4.000000000000000e+00
x_greatest = 2.800000000000000e+01
x_gap = 4.000000e+00
longest_row = 4
point_count = 7
has_zero = 0
band_count = 0
band_letters = 0

series_count = 7
array colour[series_count]; array marker[series_count]; array dash[series_count]
colour[1] = "#E69F00"; marker[1] = 4; dash[1] = 1
colour[2] = "#0072B2"; marker[2] = 6; dash[2] = 2
colour[3] = "#56B4E9"; marker[3] = 8; dash[3] = 3
colour[4] = "#009E73"; marker[4] = 10; dash[4] = 4
colour[5] = "#D55E00"; marker[5] = 12; dash[5] = 5
colour[6] = "#D55E00"; marker[6] = 2; dash[6] = 2
colour[7] = "#000000"; marker[7] = 7; dash[7] = 1
array name[7]
name[1] = "list"
name[2] = "ring"
name[3] = "array"
name[4] = "bitset"
name[5] = "bidir"
name[6] = "bidir:policy=alternate"
name[7] = "wave"
name_letters = 22

# What all figures share. Lengths are in inches. The script that follows sets `height`.

width = 3.33        # one column of a two-column page; 7.0 spans both
typeface = "Arial"  # or Liberation Sans, its twin, wherever fontconfig finds that instead
type_size = 8       # points
dots = 300          # to an inch, in the PNG

set encoding utf8
set datafile separator "\t"

line_height = 1.25 * type_size / 72.
letter_width = 0.5 * type_size / 72.
heading_lines = (title ne "") + (subtitle ne "")
heading_height = heading_lines * line_height + 0.04
grey = "#555555"
max(a, b) = a > b ? a : b
min(a, b) = a < b ? a : b

# Screen coordinates, from the left and from the top.
across(inches) = 1. * inches / width
down(inches) = 1 - 1. * inches / height

# Each terminal has its own units. These commands make the three formats look alike.
face(scale) = sprintf("'%s,%g'", typeface, type_size * scale)
terminal_for(format) = \
    format eq "pdf" ? sprintf("pdfcairo size %g,%g font %s fontscale 0.5", \
                              width, height, face(1.5)) : \
    format eq "svg" ? sprintf("svg size %g,%g dynamic font %s background 'white'", \
                              width * 144, height * 144, face(2)) : \
    sprintf("pngcairo size %d,%d font %s linewidth %g dashlength %g", \
            width * dots, height * dots, face(dots / 96.), dots / 144., dots / 144.)
marker_size(format) = format eq "pdf" ? 0.55 : format eq "svg" ? 0.58 : dots / 135.
open_output = "eval 'set terminal '.terminal_for(format); set output stem.'.'.format; \
    marker_scale = marker_size(format)"

set dashtype 1 solid
set dashtype 2 (5, 3)
set dashtype 3 (2, 3)
set dashtype 4 (7, 3, 1, 3)
set dashtype 5 (10, 4)

# The ends of a logarithmic axis, as exponents. An end moves out to a whole power if that is near,
# or if the axis is so short that it would lack tics.
reach(least, greatest) = greatest < 100 * least ? 1 : 0.35
outward(power, limit) = ceil(power - 1e-6) - power < limit ? ceil(power - 1e-6) : power
low_end(least, greatest) = -outward(-log10(least), reach(least, greatest))
high_end(least, greatest) = \
    max(outward(log10(greatest), reach(least, greatest)), low_end(least, greatest) + 1)
value_low = low_end(value_least, value_greatest)
value_high = high_end(value_least, value_greatest)

# Columns 2 to 4 are the median and the quartiles: "inf" if unanswered, "nan" if unknown.
positive(number) = strcol(number) ne "inf" && strcol(number) ne "nan" && column(number) > 0

# Tics on `axis` from 10^low to 10^high, with at most `most` labels.
power_label(power) = power == 0 ? "1" : power == 1 ? "10" : sprintf("10^{%d}", power)
power_tics = "\
    eval sprintf('set %stics ()', axis); \
    first = ceil(low - 1e-9); last = floor(high + 1e-9); \
    stride = ceil((last - first + 1.) / most); \
    do for [power = first - 1:last] { \
        do for [digit = 1:(last - first <= 7 ? 9 : 1)] { \
            is_minor = digit > 1 || power % stride != 0; \
            if (abs(power + log10(digit) - (low + high) / 2.) <= (high - low) / 2. + 1e-9) { \
                eval sprintf('set %stics add (\"%s\" %de%d %d)', axis, \
                    is_minor ? '' : power_label(power), digit, power, is_minor) } } }"

# Text from the records is always a label drawn `noenhanced`: a key or a tic would interpret it.
show_heading = "\
    set label 1 title at screen across(0.02), screen down(0.6 * line_height) noenhanced; \
    set label 2 subtitle at screen across(0.02), screen down(1.6 * line_height) noenhanced \
        textcolor rgb grey"

unset key
set tics nomirror out scale 0.6, 0.3
set grid back linetype 1 linewidth 0.5 linecolor rgb "#E4E4E4"

# A curve for each series, on a logarithmic y axis. What that axis cannot show has a grey band:
# unanswered cases above, zeros below. Each series is a block of the data file.

panel_height = 1.75
band_height = 1.15 * line_height
sample_width = 0.26

# The legend is a grid, in which a long name takes several cells.
cells_a_row = floor(width / 0.8)
array cell[series_count]
next_cell = 0
do for [s = 1:series_count] {
    needed = ceil((sample_width + 0.1 + strlen(name[s]) * letter_width) / width * cells_a_row)
    needed = min(needed, cells_a_row)
    free = cells_a_row - next_cell % cells_a_row
    cell[s] = next_cell + (needed > free ? free : 0)
    next_cell = cell[s] + needed
}
legend_rows = (next_cell + cells_a_row - 1) / cells_a_row
legend_x(series) = 0.04 + (cell[series] % cells_a_row) * width / cells_a_row
legend_y(series) = down(heading_height + (cell[series] / cells_a_row + 0.5) * line_height)

above = band_count * band_height + (band_count > 0 ? 0.05 : 0)
below = has_zero ? band_height + 0.05 : 0
plot_height = below + panel_height + above
plot_top = heading_height + legend_rows * line_height + 0.08
plot_left = max(0.48, 0.08 + band_letters * letter_width)
plot_width = width - plot_left - 0.08
height = plot_top + plot_height + 0.38

set lmargin at screen across(plot_left)
set rmargin at screen across(plot_left + plot_width)
set tmargin at screen down(plot_top)
set bmargin at screen down(plot_top + plot_height)
set border 3 linewidth 0.8
eval show_heading

# The y axis runs on through the bands, whose marks are placed on y2, in inches.
decades_an_inch = (value_high - value_low) / (panel_height - 0.12)
y_floor = 10. ** (value_low - 0.06 * decades_an_inch)
y_ceiling = 10. ** (value_high + 0.06 * decades_an_inch)
set logscale y
set yrange [y_floor / 10 ** (below * decades_an_inch) : y_ceiling * 10 ** (above * decades_an_inch)]
set y2range [0 : plot_height]
axis = "y"; low = value_low; high = value_high; most = 9
eval power_tics
set ytics offset 0.6, 0
set label 3 value_label at screen across(0.08), second below + panel_height / 2 \
    center rotate by 90 noenhanced

scaled(x) = log_x ? log10(x) : x
unscaled(x) = log_x ? 10. ** x : x
x_low = log_x ? low_end(x_least, x_greatest) : x_least
x_high = log_x ? high_end(x_least, x_greatest) : max(x_greatest, x_least + 1)
span = 1. * x_high - x_low

# Lines keep their true place. Markers that would hide each other stand in a row, centred on it.
# Where there is no room for all, most points get only a dot; the bands always show every mark.
marker_width = 0.052
marker_every = ceil(point_count * max(longest_row, 1.2) * marker_width / plot_width)
step = marker_width * span / plot_width
shifted(x, places) = unscaled(scaled(x) + places * step)
packed(x, places) = shifted(x, 1. * places / marker_every)
padding = 0.025 * span + step * (longest_row - 1) / 2
set xrange [unscaled(x_low - padding) : unscaled(x_high + padding)]
if (log_x) {
    set logscale x
    axis = "x"; low = x_low; high = x_high; most = 10
    eval power_tics
} else {
    set format x "%.0f"
    rough = max(span / 8., 1)
    magnitude = 10 ** floor(log10(rough))
    round_step = magnitude * (rough > 5 * magnitude ? 10 : rough > 2 * magnitude ? 5 : \
                              rough > magnitude ? 2 : 1)
    if (x_gap >= rough) { set xtics x_least, x_gap } else { set xtics round_step }
}
set xtics offset 0, 0.3
set label 4 x_label at graph 0.5, screen down(height - 0.09) center noenhanced

band_middle(b) = b == 0 ? band_height / 2 : plot_height - (b - 0.5) * band_height
do for [b = (has_zero ? 0 : 1):band_count] {
    set object rectangle from graph 0, second band_middle(b) - 0.46 * band_height \
        to graph 1, second band_middle(b) + 0.46 * band_height \
        behind fillcolor rgb "#EEEEEE" fillstyle solid noborder
    set label (b == 0 ? "0" : band[b]) \
        at screen across(plot_left - 0.04), second band_middle(b) right noenhanced
}

# Columns: x, median, lower and upper quartile, answered, of, place in its row, band, place there.
# A gnuplot function needs an argument, even if it reads only columns.
median(unused) = positive(2) ? column(2) : NaN
has_bar(unused) = (positive(2) || strcol(2) eq "0") && strcol(3) ne strcol(4)
bar_foot(unused) = !has_bar(0) ? NaN : positive(3) ? column(3) : y_floor
bar_head(unused) = positive(4) ? column(4) : y_ceiling
hidden = -1

do for [format in formats] {
    eval open_output
    do for [s = 1:series_count] {
        set style line s linecolor rgb colour[s] dashtype dash[s] linewidth 1.2 \
            pointtype marker[s] pointsize marker_scale
        set arrow s from screen across(legend_x(s)), screen legend_y(s) \
            to screen across(legend_x(s) + sample_width), screen legend_y(s) nohead linestyle s
        set label 1000 + 2 * s "" \
            at screen across(legend_x(s) + sample_width / 2), screen legend_y(s) front \
            point linestyle s
        set label 1001 + 2 * s name[s] \
            at screen across(legend_x(s) + sample_width + 0.04), screen legend_y(s) noenhanced
    }
    plot for [s = 1:series_count] data index s - 1 using 1:(median(0)) with lines linestyle s, \
        for [s = 1:series_count] data index s - 1 \
            using (shifted($1, int($0) % marker_every == 0 ? $7 : 0)): \
                  (bar_foot(0)):(0):(bar_head(0) - bar_foot(0)) \
            with vectors nohead linecolor rgb colour[s] linewidth 0.8, \
        for [s = 1:series_count] data index s - 1 using 1:(marker_every > 1 ? median(0) : NaN) \
            with points linestyle s pointtype 7 pointsize 0.35 * marker_scale, \
        for [s = 1:series_count] data index s - 1 every marker_every \
            using (shifted($1, $7)):(median(0)) with points linestyle s, \
        for [s = 1:series_count] data index s - 1 \
            using (packed($1, $7)):(strcol(2) eq "0" ? band_middle(0) : hidden) axes x1y2 \
            with points linestyle s, \
        for [s = 1:series_count] data index s - 1 \
            using (packed($1, $9)):($8 > 0 ? band_middle($8) : hidden) axes x1y2 \
            with points linestyle s
    unset output
}
