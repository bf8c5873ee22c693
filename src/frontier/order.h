/* Chooses the order in which the sweep takes the squares. A good one saves more than any tuning:
 * the work grows exponentially with the frontier. The choice is the same on every machine. */
#ifndef KTOUR_ORDER_H
#define KTOUR_ORDER_H

#include "frontier/network.h"

typedef struct {
    uint32_t *sites; /* their numbers, in order; free them */
    double cost;     /* a rough guess at the states of all layers together */
} Order;

/* Fails only if memory runs out. */
bool order_for(const Network *network, Order *order, Failure *failure);

#endif
