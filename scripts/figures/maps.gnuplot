# A panel for each series: a map whose cells are shaded by what the search did there. A series is a
# block, a matrix of positions in `shade`. The shades also differ in grey.

array shade[5] = ["#FFFFFF", "#C6E4F7", "#E69F00", "#0060A0", "#1A1A1A"]
array meaning[5] = ["not visited", "from the start", "from the goal", "path", "wall"]
set palette defined (0 shade[1], 1 shade[2], 2 shade[3], 3 shade[4], 4 shade[5])
set cbrange [0 : 4]
unset colorbox
unset tics
unset grid
set border 15 linewidth 0.6 front

gap = 0.08
across_count = min(series_count, width > 5 ? 4 : 2)
down_count = (series_count + across_count - 1) / across_count
cell = min(((width - gap) / across_count - gap) / map_columns, 2.4 / map_rows)
plot_width = cell * map_columns
plot_height = cell * map_rows
caption_height = 2 * line_height + 0.05  # clear of a mark on the top row
panel_height = plot_height + caption_height + gap
key_rows = width > 5 ? 1 : 2
first_top = heading_height + key_rows * line_height + 0.04
height = first_top + down_count * panel_height

key_x(k) = 0.04 + (key_rows == 1 ? k - 1 : (k - 1) % 3) * 1.08
key_y(k) = down(heading_height + ((key_rows == 1 ? 0 : (k - 1) / 3) + 0.5) * line_height)
set xrange [-0.5 : map_columns - 0.5]
set yrange [map_rows - 0.5 : -0.5]

# Cells are drawn as rectangles while they are few, since viewers blur a small embedded image.
style = map_rows * map_columns <= 10000 ? "image pixels" : "image"

do for [format in formats] {
    eval open_output
    set multiplot
    eval show_heading
    do for [k = 1:5] {
        set object k rectangle at screen across(key_x(k) + 0.07), screen key_y(k) \
            size screen across(0.14), screen 0.08 / height noclip fillcolor rgb shade[k] \
            fillstyle solid border linecolor rgb grey linewidth 0.5
        set label 10 + k meaning[k] at screen across(key_x(k) + 0.18), screen key_y(k)
    }
    do for [s = 1:series_count] {
        plot_left = gap + ((s - 1) % across_count) * (width - gap) / across_count
        caption_top = first_top + ((s - 1) / across_count) * panel_height
        plot_top = caption_top + caption_height
        eval place_plot
        set label 20 name[s] at graph 0, screen down(caption_top + 0.45 * line_height) @as_written
        set label 21 remark[s] at graph 0, screen down(caption_top + 1.4 * line_height) \
            @as_written textcolor rgb grey
        do for [end = 1:2] {
            set object 20 + end circle at end_column[2 * s + end - 2], end_row[2 * s + end - 2] \
                size screen across(0.06) front noclip fillcolor rgb "white" \
                fillstyle solid border linecolor rgb "black" linewidth 0.6
            set label 30 + end "SG"[end:end] center front \
                at end_column[2 * s + end - 2], end_row[2 * s + end - 2]
        }
        eval "plot data index s - 1 matrix with ".style
        unset label
        unset object
    }
    unset multiplot
    unset output
}
