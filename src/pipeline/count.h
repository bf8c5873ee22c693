/* Counts the tours from many starts in parallel. */
#ifndef KTOUR_COUNT_H
#define KTOUR_COUNT_H

#include "board/request.h"
#include "pipeline/team.h"

typedef struct {
    Board board;
    Demands demands;
    uint64_t limit; /* for each start */
    const Square *starts;
    uint32_t start_count;
} CountSpec;

/* Writes a count for each start. Starts that must have the same count are searched once. */
bool count_tours(Team *team, const CountSpec *spec, uint64_t *counts, Failure *failure);

#endif
