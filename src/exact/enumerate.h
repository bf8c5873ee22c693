/* Every tour that agrees with a graph's decisions, one after another, in constant memory. */
#ifndef KTOUR_ENUMERATE_H
#define KTOUR_ENUMERATE_H

#include "exact/choices.h"
#include "exact/exact.h"

typedef struct {
    Graph *graph;
    uint32_t seed;
    uint64_t most_steps; /* from one tour to the next */
    Choices choices;
    bool begun;
} Enumeration;

/* The graph must be settled. */
static inline Enumeration enumeration_of(Graph *graph, uint32_t seed, uint64_t most_steps)
{
    return (Enumeration){graph, seed, most_steps, .begun = false};
}

/* After ANSWER_TOUR, the taken edges are a new tour. Any other answer is the last. */
Answer next_tour(Enumeration *enumeration);

#endif
