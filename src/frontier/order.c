/* Several plain orders are tried: line by line, which suits a rectangle, and from a far end along
 * the moves, which follows a bent shape. A guess at the size of each layer picks among them. */
#include "frontier/order.h"

#include "base/numbers.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* Sizes are logarithms: each so many units double the states. */
    DOUBLING = 16,
    /* An order with a frontier of so many squares is of no use. */
    HOPELESS = 40,
    /* The guess favours a ragged frontier, whose squares seem to have few choices. In truth those
     * are seldom pruned, so such an order must look this much better than one by lines. */
    RAGGED_PENALTY = 8
};

/* The sites that are taken so far, apart from the later ones. */
typedef struct {
    const Network *network;
    uint8_t *decided; /* for each site, its edges to those that are taken */
    bool *taken;
    int32_t size; /* of the layer between them: the sum of the weights of its frontier */
} Split;

/* What a site that is not taken adds to a layer's size. */
static int32_t weight_of(const Split *split, uint32_t site)
{
    uint32_t decided = split->decided[site];
    /* By its edges that are decided, and those that are not. A degree is rarer if it takes all of
     * either, and a degree of 1 counts more, for the pairings that it brings. */
    static const uint8_t weights[4][4] = {
        {0, 0, 0, 0}, {0, 0, 5, 13}, {0, 5, 21, 25}, {0, 13, 25, 29}};
    return weights[lesser(decided, 3)][lesser(split->network->sites[site].degree - decided, 3)];
}

/* Takes a site, or with a `change` of -1 gives it back. */
static void take(Split *split, uint32_t site, int change)
{
    const Site *own = &split->network->sites[site];
    split->taken[site] = change > 0;
    split->size -= change * weight_of(split, site);
    for (uint32_t i = 0; i < own->degree; i++) {
        uint32_t other = own->neighbours[i];
        int32_t before = weight_of(split, other);
        split->decided[other] = (uint8_t)(split->decided[other] + change);
        if (!split->taken[other])
            split->size += weight_of(split, other) - before;
    }
}

static void clear(Split *split)
{
    memset(split->decided, 0, split->network->count);
    memset(split->taken, 0, split->network->count * sizeof *split->taken);
    split->size = 0;
}

/* 2 to the power of size / DOUBLING, in straight pieces. That rounds alike on every machine. */
static double states_of(int32_t size)
{
    uint32_t bounded = lesser((uint32_t)size, 2 * HOPELESS * DOUBLING);
    return ldexp(DOUBLING + bounded % DOUBLING, (int)(bounded / DOUBLING)) / (double)DOUBLING;
}

static double cost_of(Split *split, const uint32_t *sites)
{
    double cost = 0;
    clear(split);
    for (uint32_t i = 0; i < split->network->count; i++) {
        take(split, sites[i], 1);
        cost += states_of(split->size);
    }
    return cost;
}

/* The size of the layer that taking a site would make. */
static int32_t size_with(Split *split, uint32_t site)
{
    take(split, site, 1);
    int32_t size = split->size;
    take(split, site, -1);
    return size;
}

/* A site with the number by which it is sorted. */
typedef struct {
    uint32_t key, site;
} Ranked;

/* The bits of `way`. With THERE_AND_BACK a line's even squares come first, and then its odd ones on
 * the way back, as in 0 2 4 6 7 5 3 1. On 8x8 that takes less than half the work of 0 to 7. */
enum { BY_COLUMNS = 1, BACKWARDS = 2, THERE_AND_BACK = 4, LINE_ORDERS = 8 };

static void order_by_lines(const Network *network, uint32_t way, Ranked *ranked, uint32_t *sites)
{
    for (uint32_t site = 0; site < network->count; site++) {
        Square square = network->sites[site].square;
        uint32_t line = way & BY_COLUMNS ? col_of(square) : row_of(square);
        uint32_t place = way & BY_COLUMNS ? row_of(square) : col_of(square);
        line = way & BACKWARDS ? MAX_SIDE - line : line;
        if (way & THERE_AND_BACK && place % 2 == 1)
            place = 2 * MAX_SIDE - place;
        ranked[site] = (Ranked){square_at(line, place), site};
    }
    qsort(ranked, network->count, sizeof *ranked, compare_numbers);
    for (uint32_t i = 0; i < network->count; i++)
        sites[i] = ranked[i].site;
}

