/* The board as the search sees it: a padded array that ranks each square by Warnsdorff's rule. */
#ifndef KTOUR_FIELD_H
#define KTOUR_FIELD_H

#include "base/random.h"
#include "board/existence.h"

/* The lowest cell is the best next square. From the top bit down:
 *   1 bit   taken: visited, a hole, off the board or not yet in play
 *   3 bits  exits: how many neighbours are free
 *   9 bits  the tie-break, lowest far from the centre
 *   3 bits  zero, to take the number of the move while cells are compared
 * Eight exits spill into "taken", which is harmless: a square is only looked at from a visited
 * neighbour, and has seven at most by then. */
typedef uint16_t Cell;
enum { TAKEN = 0x8000, EXIT_SHIFT = 12, ONE_EXIT = 1 << EXIT_SHIFT, TIE_LEVELS = 512, ONE_TIE = 8 };

/* A move reaches 2 squares beyond an edge. The spare row on top and below is for the search's
 * loads, which are wider than a move. */
enum { SIDE_MARGIN = 2, END_MARGIN = 3 };

static inline ptrdiff_t field_width(Board board)
{
    return (ptrdiff_t)board.cols + 2 * (ptrdiff_t)SIDE_MARGIN;
}

static inline size_t field_size(Board board)
{
    return (size_t)field_width(board) * (board.rows + 2 * END_MARGIN);
}

static inline ptrdiff_t field_offset(Board board, Square square)
{
    return (row_of(square) + END_MARGIN) * field_width(board) + col_of(square) + SIDE_MARGIN;
}

/* Sets all field_size() cells to an empty board. A seed other than 0 blurs the tie-breaks. */
void field_fill(Cell *cells, Board board, uint32_t seed);

/* Takes a square as a step onto it would. */
void field_take(Cell *cells, Board board, Square square);

/* Makes the tie-breaks random, so that the next search takes another way. */
void field_shuffle(Cell *cells, Board board, Random *random);

/* Moves each by a few squares only, as random ones strand squares all over a large board. */
void field_blur(Cell *cells, Board board, Random *random);

static inline bool has_halves(Board board)
{
    return !board.holes && has_side_of_four(board);
}

/* With a side of 4, outer squares lead only to inner ones, and there are as many of each. So a
 * tour alternates between them but for one inner-to-inner move, and covers one half of the board
 * before it and the other after. This is the half of a square, 0 or 1; on other boards it is 0. */
static inline uint32_t half_of(Board board, Square square)
{
    return has_halves(board) ? colour_of(square) ^ on_inner_line(board, square) : 0;
}

/* Takes all but one half of an empty board out of play. */
void field_keep_half(Cell *cells, Board board, uint32_t half);

#endif
