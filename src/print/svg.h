/* Draws one tour, or a sheet of small ones. Only numbers and fixed text go into a picture. */
#ifndef KTOUR_SVG_H
#define KTOUR_SVG_H

#include "board/board.h"
#include "print/printer.h"

/* Lengths are in pixels. */
typedef struct {
    Board board;
    bool labelled;                    /* with coordinates: a single board is */
    uint32_t across;                  /* boards side by side */
    double cell;                      /* the side of a square */
    uint32_t margin;                  /* around each board */
    uint32_t tile_width, tile_height; /* a board with its margin and caption */
} Sheet;

Sheet svg_begin(Printer *printer, Board board, uint32_t count);

/* Draws a checked tour in its `place` on the sheet, from 0. */
void svg_draw(Printer *printer, const Sheet *sheet, uint32_t place, const Square *tour);

void svg_end(Printer *printer);

#endif
