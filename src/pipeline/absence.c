#include "pipeline/absence.h"

#include "base/alloc.h"

#include <stdlib.h>

/* The exact search finds most tours within a few steps for each square. */
enum { STEPS_FOR_A_SQUARE = 32, LEAST_STEPS = 1 << 16 };

bool refuse_hidden_start(const Layout *layout, uint32_t slot, Failure *failure)
{
    return FAIL(failure, FAILED_WRONG, "wrong: it says that square %u has no tour, but it has",
                number_of(layout->board, layout->starts[slot]));
}

Search *brief_search_for(const Layout *layout)
{
    uint64_t steps = LEAST_STEPS + (uint64_t)STEPS_FOR_A_SQUARE * board_area(layout->board);
    return search_new(layout->board, layout->demands.seed, steps);
}

bool confirm_absence(const Layout *layout, Search *search, Square start, Failure *failure)
{
    if (!has_slot(layout, start))
        return true;
    uint32_t slot = slot_of(layout, start);
    Request request = slot_request(layout, slot);
    Square *tour = malloc_array(layout->board.length, sizeof *tour);
    bool found = (tour || no_memory(failure)) && search_tour(search, &request, tour, failure);
    free(tour);
    if (found)
        return refuse_hidden_start(layout, slot, failure);
    return failure->kind == FAILED_NO_TOUR || failure->kind == FAILED_UNDECIDED;
}
