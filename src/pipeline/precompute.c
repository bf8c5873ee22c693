#include "pipeline/precompute.h"

#include "base/xalloc.h"
#include "board/obstacles.h"
#include "generate/arrays.h"
#include "pipeline/compact.h"
#include "search/teamwork.h"
#include "table/turns.h"
#include "table/writer.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

/* Room for this many tours is left untouched after each thread's batch. The processor prefetches
 * along the stride from one tour to the next, and would steal the next thread's cache lines. */
enum { PREFETCH_MARGIN = 16 };

/* A piece of work is a batch of slots. Whoever packs the last of a block deflates it. */
typedef struct {
    uint8_t *packed; /* from its first batch until it is deflated */
    atomic_uint slots_packed;
} Block;

typedef struct {
    Layout *layout;
    const Team *team;
    Writer writer;
    Block *blocks;
} Job;

typedef struct {
    Search *search;
    Square *tours;
    Deflater *deflater; /* made when first needed */
} Worker;

static void *new_worker(void *shared)
{
    const Job *job = shared;
    const Layout *layout = job->layout;
    size_t tours = layout->slots <= SEARCH_BATCH ? layout->slots : SEARCH_BATCH + PREFETCH_MARGIN;
    Worker *worker = allocate(1, sizeof *worker);
    worker->search = or_exit(search_for(job->team, layout->board, layout->demands.seed));
    worker->tours = allocate_dirty(tours * layout->board.length, sizeof(Square));
    return worker;
}

static void free_worker(void *own)
{
    Worker *worker = own;
    search_free(worker->search);
    if (worker->deflater)
        deflater_free(worker->deflater);
    free(worker->tours);
    free(worker);
}

static size_t block_room(const Job *job)
{
    return job->writer.blocking.per_block * packed_size(job->layout->board);
}

static bool write_block(Job *job, Worker *worker, uint32_t number, Failure *failure)
{
    Block *block = &job->blocks[number];
    if (!worker->deflater)
        worker->deflater = deflater_new(job->layout, block_room(job));
    Deflated deflated = deflate_block(worker->deflater, block->packed,
                                      block->slots_packed * packed_size(job->layout->board));
    free(block->packed);
    block->packed = nullptr;
    bool written = false;
#pragma omp critical(writer)
    written = writer_add(&job->writer, number, deflated, failure);
    return written;
}

static bool do_batch(void *shared, void *own, uint32_t batch, Failure *failure)
{
    Job *job = shared;
    Worker *worker = own;
    Layout *layout = job->layout;
    uint32_t first = batch * SEARCH_BATCH, count = lesser(SEARCH_BATCH, layout->slots - first);
    Request requests[SEARCH_BATCH];
    for (uint32_t i = 0; i < count; i++)
        requests[i] = slot_request(layout, first + i);
    if (!search_tours(worker->search, requests, count, worker->tours, layout->filled + first,
                      failure))
        return false;

    Blocking blocking = job->writer.blocking;
    uint32_t number = first / blocking.per_block;
    Block *block = &job->blocks[number];
#pragma omp critical(blocks)
    if (!block->packed)
        block->packed = allocate_dirty(block_room(job), 1);
    size_t size = packed_size(layout->board), length = layout->board.length;
    for (uint32_t i = 0; i < count; i++) {
        uint8_t *packed = block->packed + (first + i) % blocking.per_block * size;
        if (layout->filled[first + i])
            turns_pack(layout->board, worker->tours + i * length, packed);
        else
            memset(packed, 0, size);
    }
    return atomic_fetch_add(&block->slots_packed, count) + count <
               tours_in_block(blocking, number) ||
           write_block(job, worker, number, failure);
}

static bool has_a_tour(const Layout *layout, Failure *failure)
{
    if (layout_tours(layout) > 0)
        return true;
    Request first = slot_request(layout, 0);
    explain_no_tour(&first, failure);
    return FAIL(failure, FAILED_NO_TOUR, "no start has one; from square %u, %s",
                number_of(layout->board, first.start), failure->text);
}

/* Memory does not grow with the table. */
static bool store_every_slot(Team *team, Table *table, FILE *file, Failure *failure)
{
    Layout *layout = &table->layout;
    if (!layout_store(layout, layout->slots))
        out_of_memory();
    Job job = {layout, team, .writer = writer_begin(file, layout, SEARCH_BATCH)};
    uint32_t blocks = block_count(job.writer.blocking);
    job.blocks = allocate(blocks, sizeof *job.blocks);
    Work work = {&job, groups_of(SEARCH_BATCH, layout->slots), new_worker, do_batch,
                 .free_worker = free_worker};
    bool made = share_work(team, work, failure) && has_a_tour(layout, failure);
    made = writer_end(&job.writer, made ? failure : nullptr) && made;
    for (uint32_t block = 0; block < blocks; block++)
        free(job.blocks[block].packed);
    free(job.blocks);
    table->size = job.writer.size;
    return made;
}

static bool store_a_few_slots(Team *team, Table *table, FILE *file, Failure *failure)
{
    Layout *layout = &table->layout;
    Compact compact;
    bool made = compact_search(team, layout, &compact, failure) && has_a_tour(layout, failure) &&
                compact_write(team, layout, &compact, file, &table->size, failure);
    compact_free(&compact);
    return made;
}

static bool stream_table(Team *team, Table *table, FILE *file, Failure *failure)
{
    return (table->layout.kind == LAYOUT_CLASSES ? store_a_few_slots
                                                 : store_every_slot)(team, table, file, failure);
}

/* Makes the table in memory, opens it there, and only then copies it to its file. */
static bool hold_table(Team *team, const TableSpec *spec, Table *table, Failure *failure)
{
    char *bytes = nullptr;
    size_t size = 0;
    FILE *file = or_exit(open_memstream(&bytes, &size));
    bool made = stream_table(team, table, file, failure);
    if (fclose(file) != 0)
        out_of_memory();
    table_close(table);
    made = made && table_open(table, or_exit(fmemopen(bytes, size, "r")), failure);
    table->bytes = bytes;
    made = made && (!spec->for_source || arrays_fit(&table->layout, failure));
    if (made && spec->file)
        fwrite(bytes, 1, size, spec->file);
    return made;
}

static bool make_table(Team *team, const TableSpec *spec, LayoutKind kind, Table *table,
                       Failure *failure)
{
    *table = (Table){};
    /* A file may get the bytes as they come if no search can fail after the first of them.
     * So may a file that is thrown away after a failure, but not for a cycle: if there is none,
     * a table of classes goes into the same file. */
    bool certain = is_plain(spec->board, spec->demands) || kind == LAYOUT_CLASSES;
    bool streamed =
        spec->file && !spec->for_source && (certain || (spec->disposable && kind == LAYOUT_FULL));
    bool made = layout_plan(&table->layout, spec->board, spec->demands, kind, failure) &&
                (!spec->for_source || arrays_fit(&table->layout, failure)) &&
                (streamed ? stream_table(team, table, spec->file, failure)
                          : hold_table(team, spec, table, failure));
    if (!made)
        table_close(table);
    return made;
}

bool precompute(Team *team, const TableSpec *spec, Table *table, Failure *failure)
{
    LayoutKind kind = spec->compact ? compact_kind(spec->board, spec->demands) : LAYOUT_FULL;
    if (make_table(team, spec, kind, table, failure))
        return true;
    /* Only the search can tell whether a shape has a closed tour. */
    return kind == LAYOUT_CYCLE && failure->kind == FAILED_NO_TOUR && !spec->demands.closed &&
           make_table(team, spec, LAYOUT_CLASSES, table, failure);
}
