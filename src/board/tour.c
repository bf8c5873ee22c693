#include "board/tour.h"

#include "board/memory.h"

#include <stdlib.h>

static Fault check_path(Board board, const Square *tour, bool *seen)
{
    uint32_t squares = board_squares(board);
    for (uint32_t step = 0; step < squares; step++) {
        Square square = tour[step];
        if (!on_board(board, square))
            return (Fault){FAULT_OFF_BOARD, step};
        uint32_t index = index_of(board, square);
        if (seen[index])
            return (Fault){FAULT_REPEAT, step};
        if (step > 0 && !is_knight_move(tour[step - 1], square))
            return (Fault){FAULT_NO_MOVE, step};
        seen[index] = true;
    }
    return (Fault){FAULT_NONE, squares};
}

Fault tour_check(Board board, const Square *tour, Demand demand)
{
    bool *seen = allocate(board_squares(board), sizeof *seen);
    Fault fault = check_path(board, tour, seen);
    free(seen);
    if (fault.kind != FAULT_NONE)
        return fault;
    if (demand.start != NO_SQUARE && tour[0] != demand.start)
        fault.kind = FAULT_WRONG_START;
    else if (demand.closed && !tour_is_closed(board, tour))
        fault.kind = FAULT_NOT_CLOSED;
    return fault;
}

uint32_t tour_find(Board board, const Square *tour, Square square)
{
    uint32_t step = 0;
    while (step < board_squares(board) && tour[step] != square)
        step++;
    return step;
}

void reverse_squares(Square *squares, uint32_t count)
{
    for (Square *low = squares, *high = squares + count; high - low > 1; low++) {
        Square held = *low;
        *low = *--high;
        *high = held;
    }
}

void tour_turn_to(Board board, Square *tour, Square start)
{
    uint32_t squares = board_squares(board), offset = tour_find(board, tour, start);
    if (offset == 0)
        return;
    /* Reversing each part and then the whole swaps the parts in place. */
    reverse_squares(tour, offset);
    reverse_squares(tour + offset, squares - offset);
    reverse_squares(tour, squares);
}

uint32_t *tour_steps(Board board, const Square *tour)
{
    uint32_t *steps = allocate(board_squares(board), sizeof *steps);
    for (uint32_t step = 0; step < board_squares(board); step++)
        steps[index_of(board, tour[step])] = step;
    return steps;
}
