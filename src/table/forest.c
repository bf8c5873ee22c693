#include "table/forest.h"

#include "base/xalloc.h"

#include <stdlib.h>

static bool read_links(Forest *forest, const Table *table, Failure *failure)
{
    const Layout *layout = forest->layout;
    Probe *probe = or_exit(probe_new(table));
    bool sound = true;
    for (uint32_t block = tour_blocks(table->blocking);
         sound && block < block_count(table->blocking); block++)
        sound =
            probe_block(probe, block, failure) != nullptr; /* some may hold no link that is used */
    for (uint32_t node = 0; sound && node < layout->links; node++)
        if (node >= layout->slots ||
            (layout->filled[node] && stored_index(layout, node) == NOT_STORED))
            sound = probe_link(probe, node, &forest->links[node], failure);
    probe_free(probe);
    return sound;
}

/* A node's root and depth, once they are known. */
typedef struct {
    uint32_t root, depth;
} Ancestry;

static bool sort_into_trees(Forest *forest, Ancestry *known, Failure *failure)
{
    const Layout *layout = forest->layout;
    const Link *links = forest->links;
    for (uint32_t node = 0; node < layout->links; node++) {
        if (links[node].cut == 0)
            continue;
        uint32_t above = node, depth = 0;
        for (; links[above].cut != 0 && known[above].depth == 0 && depth <= MAX_DEPTH; depth++)
            above = links[above].parent;
        depth += known[above].depth;
        if (depth > MAX_DEPTH)
            return refuse_depth(layout, node, failure);
        uint32_t root = links[above].cut == 0 ? stored_index(layout, above) : known[above].root;
        known[node] = (Ancestry){root, depth};
        forest->next[node] = forest->first[root];
        forest->first[root] = node;
    }
    return true;
}

bool forest_read(Forest *forest, const Table *table, Failure *failure)
{
    const Layout *layout = &table->layout;
    *forest = (Forest){layout, allocate(layout->links, sizeof(Link)),
                       allocate(layout->stored, sizeof(uint32_t)),
                       allocate(layout->links, sizeof(uint32_t)),
                       allocate(greater(layout->links, layout->slots), sizeof(Square))};
    for (uint32_t index = 0; index < layout->stored; index++)
        forest->first[index] = NO_NODE;
    Ancestry *known = allocate(layout->links, sizeof *known);
    bool sound = read_links(forest, table, failure) && sort_into_trees(forest, known, failure);
    free(known);
    return sound;
}

void forest_free(Forest *forest)
{
    free(forest->links);
    free(forest->first);
    free(forest->next);
    free(forest->starts);
}

bool forest_check_tree(Forest *forest, uint32_t index, const Square *stored, Failure *failure)
{
    const Layout *layout = forest->layout;
    forest->starts[layout->stored_slots[index]] = stored[0];
    for (uint32_t node = forest->first[index]; node != NO_NODE; node = forest->next[node]) {
        Chain chain;
        chain_of(forest->links, node, &chain);
        Square start = forest->starts[node] = chain_rotate(&chain, 0, stored);
        if (start == NO_SQUARE)
            return refuse_rotation(layout, node, failure);
        if (node < layout->slots && !check_derived_start(layout, node, start, failure))
            return false;
    }
    return true;
}
