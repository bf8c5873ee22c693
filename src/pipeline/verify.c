#include "pipeline/verify.h"

#include "base/memory.h"
#include "search/search.h"
#include "table/probe.h"

#include <stdlib.h>
#include <string.h>

/* A piece of work is a block. */
typedef struct {
    const Table *table;
    bool fresh;
    uint64_t most_steps;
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
    worker->probe = probe_new(job->table);
    worker->search = search_new(layout->board, layout->demands.seed, job->most_steps);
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

/* `found` is the tour that the search has for the slot, or NULL. */
static bool verify_slot(const Job *job, Probe *probe, uint32_t slot, const Square *found,
                        Failure *failure)
{
    const Layout *layout = &job->table->layout;
    if (!layout->filled[slot])
        return !found ||
               FAIL(failure, FAILED_WRONG, "wrong: it says that square %u has no tour, but it has",
                    number_of(layout->board, layout->starts[slot]));
    const Square *tour = probe_tour(probe, layout->starts[slot], failure);
    return tour && (!job->fresh ||
                    (found && memcmp(tour, found, layout->board.length * sizeof *tour) == 0) ||
                    differs(failure));
}

static bool verify_batch(const Job *job, Worker *worker, uint32_t first, uint32_t count,
                         Failure *failure)
{
    const Layout *layout = &job->table->layout;
    size_t length = layout->board.length;
    Request requests[SEARCH_BATCH];
    bool found[SEARCH_BATCH];
    uint32_t asked = 0;
    for (uint32_t slot = first; slot < first + count; slot++)
        if (job->fresh || !layout->filled[slot])
            requests[asked++] = slot_request(layout, slot);
    if (asked > 0 && !worker->tours)
        worker->tours =
            allocate_dirty(lesser(SEARCH_BATCH, layout->slots) * length, sizeof(Square));
    if (asked > 0 && !search_tours(worker->search, requests, asked, worker->tours, found, failure))
        return false;
    for (uint32_t slot = first, at = 0; slot < first + count; slot++) {
        bool was_asked = at < asked && requests[at].start == layout->starts[slot];
        const Square *tour = was_asked && found[at] ? worker->tours + at * length : NULL;
        if (!verify_slot(job, worker->probe, slot, tour, failure))
            return false;
        at += was_asked;
    }
    return true;
}

static bool verify_block(void *shared, void *own, uint32_t block, Failure *failure)
{
    const Job *job = shared;
    Blocking blocking = job->table->blocking;
    uint32_t first = block * blocking.per_block, end = first + slots_in_block(blocking, block);
    if (!probe_block(((Worker *)own)->probe, block, failure)) /* it may hold no tour to ask for */
        return false;
    for (; first < end; first += SEARCH_BATCH)
        if (!verify_batch(job, own, first, lesser(SEARCH_BATCH, end - first), failure))
            return false;
    return true;
}

/* A fresh compact table has classes only if there is no closed tour. */
static bool verify_kind(const Layout *layout, uint64_t most_steps, Failure *failure)
{
    if (layout->kind != LAYOUT_CLASSES ||
        compact_kind(layout->board, layout->demands) != LAYOUT_CYCLE)
        return true;
    Request request = slot_request(layout, 0);
    request.demands.closed = true;
    Search *search = search_new(layout->board, layout->demands.seed, most_steps);
    Square *tour = allocate_dirty(layout->board.length, sizeof *tour);
    bool found = search_tour(search, &request, tour, failure);
    free(tour);
    search_free(search);
    return found ? differs(failure) : failure->kind == FAILED_NO_TOUR;
}

bool verify_table(Team *team, const Table *table, bool fresh, Failure *failure)
{
    Job job = {table, fresh, team->most_steps};
    Work work = {&job, block_count(table->blocking), new_worker, verify_block, free_worker};
    return share_work(team, work, failure) &&
           (!fresh || verify_kind(&table->layout, team->most_steps, failure));
}
