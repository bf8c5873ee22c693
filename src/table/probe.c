#include "table/probe.h"

#include "base/memory.h"
#include "board/tour.h"
#include "table/turns.h"

#include <stdlib.h>

/* Stored starts come in the order of their blocks, and share the first slot. Their mirror images
 * hop between blocks, and get the others. */
enum { MAX_SLOTS = 1 + 64 };

typedef struct {
    uint8_t *packed;
    uint32_t block;
    bool filled;
} Slot;

struct Probe {
    const Table *table;
    Square *tour;
    Slot slots[MAX_SLOTS];
};

Probe *probe_new(const Table *table)
{
    Probe *probe = allocate(1, sizeof *probe);
    probe->table = table;
    probe->tour = allocate_dirty(board_squares(table->layout.board), sizeof *probe->tour);
    return probe;
}

void probe_free(Probe *probe)
{
    for (uint32_t i = 0; i < MAX_SLOTS; i++)
        free(probe->slots[i].packed);
    free(probe->tour);
    free(probe);
}

static const uint8_t *packed_tour(Probe *probe, Source source, Failure *failure)
{
    const Table *table = probe->table;
    size_t size = packed_size(table->layout.board);
    uint32_t block = source.tour / table->blocking.per_block;
    Slot *slot = &probe->slots[source.symmetry ? 1 + block % (MAX_SLOTS - 1) : 0];
    if (!slot->packed)
        slot->packed = allocate(tours_in_block(table->blocking, 0) * size, 1);
    if (!slot->filled || slot->block != block) {
        slot->block = block;
        slot->filled = table_read_block(table, block, slot->packed, failure);
    }
    return slot->filled ? slot->packed + source.tour % table->blocking.per_block * size : NULL;
}

const Square *probe_tour(Probe *probe, Square start, Failure *failure)
{
    const Layout *layout = &probe->table->layout;
    Board board = layout->board;
    Source source = layout_source(layout, start);
    const uint8_t *packed = packed_tour(probe, source, failure);
    if (!packed)
        return NULL;

    Square *tour = probe->tour;
    turns_unpack(board, packed, layout->starts[source.tour], tour);
    if (source.symmetry)
        for (uint32_t step = 0; step < board_squares(board); step++)
            tour[step] = symmetry_apply(board, source.symmetry, tour[step]);
    bool closed = layout->kind == LAYOUT_CYCLE;
    if (closed)
        tour_turn_to(board, tour, start);

    Fault fault = tour_check(board, tour, (Demand){start, closed});
    if (fault.kind == FAULT_NONE)
        return tour;
    failure_set(failure, FAILED_WRONG, "wrong: the tour from square %u is illegal at step %u",
                index_of(board, start) + 1, fault.step + 1);
    return NULL;
}
