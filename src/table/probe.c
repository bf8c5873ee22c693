#include "table/probe.h"

#include "base/memory.h"
#include "board/tour.h"
#include "table/turns.h"

#include <stdlib.h>

/* Stored starts come in the order of their blocks, and share the first shelf. Their mirror images
 * hop between blocks, and get the others. */
enum { SHELVES = 1 + 64 };

typedef struct {
    uint8_t *packed;
    uint32_t block;
    bool filled;
} Shelf;

struct Probe {
    const Table *table;
    Square *tour;
    Shelf shelves[SHELVES];
};

Probe *probe_new(const Table *table)
{
    Probe *probe = allocate(1, sizeof *probe);
    probe->table = table;
    probe->tour = allocate_dirty(table->layout.board.length, sizeof *probe->tour);
    return probe;
}

void probe_free(Probe *probe)
{
    for (uint32_t i = 0; i < SHELVES; i++)
        free(probe->shelves[i].packed);
    free(probe->tour);
    free(probe);
}

static bool shelve(const Table *table, Shelf *shelf, uint32_t block, Failure *failure)
{
    if (!shelf->packed)
        shelf->packed =
            allocate(slots_in_block(table->blocking, 0) * packed_size(table->layout.board), 1);
    if (!shelf->filled || shelf->block != block) {
        shelf->block = block;
        shelf->filled = table_read_block(table, block, shelf->packed, failure);
    }
    return shelf->filled;
}

bool probe_block(Probe *probe, uint32_t block, Failure *failure)
{
    return shelve(probe->table, &probe->shelves[0], block, failure);
}

static const uint8_t *packed_tour(Probe *probe, Source source, Failure *failure)
{
    const Table *table = probe->table;
    uint32_t block = source.slot / table->blocking.per_block;
    Shelf *shelf = &probe->shelves[source.symmetry ? 1 + block % (SHELVES - 1) : 0];
    if (!shelve(table, shelf, block, failure))
        return NULL;
    return shelf->packed +
           source.slot % table->blocking.per_block * packed_size(table->layout.board);
}

const Square *probe_tour(Probe *probe, Square start, Failure *failure)
{
    const Layout *layout = &probe->table->layout;
    Board board = layout->board;
    Source source = layout_source(layout, start);
    const uint8_t *packed = packed_tour(probe, source, failure);
    if (!packed)
        return NULL;

    Request request = slot_request(layout, source.slot);
    turns_unpack(board, packed, request.start, probe->tour);
    for (uint32_t step = 0; source.symmetry && step < board.length; step++)
        probe->tour[step] = symmetry_apply(board, source.symmetry, probe->tour[step]);
    request.start = probe->tour[0];
    Fault fault = tour_check(&request, probe->tour);
    if (fault.kind == FAULT_NONE) {
        tour_turn_to(board, probe->tour, start); /* only a cycle begins elsewhere */
        return probe->tour;
    }
    if (fault.step < board.length)
        failure_set(failure, FAILED_WRONG, "wrong: the tour from square %u is illegal at step %u",
                    number_of(board, request.start), fault.step + 1);
    else
        failure_set(failure, FAILED_WRONG, "wrong: the tour from square %u %s",
                    number_of(board, request.start),
                    fault.kind == FAULT_NOT_CLOSED ? "is not closed" : "has another end");
    return NULL;
}
