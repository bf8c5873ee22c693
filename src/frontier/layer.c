#include "frontier/layer.h"

#include "base/numbers.h"
#include "frontier/builder.h"

#include <stdatomic.h>
#include <stdlib.h>

/* A large layer is made in slices, and after each the old chunks that are done with are freed. */
enum { SLICES = 16, BYTES_WORTH_SLICING = 1 << 24 };

/* A piece of work is a chunk of the new layer. */
typedef struct {
    Transition transition;
    uint32_t first_chunk; /* of the present slice */
    _Atomic uint64_t bytes, work;
} Job;

static void *new_builder([[maybe_unused]] void *shared)
{
    return builder_new();
}

static void free_builder(void *builder)
{
    builder_free(builder);
}

static bool make_chunk(void *shared, void *builder, uint32_t piece, Failure *failure)
{
    Job *job = shared;
    const Transition *transition = &job->transition;
    uint32_t number = job->first_chunk + piece;
    Cost cost;
    if (!builder_fill(builder, transition, number, &cost))
        return no_memory(failure);
    job->work += cost.work;
    if (atomic_fetch_add(&job->bytes, cost.bytes) + cost.bytes > transition->crossing.bytes)
        return lacks_bytes(failure);
    transition->to->chunks[number] = builder_pack(builder, transition);
    return transition->to->chunks[number] || no_memory(failure);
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
static Profile last_use(const Transition *transition, uint32_t number)
{
    Profiles profiles = transition->from->profiles;
    uint32_t position = transition->crossing.stage->position;
    Profile above[3] =
        {}; /* the chunk's profiles, by the degree of the stage's square; 0 for none */
    for (size_t i = (size_t)number * CHUNK_PROFILES;
         i < profiles.count && i / CHUNK_PROFILES == number; i++)
        above[degree_at(profiles.all[i], position)] = profiles.all[i] + 1;
    Profile last = 0;
    for (uint32_t i = 0; i < transition->choice_count; i++) {
        const Choice *choice = &transition->choices[i];
        Profile from = above[2 - choice->count];
        if (from > 0 && from + choice->change > last)
            last = from + choice->change;
    }
    return last;
}

/* Frees the old chunks that no profile from `next` on needs. The new layer may use their bytes. */
static void consume(Transition *transition, Layer *from, Profile next)
{
    for (uint32_t number = 0; number < chunk_count(from); number++) {
        Chunk *chunk = from->chunks[number];
        if (!chunk || last_use(transition, number) > next)
            continue;
        transition->crossing.bytes +=
            chunk_bytes(chunk->firsts[CHUNK_PROFILES], chunk->limbs, from->columns);
        free(chunk);
        from->chunks[number] = nullptr;
    }
}

static bool make_chunks(Job *job, Layer *from, Team *team, Failure *failure)
{
    Transition *transition = &job->transition;
    uint32_t chunks = chunk_count(transition->to);
    bool sliced = transition->crossing.consumes && from->bytes > BYTES_WORTH_SLICING;
    uint32_t slice = sliced ? groups_of(SLICES, chunks) : chunks;
    Part whole = transition->crossing.part;
    for (; job->first_chunk < chunks; job->first_chunk += slice) {
        size_t first_profile = (size_t)job->first_chunk * CHUNK_PROFILES;
        if (first_profile > 0)
            consume(transition, from, transition->to->profiles.all[first_profile]);
        uint32_t pieces = lesser(slice, chunks - job->first_chunk);
        Part part = {whole.before + whole.size * job->first_chunk / chunks,
                     whole.size * pieces / chunks, whole.whole};
        if (!share_work(team, (Work){job, pieces, new_builder, make_chunk, free_builder, part},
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
    Job job = {.transition = {from, to, .crossing = crossing}};
    job.transition.choice_count = list_choices(crossing.stage, job.transition.choices);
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