/* Always takes the frontier's site that makes the smallest layer, and of equals the oldest. `sites`
 * holds the taken ones and then the frontier. Returns false if that gets hopeless. */
static bool order_greedily(Split *split, uint32_t first, uint32_t *sites)
{
    const Network *network = split->network;
    uint32_t end = 0, unseen = 0;
    clear(split);
    sites[end++] = first;
    for (uint32_t place = 0; place < network->count; place++) {
        for (; place == end; unseen++) /* the network is in several parts */
            if (!split->taken[unseen])
                sites[end++] = unseen;
        if (end - place > HOPELESS)
            return false;
        uint32_t best = place;
        for (uint32_t i = place + 1; i < end; i++)
            if (size_with(split, sites[i]) < size_with(split, sites[best]))
                best = i;
        uint32_t chosen = sites[best];
        memmove(sites + place + 1, sites + place, (best - place) * sizeof *sites);
        take(split, sites[place] = chosen, 1);
        for (uint32_t i = 0; i < network->sites[chosen].degree; i++) {
            uint32_t other = network->sites[chosen].neighbours[i];
            if (!split->taken[other] && split->decided[other] == 1)
                sites[end++] = other;
        }
    }
    return true;
}

/* Lists the sites by their distance in moves from the first, so the last is at a far end. */
static void order_by_distance(Split *split, uint32_t first, uint32_t *sites)
{
    const Network *network = split->network;
    uint32_t end = 0, unseen = 0;
    clear(split);
    split->taken[sites[end++] = first] = true;
    for (uint32_t place = 0; place < network->count; place++) {
        for (; place == end; unseen++)
            if (!split->taken[unseen])
                split->taken[sites[end++] = unseen] = true;
        const Site *site = &network->sites[sites[place]];
        for (uint32_t i = 0; i < site->degree; i++)
            if (!split->taken[site->neighbours[i]])
                split->taken[sites[end++] = site->neighbours[i]] = true;
    }
}

static void consider(Split *split, const uint32_t *sites, uint32_t penalty, Order *best)
{
    double cost = penalty * cost_of(split, sites);
    if (cost < best->cost) {
        best->cost = cost;
        memcpy(best->sites, sites, split->network->count * sizeof *sites);
    }
}

static void choose(Split *split, Ranked *ranked, uint32_t *sites, Order *best)
{
    const Network *network = split->network;
    for (uint32_t way = LINE_ORDERS; way-- > 0;) {
        order_by_lines(network, way, ranked, sites);
        consider(split, sites, 1, best);
    }
    for (uint32_t round = 0, first = 0; round < 3; round++) {
        order_by_distance(split, first, sites);
        uint32_t farthest = sites[network->count - 1];
        consider(split, sites, RAGGED_PENALTY, best);
        if (order_greedily(split, first, sites))
            consider(split, sites, RAGGED_PENALTY, best);
        first = farthest;
    }
}

bool order_for(const Network *network, Order *order, Failure *failure)
{
    uint32_t count = network->count, *sites = calloc(count, sizeof *sites);
    Split split = {network, calloc(count, 1), calloc(count, sizeof(bool)), 0};
    Ranked *ranked = calloc(count, sizeof *ranked);
    *order = (Order){calloc(count, sizeof *order->sites), HUGE_VAL};
    bool allocated = sites && split.decided && split.taken && ranked && order->sites;
    if (allocated)
        choose(&split, ranked, sites, order);
    free(sites);
    free(split.decided);
    free(split.taken);
    free(ranked);
    return allocated || no_memory(failure);
}
