# The legend, above the plot, and a line style for each series. A series that stands for several
# may have several entries, from its first_entry on, and each of those takes a row.

sample_width = 0.26
legend_has_lines = 1

# The legend is a grid, in which a long name takes several cells. Fine cells pack a short legend
# into one row, and coarse ones line a long one up.
entry_width(e) = sample_width + 0.1 + entry_letters[e] * letter_width
is_short = (sum [e = 1:|entry|] (entry_width(e) + 0.05)) <= width
cells_a_row = floor(width / (is_short ? 0.05 : 0.8))
array cell[|entry|]
next_cell = 0
do for [s = 1:series_count] {
    do for [e = first_entry[s]:first_entry[s + 1] - 1] {
        needed = ceil(entry_width(e) / width * cells_a_row)
        needed = first_entry[s + 1] - first_entry[s] > 1 ? cells_a_row : min(needed, cells_a_row)
        free = cells_a_row - next_cell % cells_a_row
        cell[e] = next_cell + (needed > free ? free : 0)
        next_cell = cell[e] + needed
    }
}
legend_rows = (next_cell + cells_a_row - 1) / cells_a_row
legend_x(e) = 0.04 + (cell[e] % cells_a_row) * width / cells_a_row
legend_y(e) = down(heading_height + (cell[e] / cells_a_row + 0.5) * line_height)

legend_height = legend_rows * line_height

# Call it after open_output, which sets the size of markers.
show_legend = "\
    do for [s = 1:series_count] { \
        e = first_entry[s]; \
        set style line s linecolor rgb colour[s] dashtype dash[s] linewidth 1.2 \
            pointtype marker[s] pointsize marker_scale; \
        if (legend_has_lines) { \
            set arrow s from screen across(legend_x(e)), screen legend_y(e) \
                to screen across(legend_x(e) + sample_width), screen legend_y(e) \
                nohead linestyle s }; \
        set label 1000 + s '' \
            at screen across(legend_x(e) + sample_width / 2), screen legend_y(e) front \
            point linestyle s }; \
    do for [e = 1:|entry|] { \
        set label 2000 + e entry[e] \
            at screen across(legend_x(e) + sample_width + 0.04), screen legend_y(e) ".as_written." }"
