/* The cover: two edges at each vertex, which make cycles that hold every vertex between them.
 *
 * A tour is a cover of one cycle, so without a cover there is no tour. Finding one is a matching
 * problem between the two colours, which takes polynomial time. Undoing decisions leaves the cover
 * as it is, so the next one is only a small repair away. */
#ifndef KTOUR_COVER_H
#define KTOUR_COVER_H

#include "exact/graph.h"

/* Covers as much of a new graph's blank nodes as can be, once for all requests. A seed other than 0
 * varies the result. */
void cover_blank(Graph *graph, uint32_t seed);

/* Makes the cover whole, with every taken edge and no dropped one, or fails if that cannot be.
 * The graph must be settled. */
bool cover_repair(Graph *graph);

/* The ways of a vertex's edges in the cover that are still open; HUB_WAY for the hub's one. */
static inline uint32_t loose_ways(const Graph *graph, Vertex vertex)
{
    const Node *node = &graph->nodes[vertex];
    if (vertex == graph->hub)
        return node->need > 0 ? HUB_WAY : 0;
    return node->open & node->cover;
}

/* The edge that a loose way stands for. */
static inline Edge cover_edge(const Graph *graph, Vertex vertex, Way way)
{
    return edge_from(vertex == graph->hub ? graph->end : vertex, way);
}

/* The ways of a square's open edges that are not in the cover. */
static inline uint32_t unused_ways(const Graph *graph, Vertex vertex)
{
    return (uint32_t)(graph->nodes[vertex].open & ~graph->nodes[vertex].cover);
}

/* Puts an edge into the cover, or takes it out. */
void cover_toggle(Graph *graph, Edge edge);

/* Writes out the opening, and then the cover if that is one cycle, or else the taken edges. */
void trace_tour(const Graph *graph, const Request *request, bool of_cover, Square *squares);

#endif
