/* Counts tours, or finds one, by a sweep across the board. This is the folder's only interface.
 *
 * The sweep takes the squares in turn, and keeps only what the frontier between taken and later
 * squares can tell apart. So its work is linear in the length of a board, and exponential in the
 * width. It shares no method with the exact search. src/README.md has more.
 *
 * Each call needs a request that passes_rules(), or for all starts board_passes_rules(). It fails
 * with FAILED_UNDECIDED and the cause if the allowance is not enough. Calls are thread-safe. */
#ifndef KTOUR_FRONTIER_H
#define KTOUR_FRONTIER_H

#include "base/big.h"
#include "board/request.h"
#include "frontier/allowance.h"

/* Adds the number of tours to `count`. With `saturates` that is only 0 or not, which is cheaper. */
bool frontier_count(const Request *request, bool saturates, Allowance *allowance, Big *count,
                    Failure *failure);

/* The same for several starts together, no two of which mirror each other. The request's own start
 * is NO_SQUARE, and it does not ask for just any closed tour. */
bool frontier_count_starts(const Request *request, const Square *starts, uint32_t start_count,
                           bool saturates, Allowance *allowance, Big *counts, Failure *failure);

/* Fails with FAILED_NO_TOUR if there is none. */
bool frontier_find(const Request *request, Allowance *allowance, Square *tour, Failure *failure);

#endif
