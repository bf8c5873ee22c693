/* Takes checked tours out of an open table, reading only the blocks that they need.
 * A probe belongs to one thread; several may share a table. Calls fail as the reader's do. */
#ifndef KTOUR_PROBE_H
#define KTOUR_PROBE_H

#include "table/reader.h"

typedef struct Probe Probe;

/* Null if memory runs out. */
Probe *probe_new(const Table *table);
void probe_free(Probe *probe);

/* Checks and inflates a block. The bytes last until the next call; null on failure. */
const uint8_t *probe_block(Probe *probe, uint32_t block, Failure *failure);

/* One of the layout's stored tours, whose slot is filled. It lasts until the next call.
 * A cycle begins on the start that probe_tour() was last asked for. */
const Square *probe_stored(Probe *probe, uint32_t index, Failure *failure);

/* The tour from a start that the layout answers. It lasts until the next call. */
const Square *probe_tour(Probe *probe, Square start, Failure *failure);

/* The link of a node that is not stored. Fails if its parent has no tour, or its cut is out of
 * range. */
bool probe_link(Probe *probe, uint32_t node, Link *link, Failure *failure);

/* Each fails, and blames the node for the fault in its name. */
bool refuse_depth(const Layout *layout, uint32_t node, Failure *failure);
bool refuse_rotation(const Layout *layout, uint32_t node, Failure *failure);

/* Does a slot's derived tour begin in the slot's class? */
bool check_derived_start(const Layout *layout, uint32_t slot, Square start, Failure *failure);

#endif
