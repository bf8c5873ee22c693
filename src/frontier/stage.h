/* What the sweep does at each square: it decides the square's edges to later ones.
 *
 * The frontier is the later squares that have an edge to one that is taken, and the hub. Each has a
 * position, which it keeps until it is taken. A profile holds the degree of each position so far,
 * as a digit to the base 4. So choosing edges adds a constant to it, and sorted profiles stay
 * sorted. */
#ifndef KTOUR_STAGE_H
#define KTOUR_STAGE_H

#include "frontier/order.h"

typedef uint64_t Profile;
enum { POSITIONS = 32, HUB_POSITION = 0, MOST_EDGES = DIRECTIONS + 1 };

/* The degrees that a vertex can have: a bit for each of 0, 1 and 2. */
typedef uint8_t Degrees;

/* An edge from the stage's square. */
typedef struct {
    uint8_t position;
    bool forced;
    /* For the square and the other end: their degrees before and after this edge is decided. */
    Degrees own_before, own_after, other_before, other_after;
    uint32_t site; /* at the other end, or THE_HUB */
} Spoke;

constexpr uint32_t THE_HUB = UINT32_MAX;

typedef struct {
    uint32_t site;
    uint32_t position;
    uint32_t spoke_count;
    Spoke spokes[MOST_EDGES];
    Profile complete; /* the profile after this stage if the tour is complete, or NEVER_COMPLETE */
} Stage;

constexpr Profile NEVER_COMPLETE = UINT64_MAX;

static inline Profile one_at(uint32_t position)
{
    return (Profile)1 << 2 * position;
}

static inline uint32_t degree_at(Profile profile, uint32_t position)
{
    return profile >> 2 * position & 3;
}

/* A bit, as one_at() gives it, for each position of degree 1. */
static inline Profile tips_of(Profile profile)
{
    return profile & UINT64_C(0x5555555555555555);
}

/* Fills a stage for each site.
 * Fails with FAILED_UNDECIDED if the frontier outgrows the positions. */
bool plan_stages(const Network *network, const Order *order, Stage *stages, Failure *failure);

/* The edges that a square takes at its stage: as many as it lacks. Either way they join two ends,
 * since a square that takes both its edges now is only a point on the way between them. */
typedef struct {
    uint32_t count; /* 0, 1 or 2 */
    uint32_t spokes[2];
    uint32_t ends[2]; /* their positions, unless the count is 0 */
    bool to_hub;
    Profile reached; /* one_at() for each other end */
    Profile change;  /* what it adds to a profile, with the square leaving; it may wrap round */
} Choice;

/* The profile from which a choice leads to `after`, if there can be one. */
static inline bool profile_before(const Choice *choice, Profile after, Profile *before)
{
    *before = after - choice->change;
    return ((after | after >> 1) & choice->reached) == choice->reached;
}

enum { MOST_CHOICES = 1 + MOST_EDGES + MOST_EDGES * (MOST_EDGES - 1) / 2 };

/* Returns how many there are. */
uint32_t list_choices(const Stage *stage, Choice choices[MOST_CHOICES]);

#endif
