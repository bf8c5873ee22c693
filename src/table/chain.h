/* How a tour is derived from a stored one.
 *
 * If the start of a tour is a knight's move from the square at step c, then reversing its first c
 * squares gives another tour, with the same end and a new start. That is a rotation with cut c:
 *
 *     a b c d e f g     where a is a move from e, so the cut is 4
 *     d c b a e f g
 *
 * A chain is a run of rotations. No tour is copied to follow one, as each rotation only mirrors the
 * steps below its cut. All calls are thread-safe. */
#ifndef KTOUR_CHAIN_H
#define KTOUR_CHAIN_H

#include "board/board.h"

/* The most rotations in a chain, which is part of the file format. A rotation moves the start by
 * up to four squares, so one stored tour serves an area that grows as the square of this. */
enum { MAX_DEPTH = 255, LEAST_CUT = 2 };

/* The tour of a node is that of its parent, rotated. */
typedef struct {
    uint32_t parent, cut;
} Link;

typedef struct {
    uint32_t cuts[MAX_DEPTH]; /* from the derived tour back to the stored one */
    uint32_t depth;
} Chain;

/* Where a step goes under one rotation. That is also where it came from. */
static inline uint32_t mirrored(uint32_t step, uint32_t cut)
{
    return step < cut ? cut - 1 - step : step;
}

/* Makes the last rotation of a chain, after `skipped` later ones are left out, on the stored tour.
 * Returns the new start, or NO_SQUARE if the step at the cut is no move from the old one. The cuts
 * must be in range. */
Square chain_rotate(const Chain *chain, uint32_t skipped, const Square *stored);

/* Writes out the derived tour, in linear time. */
void chain_derive(const Chain *chain, const Square *stored, uint32_t length, Square *tour);

#endif
