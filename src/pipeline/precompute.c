#include "pipeline/precompute.h"

#include "board/memory.h"
#include "search/search.h"
#include "table/turns.h"
#include "table/writer.h"

#include <stdlib.h>
#include <string.h>

/* The table is made in waves: all threads search, then all compress. A wave has this many blocks
 * for each thread, which makes the two waits in it a small share of its time. */
enum { WAVE_BLOCKS = 16 };

/* What one thread owns. Each part is made when first needed, by the thread that uses it. */
typedef struct {
    Search *search;
    Square *tours;
    Deflater *deflater;
    bool failed;
    Failure failure;
} Worker;

typedef struct {
    const Layout *layout;
    size_t tour_size;
    Writer writer;
    int threads;
    Worker *workers;
    uint32_t first, count; /* the stored tours of this wave */
    uint8_t *packed;
} Wave;

static uint32_t at_most(uint32_t limit, uint32_t count)
{
    return count < limit ? count : limit;
}

static void search_batch(const Wave *wave, Worker *worker, uint32_t offset)
{
    const Layout *layout = wave->layout;
    size_t squares = board_squares(layout->board);
    uint32_t count = at_most(SEARCH_BATCH, wave->count - offset);
    if (!worker->search) {
        worker->search = search_new(layout->board);
        worker->tours = allocate(at_most(SEARCH_BATCH, layout->tours) * squares, sizeof(Square));
    }
    if (!search_tours(worker->search, layout->starts + wave->first + offset, count,
                      layout->kind == LAYOUT_CYCLE, worker->tours, &worker->failure)) {
        worker->failed = true;
        return;
    }
    for (uint32_t i = 0; i < count; i++)
        turns_pack(layout->board, worker->tours + i * squares,
                   wave->packed + (offset + i) * wave->tour_size);
}

static bool search_wave(const Wave *wave, Failure *failure)
{
    /* Dealt like cards: each thread gets a share of even 8x8, and neighbours cost about the same.
     */
#pragma omp parallel for num_threads(wave->threads) schedule(static, 1)
    for (uint32_t offset = 0; offset < wave->count; offset += SEARCH_BATCH)
        search_batch(wave, &wave->workers[thread_number()], offset);

    for (int i = 0; i < wave->threads; i++)
        if (wave->workers[i].failed) {
            *failure = wave->workers[i].failure;
            return false;
        }
    return true;
}

static bool check_writes(const Writer *writer, Failure *failure)
{
    return !writer->error || FAIL(failure, FAILED_TROUBLE, "%s", strerror(writer->error));
}

static bool store_wave(Wave *wave, Failure *failure)
{
    uint32_t per_block = wave->writer.blocking.per_block;
#pragma omp parallel for num_threads(wave->threads) schedule(dynamic)                              \
    ordered if (wave->count > per_block)
    for (uint32_t offset = 0; offset < wave->count; offset += per_block) {
        Worker *worker = &wave->workers[thread_number()];
        if (!worker->deflater)
            worker->deflater = deflater_new(wave->layout, per_block * wave->tour_size);
        Deflated block = deflate_block(worker->deflater, wave->packed + offset * wave->tour_size,
                                       at_most(per_block, wave->count - offset) * wave->tour_size);
#pragma omp ordered
        writer_add(&wave->writer, block);
    }
    return check_writes(&wave->writer, failure);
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
    }
    free(workers);
    return searchers;
}

bool precompute(Precompute *job, const Layout *layout, FILE *file, Failure *failure)
{
    Wave wave = {layout, packed_size(layout->board), writer_begin(file, layout),
                 .threads = team_size(job->threads, (layout->tours - 1) / SEARCH_BATCH + 1)};
    uint32_t room = at_most(layout->tours,
                            (uint32_t)wave.threads * WAVE_BLOCKS * wave.writer.blocking.per_block);
    wave.workers = allocate((size_t)wave.threads, sizeof *wave.workers);
    wave.packed = allocate(room * wave.tour_size, 1);

    bool fine = true;
    for (; fine && wave.first < layout->tours; wave.first += wave.count) {
        wave.count = at_most(room, layout->tours - wave.first);
        fine = search_wave(&wave, failure) && store_wave(&wave, failure);
        if (job->progress)
            job->progress(wave.first + wave.count, layout->tours);
    }
    writer_end(&wave.writer);
    job->size = wave.writer.size;
    job->searchers = dismiss(wave.workers, wave.threads);
    free(wave.packed);
    return fine && check_writes(&wave.writer, failure);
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
        fclose(file);
    }
    free(memory->bytes);
    return false;
}

void memory_table_close(MemoryTable *memory)
{
    table_close(&memory->table);
    free(memory->bytes);
}
