#include "pipeline/precompute.h"

#include "base/memory.h"
#include "search/search.h"
#include "table/turns.h"
#include "table/writer.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

/* Room for this many tours is left untouched after each thread's batch. The processor prefetches
 * along the stride from one tour to the next, and would steal the next thread's cache lines. */
enum { PREFETCH_GAP = 16 };

/* Threads meet after this many blocks each. That bounds the blocks that wait for a slow thread's,
 * without holding the fast ones to its pace as an "ordered" loop would. */
enum { WAVE_BLOCKS = 64 };

/* What one thread owns. Each part is made when first needed, by the thread that uses it. */
typedef struct {
    Search *search;
    Square *tours;
    Deflater *deflater;
    uint8_t *packed; /* the block in the making */
} Worker;

typedef struct {
    const Layout *layout;
    Blocking blocking;
    int block_threads, batch_threads; /* at least one of these is 1 */
    Worker *workers;
    atomic_bool failed;
    Failure failure; /* belongs to the thread that set `failed` */
} Driver;

static uint32_t at_most(uint32_t limit, uint32_t count)
{
    return count < limit ? count : limit;
}

static void stop(Driver *driver, const Failure *failure)
{
    if (!atomic_exchange(&driver->failed, true))
        driver->failure = *failure;
}

static void search_batch(Driver *driver, Worker *worker, const Square *starts, uint32_t count,
                         uint8_t *packed)
{
    const Layout *layout = driver->layout;
    size_t squares = board_squares(layout->board);
    if (!worker->search) {
        worker->search = search_new(layout->board);
        size_t tours = layout->tours == 1 ? 1 : SEARCH_BATCH + PREFETCH_GAP;
        worker->tours = allocate_dirty(tours * squares, sizeof(Square));
    }
    Failure failure;
    bool closed = layout->kind == LAYOUT_CYCLE;
    if (!search_tours(worker->search, starts, count, closed, worker->tours, &failure)) {
        stop(driver, &failure);
        return;
    }
    for (uint32_t i = 0; i < count; i++)
        turns_pack(layout->board, worker->tours + i * squares,
                   packed + i * packed_size(layout->board));
}

static Deflated make_block(Driver *driver, Worker *owner, uint32_t block)
{
    const Layout *layout = driver->layout;
    const Square *starts = layout->starts + (size_t)block * driver->blocking.per_block;
    uint32_t count = tours_in_block(driver->blocking, block);
    size_t size = packed_size(layout->board), room = driver->blocking.per_block * size;
    if (!owner->deflater) {
        owner->deflater = deflater_new(layout, room);
        owner->packed = allocate(room, 1);
    }
    /* Dealt out in turn, or the first thread would finish 8x8 before the second woke up. */
#pragma omp parallel for num_threads(driver->batch_threads) schedule(static, 1)
    for (uint32_t first = 0; first < count; first += SEARCH_BATCH)
        search_batch(driver, owner + thread_number(), starts + first,
                     at_most(SEARCH_BATCH, count - first), owner->packed + first * size);
    return deflate_block(owner->deflater, owner->packed, count * size);
}

static void check_writes(Driver *driver, const Writer *writer)
{
    if (writer->error) {
        Failure failure;
        failure_set(&failure, FAILED_TROUBLE, "%s", strerror(writer->error));
        stop(driver, &failure);
    }
}

static void write_blocks(Driver *driver, Writer *writer, Progress *progress)
{
    uint32_t blocks = block_count(driver->blocking);
    uint32_t wave = WAVE_BLOCKS * (uint32_t)driver->block_threads;
    for (uint32_t first = 0; first < blocks && !driver->failed; first += wave) {
        uint32_t end = at_most(blocks, first + wave);
#pragma omp parallel for num_threads(driver->block_threads) schedule(dynamic)
        for (uint32_t block = first; block < end; block++) {
            Deflated deflated = make_block(driver, &driver->workers[thread_number()], block);
#pragma omp critical
            if (!driver->failed) {
                writer_add(writer, block, deflated);
                check_writes(driver, writer);
                if (progress)
                    progress(writer->written, blocks);
            }
        }
    }
}

/* Returns how many of the workers searched. */
static int dismiss(Worker *workers, int count)
{
    int searchers = 0;
    for (Worker *worker = workers; worker < workers + count; worker++) {
        if (worker->search) {
            searchers++;
            search_free(worker->search);
        }
        if (worker->deflater)
            deflater_free(worker->deflater);
        free(worker->tours);
        free(worker->packed);
    }
    free(workers);
    return searchers;
}

bool precompute(Precompute *job, const Layout *layout, FILE *file, Failure *failure)
{
    Writer writer = writer_begin(file, layout, SEARCH_BATCH);
    /* Threads take whole blocks, which then never leave a core's cache. The threads of a table
     * with a single block, such as 8x8, share its batches instead. */
    uint32_t blocks = block_count(writer.blocking),
             batches = (layout->tours - 1) / SEARCH_BATCH + 1;
    int threads = team_size(job->threads, blocks > 1 ? blocks : batches);
    Driver driver = {layout, writer.blocking, blocks > 1 ? threads : 1, blocks > 1 ? 1 : threads,
                     .workers = allocate((size_t)threads, sizeof(Worker))};
    write_blocks(&driver, &writer, job->progress);
    writer_end(&writer);
    check_writes(&driver, &writer);
    job->size = writer.size;
    job->searchers = dismiss(driver.workers, threads);
    *failure = driver.failure;
    return !driver.failed;
}

bool precompute_in_memory(Precompute *job, const Layout *layout, MemoryTable *memory,
                          Failure *failure)
{
    size_t size = 0;
    FILE *file = open_memstream(&memory->bytes, &size);
    if (!file)
        out_of_memory();
    bool made = precompute(job, layout, file, failure);
    if (fclose(file) != 0)
        out_of_memory();
    if (made) {
        file = fmemopen(memory->bytes, size, "r");
        if (!file)
            out_of_memory();
        if (table_open(&memory->table, file, failure))
            return true;
    }
    free(memory->bytes);
    return false;
}

void memory_table_close(MemoryTable *memory)
{
    table_close(&memory->table);
    free(memory->bytes);
}
