/* The stack of a depth-first search over edges: each is first taken, and then dropped. */
#ifndef KTOUR_CHOICES_H
#define KTOUR_CHOICES_H

#include "base/memory.h"
#include "exact/graph.h"

/* Where each chosen edge is on the graph's history. Begin with {0}, and free `marks`. */
typedef struct {
    uint32_t *marks;
    size_t depth, room;
} Choices;

/* Takes an open edge of a settled graph. Fails if that leads nowhere: then backtrack. */
static inline bool choose(Choices *choices, Graph *graph, Edge edge)
{
    if (choices->depth == choices->room)
        choices->marks =
            reserve(choices->marks, choices->depth + 1, &choices->room, sizeof(uint32_t));
    choices->marks[choices->depth++] = graph->decided;
    return graph_take(graph, edge) && graph_settle(graph);
}

/* Undoes the last choice, and returns its edge. */
static inline Edge take_back(Choices *choices, Graph *graph)
{
    assert(choices->depth > 0);
    uint32_t mark = choices->marks[--choices->depth];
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
