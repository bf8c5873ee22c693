#include "board/tour.h"

#include "base/alloc.h"
#include "base/numbers.h"
#include "base/simd.h"

#include <stdlib.h>
#include <string.h>

/* So many indices stay in the first-level cache between being computed and being used. */
enum { CHUNK = 512 };

/* A mark for each square in reading order, set for the holes. */
static void mark_holes(Board board, bool *marks)
{
    if (board.holes)
        memcpy(marks, board.holes, board_area(board) * sizeof *marks);
    else
        memset(marks, false, board_area(board) * sizeof *marks);
}

static Fault first_fault(Board board, const Square *path, uint32_t count, bool *seen)
{
    mark_holes(board, seen);
    Fault fault = {FAULT_NONE, 0};
    for (; fault.step < count; fault.step++) {
        Square square = path[fault.step];
        if (!on_board(board, square))
            fault.kind = FAULT_OFF_BOARD;
        else if (seen[index_of(board, square)])
            fault.kind = FAULT_REPEAT;
        else if (fault.step > 0 && !is_knight_move(path[fault.step - 1], square))
            fault.kind = FAULT_NO_MOVE;
        if (fault.kind != FAULT_NONE)
            break;
        seen[index_of(board, square)] = true;
    }
    return fault;
}

Fault path_check(Board board, const Square *path, uint32_t count)
{
    bool *seen = malloc_array(board_area(board), sizeof *seen);
    Fault fault = seen ? first_fault(board, path, count, seen) : (Fault){FAULT_NO_MEMORY, 0};
    free(seen);
    return fault;
}

/* Marks the squares, if all are in bounds and a move apart. No branch depends on a square. */
static INLINE bool mark_tour(Board board, const Square *tour, bool *seen)
{
    if (!in_bounds(board, tour[0]))
        return false;
    seen[index_of(board, tour[0])] = true;
    for (uint32_t first = 1; first < board.length; first += CHUNK) {
        const Square *from = tour + first - 1;
        size_t count = lesser(CHUNK, board.length - first);
        uint32_t indices[CHUNK], last_row = 0, last_col = 0, strays = 0;
#pragma omp simd reduction(max : last_row, last_col) reduction(| : strays)
        for (size_t i = 0; i < count; i++) {
            last_row = greater(last_row, row_of(from[i + 1]));
            last_col = greater(last_col, col_of(from[i + 1]));
            strays |= stray_of(from[i], from[i + 1]);
            indices[i] = index_of(board, from[i + 1]);
        }
        if (strays || !in_bounds(board, square_at(last_row, last_col)))
            return false;
#pragma GCC unroll 8
        for (size_t i = 0; i < count; i++)
            seen[indices[i]] = true;
    }
    return true;
}

TARGET("avx2") static bool mark_tour_avx2(Board board, const Square *tour, bool *seen)
{
    return mark_tour(board, tour, seen);
}

/* As many squares as the board has can leave none unmarked only if each is there once. */
bool is_tour(Board board, const Square *tour, bool *seen)
{
    mark_holes(board, seen);
    bool legal = CPU_HAS("avx2") ? mark_tour_avx2(board, tour, seen) : mark_tour(board, tour, seen);
    return legal && !memchr(seen, false, board_area(board));
}

FaultKind missed_demand(const Request *request, const Square *tour)
{
    Board board = request->board;
    for (uint32_t step = 0; request->start != NO_SQUARE && step <= request->moves; step++)
        if (tour[step] != opening_square(request, step))
            return FAULT_WRONG_START;
    if (request->demands.end != NO_SQUARE && tour[board.length - 1] != request->demands.end)
        return FAULT_WRONG_END;
    return request->demands.closed && !tour_is_closed(board, tour) ? FAULT_NOT_CLOSED : FAULT_NONE;
}

Fault tour_check(const Request *request, const Square *tour)
{
    Board board = request->board;
    bool *seen = malloc_array(board_area(board), sizeof *seen);
    Fault fault = {FAULT_NO_MEMORY, 0};
    if (seen)
        fault = is_tour(board, tour, seen) ? (Fault){missed_demand(request, tour), board.length}
                                           : first_fault(board, tour, board.length, seen);
    free(seen);
    return fault;
}

uint32_t path_find(const Square *path, Square square)
{
    uint32_t step = 0;
    while (path[step] != square)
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
    uint32_t offset = path_find(tour, start);
    if (offset == 0)
        return;
    /* Reversing each part and then the whole swaps the parts in place. */
    reverse_squares(tour, offset);
    reverse_squares(tour + offset, board.length - offset);
    reverse_squares(tour, board.length);
}

void tour_numbers(Board board, const Square *tour, uint32_t *numbers)
{
    for (uint32_t step = 0; step < board.length; step++)
        numbers[step] = number_of(board, tour[step]);
}

uint32_t *tour_steps(Board board, const Square *tour)
{
    uint32_t *steps = (board.holes ? calloc : malloc_array)(board_area(board), sizeof *steps);
    for (uint32_t step = 0; steps && step < board.length; step++)
        steps[index_of(board, tour[step])] = step;
    return steps;
}
