# One point an instance, on two equal logarithmic axes. An unanswered run ("inf") lies in the grey
# border: at the right for the engine on x, at the top for the one on y.

border = 1.3 * line_height
plot_top = heading_height + line_height
plot_width = min(width, 4.2) - 0.68
plot_left = 0.5 + (width - 0.68 - plot_width) / 2
plot_height = plot_width
height = plot_top + plot_height + 0.38
eval place_plot
set border 3 linewidth 0.8
eval show_heading

decades_an_inch = (value_high - value_low) / (plot_width - border - 0.14)
beyond(inches) = 10. ** (value_high + inches * decades_an_inch)
least = 10. ** (value_low - 0.07 * decades_an_inch)
edge = beyond(0.07)
in_border = beyond(0.07 + border / 2)
greatest = beyond(0.07 + border)
set logscale xy
set xrange [least : greatest]
set yrange [least : greatest]
low = value_low; high = value_high; most = 8
do for [axis in "x y"] { eval power_tics }
set xtics offset 0, 0.3
set ytics offset 0.6, 0
set label 3 value_label at screen across(plot_left - 0.42), graph 0.5 center rotate by 90 noenhanced
set label 4 x_label at graph 0.5, screen down(height - 0.09) center noenhanced

set style rectangle behind fillcolor rgb "#EEEEEE" fillstyle solid noborder
set object rectangle from least, edge to greatest, greatest
set object rectangle from edge, least to greatest, greatest
set label "no answer" at graph 1, screen down(plot_top - 0.5 * line_height) right textcolor rgb grey
set label "no answer" at screen across(plot_left + plot_width + 0.5 * line_height), graph 0 \
    rotate by 90 textcolor rgb grey
set arrow from least, least to edge, edge nohead back linecolor rgb grey linewidth 0.6

place(number) = strcol(number) eq "inf" ? in_border : column(number)

do for [format in formats] {
    eval open_output
    plot data using (place(1)):(place(2)) with points \
        pointtype marker[1] pointsize 0.8 * marker_scale linecolor rgb colour[1]
    unset output
}
