/* Says what a text holds, if that is not a tour of the board. */
#ifndef KTOUR_DIAGNOSIS_H
#define KTOUR_DIAGNOSIS_H

#include "find/hunt.h"

/* For a text in which the hunt found no attempt. */
void diagnose(const Text *text, Wanted wanted, Failure *failure);

/* Fails if one of `count` values looks like two steps of a grid that were printed without a space,
 * as 33 and 100 are in a field of width 3. */
bool has_no_joined_numbers(const Value *values, uint32_t count, Board board, uint32_t *line,
                           Failure *failure);

#endif
