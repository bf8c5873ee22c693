/* A tour as the turns between its moves, two to a byte. Turns repeat where directions do not:
 * the same run along another edge of the board is the same bytes. */
#ifndef KTOUR_TURNS_H
#define KTOUR_TURNS_H

#include "board/board.h"

static inline size_t packed_size(Board board)
{
    return board.length / 2;
}

/* `tour` must be legal. */
void turns_pack(Board board, const Square *tour, uint8_t *packed);

/* Any bytes are safe, but the result needs tour_check(). */
void turns_unpack(Board board, const uint8_t *packed, Square start, Square *tour);

#endif
