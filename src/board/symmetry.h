/* The mirror images and turns that map a board onto itself. */
#ifndef KTOUR_SYMMETRY_H
#define KTOUR_SYMMETRY_H

#include "board/board.h"

/* A set of these, applied in this order. Only a square board can be transposed. */
typedef uint32_t Symmetry;
enum { FLIP_ROWS = 1, FLIP_COLS = 2, TRANSPOSE = 4, SYMMETRIES = 8 };

/* A bit for each symmetry that holds. */
typedef uint32_t Symmetries;
enum { ONLY_IDENTITY = 1 };

static inline Square symmetry_apply(Board board, Symmetry symmetry, Square square)
{
    uint32_t row = symmetry & FLIP_ROWS ? board.rows - 1 - row_of(square) : row_of(square);
    uint32_t col = symmetry & FLIP_COLS ? board.cols - 1 - col_of(square) : col_of(square);
    return symmetry & TRANSPOSE ? square_at(col, row) : square_at(row, col);
}

/* Those that keep the holes, and also `fixed` unless that is NO_SQUARE. */
Symmetries symmetries_of(Board board, Square fixed);

/* The first image of `square` in reading order, which stands for its whole class. */
Square symmetry_first_image(Board board, Symmetries symmetries, Square square);
bool is_first_image(Board board, Symmetries symmetries, Square square);

/* How many different images it has. */
uint32_t symmetry_class_size(Board board, Symmetries symmetries, Square square);

/* The lowest symmetry that takes `from` to its image `to`. */
Symmetry symmetry_between(Board board, Symmetries symmetries, Square from, Square to);

#endif
