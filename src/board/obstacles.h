/* The plain reasons for which a request has no tour. Each call that finds one fails with
 * FAILED_NO_TOUR; `failure` may be null. Thread-safe. */
#ifndef KTOUR_OBSTACLES_H
#define KTOUR_OBSTACLES_H

#include "base/failure.h"
#include "board/request.h"

/* In constant time: holes, the rules for rectangles, colours, and demands that clash.
 * Frozen like those rules, since a table has room only for the starts that pass. */
bool passes_rules(const Request *request, Failure *failure);

/* The part of that which holds for every start. */
bool board_passes_rules(Board board, Demands demands, Failure *failure);

/* Is passing the rules enough for a tour to exist? */
static inline bool rules_decide(const Request *request)
{
    return !request->board.holes && request->demands.end == NO_SQUARE && request->moves == 0;
}

/* The rules and then, in linear time, squares out of reach and dead ends. After success `end` is
 * the square on which every tour must end, or NO_SQUARE if none is known. It also fails if memory
 * runs out. */
bool passes_obstacles(const Request *request, Square *end, Failure *failure);

/* For a request that a search has shown to have no tour: the obstacle, or else just that. */
void explain_no_tour(const Request *request, Failure *failure);

/* Fails, with the reason that a search has shown it. */
bool ruled_out(Board board, Failure *failure);

#endif
