/* Which tours a rectangle has. These rules are frozen: a table does not list the starts that they
 * rule out, so changing them would change what stored tables mean. */
#ifndef KTOUR_EXISTENCE_H
#define KTOUR_EXISTENCE_H

#include "board/reason.h"

/* For a board without holes, each returns the reason, or NO_REASON if the tour exists. */
ReasonKind why_no_tours(Board board);
ReasonKind why_no_tour_from(Board board, Square start);
ReasonKind why_no_closed_tour(Board board);

static inline bool has_side_of_four(Board board)
{
    return board.rows == 4 || board.cols == 4;
}

/* On a board with a side of 4: is the square on one of the two middle lines? */
static inline bool on_inner_line(Board board, Square square)
{
    uint32_t line = board.rows == 4 ? row_of(square) : col_of(square);
    return line == 1 || line == 2;
}

#endif
