/* One sweep across a network, from the first layer to the last. */
#ifndef KTOUR_SWEEP_H
#define KTOUR_SWEEP_H

#include "base/big.h"
#include "frontier/layer.h"

typedef struct {
    const Network *network;
    Allowance *allowance;
    bool saturates;    /* see Crossing */
    bool keeps_layers; /* so that a tour can be traced back through them */
    Stage *stages;
    Profiles *live;                 /* before each stage, and after the last */
    Layer *layers;                  /* the same */
    uint32_t *marked, marked_count; /* the site of each column but the last */
    uint64_t bytes;                 /* held now */
} Sweep;

/* Set the first four fields, and leave the rest zeros. `wanted` says of each site whether its own
 * count is wanted, or is null. Where memory gets short, the earliest of those are left out.
 * Fails with FAILED_UNDECIDED if it passes the allowance. Call sweep_free() in any case. */
bool sweep_across(Sweep *sweep, const Order *order, const bool *wanted, Failure *failure);
void sweep_free(Sweep *sweep);

/* After success: has the network any cycle? */
bool sweep_found_any(const Sweep *sweep);

/* Adds the cycles that end on the site of a column, or for `marked_count` all cycles, to a sum.
 * Fails if memory runs out. */
bool sweep_add_count(const Sweep *sweep, uint32_t column, Big *sum);

#endif
