/* Takes checked tours out of an open table, reading only the blocks that hold them.
 * A probe belongs to one thread; several may share a table. */
#ifndef KTOUR_PROBE_H
#define KTOUR_PROBE_H

#include "table/reader.h"

typedef struct Probe Probe;

Probe *probe_new(const Table *table);
void probe_free(Probe *probe);

/* Checks and inflates a block, ready for the tours of its own slots. */
bool probe_block(Probe *probe, uint32_t block, Failure *failure);

/* The tour from a start that the layout answers, valid until the next call. NULL on failure. */
const Square *probe_tour(Probe *probe, Square start, Failure *failure);

#endif
