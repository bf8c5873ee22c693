#include "print/animation.h"

#include "print/strokes.h"

#include <math.h>

void animation_define(Printer *printer, const Sheet *sheet)
{
    /* Half a second a move can be followed. A long tour hurries, to end within two minutes.
     * All moves are equally long, so a steady pace along the path is a steady pace through the
     * steps. */
    double seconds = 1 + fmin(0.5 * sheet->board.length, 120);
    print_format(printer,
                 "<style>@media (prefers-reduced-motion:no-preference){\n"
                 ".still,.trail,.knight{animation:%.1fs linear infinite}\n"
                 ".still{animation-name:fade}.trail{animation-name:trail}"
                 ".knight{animation-name:walk;offset-rotate:0deg}\n"
                 "@keyframes fade{0%%,94%%{opacity:.2}97%%,100%%{opacity:1}}\n"
                 "@keyframes trail{0%%{opacity:1;stroke-dashoffset:1}"
                 "94%%{opacity:1;stroke-dashoffset:0}97%%,100%%{opacity:0;stroke-dashoffset:0}}\n"
                 "@keyframes walk{0%%{opacity:1;offset-distance:0%%}"
                 "94%%,100%%{opacity:1;offset-distance:100%%}}\n"
                 "}</style>\n",
                 seconds);
}

void animation_draw_trail(Printer *printer, const Picture *picture, double stroke_width)
{
    print_format(printer,
                 "<path class=\"trail\" opacity=\"0\" fill=\"none\" stroke=\"#2550c8\" "
                 "stroke-width=\"%.1f\" stroke-linejoin=\"round\" pathLength=\"1\" "
                 "stroke-dasharray=\"1 2\" d=\"",
                 1.5 * stroke_width);
    print_moves(printer, picture->path, picture->path + picture->length - 1);
    print_text(printer, "\"/>\n");
}

void animation_draw_knight(Printer *printer, const Picture *picture)
{
    /* An outline of our own, as not every reader has a font with chess pieces. */
    print_text(printer,
               "<path class=\"knight\" opacity=\"0\" fill=\"" INK "\" stroke=\"#fff\" "
               "stroke-width=\"1.5\" stroke-linejoin=\"round\" "
               "d=\"M-10 16h23v-4h-2c2-12 1-22-9-25l-1-4-3 4-3-3v5l-9 12 3 4 5-3 5-3c1 5-6 "
               "7-6 13h-3z\" style=\"offset-path:path('");
    print_moves(printer, picture->path, picture->path + picture->length - 1);
    print_text(printer, "')\"/>\n");
}
