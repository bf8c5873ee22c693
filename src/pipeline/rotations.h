/* Derives tours for as many slots as it can from each whole tour that it is given. */
#ifndef KTOUR_ROTATIONS_H
#define KTOUR_ROTATIONS_H

#include "table/chain.h"
#include "table/layout.h"

typedef struct {
    const Layout *layout;
    /* Of the slots, and then of the helpers. The cut is 0 unless the tour is derived. */
    Link *links;
    uint32_t nodes;
    size_t room;
    bool *settled;   /* each slot that has its tour, or its proof that there is none */
    uint32_t open;   /* how many are not */
    uint32_t *slots; /* for each square that begins a slot, that slot plus 1 */
    /* For the present tour: */
    const Square *tour;
    uint32_t *steps;  /* where each square is in it */
    uint32_t number;  /* it is the first, the second, and so on */
    uint32_t *stamps; /* that number for each slot that it serves, or has tried to */
    uint32_t *served; /* those slots, in the order in which they were reached */
    uint32_t served_count;
} Rotations;

Rotations rotations_for(const Layout *layout);
void rotations_free(Rotations *rotations);

/* For an open slot that has no tour. */
void rotations_settle(Rotations *rotations, uint32_t slot);

/* Settles an open slot with this tour from its start, and others with rotations of it. */
void rotations_explore(Rotations *rotations, uint32_t slot, const Square *tour);

#endif
