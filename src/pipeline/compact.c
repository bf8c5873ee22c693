/* The work goes in rounds. Each picks some slots that are still open, and searches them in
 * parallel. Then one thread explores the rotations of each tour in turn. Rounds begin small, since
 * one tour may serve every slot. They grow where that fails, as in a maze or where many starts have
 * no tour. */
#include "pipeline/compact.h"

#include "base/xalloc.h"
#include "pipeline/rotations.h"
#include "search/teamwork.h"
#include "table/writer.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_PICKS = 1024,     /* in a round */
    ROUND_BYTES = 1 << 24, /* of its packed tours, but it may always have two */
    LEAST_PIECES = 8       /* a round is searched in batches only if it has so many of them */
};

typedef struct {
    const Layout *layout;
    const Team *team;
    uint32_t count, batch;
    WholeTour picks[MOST_PICKS]; /* `packed` stays null for a slot without a tour */
} Round;

typedef struct {
    Search *search;
    Square *tours;
} Searcher;

static void *new_searcher(void *shared)
{
    const Round *round = shared;
    const Layout *layout = round->layout;
    Searcher *searcher = allocate(1, sizeof *searcher);
    searcher->search = or_exit(search_for(round->team, layout->board, layout->demands.seed));
    searcher->tours = allocate_dirty((size_t)round->batch * layout->board.length, sizeof(Square));
    return searcher;
}

static void free_searcher(void *own)
{
    Searcher *searcher = own;
    search_free(searcher->search);
    free(searcher->tours);
    free(searcher);
}

static bool search_picks(void *shared, void *own, uint32_t piece, Failure *failure)
{
    Round *round = shared;
    Searcher *searcher = own;
    Board board = round->layout->board;
    WholeTour *picks = round->picks + (size_t)piece * round->batch;
    uint32_t count = lesser(round->batch, round->count - piece * round->batch);
    Request requests[SEARCH_BATCH] = {};
    bool found[SEARCH_BATCH];
    for (uint32_t i = 0; i < count; i++)
        requests[i] = slot_request(round->layout, picks[i].slot);
    if (!search_tours(searcher->search, requests, count, searcher->tours, found, failure))
        return false;
    for (uint32_t i = 0; i < count; i++)
        if (found[i]) {
            picks[i].packed = allocate_dirty(packed_size(board), 1);
            turns_pack(board, searcher->tours + (size_t)i * board.length, picks[i].packed);
        }
    return true;
}

/* Visits every slot once, each far from those just before it: it steps round a circle of a power of
 * two by the golden section, which is odd. The first slot is the middle one. */
typedef struct {
    uint32_t next, step, mask;
} Picker;

static Picker picker_for(uint32_t slots)
{
    uint32_t circle = 1;
    while (circle < slots)
        circle *= 2;
    return (Picker){slots / 2, (uint32_t)((uint64_t)circle * 618034 / 1000000) | 1, circle - 1};
}

static void pick_slots(Round *round, Picker *picker, const Rotations *rotations, uint32_t searches)
{
    const Layout *layout = round->layout;
    uint32_t fitting = greater(2, (uint32_t)(ROUND_BYTES / (packed_size(layout->board) + 1)));
    uint32_t wanted = lesser(lesser(1 + searches, rotations->open), lesser(fitting, MOST_PICKS));
    for (round->count = 0; round->count < wanted;
         picker->next = (picker->next + picker->step) & picker->mask)
        if (picker->next < layout->slots && !rotations->settled[picker->next])
            round->picks[round->count++] = (WholeTour){picker->next, nullptr};
    round->batch = greater(1, lesser(SEARCH_BATCH, round->count / LEAST_PIECES));
}

/* Keeps each tour of a round whose slot the ones before it have not served. */
static void take_tours(Round *round, Layout *layout, Rotations *rotations, Compact *compact)
{
    for (uint32_t i = 0; i < round->count; i++)
        if (!round->picks[i].packed) {
            layout->filled[round->picks[i].slot] = false;
            rotations_settle(rotations, round->picks[i].slot);
        }
    Square *tour = allocate_dirty(layout->board.length, sizeof *tour);
    for (WholeTour *pick = round->picks; pick < round->picks + round->count; pick++) {
        if (rotations->settled[pick->slot])
            continue;
        turns_unpack(layout->board, pick->packed, layout->starts[pick->slot], tour);
        rotations_explore(rotations, pick->slot, tour);
        compact->tours = reserve(compact->tours, compact->count + 1, &compact->room, sizeof *pick);
        compact->tours[compact->count++] = *pick;
        pick->packed = nullptr;
    }
    free(tour);
}

