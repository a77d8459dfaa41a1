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
heading_lines = title_lines + subtitle_lines
heading_height = heading_lines * line_height + 0.04
grey = "#555555"
max(a, b) = a > b ? a : b
min(a, b) = a < b ? a : b

# Screen coordinates, from the left and from the top.
across(inches) = 1. * inches / width
down(inches) = 1 - 1. * inches / height

# Each terminal has its own units. These commands make the three formats look alike.
type_scale(format) = format eq "pdf" ? 1.5 : format eq "svg" ? 2 : dots / 96.
face(format) = sprintf("'%s,%g'", typeface, type_size * type_scale(format))
terminal_for(format) = \
    format eq "pdf" ? sprintf("pdfcairo size %g,%g font %s fontscale 0.5", \
                              width, height, face(format)) : \
    format eq "svg" ? sprintf("svg size %g,%g dynamic font %s background 'white'", \
                              width * 144, height * 144, face(format)) : \
    sprintf("pngcairo size %d,%d font %s linewidth %g dashlength %g", \
            width * dots, height * dots, face(format), dots / 144., dots / 144.)
marker_size(format) = format eq "pdf" ? 0.55 : format eq "svg" ? 0.58 : dots / 135.
open_output = "eval 'set terminal '.terminal_for(format); set output stem.'.'.format; \
    marker_scale = marker_size(format)"

set dashtype 1 solid
set dashtype 2 (5, 3)
set dashtype 3 (2, 3)
set dashtype 4 (7, 3, 1, 3)
set dashtype 5 (10, 4)

# A height on an axis is the value, or on a logarithmic one its exponent.
scaled(value, is_log) = is_log ? log10(value) : value
unscaled(height, is_log) = is_log ? 10. ** height : height

# The ends of an axis, as heights. A linear one takes in 0. On a logarithmic one an end moves out to
# a whole power if that is near, or if the axis is so short that it would lack tics.
reach(least, greatest) = greatest < 100 * least ? 1 : 0.35
outward(power, limit) = ceil(power - 1e-6) - power < limit ? ceil(power - 1e-6) : power
low_end(least, greatest, is_log) = \
    is_log ? -outward(-log10(least), reach(least, greatest)) : min(least, 0.)
high_end(least, greatest, is_log) = \
    !is_log ? (greatest > 0 ? greatest : least < 0 ? 0. : 1.) : \
    max(outward(log10(greatest), reach(least, greatest)), low_end(least, greatest, 1) + 1)

# An axis of ratios takes in 1, and little more than its values.
if (exists("value_least")) {
    value_low = low_end(value_least, value_greatest, log_values)
    value_high = high_end(value_least, value_greatest, log_values)
    if (is_ratio && log_values && !exists("has_diagonal")) {
        value_low = min(log10(value_least), -0.1)
        value_high = max(log10(value_greatest), 0.1)
    }
}

# The room for the tics and the label of the axis at the left, and of that below.
value_axis_width = (log_values ? 0.48 : 0.58) + max(value_label_lines - 1, 0) * line_height
axis_height(label_lines) = 0.38 + max(label_lines - 1, 0) * line_height

# Columns 2 to 4 are the value and the ends of its bar: "inf" if unanswered, "nan" if unknown.
is_shown(number) = \
    strcol(number) ne "inf" && strcol(number) ne "nan" && (!log_values || column(number) > 0)

# Each of these sets the tics of `axis`, from the height `low` to `high`, with at most `most` labels.
is_within(height) = abs(height - (low + high) / 2.) <= (high - low) / 2. * (1 + 1e-9)
power_label(power) = power == 0 ? "1" : power == 1 ? "10" : sprintf("10^{%d}", power)
power_tics = "\
    eval sprintf('set %stics ()', axis); \
    first = ceil(low - 1e-9); last = floor(high + 1e-9); \
    stride = ceil((last - first + 1.) / most); \
    do for [power = first - 1:last] { \
        do for [digit = 1:(last - first <= 7 ? 9 : 1)] { \
            is_minor = digit > 1 || power % stride != 0; \
            if (is_within(power + log10(digit))) { \
                eval sprintf('set %stics add (\"%s\" %de%d %d)', axis, \
                    is_minor ? '' : power_label(power), digit, power, is_minor) } } }"

ratio_digits(labels) = labels >= 8 ? "1 1.2 1.5 2 3 4 6 8" : labels >= 2.7 ? "1 2 5" : "1"
ratio_tics = "\
    eval sprintf('set %stics ()', axis); \
    stride = ceil((high - low) / most); \
    do for [power = floor(low):ceil(high)] { \
        do for [digit in ratio_digits(most / (high - low))] { \
            if (is_within(power + log10(digit)) && power % stride == 0) { \
                eval sprintf('set %stics add (\"%g\" %se%d)', axis, digit * 10. ** power, \
                    digit, power) } } }"

round_up(step, magnitude) = \
    magnitude * (step > 5 * magnitude ? 10 : step > 2 * magnitude ? 5 : step > magnitude ? 2 : 1)
round_step(step) = round_up(step, 10. ** floor(log10(step)))
plain_label(value, top) = value == 0 ? "0" : top >= 1e9 ? sprintf("%gG", value / 1e9) : \
    top >= 1e6 ? sprintf("%gM", value / 1e6) : top >= 1e4 ? sprintf("%gk", value / 1e3) : \
    sprintf("%g", value)
linear_tics = "\
    eval sprintf('set %stics ()', axis); \
    tic_step = round_step((high - low) / (most - 1.)); \
    do for [tic = ceil(low / tic_step - 1e-9):floor(high / tic_step + 1e-9)] { \
        eval sprintf('set %stics add (\"%s\" %.15g)', axis, \
            plain_label(tic * tic_step, max(high, -low)), tic * tic_step) }"

value_tics = !log_values ? linear_tics : is_ratio ? ratio_tics : power_tics

# Text from the records is always a label, drawn as_written: a key or a tic would interpret it.
show_heading = "\
    set label 1 title at screen across(0.02), screen down(0.6 * line_height) ".as_written."; \
    set label 2 subtitle at screen across(0.02), screen down((title_lines + 0.6) * line_height) \
        textcolor rgb grey ".as_written
show_x_label = "set label 4 x_label \
    at graph 0.5, screen down(height - axis_height(x_label_lines) + 0.29) center ".as_written

# The script that follows gives the plot's left and top edges, its width and its height.
place_plot = "\
    set lmargin at screen across(plot_left); set rmargin at screen across(plot_left + plot_width); \
    set tmargin at screen down(plot_top); set bmargin at screen down(plot_top + plot_height)"

unset key
set tics nomirror out scale 0.6, 0.3
set grid back linetype 1 linewidth 0.5 linecolor rgb "#E4E4E4"
