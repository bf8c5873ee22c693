/* The search that finds a tour or proves that there is none. */
#ifndef KTOUR_EXACT_H
#define KTOUR_EXACT_H

#include "exact/choices.h"
#include "exact/merge.h"

typedef enum { ANSWER_TOUR, ANSWER_NONE, ANSWER_UNDECIDED } Answer;

/* Is there a tour that agrees with the decisions of a settled graph? If so, the cover is one.
 * The decisions are left as they were. It is undecided once graph->steps pass `most_steps`. */
Answer exact_search(Graph *graph, uint32_t seed, uint64_t most_steps);

/* The same search, for a caller that has other things to do while it lasts. */
typedef struct {
    Graph *graph;
    Choices choices;
    Random random;
    const Escape *escapes; /* an edge out of each cycle of the cover but the largest */
    uint32_t cycles;       /* how many those are */
    uint64_t rounds;
    uint64_t failures, patience; /* since the last restart, and how many bring the next */
    uint32_t boldness; /* a round costs a pass over the board, so it opens so many cycles at once */
    size_t depth_before_round;
    bool settled;            /* or else the last decision has failed */
    uint32_t decided_before; /* the search began */
} Exact;

Exact exact_begin(Graph *graph, uint32_t seed);

/* After ANSWER_UNDECIDED it may be called again with more steps. The pauses change no result. */
Answer exact_go_on(Exact *exact, uint64_t most_steps);
void exact_end(Exact *exact);

#endif
