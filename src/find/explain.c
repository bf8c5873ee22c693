/* A fault in words. Steps and squares are counted as the text counts them. */
#include "find/attempt.h"

#include <stdlib.h>

#define SAY(...) failure_set(failure, FAILED_WRONG, __VA_ARGS__)

typedef struct {
    char text[48];
    uint32_t line, cell; /* line 0 for a step that a grid lacks */
} Name;

/* Where a grid has a step, from `cell` on. */
static Name cell_with(const Attempt *attempt, uint32_t step, uint32_t cell)
{
    Board board = attempt->board;
    Name name = {.line = 0};
    for (uint32_t at = place_of(attempt, cell); !name.line && cell < board_area(board); cell++) {
        bool absent = attempt->packed && board.holes[cell];
        if (!absent && number_at(attempt, at) == (int32_t)(step + attempt->base))
            name = (Name){.line = value_at(attempt, at)->line, cell};
        at += !absent * attempt->stride + ((cell + 1) % board.cols ? 0 : attempt->margin);
    }
    snprintf(name.text, sizeof name.text, "row %u column %u", name.cell / board.cols + 1,
             name.cell % board.cols + 1);
    return name;
}

static Name name_of(const Attempt *attempt, const Square *path, uint32_t step)
{
    if (attempt->notation == GRID)
        return cell_with(attempt, step,
                         path[step] == NO_SQUARE ? 0 : index_of(attempt->board, path[step]));
    uint32_t at = place_of(attempt, step);
    int32_t one = number_at(attempt, at), two = number_at(attempt, at + attempt->width - 1);
    Name name = {"a fraction, or a number of ten digits or more",
                 .line = value_at(attempt, at)->line};
    if (attempt->notation == CHESS)
        snprintf(name.text, sizeof name.text, "%c%d", value_at(attempt, at)->key, one);
    else if (abs(one) < HUGE_NUMBER && abs(two) < HUGE_NUMBER)
        snprintf(name.text, sizeof name.text, attempt->width == 1 ? "square %d" : "(%d,%d)", one,
                 two);
    return name;
}

/* For a step that is on no square of the board. */
static uint32_t explain_lost(const Attempt *attempt, const Square *path, uint32_t at, uint32_t step,
                             Failure *failure)
{
    bool grid = attempt->notation == GRID;
    Name here = name_of(attempt, path, at), before = name_of(attempt, path, at - (at > 0));
    if (grid && here.line) {
        Name twin = cell_with(attempt, at, here.cell + 1);
        SAY(twin.line ? "step %u is on both %s and %s" : "step %u, on %s, is one too many", step,
            here.text, twin.text);
        return twin.line ? twin.line : here.line;
    }
    if (grid)
        SAY(at ? "step %u is on no square, so the path ends at %s" : "step %u is on no square",
            step, before.text);
    else if (square_named(attempt, place_of(attempt, at)) != NO_SQUARE)
        SAY("step %u, to %s, does not set out from %s", step, here.text, before.text);
    else
        SAY("step %u is %s, which is off the %ux%u board", step, here.text, attempt->board.rows,
            attempt->board.cols);
    uint32_t line = grid ? before.line : here.line;
    return line ? line : value_at(attempt, attempt->first)->line;
}

uint32_t attempt_explain(const Attempt *attempt, const Square *path, const Request *request,
                         Fault fault, Failure *failure)
{
    FaultKind kind = fault.kind;
    bool start = kind == FAULT_WRONG_START, ended = kind == FAULT_NONE || kind > FAULT_NO_MOVE;
    uint32_t at = start ? 0 : fault.step - ended,
             first = attempt->notation == GRID ? attempt->base : 1;
    uint32_t step = first + at, other = kind == FAULT_NO_MOVE ? at - 1 : 0;
    if (path[at] == NO_SQUARE)
        return explain_lost(attempt, path, at, step, failure);
    if (start || kind == FAULT_WRONG_END)
        other = path_find(path, start ? request->start : request->demands.end);
    Name here = name_of(attempt, path, at), there = name_of(attempt, path, other);
    if (kind == FAULT_NONE)
        SAY("unfinished: the path stops at step %u, on %s, with %u of %u squares", step, here.text,
            fault.step, attempt->board.length);
    else if (kind == FAULT_OFF_BOARD)
        SAY("step %u is %s, which is a hole", step, here.text);
    else if (kind == FAULT_REPEAT)
        SAY("step %u returns to %s, already visited at step %u", step, here.text,
            first + path_find(path, path[at]));
    else if (kind == FAULT_NO_MOVE)
        SAY("step %u, from %s to %s, is not a knight's move", step, there.text, here.text);
    else if (kind == FAULT_NOT_CLOSED)
        SAY("the tour is not closed: step %u ends on %s, not a knight's move from %s", step,
            here.text, there.text);
    else
        SAY("step %u is %s, but the %s should be %s", step, here.text, start ? "start" : "end",
            there.text);
    return here.line;
}
