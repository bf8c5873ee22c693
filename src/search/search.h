/* A request in; a checked tour, a proof that there is none, or "undecided" out.
 * The answer depends on the request alone: not on the machine or earlier calls. The effort changes
 * only which rung answers a request on which the exact search uses up its steps. */
#ifndef KTOUR_SEARCH_H
#define KTOUR_SEARCH_H

#include "base/monitor.h"
#include "board/tour.h"

/* So many requests are searched together for little more than the time of two. */
enum { SEARCH_BATCH = 8 };

/* What an effort of 1 allows one request: up to about a minute. */
constexpr uint64_t STEPS_FOR_EFFORT = 2'000'000'000;

/* Its steps, and the work of a sweep, must fit in 64 bits. */
enum { MAX_EFFORT = 1'000'000'000 };

/* Working memory for one thread, and for requests with this board and seed. */
typedef struct Search Search;

/* Null if memory runs out. That may be freed too. Any later call may fail for the same cause. */
Search *search_new(Board board, uint32_t seed, uint64_t most_steps);
void search_free(Search *search);

/* The monitor hears of long searches, and may stop them. */
void search_watch(Search *search, Monitor monitor);

/* Fails with FAILED_NO_TOUR and the reason, or with FAILED_UNDECIDED. */
bool search_tour(Search *search, const Request *request, Square *tour, Failure *failure);

/* The same for up to SEARCH_BATCH requests, with room for their tours one after another. Here "no
 * tour" is no failure: it shows in `found`, and the reason for the last one in `failure`. */
bool search_tours(Search *search, const Request *requests, uint32_t count, Square *tours,
                  bool *found, Failure *failure);

/* Gets a checked tour. Returns false to stop. */
typedef bool Visit(void *visitor, const Square *tour);

/* Counts the tours of a request up to `limit`, and hands each to `visit` unless that is null.
 * Fails as search_tour() does if there is none. The steps allowed are those between two tours. */
bool search_all(Search *search, const Request *request, uint64_t limit, Visit *visit, void *visitor,
                uint64_t *count, Failure *failure);

#endif
