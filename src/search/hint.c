#include "search/hint.h"

#include "base/numbers.h"
#include "board/obstacles.h"

bool squares_to_keep(Search *search, const Request *lost, Square *room, uint32_t *kept,
                     Failure *failure)
{
    /* Each is a count of squares: a tour begins with so many, or none does. */
    uint32_t won = 0, too_many = lost->moves + 1;
    Request request = *lost;
    /* Obstacles cost less than a tour, and the move that makes one is mostly the fatal one. */
    for (uint32_t clear = 0; clear + 1 < too_many;) {
        uint32_t middle = (clear + too_many) / 2;
        Square end = NO_SQUARE;
        request.moves = middle - 1;
        if (passes_obstacles(&request, &end, failure))
            clear = middle;
        else if (failure->kind == FAILED_NO_TOUR)
            too_many = middle;
        else
            return false;
    }
    /* The answer is mostly near the end, so go back in doubling strides, and then bisect. */
    for (uint32_t stride = 1; won + 1 < too_many; stride *= 2) {
        stride = lesser(stride, (too_many - won) / 2);
        uint32_t tried = too_many - stride;
        request.moves = tried - 1;
        if (search_tour(search, &request, room, failure))
            won = tried;
        else if (failure->kind == FAILED_NO_TOUR)
            too_many = tried;
        else
            return false;
    }
    *kept = won;
    return true;
}

void add_hint(Search *search, const Request *lost, Square *room, uint32_t *kept, Failure *failure)
{
    Failure why = *failure;
    Request start_alone = *lost;
    start_alone.moves = 0;
    if (!squares_to_keep(search, lost, room, kept, failure)) {
        if (failure->kind == FAILED_UNDECIDED)
            failure_set(failure, FAILED_UNDECIDED,
                        "no tour has this opening, but how much of it to keep is %s",
                        failure->text);
        return;
    }
    if (*kept == 0) {
        explain_no_tour(&start_alone, failure);
        return;
    }
    if (*kept == 1)
        failure_set(failure, FAILED_NO_TOUR, "with this opening, %s; keep only the start",
                    why.text);
    else
        failure_set(failure, FAILED_NO_TOUR, "with this opening, %s; keep the first %u squares",
                    why.text, *kept);
    failure->reason = why.reason;
}
