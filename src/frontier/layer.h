/* The states between two stages, and how many partial tours have each.
 *
 * A state is a profile and a pairing. Partial tours with the same state have the same completions,
 * so only their number is kept. The pairings stand in a list under their profile. A new list needs
 * only a few old ones, and so the profiles are independent work for threads.
 *
 * Each state has one or more columns of counts. The last counts all its partial tours. Each earlier
 * one counts those that end on one marked square. */
#ifndef KTOUR_LAYER_H
#define KTOUR_LAYER_H

#include "frontier/chunk.h"
#include "frontier/profiles.h"

typedef struct {
    Profiles profiles; /* not its own */
    Chunk **chunks;
    uint32_t columns;
    uint32_t limbs; /* the most of any chunk */
    uint64_t bytes, work;
} Layer;

/* The states of one profile. */
typedef struct {
    const Pairing *pairings;
    const uint32_t *counts;
    uint32_t count, limbs;
} States;

static inline States states_at(const Layer *layer, size_t profile)
{
    const Chunk *chunk = layer->chunks[profile / CHUNK_PROFILES];
    uint32_t first = chunk->firsts[profile % CHUNK_PROFILES];
    return (States){chunk->pairings + first,
                    chunk->counts + (size_t)first * chunk->limbs * layer->columns,
                    chunk->firsts[profile % CHUNK_PROFILES + 1] - first, chunk->limbs};
}

/* What to do in crossing a stage. */
typedef struct {
    const Stage *stage;
    uint32_t dropped; /* so many of the first columns are left behind */
    bool marks;       /* a new column counts the tours that end on the stage's square */
    bool saturates;   /* a count is only 0 or 1, which is enough to tell whether there is a tour */
    bool consumes;    /* the old layer is freed on the way, so there can be no second try */
    uint64_t bytes;   /* that the new layer may have */
    Part part;        /* of the whole sweep, for progress */
} Crossing;

/* The layer before the first stage, whose one profile must be live. */
bool layer_begin(Layer *layer, Profiles profiles, Failure *failure);

/* Makes the next layer. Fails with FAILED_UNDECIDED if that has too many bytes. */
bool layer_advance(Layer *from, Crossing crossing, Profiles profiles, Team *team, Layer *to,
                   Failure *failure);

/* Safe after a failure, and on zeros. */
void layer_free(Layer *layer);

#endif
