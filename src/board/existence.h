/* Which tours exist. Every "no tour" comes from these rules, never from a search. */
#ifndef KTOUR_EXISTENCE_H
#define KTOUR_EXISTENCE_H

#include "board/board.h"

/* Each returns the reason in plain words, or NULL if such a tour exists. */
const char *why_no_tours(Board board);
const char *why_no_tour(Board board, Square start);
const char *why_no_closed_tour(Board board);

static inline bool has_side_of_four(Board board)
{
    return board.rows == 4 || board.cols == 4;
}

/* On a board with a side of 4: is the square on one of the two middle lines? */
bool on_inner_line(Board board, Square square);

#endif
