/* A path whose tail can be reversed without moving its squares.
 *
 * Reversing in place costs the length of the tail, thousands of times over on a long board. A
 * rope only lists the stretches of the array in the order they are walked, and sorts the array out
 * once there are about sqrt(squares) of them. */
#ifndef KTOUR_ROPE_H
#define KTOUR_ROPE_H

#include "board/board.h"

typedef struct Rope Rope;

/* Null if memory runs out. That may be freed too. */
Rope *rope_new(Board board);
void rope_free(Rope *rope);

/* Takes over the first `length` squares of `path`, until rope_release() puts them in order. */
void rope_hold(Rope *rope, Square *path, uint32_t length);
void rope_release(Rope *rope);

/* Appends the squares that were added to the array, which now has `length`. */
void rope_extend(Rope *rope, uint32_t length);

Square rope_end(const Rope *rope);

/* Is a square of the path among the first `count`, which were never reversed? */
bool rope_begins_with(const Rope *rope, uint32_t count, Square square);

/* The square after `square`, which is on the path and is not its end. */
Square rope_after(const Rope *rope, Square square);

/* Reverses everything after `pivot`, which is on the path and is not its end. */
void rope_reverse_after(Rope *rope, Square pivot);

#endif
