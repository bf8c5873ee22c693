#include "board/tour.h"

#include "base/memory.h"

#include <stdlib.h>

/* How many squares at the head of the tour form a knight's path. */
static uint32_t legal_length(Board board, const Square *tour)
{
    if (!on_board(board, tour[0]))
        return 0;
    bool *seen = allocate(board_squares(board), sizeof *seen);
    uint32_t length = 0;
    Square last, next = tour[0];
    do {
        seen[index_of(board, next)] = true;
        if (++length == board_squares(board))
            break;
        last = next;
        next = tour[length];
    } while (on_board(board, next) && is_knight_move(last, next) && !seen[index_of(board, next)]);
    free(seen);
    return length;
}

Fault tour_check(Board board, const Square *tour, Demand demand)
{
    uint32_t step = legal_length(board, tour);
    if (step < board_squares(board)) {
        if (!on_board(board, tour[step]))
            return (Fault){FAULT_OFF_BOARD, step};
        return (Fault){tour_find(board, tour, tour[step]) < step ? FAULT_REPEAT : FAULT_NO_MOVE,
                       step};
    }
    if (demand.start != NO_SQUARE && tour[0] != demand.start)
        return (Fault){FAULT_WRONG_START, step};
    return (Fault){demand.closed && !tour_is_closed(board, tour) ? FAULT_NOT_CLOSED : FAULT_NONE,
                   step};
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
    uint32_t *steps = allocate_dirty(board_squares(board), sizeof *steps);
    for (uint32_t step = 0; step < board_squares(board); step++)
        steps[index_of(board, tour[step])] = step;
    return steps;
}
