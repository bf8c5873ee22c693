#include "find/explain.h"

#include "board/fault.h"

#include <stdlib.h>

static SquareName name_as_written(const void *source, [[maybe_unused]] Board board,
                                  [[maybe_unused]] const Square *path, uint32_t step)
{
    const Reading *reading = source;
    uint32_t place = place_of(reading, step);
    int32_t one = number_at(reading, place), two = number_at(reading, place + reading->width - 1);
    SquareName name = {"a fraction, or a number of ten digits or more"};
    if (reading->notation == CHESS)
        snprintf(name.text, sizeof name.text, "%c%d", value_at(reading, place)->key, one);
    else if (abs(one) >= HUGE_NUMBER || abs(two) >= HUGE_NUMBER)
        return name;
    else if (reading->width == 1)
        snprintf(name.text, sizeof name.text, "square %d", one);
    else
        snprintf(name.text, sizeof name.text, "(%d,%d)", one, two);
    return name;
}

static uint32_t explain_path(const Reading *reading, const Square *path, const Request *request,
                             Fault fault, Failure *failure)
{
    Board board = reading->board;
    uint32_t step = fault_step(fault), place = place_of(reading, step);
    SquareName name = name_as_written(reading, board, path, step);
    if (path[step] != NO_SQUARE)
        explain_fault(request, path, fault, (Wording){1, name_as_written, reading}, failure);
    else if (square_named(reading, place) == NO_SQUARE)
        explain_off_board(board, step + 1, name.text, failure);
    else /* a chain is broken */
        failure_set(failure, FAILED_WRONG, "step %u, to %s, does not set out from %s", step + 1,
                    name.text, name_as_written(reading, board, path, step - 1).text);
    return value_at(reading, place)->line;
}

/* The first cell from `cell` on that holds this number; out of bounds if none does. */
static GridCell cell_with(const Reading *reading, uint32_t number, GridCell cell)
{
    while (in_bounds(reading->board, cell.square) &&
           !(has_value(reading, cell) && number_at(reading, cell.place) == (int32_t)number))
        cell = next_cell(reading, cell);
    return cell;
}

static uint32_t line_of(const Reading *reading, Square square)
{
    GridCell cell = first_cell(reading);
    while (cell.square != square)
        cell = next_cell(reading, cell);
    return value_at(reading, cell.place)->line;
}

static SquareName name_cell(Board board, Square square)
{
    return in_rows_and_columns.name(nullptr, board, &square, 0);
}

/* For a step that no cell holds, or that two do. */
static uint32_t explain_lost_step(const Reading *reading, const Square *path, uint32_t step,
                                  Failure *failure)
{
    Board board = reading->board;
    uint32_t number = reading->base + step;
    GridCell cell = cell_with(reading, number, first_cell(reading));
    if (in_bounds(board, cell.square)) {
        GridCell twin = cell_with(reading, number, next_cell(reading, cell));
        if (!in_bounds(board, twin.square)) {
            failure_set(failure, FAILED_WRONG, "step %u, on %s, is one too many", number,
                        name_cell(board, cell.square).text);
            return value_at(reading, cell.place)->line;
        }
        failure_set(failure, FAILED_WRONG, "step %u is on both %s and %s", number,
                    name_cell(board, cell.square).text, name_cell(board, twin.square).text);
        return value_at(reading, twin.place)->line;
    }
    if (step == 0) {
        failure_set(failure, FAILED_WRONG, "step %u is on no square", number);
        return value_at(reading, reading->first)->line;
    }
    failure_set(failure, FAILED_WRONG, "step %u is on no square, so the path ends at %s", number,
                name_cell(board, path[step - 1]).text);
    return line_of(reading, path[step - 1]);
}

uint32_t explain_attempt(const Reading *reading, const Square *path, const Request *request,
                         Fault fault, Failure *failure)
{
    if (reading->notation != GRID)
        return explain_path(reading, path, request, fault, failure);
    uint32_t step = fault_step(fault);
    if (path[step] == NO_SQUARE)
        return explain_lost_step(reading, path, step, failure);
    Wording wording = in_rows_and_columns;
    wording.first_step = reading->base;
    explain_fault(request, path, fault, wording, failure);
    return line_of(reading, path[step]);
}
