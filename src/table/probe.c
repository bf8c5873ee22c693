#include "table/probe.h"

#include "base/alloc.h"
#include "board/tour.h"

#include <stdlib.h>

/* Starts that are asked for in order go through a full table block by block, so one cached block of
 * tours is enough. In a compact table they hop between blocks, so more blocks are kept, as far as
 * CACHE_BYTES allows. */
enum { CACHE_BYTES = 1 << 25, MOST_TOUR_BLOCKS = 64, LINK_BLOCKS = 256 };

typedef struct {
    uint8_t *bytes;
    uint32_t block;
    bool filled;
} CachedBlock;

struct Probe {
    const Table *table;
    Square *stored;        /* a stored tour, unpacked */
    uint32_t stored_index; /* which one, or NOT_STORED */
    Square *derived;       /* made when first needed */
    uint32_t tour_blocks;  /* in the cache, before those of the links */
    CachedBlock cache[MOST_TOUR_BLOCKS + LINK_BLOCKS];
};

Probe *probe_new(const Table *table)
{
    Probe *probe = calloc(1, sizeof *probe);
    if (!probe)
        return nullptr;
    probe->table = table;
    probe->stored = malloc_array(table->layout.board.length, sizeof *probe->stored);
    if (!probe->stored) {
        free(probe);
        return nullptr;
    }
    probe->stored_index = NOT_STORED;
    uint32_t fitting = 1 + (uint32_t)(CACHE_BYTES / (inflated_size(table->blocking, 0) + 1));
    probe->tour_blocks =
        table->layout.kind == LAYOUT_CLASSES ? lesser(fitting, MOST_TOUR_BLOCKS) : 1;
    return probe;
}

void probe_free(Probe *probe)
{
    for (size_t i = 0; i < COUNT_OF(probe->cache); i++)
        free(probe->cache[i].bytes);
    free(probe->stored);
    free(probe->derived);
    free(probe);
}

const uint8_t *probe_block(Probe *probe, uint32_t block, Failure *failure)
{
    Blocking blocking = probe->table->blocking;
    bool of_tours = block < tour_blocks(blocking);
    CachedBlock *cached = &probe->cache[of_tours ? block % probe->tour_blocks
                                                 : MOST_TOUR_BLOCKS + block % LINK_BLOCKS];
    if (!cached->bytes) /* the first block of each kind is the largest */
        cached->bytes =
            malloc_array(inflated_size(blocking, of_tours ? 0 : tour_blocks(blocking)), 1);
    if (!cached->bytes) {
        no_memory(failure);
        return nullptr;
    }
    if (!cached->filled || cached->block != block) {
        cached->block = block;
        cached->filled = table_read_block(probe->table, block, cached->bytes, failure);
    }
    return cached->filled ? cached->bytes : nullptr;
}

static bool check_tour(const Request *request, const Square *tour, Failure *failure)
{
    Fault fault = tour_check(request, tour);
    uint32_t start = number_of(request->board, request->start);
    if (fault.kind == FAULT_NO_MEMORY)
        return no_memory(failure);
    if (fault.step < request->board.length)
        return FAIL(failure, FAILED_WRONG, "wrong: the tour from square %u is illegal at step %u",
                    start, fault.step + 1);
    return fault.kind == FAULT_NONE ||
           FAIL(failure, FAILED_WRONG, "wrong: the tour from square %u %s", start,
                fault.kind == FAULT_NOT_CLOSED ? "is not closed" : "has another end");
}

const Square *probe_stored(Probe *probe, uint32_t index, Failure *failure)
{
    const Layout *layout = &probe->table->layout;
    Blocking blocking = probe->table->blocking;
    if (probe->stored_index == index)
        return probe->stored;
    const uint8_t *block = probe_block(probe, index / blocking.per_block, failure);
    if (!block)
        return nullptr;
    Request request = slot_request(layout, layout->stored_slots[index]);
    turns_unpack(layout->board, block + index % blocking.per_block * blocking.tour_size,
                 request.start, probe->stored);
    bool sound = check_tour(&request, probe->stored, failure);
    probe->stored_index = sound ? index : NOT_STORED;
    return sound ? probe->stored : nullptr;
}

