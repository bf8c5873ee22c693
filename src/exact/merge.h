/* Joins the cycles of a cover, by exchanging an edge of each for two edges between them. */
#ifndef KTOUR_MERGE_H
#define KTOUR_MERGE_H

#include "base/random.h"
#include "exact/graph.h"

/* A tour needs one of the open edges that leave a cycle. */
typedef struct {
    Edge edge;      /* a random one */
    uint32_t count; /* how many there are; 0 if the cycle is cut off */
} Escape;

/* Merges until no exchange is left. Returns how many cycles remain beside the largest: 0 for a
 * tour. `*escapes` gets one for each, narrowest first, and lasts until the next pass. */
uint32_t merge_cycles(Graph *graph, Random *random, const Escape **escapes);

#endif
