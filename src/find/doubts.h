/* The ways in which a text may mean something other than its best attempt. */
#ifndef KTOUR_DOUBTS_H
#define KTOUR_DOUBTS_H

#include "find/hunt.h"

/* Fails with the cause if a verdict on the attempt, whose squares are `path`, could be a wrong one.
 * It may then set `line` to a better one than the attempt's first. */
bool is_beyond_doubt(const Attempt *attempt, const Square *path, Wanted wanted, uint32_t *line,
                     Failure *failure);

#endif
