/* The repair for dead ends that backtracking cannot reach: Pósa rotations.
 *
 * If the end of a path is a move from an earlier square, reversing everything after that square
 * gives a path with the same start and squares and a new end. A run of such rotations steers the
 * end across the board, to where the walk can go on or the tour closes. */
#ifndef KTOUR_MEND_H
#define KTOUR_MEND_H

#include "quick/rope.h"
#include "quick/walk.h"

/* Continues a walk until it has `goal` squares, makes `stirs` rotations at random, and brings its
 * end to a move from `target` unless that is NO_SQUARE. Returns false if the end stops making
 * headway, or the walk's rotations run out. */
bool mend(Walk *walk, uint32_t goal, uint32_t stirs, Square target, Rope *rope);

#endif
