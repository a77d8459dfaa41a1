# The legend, above the plot, and a line style for each series.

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

legend_height = legend_rows * line_height

# Call it after open_output, which sets the size of markers.
show_legend = "\
    do for [s = 1:series_count] { \
        set style line s linecolor rgb colour[s] dashtype dash[s] linewidth 1.2 \
            pointtype marker[s] pointsize marker_scale; \
        set arrow s from screen across(legend_x(s)), screen legend_y(s) \
            to screen across(legend_x(s) + sample_width), screen legend_y(s) nohead linestyle s; \
        set label 1000 + 2 * s '' \
            at screen across(legend_x(s) + sample_width / 2), screen legend_y(s) front \
            point linestyle s; \
        set label 1001 + 2 * s name[s] \
            at screen across(legend_x(s) + sample_width + 0.04), screen legend_y(s) noenhanced }"
