#include "library/convert.h"

#include "base/alloc.h"
#include "board/fault.h"
#include "search/hint.h"
#include "search/teamwork.h"

#include <stdlib.h>

static bool can_search(const Request *request, Failure *failure)
{
    if (request->start == NO_SQUARE)
        return FAIL(failure, FAILED_TROUBLE, "the start is missing");
    return (request->moves == 0 || fits_exact_search(request->board, "an opening", failure)) &&
           (request->demands.end == NO_SQUARE ||
            fits_exact_search(request->board, "an end", failure));
}

static bool solve(const Call *call, uint32_t *numbers, uint32_t *kept, Failure *failure)
{
    const Request *request = &call->request;
    Search *search = search_for(&call->team, request->board, request->demands.seed);
    Square *tour = malloc_array(request->board.length, sizeof *tour);
    bool found =
        ((search && tour) || no_memory(failure)) && search_tour(search, request, tour, failure);
    if (found)
        tour_numbers(request->board, tour, numbers);
    else if (failure->kind == FAILED_NO_TOUR && request->moves > 0)
        add_hint(search, request, tour, kept, failure);
    search_free(search);
    free(tour);
    return found;
}

ktour_status ktour_solve(const ktour_board *board, const ktour_request *request, uint32_t *tour,
                         ktour_details *details)
{
    Call call;
    Failure failure;
    uint32_t kept = 0;
    bool found = begin_call(&call, board, request, &failure) &&
                 has_arguments(tour != nullptr, &failure) && can_search(&call.request, &failure) &&
                 solve(&call, tour, &kept, &failure);
    free(call.path);
    ktour_status status = conclude_call(found, &failure, KTOUR_BAD_ARGUMENT, details);
    if (details)
        details->keep = kept;
    return status;
}

static bool check(Request request, const uint32_t *squares, size_t count, uint32_t *step,
                  Failure *failure)
{
    *step = 1;
    if (count == 0)
        return FAIL(failure, FAILED_WRONG, "unfinished: the path has no squares");
    /* The first square too many is a fault in any case. */
    uint32_t length = count > request.board.length ? request.board.length + 1 : (uint32_t)count;
    Square *path = malloc_array(length, sizeof *path);
    Fault fault = {FAULT_NO_MEMORY, 0};
    request.moves = 0;
    /* A number past 2^31 becomes a negative one, which is just as far off the board. */
    bool valid =
        (path || no_memory(failure)) &&
        check_numbered_path(&request, (const int32_t *)squares, length, path, &fault, failure);
    *step += fault_step(fault);
    free(path);
    return valid;
}

ktour_status ktour_check(const ktour_board *board, const ktour_request *request,
                         const uint32_t *squares, size_t count, ktour_details *details)
{
    Call call;
    Failure failure;
    uint32_t step = 0;
    bool ready = begin_call(&call, board, request, &failure) &&
                 has_arguments(squares || count == 0, &failure);
    bool valid = ready && check(call.request, squares, count, &step, &failure);
    free(call.path);
    ktour_status status =
        conclude_call(valid, &failure, ready ? KTOUR_INVALID : KTOUR_BAD_ARGUMENT, details);
    if (details && status == KTOUR_INVALID)
        details->step = step;
    return status;
}
