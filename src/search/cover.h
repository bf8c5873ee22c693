/* The cover: two edges at each vertex, which make cycles that hold every vertex between them.
 *
 * A tour is a cover of one cycle, so without a cover there is no tour. Finding one is a matching
 * problem between the two colours, which takes polynomial time. Undoing decisions leaves the cover
 * as it is, so the next one is only a small repair away. */
#ifndef KTOUR_COVER_H
#define KTOUR_COVER_H

#include "search/graph.h"

/* Covers as much of a new graph's blank nodes as can be, once for all requests. A seed other than 0
 * varies the result. */
void cover_blank(Graph *graph, uint32_t seed);

/* Makes the cover whole, with every taken edge and no dropped one, or fails if that cannot be.
 * The graph must be settled. */
bool cover_repair(Graph *graph);

/* Puts an edge into the cover, or takes it out. */
void cover_toggle(Graph *graph, Edge edge);

/* Writes out the opening, and then the cover if that is one cycle, or else the taken edges. */
void trace_tour(const Graph *graph, const Request *request, bool of_cover, Square *squares);

#endif
