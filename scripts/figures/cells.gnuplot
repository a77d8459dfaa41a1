# A heatmap: a column of shaded cells for each series, each with its value in words. A series is a
# block of the data: row, value, shade from 0 to 1, text.

cell_scale = 0.88
row_height = 1.2 * line_height
plot_left = 0.1 + row_letters * letter_width
least_cell = 0.015 + (is_ratio ? 0.98 : 1.12) * cell_scale * cell_letters * letter_width

# Headings that are wider than their columns are slanted, and the last may reach beyond its own.
cell_width = max(least_cell, min((width - plot_left - 0.04) / series_count, 0.9))
is_slanted = name_letters * letter_width > cell_width - 0.04
names_height = is_slanted ? 0.08 + 0.87 * name_letters * letter_width : line_height
last_letters = min(strlen(name[series_count]), name_letters)
overhang = is_slanted ? max(0, (last_letters * letter_width - cell_width) / 2) : 0
plot_width = max(least_cell * series_count, \
                 min(cell_width * series_count, width - plot_left - 0.04 - overhang))
width = max(width, plot_left + plot_width + overhang + 0.04)
plot_top = heading_height + x_label_lines * line_height + names_height + 0.02
plot_height = row_count * row_height
height = plot_top + plot_height + (0.4 + value_label_lines + (signs ne "")) * line_height
eval place_plot
eval show_heading
unset border
unset tics
unset grid
unset colorbox

set xrange [0.5 : series_count + 0.5]
set yrange [row_count + 0.5 : 0.5]
set cbrange [0 : 1]
if (is_ratio) {
    set palette defined (0 "#A63603", 0.35 "#FDAE6B", 0.5 "#FAFAFA", 0.65 "#9ECAE1", 1 "#08519C")
} else {
    set palette defined (0 "#F7FBFF", 0.5 "#9ECAE1", 1 "#08519C")
}

set label 3 x_label at graph 0.5, screen down(heading_height + 0.5 * line_height) center @as_written
set label 4 value_label at graph 0.5, screen down(plot_top + plot_height + 0.8 * line_height) \
    center @as_written
set label 5 signs at graph 0.5, screen down(height - 0.6 * line_height) center @as_written textcolor rgb grey
do for [r = 1:row_count] {
    set label row[r] at screen across(plot_left - 0.05), first r right @as_written
}
do for [s = 1:series_count] {
    if (is_slanted) {
        set label name[s] at first s, screen down(plot_top - 0.05) left rotate by 60 @as_written
    } else {
        set label name[s] at first s, screen down(plot_top - 0.55 * line_height) center @as_written
    }
}

has_shade(unused) = strcol(3) ne "nan"
is_dark(unused) = has_shade(0) && (column(3) > 0.8 || (is_ratio && column(3) < 0.15))
hidden = -1

do for [format in formats] {
    eval open_output
    cell_face = sprintf("%s,%g", typeface, type_size * cell_scale * type_scale(format))
    plot for [s = 1:series_count] data index s - 1 \
            using (s):(has_shade(0) ? $1 : hidden):(0.48):(0.46):(has_shade(0) ? $3 : 0) \
            with boxxyerror fillcolor palette fillstyle solid noborder, \
        for [s = 1:series_count] data index s - 1 using (s):(is_dark(0) ? hidden : $1):4 \
            with labels noenhanced font cell_face, \
        for [s = 1:series_count] data index s - 1 using (s):(is_dark(0) ? $1 : hidden):4 \
            with labels noenhanced font cell_face textcolor rgb "white"
    unset output
}
