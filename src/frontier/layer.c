#include "frontier/layer.h"

#include "base/alloc.h"
#include "base/numbers.h"
#include "base/simd.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

/* Adding so many more limbs costs as much as carrying a state. */
enum { LIMBS_FOR_A_STATE = 16 };

/* A large layer is made in slices, and after each the old chunks that are done with are freed. */
enum { SLICES = 16, BYTES_WORTH_SLICING = 1 << 24 };

/* A piece of work is a chunk of the new layer. */
typedef struct {
    const Layer *from;
    Layer *to;
    Crossing crossing;
    Choice choices[MOST_CHOICES];
    uint32_t choice_count;
    uint32_t first_chunk; /* of the present slice */
    _Atomic uint64_t bytes, work;
} Job;

/* An array that grows, and keeps its contents. */
typedef struct {
    void *items;
    size_t bytes;
} Room;

static INLINE bool make_room(Room *room, size_t bytes)
{
    if (bytes <= room->bytes)
        return true;
    void *grown = grow_array(room->items, bytes, &room->bytes, 1);
    if (grown)
        room->items = grown;
    return grown != nullptr;
}

typedef struct {
    /* For one profile: */
    Room arrivals; /* the pairings that come from its sources, rewired */
    Room places;   /* where each of those is in its list, from 1; 0 for a short cycle */
    Room table;    /* a hash table of places */
    Room sums;     /* the counts, in 64 bits for each limb so that carries can wait */
    /* For the chunk: */
    Room pairings, counts;
    uint32_t states, limbs;
    uint64_t work;
} Worker;

/* A list that leads to a new one. */
typedef struct {
    States states;
    Rewiring rewiring;
    bool to_hub;
} Source;

size_t first_profile_from(Profiles profiles, size_t low, Profile wanted)
{
    size_t stride = 1;
    for (; low + stride <= profiles.count && profiles.all[low + stride - 1] < wanted; stride *= 2)
        low += stride;
    for (stride /= 2; stride > 0; stride /= 2)
        if (low + stride <= profiles.count && profiles.all[low + stride - 1] < wanted)
            low += stride;
    return low;
}

/* Profiles are asked for in rising order, so each choice has a cursor that only moves on. It mostly
 * moves a little, and a few places are compared without a branch. */
static INLINE size_t advance_cursor(Profiles profiles, size_t cursor, Profile wanted)
{
    enum { NEAR = 8 };
    if (cursor + NEAR > profiles.count || profiles.all[cursor + NEAR - 1] < wanted)
        return first_profile_from(profiles, cursor, wanted);
    int64_t passed = 0;
#pragma omp simd reduction(+ : passed)
    for (size_t i = 0; i < NEAR; i++)
        passed += profiles.all[cursor + i] < wanted;
    return cursor + (size_t)passed;
}

static INLINE uint32_t list_sources(const Job *job, Profile profile, size_t *cursors,
                                    Source *sources)
{
    Profiles profiles = job->from->profiles;
    uint32_t possible[MOST_CHOICES], candidates = 0, count = 0;
    Profile before = 0;
    for (uint32_t i = 0; i < job->choice_count; i++) {
        possible[candidates] = i;
        candidates += profile_before(&job->choices[i], profile, &before);
    }
    uint32_t found = 0;
    for (uint32_t i = 0; i < candidates; i++) {
        uint32_t choice = possible[found] = possible[i];
        before = profile - job->choices[choice].change;
        cursors[choice] = advance_cursor(profiles, cursors[choice], before);
        found += cursors[choice] < profiles.count && profiles.all[cursors[choice]] == before;
    }
    for (uint32_t i = 0; i < found; i++) {
        /* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.ArraySubscript): found <= candidates */
        const Choice *choice = &job->choices[possible[i]];
        sources[count] = (Source){
            states_at(job->from, cursors[possible[i]]),
            rewiring_of(job->crossing.stage, choice, profile - choice->change), choice->to_hub};
        count += sources[count].states.count > 0;
    }
    return count;
}

/* Lists each different pairing once, after list[0], and returns their number. The table is kept
 * so empty that the one branch is seldom taken. */
