/* All the links of a table at once. Each stored tour is the root of a tree of derived ones.
 *
 * A derived tour is right if its parent is, and its one new move is a knight's. So all tours can be
 * checked without writing any of them out. */
#ifndef KTOUR_FOREST_H
#define KTOUR_FOREST_H

#include "table/probe.h"

typedef struct {
    const Layout *layout;
    Link *links;     /* of each node; a cut of 0 marks one that is stored or empty */
    uint32_t *first; /* for each stored tour, the first node that is derived from it, or NO_NODE */
    uint32_t *next;  /* for each node, the next that is derived from the same */
    Square *starts;  /* of each node's own tour, once its tree is checked */
} Forest;

constexpr uint32_t NO_NODE = UINT32_MAX;

/* Checks that every link leads to a stored tour. Call forest_free() in any case. */
bool forest_read(Forest *forest, const Table *table, Failure *failure);
void forest_free(Forest *forest);

/* Checks the tours that are derived from one stored tour. Threads may check different trees. */
bool forest_check_tree(Forest *forest, uint32_t index, const Square *stored, Failure *failure);

/* Follows links that are known to be sound, up to one with a cut of 0. */
static inline void chain_of(const Link *links, uint32_t node, Chain *chain)
{
    uint32_t depth = 0;
    for (Link link = links[node]; link.cut != 0; link = links[link.parent])
        chain->cuts[depth++] = link.cut;
    chain->depth = depth;
}

#endif
