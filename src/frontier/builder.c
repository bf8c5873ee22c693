#include "frontier/builder.h"

#include "base/alloc.h"
#include "base/numbers.h"
#include "base/simd.h"

#include <stdlib.h>
#include <string.h>

/* Adding so many more limbs costs as much as carrying a state. */
enum { LIMBS_FOR_A_STATE = 16 };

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

struct Builder {
    /* For one profile: */
    Room arrivals; /* the pairings that come from its sources, rewired */
    Room places;   /* where each of those is in its list, from 1; 0 for a short cycle */
    Room table;    /* a hash table of places */
    Room sums;     /* the counts, in 64 bits for each limb so that carries can wait */
    /* For the chunk: */
    Room pairings, counts;
    uint32_t firsts[CHUNK_PROFILES + 1];
    uint32_t states, limbs;
    uint64_t work;
};

/* A list that leads to a new one. */
typedef struct {
    States states;
    Rewiring rewiring;
    bool to_hub;
} Source;

Builder *builder_new(void)
{
    return calloc(1, sizeof(Builder));
}

void builder_free(Builder *builder)
{
    const Room rooms[] = {builder->arrivals, builder->places,   builder->table,
                          builder->sums,     builder->pairings, builder->counts};
    for (size_t i = 0; i < COUNT_OF(rooms); i++)
        free(rooms[i].items);
    free(builder);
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

static INLINE uint32_t list_sources(const Transition *transition, Profile profile, size_t *cursors,
                                    Source *sources)
{
    Profiles profiles = transition->from->profiles;
    uint32_t possible[MOST_CHOICES], candidates = 0, count = 0;
    Profile before = 0;
    for (uint32_t i = 0; i < transition->choice_count; i++) {
        possible[candidates] = i;
        candidates += profile_before(&transition->choices[i], profile, &before);
    }
    uint32_t found = 0;
    for (uint32_t i = 0; i < candidates; i++) {
        uint32_t choice = possible[found] = possible[i];
        before = profile - transition->choices[choice].change;
        cursors[choice] = advance_cursor(profiles, cursors[choice], before);
        found += cursors[choice] < profiles.count && profiles.all[cursors[choice]] == before;
    }
    for (uint32_t i = 0; i < found; i++) {
        /* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.ArraySubscript): found <= candidates */
        const Choice *choice = &transition->choices[possible[i]];
        sources[count] =
            (Source){states_at(transition->from, cursors[possible[i]]),
                     rewiring_of(transition->crossing.stage, choice, profile - choice->change),
                     choice->to_hub};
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

static INLINE void add_counts(const Transition *transition, const Source *source,
                              const uint32_t *places, uint64_t *sums)
{
    size_t old_columns = transition->from->columns, columns = transition->to->columns,
           width = columns * transition->from->limbs;
    size_t kept = old_columns - 1 - transition->crossing.dropped;
    const uint32_t *counts = source->states.counts;
    bool ends_here = transition->crossing.marks && source->to_hub;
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
                sum[column] += counts[transition->crossing.dropped + column];
            sum[columns - 1] += counts[old_columns - 1];
            if (ends_here)
                sum[kept] += counts[old_columns - 1];
        }
    }
}

/* Writes the sums of `count` states as limbs, and returns how many of those are needed. `out` has
 * one limb more than the sums, for the last carry. A state's last column is its largest. */
static INLINE uint32_t carry_sums(const Transition *transition, uint64_t *sums, uint32_t count,
                                  uint32_t *out)
{
    size_t columns = transition->to->columns, limbs = transition->from->limbs,
           width = columns * limbs;
    uint32_t needed = 1;
    for (size_t i = 0; transition->crossing.saturates && i < count * width; i++)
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

/* Appends the states of one profile to the builder's chunk. Fails if memory runs out. */
static INLINE bool merge_sources(const Transition *transition, Builder *builder,
                                 const Source *sources, uint32_t count)
{
    size_t total = 0, columns = transition->to->columns, width = columns * transition->from->limbs;
    for (uint32_t i = 0; i < count; i++)
        total += sources[i].states.count;
    uint32_t bits = 4;
    while ((size_t)1 << bits < 4 * total)
        bits++;
    size_t most = builder->states + total + PAIRING_LANES + 1;
    if (!make_room(&builder->arrivals, (total + PAIRING_LANES) * sizeof(Pairing)) ||
        !make_room(&builder->places, (total + 1) * sizeof(uint32_t)) ||
        !make_room(&builder->table, sizeof(uint32_t) << bits) ||
        !make_room(&builder->pairings, most * sizeof(Pairing)))
        return false;
    Pairing *arrivals = builder->arrivals.items;
    uint32_t *places = builder->places.items;
    for (size_t i = 0, at = 0; i < count; at += sources[i++].states.count)
        rewire(sources[i].rewiring, sources[i].states.pairings, sources[i].states.count,
               arrivals + at);
    /* The chunk's pairings begin at 1, so that each list has a place before it. */
    uint32_t listed = merge_pairings(arrivals, (uint32_t)total, builder->table.items, bits,
                                     (Pairing *)builder->pairings.items + builder->states, places);
    size_t sum_bytes = (listed + 1) * width * sizeof(uint64_t);
    if (!make_room(&builder->sums, sum_bytes) ||
        !make_room(&builder->counts,
                   ((size_t)builder->states + listed + 1) * (width + columns) * sizeof(uint32_t)))
        return false;
    uint64_t *sums = memset(builder->sums.items, 0, sum_bytes);
    for (size_t i = 0, at = 0; i < count; at += sources[i++].states.count)
        add_counts(transition, &sources[i], places + at, sums);
    uint32_t *out = (uint32_t *)builder->counts.items + builder->states * (width + columns);
    builder->limbs = greater(builder->limbs, carry_sums(transition, sums + width, listed, out));
    builder->states += listed;
    builder->work += count + total + total * width / LIMBS_FOR_A_STATE;
    return true;
}

static INLINE bool fill_chunk(const Transition *transition, Builder *builder, uint32_t number)
{
    Profiles profiles = transition->to->profiles;
    size_t cursors[MOST_CHOICES] = {}, first = (size_t)number * CHUNK_PROFILES;
    for (size_t i = 0; i < CHUNK_PROFILES; i++) {
        Source sources[MOST_CHOICES];
        uint32_t count = first + i < profiles.count
                             ? list_sources(transition, profiles.all[first + i], cursors, sources)
                             : 0;
        if (count > 0 && !merge_sources(transition, builder, sources, count))
            return false;
        builder->firsts[i + 1] = builder->states;
    }
    return true;
}

TARGET("avx2,bmi2,popcnt")
static bool fill_chunk_avx2(const Transition *transition, Builder *builder, uint32_t number)
{
    return fill_chunk(transition, builder, number);
}

bool builder_fill(Builder *builder, const Transition *transition, uint32_t number, Cost *cost)
{
    builder->states = 0;
    builder->limbs = 1;
    builder->work = 0;
    bool filled = CPU_HAS("avx2") && CPU_HAS("bmi2") ? fill_chunk_avx2(transition, builder, number)
                                                     : fill_chunk(transition, builder, number);
    *cost = (Cost){chunk_bytes(builder->states, builder->limbs, transition->to->columns),
                   builder->work};
    return filled;
}

/* The limbs that no state needs are left out. */
Chunk *builder_pack(const Builder *builder, const Transition *transition)
{
    Chunk *chunk = chunk_new(builder->states, builder->limbs, transition->to->columns);
    if (!chunk)
        return nullptr;
    memcpy(chunk->firsts, builder->firsts, sizeof chunk->firsts);
    size_t width = (size_t)builder->limbs * transition->to->columns,
           stride = ((size_t)transition->from->limbs + 1) * transition->to->columns;
    const uint32_t *counts = builder->counts.items;
    if (builder->states > 0)
        memcpy(chunk->pairings, (const Pairing *)builder->pairings.items + 1,
               builder->states * sizeof(Pairing));
    for (size_t state = 0; width == 1 && state < builder->states; state++)
        chunk->counts[state] = counts[state * stride];
    for (size_t state = 0; width > 1 && state < builder->states; state++)
        memcpy(chunk->counts + state * width, counts + state * stride, width * sizeof *counts);
    return chunk;
}
