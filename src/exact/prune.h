/* Decisions that follow from the whole graph, where graph_settle() sees one vertex at a time. */
#ifndef KTOUR_PRUNE_H
#define KTOUR_PRUNE_H

#include "exact/graph.h"

/* Takes the edges that every cover has, and drops those that none has. Then, where one run of
 * taken edges is the only way to a part of the board, makes the tour end in that part.
 * The cover must be whole, and may need repair afterwards. Fails if there is no tour. */
bool prune(Graph *graph);

#endif
