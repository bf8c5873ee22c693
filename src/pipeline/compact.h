/* Makes a table of classes from a few whole tours. */
#ifndef KTOUR_COMPACT_H
#define KTOUR_COMPACT_H

#include "base/team.h"
#include "table/chain.h"
#include "table/layout.h"

#include <stdio.h>

typedef struct {
    uint32_t slot;
    uint8_t *packed;
} WholeTour;

/* What goes into the blocks. */
typedef struct {
    WholeTour *tours; /* the layout's stored ones */
    Link *links;
    uint32_t count;
    size_t room;
} Compact;

/* Finds a tour or a proof for each slot of a planned layout, and completes the layout. The result
 * does not depend on the threads. Call compact_free() in any case. */
bool compact_search(Team *team, Layout *layout, Compact *compact, Failure *failure);
void compact_free(Compact *compact);

/* For a layout with at least one tour. Sets `size` to the bytes written. */
bool compact_write(Team *team, const Layout *layout, const Compact *compact, FILE *file,
                   uint64_t *size, Failure *failure);

#endif
