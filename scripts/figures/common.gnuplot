# What all figures share. Lengths are in inches. The script that follows sets `height`.

typeface = "Arial"  # or Liberation Sans, its twin, wherever fontconfig finds that instead
type_size = 8       # points
dots = 300          # to an inch, in the PNG

# The SVG driver remembers its last line style from one script to the next. A throwaway plot makes
# the bytes of this figure the same whatever was drawn before it.
set terminal svg
set output "/dev/null"
plot [0:1] [0:1] 0.5
unset output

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
if (exists("value_least")) {
    value_low = low_end(value_least, value_greatest)
    value_high = high_end(value_least, value_greatest)
}

# Columns 2 to 4 are the value and the ends of its bar: "inf" if unanswered, "nan" if unknown.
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

# The script that follows gives the plot's left and top edges, its width and its height.
place_plot = "\
    set lmargin at screen across(plot_left); set rmargin at screen across(plot_left + plot_width); \
    set tmargin at screen down(plot_top); set bmargin at screen down(plot_top + plot_height)"

unset key
set tics nomirror out scale 0.6, 0.3
set grid back linetype 1 linewidth 0.5 linecolor rgb "#E4E4E4"