static bool search_rounds(Team *team, Layout *layout, Rotations *rotations, Compact *compact,
                          Failure *failure)
{
    Round round = {layout, team, .count = 0};
    Picker picker = picker_for(layout->slots);
    bool sound = true;
    for (uint32_t searches = 0; sound && rotations->open > 0; searches += round.count) {
        pick_slots(&round, &picker, rotations, searches);
        Work work = {
            &round,        groups_of(round.batch, round.count),
            new_searcher,  search_picks,
            free_searcher, .part = {layout->slots - rotations->open, round.count, layout->slots}};
        sound = share_work(team, work, failure);
        if (sound)
            take_tours(&round, layout, rotations, compact);
        for (uint32_t i = 0; i < round.count; i++)
            free(round.picks[i].packed);
        sound = sound && (can_store(layout->board, compact->count) ||
                          FAIL(failure, FAILED_TROUBLE,
                               "this board needs so many whole tours that its compact table passes "
                               "the limit of 2^32 moves"));
    }
    return sound;
}

bool compact_search(Team *team, Layout *layout, Compact *compact, Failure *failure)
{
    *compact = (Compact){};
    Rotations rotations = rotations_for(layout);
    bool sound = search_rounds(team, layout, &rotations, compact, failure);
    if (sound && compact->count > 0) {
        qsort(compact->tours, compact->count, sizeof *compact->tours, compare_numbers);
        if (!layout_store(layout, compact->count))
            out_of_memory();
        for (uint32_t i = 0; i < compact->count; i++)
            layout->stored_slots[i] = compact->tours[i].slot;
        layout->links = rotations.nodes;
        compact->links = rotations.links;
        rotations.links = nullptr;
    }
    rotations_free(&rotations);
    return sound;
}

void compact_free(Compact *compact)
{
    for (uint32_t i = 0; i < compact->count; i++)
        free(compact->tours[i].packed);
    free(compact->tours);
    free(compact->links);
}

/* For writing, a piece of work is a block. */
typedef struct {
    const Compact *compact;
    Writer writer;
} Blocks;

typedef struct {
    Deflater *deflater;
    uint8_t *bytes;
} Packer;

static void *new_packer(void *shared)
{
    const Writer *writer = &((Blocks *)shared)->writer;
    size_t room = greater((uint32_t)inflated_size(writer->blocking, 0), LINKS_IN_BLOCK * LINK_SIZE);
    Packer *packer = allocate(1, sizeof *packer);
    *packer = (Packer){deflater_new(writer->layout, room), allocate_dirty(room, 1)};
    return packer;
}

static void free_packer(void *own)
{
    Packer *packer = own;
    deflater_free(packer->deflater);
    free(packer->bytes);
    free(packer);
}

static bool write_block(void *shared, void *own, uint32_t block, Failure *failure)
{
    Blocks *blocks = shared;
    Packer *packer = own;
    Blocking blocking = blocks->writer.blocking;
    if (block < tour_blocks(blocking)) {
        const WholeTour *tours = blocks->compact->tours + (size_t)block * blocking.per_block;
        for (uint32_t i = 0; i < tours_in_block(blocking, block); i++)
            memcpy(packer->bytes + i * blocking.tour_size, tours[i].packed, blocking.tour_size);
    } else {
        uint32_t first = (block - tour_blocks(blocking)) * LINKS_IN_BLOCK;
        links_pack(blocks->compact->links + first, first, links_beside(blocking, first),
                   packer->bytes);
    }
    Deflated deflated =
        deflate_block(packer->deflater, packer->bytes, inflated_size(blocking, block));
    bool written = false;
#pragma omp critical(writer)
    written = writer_add(&blocks->writer, block, deflated, failure);
    return written;
}

bool compact_write(Team *team, const Layout *layout, const Compact *compact, FILE *file,
                   uint64_t *size, Failure *failure)
{
    Blocks blocks = {compact, writer_begin(file, layout, 1)};
    Team writers = {team->threads, .workers = 0}; /* `team` keeps the threads that searched */
    Work work = {&blocks, block_count(blocks.writer.blocking), new_packer, write_block,
                 .free_worker = free_packer};
    bool written = share_work(&writers, work, failure);
    written = writer_end(&blocks.writer, written ? failure : nullptr) && written;
    *size = blocks.writer.size;
    return written;
}
