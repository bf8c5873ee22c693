/* What the parts of a picture share. A board is drawn in units of its own, and then scaled. */
#ifndef KTOUR_STROKES_H
#define KTOUR_STROKES_H

#include "board/board.h"
#include "print/printer.h"

enum { UNIT = 40 };

#define INK "#26221c"
#define START_COLOUR "#11803d"
#define END_COLOUR "#c62828"

static inline uint32_t x_of(Square square)
{
    return col_of(square) * UNIT + UNIT / 2;
}

static inline uint32_t y_of(Square square)
{
    return row_of(square) * UNIT + UNIT / 2;
}

static inline void print_point(Printer *printer, int32_t x, int32_t y)
{
    print_separated(printer, x < 0 ? '-' : ' ', (uint32_t)(x < 0 ? -x : x));
    print_separated(printer, y < 0 ? '-' : ' ', (uint32_t)(y < 0 ? -y : y));
}

/* The data of a path through these squares. */
static inline void print_moves(Printer *printer, const Square *from, const Square *last)
{
    print_format(printer, "M%u %u%s", x_of(*from), y_of(*from), from < last ? "l" : "");
    for (; from < last; from++)
        print_point(printer, UNIT * cols_between(from[0], from[1]),
                    UNIT * rows_between(from[0], from[1]));
}

#endif
