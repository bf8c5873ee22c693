#include "library/convert.h"

#include "base/alloc.h"
#include "board/fault.h"
#include "read/names.h"
#include "search/search.h"

#include <stdio.h>
#include <string.h>

static_assert(sizeof((ktour_details *)0)->message == sizeof((Failure *)0)->text,
              "a message is copied whole");

ktour_status conclude_call(bool worked, const Failure *failure, ktour_status otherwise,
                           ktour_details *details)
{
    if (details) {
        *details = (ktour_details){.reason = worked ? nullptr : failure->reason};
        if (!worked)
            memcpy(details->message, failure->text, sizeof details->message);
    }
    if (worked)
        return KTOUR_OK;
    switch (failure->kind) {
    case FAILED_NO_TOUR:
        return KTOUR_NO_TOUR;
    case FAILED_UNDECIDED:
        return KTOUR_UNDECIDED;
    case FAILED_MEMORY:
        return KTOUR_NO_MEMORY;
    case FAILED_STOPPED:
        return KTOUR_STOPPED;
    default:
        return otherwise;
    }
}

bool square_from_number(Board board, uint32_t number, Square *square, Failure *failure)
{
    *square = square_numbered(board, number);
    if (on_board(board, *square))
        return true;
    char name[16];
    snprintf(name, sizeof name, "%u", number);
    return parse_square(name, board, square, failure);
}

static bool ask_caller(void *context, [[maybe_unused]] uint64_t done,
                       [[maybe_unused]] uint64_t total)
{
    const ktour_request *given = context;
    return !given->stop(given->context);
}

static bool read_opening(Call *call, Failure *failure)
{
    Board board = call->request.board;
    /* One square more than the board has is enough to show a repeat. */
    uint32_t count = call->given.opening_length > board.length
                         ? board.length + 1
                         : (uint32_t)call->given.opening_length;
    call->path = malloc_array(count, sizeof *call->path);
    if (!call->path)
        return no_memory(failure);
    for (uint32_t step = 0; step < count; step++)
        if (!square_from_number(board, call->given.opening[step], &call->path[step], failure))
            return step > 0 && FAIL(failure, failure->kind, "step %u: %s", step + 1, failure->text);
    return set_opening(&call->request, call->path, count, failure);
}

bool begin_call(Call *call, const ktour_board *board, const ktour_request *given, Failure *failure)
{
    *call = (Call){.given = given ? *given : (ktour_request){}};
    given = &call->given;
    if (!has_arguments(board && (given->opening || given->opening_length == 0), failure))
        return false;
    if (given->effort > MAX_EFFORT)
        return FAIL(failure, FAILED_TROUBLE, "the effort is past its limit of %d", MAX_EFFORT);
    Monitor monitor = {given->stop ? ask_caller : nullptr, &call->given};
    call->team =
        (Team){1, (given->effort ? given->effort : 1) * STEPS_FOR_EFFORT, monitor, monitor, 0};
    call->request =
        request_for(board->board, NO_SQUARE, (Demands){NO_SQUARE, given->closed, given->seed});
    return (given->end == 0 ||
            square_from_number(board->board, given->end, &call->request.demands.end, failure)) &&
           (given->opening_length == 0 || read_opening(call, failure));
}