static bool refuse_link(const Layout *layout, uint32_t node, const char *fault, Failure *failure)
{
    if (node >= layout->slots)
        return FAIL(failure, FAILED_WRONG, "wrong: helper %u %s", node - layout->slots + 1, fault);
    return FAIL(failure, FAILED_WRONG, "wrong: the tour from square %u %s",
                number_of(layout->board, layout->starts[node]), fault);
}

bool refuse_depth(const Layout *layout, uint32_t node, Failure *failure)
{
    return refuse_link(layout, node, "is derived in a loop, or by too many rotations", failure);
}

bool refuse_rotation(const Layout *layout, uint32_t node, Failure *failure)
{
    return refuse_link(layout, node, "is derived by a link that is no knight's move", failure);
}

bool check_derived_start(const Layout *layout, uint32_t slot, Square start, Failure *failure)
{
    return symmetry_first_image(layout->board, layout->symmetries, start) == layout->starts[slot] ||
           refuse_link(layout, slot, "is derived with another start", failure);
}

bool probe_link(Probe *probe, uint32_t node, Link *link, Failure *failure)
{
    const Layout *layout = &probe->table->layout;
    Blocking blocking = probe->table->blocking;
    assert(node < layout->links);
    const uint8_t *block =
        probe_block(probe, tour_blocks(blocking) + node / LINKS_IN_BLOCK, failure);
    if (!block)
        return false;
    *link = link_unpack(block, links_beside(blocking, node), node);
    if (link->parent >= layout->links ||
        (link->parent < layout->slots && !layout->filled[link->parent]))
        return refuse_link(layout, node, "is derived from a tour that is not there", failure);
    return (link->cut >= LEAST_CUT && link->cut < layout->board.length) ||
           refuse_link(layout, node, "is derived by a cut that is out of range", failure);
}

/* Follows the links from a slot, and returns the stored tour that they lead to. */
static const Square *follow_links(Probe *probe, uint32_t slot, Chain *chain, Failure *failure)
{
    const Layout *layout = &probe->table->layout;
    Link link = {slot, 0};
    for (chain->depth = 0; stored_index(layout, link.parent) == NOT_STORED;
         chain->cuts[chain->depth++] = link.cut)
        if (!(chain->depth < MAX_DEPTH || refuse_depth(layout, slot, failure)) ||
            !probe_link(probe, link.parent, &link, failure))
            return nullptr;
    return probe_stored(probe, stored_index(layout, link.parent), failure);
}

const Square *probe_tour(Probe *probe, Square start, Failure *failure)
{
    const Layout *layout = &probe->table->layout;
    Board board = layout->board;
    uint32_t slot = slot_of(layout, start);
    Chain chain;
    const Square *stored = follow_links(probe, slot, &chain, failure);
    if (!stored || (chain.depth == 0 && stored[0] == start))
        return stored;
    if (layout->kind == LAYOUT_CYCLE) { /* it stays the same cycle, so it may be turned in place */
        tour_turn_to(board, probe->stored, start);
        return stored;
    }
    for (uint32_t skipped = 0; skipped < chain.depth; skipped++)
        if (chain_rotate(&chain, skipped, stored) == NO_SQUARE) {
            refuse_rotation(layout, slot, failure);
            return nullptr;
        }
    if (!probe->derived)
        probe->derived = malloc_array(board.length, sizeof *probe->derived);
    Square *tour = probe->derived;
    if (!tour) {
        no_memory(failure);
        return nullptr;
    }
    chain_derive(&chain, stored, board.length, tour);
    if (!check_derived_start(layout, slot, tour[0], failure))
        return nullptr;
    Symmetry symmetry = symmetry_between(board, layout->symmetries, tour[0], start);
    for (uint32_t step = 0; symmetry != 0 && step < board.length; step++)
        tour[step] = symmetry_apply(board, symmetry, tour[step]);
    Request request = request_for(board, start, layout->demands);
    return check_tour(&request, tour, failure) ? tour : nullptr;
}
