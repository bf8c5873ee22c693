/* Builds the chunks of a new layer from the layer before it.
 *
 * Each list of pairings is merged from the few old ones that lead to it, in a table that mostly
 * stays in the cache. A Builder belongs to one thread. */
#ifndef KTOUR_BUILDER_H
#define KTOUR_BUILDER_H

#include "frontier/layer.h"

/* From one layer to the next. All threads share it. */
typedef struct {
    const Layer *from;
    Layer *to;
    Crossing crossing;
    Choice choices[MOST_CHOICES]; /* of the crossing's stage */
    uint32_t choice_count;
} Transition;

typedef struct Builder Builder;

/* Null if memory runs out. */
Builder *builder_new(void);
void builder_free(Builder *builder);

/* What a chunk costs. */
typedef struct {
    uint64_t bytes, work;
} Cost;

/* Works out the chunk of this number in the builder's own memory. Fails if memory runs out. */
bool builder_fill(Builder *builder, const Transition *transition, uint32_t number, Cost *cost);

/* Copies that into a chunk of just its size. Null if memory runs out. */
Chunk *builder_pack(const Builder *builder, const Transition *transition);

#endif