static INLINE uint32_t merge_pairings(const Pairing *arrivals, uint32_t count, uint32_t *table,
                                      uint32_t bits, Pairing *list, uint32_t *places)
{
    const uint64_t scatter = UINT64_C(0x9E3779B97F4A7C15);
    uint32_t mask = (1U << bits) - 1, listed = 0;
    memset(table, 0xFF, ((size_t)mask + 1) * sizeof *table);
    Pairing overwritten = list[0];
    list[0] = SHORT_CYCLE;
    table[SHORT_CYCLE * scatter >> (64 - bits)] = 0;
    for (uint32_t i = 0; i < count; i++) {
        Pairing pairing = arrivals[i];
        uint32_t slot = (uint32_t)(pairing * scatter >> (64 - bits)), place = 0;
        list[listed + 1] = pairing; /* an empty slot stands for this place */
        while (list[place = lesser(table[slot], listed + 1)] != pairing)
            slot = (slot + 1) & mask;
        table[slot] = places[i] = place;
        listed = greater(listed, place);
    }
    list[0] = overwritten;
    return listed;
}

static INLINE void add_counts(const Job *job, const Source *source, const uint32_t *places,
                              uint64_t *sums)
{
    size_t old_columns = job->from->columns, columns = job->to->columns,
           width = columns * job->from->limbs;
    size_t kept = old_columns - 1 - job->crossing.dropped;
    const uint32_t *counts = source->states.counts;
    bool ends_here = job->crossing.marks && source->to_hub;
    if (width == 1 && old_columns == 1) {
        for (uint32_t i = 0; i < source->states.count; i++)
            sums[places[i]] += counts[i];
        return;
    }
    for (uint32_t i = 0; i < source->states.count; i++) {
        uint64_t *sum = sums + places[i] * width;
        for (uint32_t limb = 0; limb < source->states.limbs;
             limb++, sum += columns, counts += old_columns) {
#pragma omp simd
            for (size_t column = 0; column < kept; column++)
                sum[column] += counts[job->crossing.dropped + column];
            sum[columns - 1] += counts[old_columns - 1];
            if (ends_here)
                sum[kept] += counts[old_columns - 1];
        }
    }
}

/* Writes the sums of `count` states as limbs, and returns how many of those are needed. `out` has
 * one limb more than the sums, for the last carry. A state's last column is its largest. */
static INLINE uint32_t carry_sums(const Job *job, uint64_t *sums, uint32_t count, uint32_t *out)
{
    size_t columns = job->to->columns, limbs = job->from->limbs, width = columns * limbs;
    uint32_t needed = 1;
    for (size_t i = 0; job->crossing.saturates && i < count * width; i++)
        sums[i] = sums[i] > 0;
    if (width == 1) {
        uint64_t all = 0;
        for (size_t i = 0; i < count; i++) {
            out[2 * i] = (uint32_t)sums[i];
            out[2 * i + 1] = (uint32_t)(sums[i] >> 32);
            all |= sums[i];
        }
        return all >> 32 ? 2 : 1;
    }
    for (uint32_t state = 0; state < count; state++, sums += width, out += width + columns) {
        for (size_t limb = 0; limb + 1 < limbs; limb++) {
#pragma omp simd
            for (size_t i = limb * columns; i < (limb + 1) * columns; i++)
                sums[i + columns] += sums[i] >> 32;
        }
#pragma omp simd
        for (size_t i = 0; i < width; i++)
            out[i] = (uint32_t)sums[i];
#pragma omp simd
        for (size_t i = width - columns; i < width; i++)
            out[i + columns] = (uint32_t)(sums[i] >> 32);
        for (uint32_t limb = needed; limb <= limbs; limb++)
            if (out[(limb + 1) * columns - 1] != 0)
                needed = limb + 1;
    }
    return needed;
}

/* Appends the states of one profile to the worker's chunk. Fails if memory runs out. */
static INLINE bool merge_sources(const Job *job, Worker *worker, const Source *sources,
                                 uint32_t count)
{
    size_t total = 0, columns = job->to->columns, width = columns * job->from->limbs;
    for (uint32_t i = 0; i < count; i++)
        total += sources[i].states.count;
    uint32_t bits = 4;
    while ((size_t)1 << bits < 4 * total)
        bits++;
    size_t most = worker->states + total + PAIRING_LANES + 1;
    if (!make_room(&worker->arrivals, (total + PAIRING_LANES) * sizeof(Pairing)) ||
        !make_room(&worker->places, (total + 1) * sizeof(uint32_t)) ||
        !make_room(&worker->table, sizeof(uint32_t) << bits) ||
        !make_room(&worker->pairings, most * sizeof(Pairing)))
        return false;
    Pairing *arrivals = worker->arrivals.items;
    uint32_t *places = worker->places.items;
    for (size_t i = 0, at = 0; i < count; at += sources[i++].states.count)
        rewire(sources[i].rewiring, sources[i].states.pairings, sources[i].states.count,
               arrivals + at);
    /* The chunk's pairings begin at 1, so that each list has a place before it. */
    uint32_t listed = merge_pairings(arrivals, (uint32_t)total, worker->table.items, bits,
                                     (Pairing *)worker->pairings.items + worker->states, places);
    size_t sum_bytes = (listed + 1) * width * sizeof(uint64_t);
    if (!make_room(&worker->sums, sum_bytes) ||
        !make_room(&worker->counts,
                   ((size_t)worker->states + listed + 1) * (width + columns) * sizeof(uint32_t)))
        return false;
    uint64_t *sums = memset(worker->sums.items, 0, sum_bytes);
    for (size_t i = 0, at = 0; i < count; at += sources[i++].states.count)
        add_counts(job, &sources[i], places + at, sums);
    uint32_t *out = (uint32_t *)worker->counts.items + worker->states * (width + columns);
    worker->limbs = greater(worker->limbs, carry_sums(job, sums + width, listed, out));
    worker->states += listed;
    worker->work += count + total + total * width / LIMBS_FOR_A_STATE;
    return true;
}

