#include "board/fault.h"

#include <stdio.h>

static SquareName name_by_number([[maybe_unused]] const void *source, Board board,
                                 const Square *path, uint32_t step)
{
    SquareName name;
    snprintf(name.text, sizeof name.text, "square %u", number_of(board, path[step]));
    return name;
}

static SquareName name_by_row([[maybe_unused]] const void *source, [[maybe_unused]] Board board,
                              const Square *path, uint32_t step)
{
    SquareName name;
    snprintf(name.text, sizeof name.text, "row %u column %u", row_of(path[step]) + 1,
             col_of(path[step]) + 1);
    return name;
}

const Wording in_numbers = {1, name_by_number, nullptr},
              in_rows_and_columns = {1, name_by_row, nullptr};

uint32_t fault_step(Fault fault)
{
    switch (fault.kind) {
    case FAULT_WRONG_START:
        return 0;
    case FAULT_NONE:
    case FAULT_WRONG_END:
    case FAULT_NOT_CLOSED:
        return fault.step - 1;
    default:
        return fault.step;
    }
}

/* The other step that the words name. */
static uint32_t other_step(const Request *request, const Square *path, Fault fault)
{
    switch (fault.kind) {
    case FAULT_REPEAT:
        return path_find(path, path[fault.step]);
    case FAULT_NO_MOVE:
        return fault.step - 1;
    case FAULT_WRONG_START:
        return path_find(path, request->start);
    case FAULT_WRONG_END:
        return path_find(path, request->demands.end);
    default:
        return 0;
    }
}

bool explain_fault(const Request *request, const Square *path, Fault fault, Wording wording,
                   Failure *failure)
{
    if (fault.kind == FAULT_NO_MEMORY)
        return no_memory(failure);
    uint32_t at = fault_step(fault), other = other_step(request, path, fault);
    uint32_t step = wording.first_step + at;
    SquareName here = wording.name(wording.source, request->board, path, at);
    SquareName there = wording.name(wording.source, request->board, path, other);
    switch (fault.kind) {
    case FAULT_NONE:
        return FAIL(failure, FAILED_WRONG,
                    "unfinished: the path stops at step %u, on %s, with %u of %u squares", step,
                    here.text, fault.step, request->board.length);
    case FAULT_OFF_BOARD:
        return FAIL(failure, FAILED_WRONG, "step %u is %s, which is a hole", step, here.text);
    case FAULT_REPEAT:
        return FAIL(failure, FAILED_WRONG, "step %u returns to %s, already visited at step %u",
                    step, here.text, wording.first_step + other);
    case FAULT_NO_MOVE:
        return FAIL(failure, FAILED_WRONG, "step %u, from %s to %s, is not a knight's move", step,
                    there.text, here.text);
    case FAULT_NOT_CLOSED:
        return FAIL(failure, FAILED_WRONG,
                    "the tour is not closed: step %u ends on %s, not a knight's move from %s", step,
                    here.text, there.text);
    default:
        return FAIL(failure, FAILED_WRONG, "step %u is %s, but the %s should be %s", step,
                    here.text, fault.kind == FAULT_WRONG_START ? "start" : "end", there.text);
    }
}

bool explain_off_board(Board board, uint32_t step, const char *name, Failure *failure)
{
    return FAIL(failure, FAILED_WRONG, "step %u is %s, which is off the %ux%u board", step, name,
                board.rows, board.cols);
}

bool check_numbered_path(const Request *request, const int32_t *numbers, uint32_t count,
                         Square *path, Fault *fault, Failure *failure)
{
    Board board = request->board;
    for (uint32_t step = 0; step < count; step++)
        path[step] = square_numbered(board, numbers[step]);
    *fault = count == board.length ? tour_check(request, path) : path_check(board, path, count);
    if (fault->kind == FAULT_NONE && count == board.length)
        return true;
    if (fault->kind == FAULT_NO_MEMORY || path[fault_step(*fault)] != NO_SQUARE)
        return explain_fault(request, path, *fault, in_numbers, failure);
    SquareName name;
    snprintf(name.text, sizeof name.text, "square %d", numbers[fault->step]);
    return explain_off_board(board, fault->step + 1, name.text, failure);
}

bool set_opening(Request *request, const Square *path, uint32_t count, Failure *failure)
{
    request->start = path[0];
    request->opening = path + 1;
    request->moves = count - 1;
    if (count == 1 && on_board(request->board, path[0])) /* the check costs a pass over the board */
        return true;
    Fault fault = path_check(request->board, path, count);
    return fault.kind == FAULT_NONE || explain_fault(request, path, fault, in_numbers, failure);
}
