/* The stack of a depth-first search over edges: each is first taken, and then dropped. */
#ifndef KTOUR_CHOICES_H
#define KTOUR_CHOICES_H

#include "exact/graph.h"

/* The top of the graph's stack of choices. A search within a search has the part above its
 * caller's. */
typedef struct {
    size_t depth;
} Choices;

/* Takes an open edge of a settled graph. Fails if that leads nowhere: then backtrack. */
static inline bool choose(Choices *choices, Graph *graph, Edge edge)
{
    graph->chosen[graph->chosen_count++] = graph->decided;
    choices->depth++;
    return graph_take(graph, edge) && graph_settle(graph);
}

/* Undoes the last choice, and returns its edge. */
static inline Edge take_back(Choices *choices, Graph *graph)
{
    assert(choices->depth > 0);
    choices->depth--;
    uint32_t mark = graph->chosen[--graph->chosen_count];
    graph_undo(graph, mark);
    return graph->history[mark];
}

/* Drops the last chosen edge instead. Fails if that leads nowhere either. */
static inline bool backtrack(Choices *choices, Graph *graph)
{
    graph_drop(graph, take_back(choices, graph));
    return graph_settle(graph);
}

#endif