static INLINE bool fill_chunk(const Job *job, Worker *worker, uint32_t number, uint32_t *firsts)
{
    Profiles profiles = job->to->profiles;
    size_t cursors[MOST_CHOICES] = {}, first = (size_t)number * CHUNK_PROFILES;
    for (size_t i = 0; i < CHUNK_PROFILES; i++) {
        Source sources[MOST_CHOICES];
        uint32_t count = first + i < profiles.count
                             ? list_sources(job, profiles.all[first + i], cursors, sources)
                             : 0;
        if (count > 0 && !merge_sources(job, worker, sources, count))
            return false;
        firsts[i + 1] = worker->states;
    }
    return true;
}

TARGET("avx2,bmi2,popcnt")
static bool fill_chunk_avx2(const Job *job, Worker *worker, uint32_t number, uint32_t *firsts)
{
    return fill_chunk(job, worker, number, firsts);
}

static size_t chunk_bytes(uint32_t states, size_t width)
{
    return sizeof(Chunk) + (states + (size_t)PAIRING_LANES) * sizeof(Pairing) +
           states * width * sizeof(uint32_t);
}

static Chunk *chunk_new(uint32_t states, uint32_t limbs, uint32_t columns)
{
    Chunk *chunk = malloc(chunk_bytes(states, (size_t)limbs * columns));
    if (chunk) {
        chunk->limbs = limbs;
        memset(chunk->pairings + states, 0, PAIRING_LANES * sizeof(Pairing));
        chunk->counts = (uint32_t *)(chunk->pairings + states + PAIRING_LANES);
    }
    return chunk;
}

/* Copies the worker's states, without the limbs that none of them needs. */
static void pack_chunk(const Job *job, const Worker *worker, Chunk *chunk)
{
    size_t width = (size_t)worker->limbs * job->to->columns,
           stride = ((size_t)job->from->limbs + 1) * job->to->columns;
    const uint32_t *counts = worker->counts.items;
    if (worker->states > 0)
        memcpy(chunk->pairings, (const Pairing *)worker->pairings.items + 1,
               worker->states * sizeof(Pairing));
    for (size_t state = 0; width == 1 && state < worker->states; state++)
        chunk->counts[state] = counts[state * stride];
    for (size_t state = 0; width > 1 && state < worker->states; state++)
        memcpy(chunk->counts + state * width, counts + state * stride, width * sizeof *counts);
}

static bool make_chunk(void *shared, void *own, uint32_t piece, Failure *failure)
{
    Job *job = shared;
    uint32_t number = job->first_chunk + piece;
    Worker *worker = own;
    uint32_t firsts[CHUNK_PROFILES + 1] = {};
    worker->states = 0;
    worker->limbs = 1;
    worker->work = 0;
    if (!(CPU_HAS("avx2") && CPU_HAS("bmi2") ? fill_chunk_avx2(job, worker, number, firsts)
                                             : fill_chunk(job, worker, number, firsts)))
        return no_memory(failure);
    job->work += worker->work;
    uint64_t bytes = chunk_bytes(worker->states, (size_t)worker->limbs * job->to->columns);
    if (atomic_fetch_add(&job->bytes, bytes) + bytes > job->crossing.bytes)
        return lacks_bytes(failure);
    Chunk *chunk = job->to->chunks[number] =
        chunk_new(worker->states, worker->limbs, job->to->columns);
    if (!chunk)
        return no_memory(failure);
    memcpy(chunk->firsts, firsts, sizeof firsts);
    pack_chunk(job, worker, chunk);
    return true;
}

