/* Counts the tours from many starts, by listing them or by a sweep, whichever is cheaper. */
#ifndef KTOUR_COUNT_H
#define KTOUR_COUNT_H

#include "base/big.h"
#include "base/team.h"
#include "board/request.h"

/* Without a limit, listing stops here for each start. */
enum { DEFAULT_LIMIT = 1'000'000 };

constexpr uint64_t MAX_LIMIT = 10'000'000'000'000;

typedef struct {
    Request request; /* its start is replaced by each of these; an opening needs just its own */
    const Square *starts;
    uint32_t start_count;
    uint64_t limit; /* for each start, or 0 for an exact count where that can be had */
} CountSpec;

typedef struct {
    Big tours;
    bool exact; /* or else there are at least so many */
} Count;

typedef struct {
    Count *classes; /* starts that must have the same count share one */
    uint32_t class_count;
    uint32_t *class_of; /* for each start */
    Count total;
    bool has_cycles; /* the closed tours from all starts were asked for */
    Big cycles;      /* those without start or direction; exact if the total is */
    /* Without a limit, if some are not exact: why, and the steps that should be enough, or 0. */
    Failure why_not_exact;
    uint64_t steps_needed;
} Counts;

/* The result does not depend on the threads. Call counts_free() in any case. */
bool count_tours(Team *team, const CountSpec *spec, Counts *counts, Failure *failure);
void counts_free(Counts *counts);

static inline Count count_of(const Counts *counts, uint32_t start)
{
    return counts->classes[counts->class_of[start]];
}

#endif
