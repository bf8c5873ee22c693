/* The search's last rung, which finds a tour or proves that there is none. */
#ifndef KTOUR_EXACT_H
#define KTOUR_EXACT_H

#include "exact/graph.h"

typedef enum { ANSWER_TOUR, ANSWER_NONE, ANSWER_UNDECIDED } Answer;

/* Is there a tour that agrees with the decisions of a settled graph? If so, the cover is one.
 * The decisions are left as they were. It is undecided once graph->steps pass `most_steps`. */
Answer exact_search(Graph *graph, uint32_t seed, uint64_t most_steps);

#endif
