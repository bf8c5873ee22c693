/* How far a player must go back in a game that is lost. */
#ifndef KTOUR_HINT_H
#define KTOUR_HINT_H

#include "search/search.h"

/* For a request that has no tour: the most squares of its start and opening with which one does
 * begin, or 0. `room` is for a tour. Fails if a search is undecided. */
bool squares_to_keep(Search *search, const Request *lost, Square *room, uint32_t *kept,
                     Failure *failure);

/* Adds that number to the failure of such a request, which has an opening. If the start is at
 * fault, the failure becomes the start's own. If the number cannot be found, it says why. */
void add_hint(Search *search, const Request *lost, Square *room, uint32_t *kept, Failure *failure);

#endif
