/* A few starts in, their tours out. A tour depends on nothing but its board and start. */
#ifndef KTOUR_SEARCH_H
#define KTOUR_SEARCH_H

#include "base/failure.h"
#include "board/tour.h"

/* So many starts are searched together for little more than the time of two. */
enum { SEARCH_BATCH = 8 };

/* Working memory for one board and one thread. */
typedef struct Search Search;

Search *search_new(Board board);
void search_free(Search *search);

/* Writes a checked tour for each of up to SEARCH_BATCH starts to `tours`, one after another.
 * The tours must exist by board/existence.h; failing is an internal error. */
bool search_tours(Search *search, const Square *starts, uint32_t count, bool closed, Square *tours,
                  Failure *failure);

#endif
