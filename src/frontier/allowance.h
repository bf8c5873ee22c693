/* What a sweep may use. Both are counted and not measured, so every machine gives up alike. */
#ifndef KTOUR_ALLOWANCE_H
#define KTOUR_ALLOWANCE_H

#include "base/team.h"

typedef struct {
    Team *team;
    uint64_t work;   /* in states that are carried from one layer to the next */
    uint64_t bytes;  /* at any one time */
    uint64_t spent;  /* of the work, by all sweeps so far */
    uint64_t needed; /* after a sweep has given up: about how much work would do, or 0 if unknown */
} Allowance;

/* A step of the exact search takes as long as so many states on two threads. */
enum { STATES_FOR_A_STEP = 8 };

/* For the steps of an effort of 1, this is about a minute and a little under 1 GiB. */
static inline Allowance allowance_of(Team *team, uint64_t steps)
{
    return (Allowance){team, steps * STATES_FOR_A_STEP, .bytes = steps / 20 * 9};
}

static inline bool lacks_work(Failure *failure)
{
    return FAIL(failure, FAILED_UNDECIDED, "an exact count needs more work than is allowed");
}

/* Is the work left enough for the `rest`? That is a guess, so only half of it is counted.
 * Failing early spares the user a hopeless minute. */
static inline bool can_afford(Allowance *allowance, uint64_t rest, Failure *failure)
{
    if (allowance->spent + rest / 2 <= allowance->work)
        return true;
    allowance->needed = allowance->spent + rest;
    return lacks_work(failure);
}

static inline bool lacks_bytes(Failure *failure)
{
    return FAIL(failure, FAILED_UNDECIDED, "an exact count needs more memory than is allowed");
}

#endif
