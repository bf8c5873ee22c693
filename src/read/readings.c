#include "read/readings.h"

#include "read/names.h"
#include "read/scanner.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* For a step that a grid gives to two squares. Like NO_SQUARE, it is on no board. */
#define TWO_SQUARES (NO_SQUARE - 1)

static void read_grid(Board board, int32_t base, const Value *values, Square *tour)
{
    memset(tour, 0xFF, board_squares(board) * sizeof *tour); /* NO_SQUARE */
    for (uint32_t row = 0; row < board.rows; row++)
        for (uint32_t col = 0; col < board.cols; col++) {
            uint32_t step = (uint32_t)(values++->number - base);
            if (step < board_squares(board))
                tour[step] = tour[step] == NO_SQUARE ? square_at(row, col) : TWO_SQUARES;
        }
}

static Square read_square(const Reading *reading, Board board, const Value *values, size_t step)
{
    int32_t shift = 1 - reading->base;
    if (reading->shape == SHAPE_CHESS)
        return chess_square(board, values[step].letter, values[step].number);
    if (reading->shape == SHAPE_PAIRS)
        return square_in(board, values[2 * step + reading->columns_first].number + shift,
                         values[2 * step + !reading->columns_first].number + shift);
    return square_numbered(board, values[step].number + shift);
}

Fault reading_try(const Reading *reading, Board board, const Value *values, Demand demand,
                  Square *tour)
{
    if (reading->shape == SHAPE_GRID)
        read_grid(board, reading->base, values, tour);
    else
        for (uint32_t step = 0; step < board_squares(board); step++)
            tour[step] = read_square(reading, board, values, step);
    return tour_check(board, tour, demand);
}

typedef struct {
    char text[48];
} Name;

static Name name_square(const Reading *reading, Board board, Square square)
{
    Name name;
    uint32_t base = (uint32_t)reading->base;
    if (reading->shape == SHAPE_LIST)
        snprintf(name.text, sizeof name, "square %u", index_of(board, square) + base);
    else if (reading->shape == SHAPE_CHESS)
        snprintf(name.text, sizeof name, "%c%u", chess_letter(square), chess_rank(board, square));
    else if (reading->columns_first)
        snprintf(name.text, sizeof name, "(%u,%u)", col_of(square) + base, row_of(square) + base);
    else if (reading->shape == SHAPE_PAIRS)
        snprintf(name.text, sizeof name, "(%u,%u)", row_of(square) + base, col_of(square) + base);
    else
        snprintf(name.text, sizeof name, "row %u column %u", row_of(square) + 1,
                 col_of(square) + 1);
    return name;
}

/* A square that is not on the board, as it was written. */
static Name name_values(const Reading *reading, const Value *first)
{
    Name name = {"a number of ten digits or more"};
    const Value *last = first + values_per_square(reading) - 1;
    if (abs(first->number) == HUGE_NUMBER || abs(last->number) == HUGE_NUMBER)
        return name;
    if (reading->shape == SHAPE_PAIRS)
        snprintf(name.text, sizeof name, "(%d,%d)", first->number, last->number);
    else if (reading->shape == SHAPE_CHESS)
        snprintf(name.text, sizeof name, "%c%d", first->letter, first->number);
    else
        snprintf(name.text, sizeof name, "square %d", first->number);
    return name;
}

static void explain_grid_gap(const Reading *reading, Board board, const Value *values,
                             const Square *tour, uint32_t step, Failure *failure)
{
    int32_t label = (int32_t)step + reading->base;
    Name holders[2];
    uint32_t found = 0;
    for (uint32_t index = 0; index < board_squares(board) && found < 2; index++)
        if (values[index].number == label)
            holders[found++] = name_square(reading, board, square_of(board, index));
    if (found == 2)
        failure_set(failure, FAILED_WRONG, "step %d is on both %s and %s", label, holders[0].text,
                    holders[1].text);
    else if (step == 0)
        failure_set(failure, FAILED_WRONG, "step %d is on no square", label);
    else
        failure_set(failure, FAILED_WRONG, "step %d is on no square, so the path ends at %s", label,
                    name_square(reading, board, tour[step - 1]).text);
}

void reading_explain(const Reading *reading, Board board, const Value *values, Demand demand,
                     const Square *tour, Fault fault, Failure *failure)
{
    uint32_t first = reading->shape == SHAPE_GRID ? (uint32_t)reading->base : 1, at = fault.step;
    switch (fault.kind) {
    case FAULT_OFF_BOARD:
        if (reading->shape == SHAPE_GRID)
            explain_grid_gap(reading, board, values, tour, at, failure);
        else
            failure_set(failure, FAILED_WRONG, "step %u is %s, which is off the %ux%u board",
                        first + at,
                        name_values(reading, values + (size_t)at * values_per_square(reading)).text,
                        board.rows, board.cols);
        break;
    case FAULT_REPEAT:
        failure_set(failure, FAILED_WRONG, "step %u returns to %s, already visited at step %u",
                    first + at, name_square(reading, board, tour[at]).text,
                    first + tour_find(board, tour, tour[at]));
        break;
    case FAULT_NO_MOVE:
        failure_set(failure, FAILED_WRONG, "step %u, from %s to %s, is not a knight's move",
                    first + at, name_square(reading, board, tour[at - 1]).text,
                    name_square(reading, board, tour[at]).text);
        break;
    case FAULT_WRONG_START:
        failure_set(failure, FAILED_WRONG, "step %u is %s, but the start should be %s", first,
                    name_square(reading, board, tour[0]).text,
                    name_square(reading, board, demand.start).text);
        break;
    default:
        failure_set(failure, FAILED_WRONG,
                    "the tour is not closed: step %u ends on %s, not a knight's move from %s",
                    first + at - 1, name_square(reading, board, tour[at - 1]).text,
                    name_square(reading, board, tour[0]).text);
    }
}
