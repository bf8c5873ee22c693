#include "pipeline/verify.h"

#include "base/xalloc.h"
#include "pipeline/absence.h"
#include "search/teamwork.h"
#include "table/forest.h"

#include <stdlib.h>
#include <string.h>

/* The pieces of work are the blocks of stored tours, and then batches of the empty slots. */
typedef struct {
    const Table *table;
    bool fresh;
    const Team *team;
    Forest forest;
    uint32_t *empty_slots, empty_count;
} Job;

typedef struct {
    Probe *probe;
    Search *search;
    Square *tours; /* made when first needed */
} Worker;

static void *new_worker(void *shared)
{
    const Job *job = shared;
    const Layout *layout = &job->table->layout;
    Worker *worker = allocate(1, sizeof *worker);
    worker->probe = or_exit(probe_new(job->table));
    worker->search = or_exit(search_for(job->team, layout->board, layout->demands.seed));
    return worker;
}

static void free_worker(void *own)
{
    Worker *worker = own;
    probe_free(worker->probe);
    search_free(worker->search);
    free(worker->tours);
    free(worker);
}

static bool differs(Failure *failure)
{
    return FAIL(failure, FAILED_WRONG, "the tours differ from a fresh precompute");
}

/* Searches some slots into the worker's tours. */
static bool search_slots(const Job *job, Worker *worker, const uint32_t *slots, uint32_t count,
                         bool *found, Failure *failure)
{
    const Layout *layout = &job->table->layout;
    Request requests[SEARCH_BATCH] = {};
    for (uint32_t i = 0; i < count; i++)
        requests[i] = slot_request(layout, slots[i]);
    uint32_t most = lesser(SEARCH_BATCH, greater(job->table->blocking.per_block, job->empty_count));
    if (!worker->tours)
        worker->tours = allocate_dirty((size_t)most * layout->board.length, sizeof(Square));
    return search_tours(worker->search, requests, count, worker->tours, found, failure);
}

/* Checks a batch of stored tours, from `first` to before `end`, and all derived from them. */
static bool verify_stored(Job *job, Worker *worker, uint32_t first, uint32_t end, Failure *failure)
{
    const Layout *layout = &job->table->layout;
    size_t length = layout->board.length;
    uint32_t indices[SEARCH_BATCH], slots[SEARCH_BATCH], count = 0;
    for (uint32_t index = first; index < end; index++)
        if (layout->filled[layout->stored_slots[index]]) {
            indices[count] = index;
            slots[count++] = layout->stored_slots[index];
        }
    bool found[SEARCH_BATCH] = {};
    if (job->fresh && !search_slots(job, worker, slots, count, found, failure))
        return false;
    for (uint32_t i = 0; i < count; i++) {
        const Square *tour = probe_stored(worker->probe, indices[i], failure);
        if (!tour || !forest_check_tree(&job->forest, indices[i], tour, failure))
            return false;
        if (job->fresh &&
            !(found[i] && memcmp(tour, worker->tours + i * length, length * sizeof *tour) == 0))
            return differs(failure);
    }
    return true;
}

static bool verify_block(Job *job, Worker *worker, uint32_t block, Failure *failure)
{
    Blocking blocking = job->table->blocking;
    uint32_t first = block * blocking.per_block, end = first + tours_in_block(blocking, block);
    if (!probe_block(worker->probe, block, failure)) /* it may hold no tour to ask for */
        return false;
    for (; first < end; first += SEARCH_BATCH)
        if (!verify_stored(job, worker, first, lesser(end, first + SEARCH_BATCH), failure))
            return false;
    return true;
}

static bool verify_empty(const Job *job, Worker *worker, uint32_t batch, Failure *failure)
{
    const uint32_t *slots = job->empty_slots + (size_t)batch * SEARCH_BATCH;
    uint32_t count = lesser(SEARCH_BATCH, job->empty_count - batch * SEARCH_BATCH);
    bool found[SEARCH_BATCH];
    if (!search_slots(job, worker, slots, count, found, failure))
        return false;
    for (uint32_t i = 0; i < count; i++)
        if (found[i])
            return refuse_hidden_start(&job->table->layout, slots[i], failure);
    return true;
}

static bool verify_piece(void *shared, void *own, uint32_t piece, Failure *failure)
{
    Job *job = shared;
    uint32_t blocks = tour_blocks(job->table->blocking);
    return piece < blocks ? verify_block(job, own, piece, failure)
                          : verify_empty(job, own, piece - blocks, failure);
}

/* A fresh compact table has classes only if there is no closed tour. */
static bool verify_kind(const Layout *layout, const Team *team, Failure *failure)
{
    if (layout->kind != LAYOUT_CLASSES ||
        compact_kind(layout->board, layout->demands) != LAYOUT_CYCLE)
        return true;
    Request request = slot_request(layout, 0);
    request.demands.closed = true;
    Search *search = or_exit(search_for(team, layout->board, layout->demands.seed));
    Square *tour = allocate_dirty(layout->board.length, sizeof *tour);
    bool found = search_tour(search, &request, tour, failure);
    free(tour);
    search_free(search);
    return found ? differs(failure) : failure->kind == FAILED_NO_TOUR;
}

bool verify_table(Team *team, const Table *table, bool fresh, Failure *failure)
{
    const Layout *layout = &table->layout;
    Job job = {table, fresh, team, .empty_slots = allocate(layout->slots, sizeof(uint32_t))};
    for (uint32_t slot = 0; slot < layout->slots; slot++)
        if (!layout->filled[slot])
            job.empty_slots[job.empty_count++] = slot;
    uint32_t pieces = tour_blocks(table->blocking) + groups_of(SEARCH_BATCH, job.empty_count);
    Work work = {&job, pieces, new_worker, verify_piece, .free_worker = free_worker};
    bool sound = forest_read(&job.forest, table, failure) && share_work(team, work, failure) &&
                 (!fresh || verify_kind(layout, team, failure));
    forest_free(&job.forest);
    free(job.empty_slots);
    return sound;
}