static void *new_worker([[maybe_unused]] void *shared)
{
    return calloc(1, sizeof(Worker));
}

static void free_worker(void *own)
{
    Worker *worker = own;
    const Room rooms[] = {worker->arrivals, worker->places,   worker->table,
                          worker->sums,     worker->pairings, worker->counts};
    for (size_t i = 0; i < COUNT_OF(rooms); i++)
        free(rooms[i].items);
    free(worker);
}

static uint32_t chunk_count(const Layer *layer)
{
    return (uint32_t)((layer->profiles.count + CHUNK_PROFILES - 1) / CHUNK_PROFILES);
}

bool layer_begin(Layer *layer, Profiles profiles, Failure *failure)
{
    assert(profiles.count == 1);
    *layer = (Layer){profiles, calloc(1, sizeof(Chunk *)), .columns = 1, .limbs = 1};
    Chunk *chunk = layer->chunks ? layer->chunks[0] = chunk_new(1, 1, 1) : nullptr;
    if (!chunk)
        return no_memory(failure);
    chunk->firsts[0] = 0;
    chunk->firsts[1] = chunk->firsts[CHUNK_PROFILES] = chunk->counts[0] = 1;
    chunk->pairings[0] = 0;
    return true;
}

/* No profile of an old chunk leads to a higher one than this. */
static Profile last_use(const Job *job, uint32_t number)
{
    Profiles profiles = job->from->profiles;
    Profile highest[3] = {0, 0, 0}, last = 0; /* by the degree of the stage's square */
    for (size_t i = (size_t)number * CHUNK_PROFILES;
         i < profiles.count && i / CHUNK_PROFILES == number; i++)
        highest[degree_at(profiles.all[i], job->crossing.stage->position)] = profiles.all[i] + 1;
    for (const Choice *choice = job->choices; choice < job->choices + job->choice_count; choice++) {
        Profile from = highest[2 - choice->count];
        if (from > 0 && from + choice->change > last)
            last = from + choice->change;
    }
    return last;
}

/* Frees the old chunks that no profile from `next` on needs, and allows the new layer their bytes.
 */
static void consume(Job *job, Layer *from, Profile next)
{
    for (uint32_t number = 0; number < chunk_count(from); number++) {
        Chunk *chunk = from->chunks[number];
        if (!chunk || last_use(job, number) > next)
            continue;
        job->crossing.bytes +=
            chunk_bytes(chunk->firsts[CHUNK_PROFILES], (size_t)chunk->limbs * from->columns);
        free(chunk);
        from->chunks[number] = nullptr;
    }
}

static bool make_chunks(Job *job, Layer *from, Team *team, Failure *failure)
{
    uint32_t chunks = chunk_count(job->to);
    uint32_t slice = job->crossing.consumes && from->bytes > BYTES_WORTH_SLICING
                         ? groups_of(SLICES, chunks)
                         : chunks;
    Part whole = job->crossing.part;
    for (; job->first_chunk < chunks; job->first_chunk += slice) {
        if (job->first_chunk > 0)
            consume(job, from, job->to->profiles.all[(size_t)job->first_chunk * CHUNK_PROFILES]);
        uint32_t pieces = lesser(slice, chunks - job->first_chunk);
        Part part = {whole.before + whole.size * job->first_chunk / chunks,
                     whole.size * pieces / chunks, whole.whole};
        if (!share_work(team, (Work){job, pieces, new_worker, make_chunk, free_worker, part},
                        failure))
            return false;
    }
    return true;
}

bool layer_advance(Layer *from, Crossing crossing, Profiles profiles, Team *team, Layer *to,
                   Failure *failure)
{
    assert(crossing.dropped < from->columns && profiles.count > 0);
    *to =
        (Layer){profiles, .columns = from->columns - crossing.dropped + crossing.marks, .limbs = 1};
    to->chunks = calloc(chunk_count(to), sizeof(Chunk *));
    if (!to->chunks)
        return no_memory(failure);
    Job job = {from, to, crossing, .bytes = 0};
    job.choice_count = list_choices(crossing.stage, job.choices);
    if (!make_chunks(&job, from, team, failure))
        return false;
    for (uint32_t number = 0; number < chunk_count(to); number++)
        to->limbs = greater(to->limbs, to->chunks[number]->limbs);
    to->bytes = job.bytes;
    to->work = job.work;
    return true;
}

void layer_free(Layer *layer)
{
    for (uint32_t number = 0; layer->chunks && number < chunk_count(layer); number++)
        free(layer->chunks[number]);
    free(layer->chunks);
    *layer = (Layer){};
}
