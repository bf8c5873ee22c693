#include "table/layout.h"

#include "base/numbers.h"
#include "board/obstacles.h"
#include "board/reason.h"

#include <stdlib.h>

LayoutKind compact_kind(Board board, Demands demands)
{
    demands.closed = true;
    bool possible = demands.end == NO_SQUARE && board_passes_rules(board, demands, nullptr);
    return possible ? LAYOUT_CYCLE : LAYOUT_CLASSES;
}

bool has_slot(const Layout *layout, Square start)
{
    Request request = request_for(layout->board, start, layout->demands);
    return passes_rules(&request, nullptr);
}

bool can_store(Board board, uint32_t tours)
{
    return (uint64_t)tours * (board.length - 1) <= UINT64_C(1) << 32;
}

/* A full table stops at the limit, so that a huge board is refused at once. */
static bool list_starts(Layout *layout, uint32_t most)
{
    Board board = layout->board;
    /* Beyond a mirror line, no square is the first of its class. */
    uint32_t rows = layout->symmetries >> FLIP_ROWS & 1 ? groups_of(2, board.rows) : board.rows;
    uint32_t cols = layout->symmetries >> FLIP_COLS & 1 ? groups_of(2, board.cols) : board.cols;
    for (uint32_t row = 0; row < rows; row++)
        for (uint32_t col = 0; col < cols && layout->slots < most; col++) {
            Square start = square_at(row, col);
            if (!is_first_image(board, layout->symmetries, start) || !has_slot(layout, start))
                continue;
            if (layout->kind == LAYOUT_FULL && !can_store(board, layout->slots + 1))
                return false;
            layout->filled[layout->slots] = true;
            layout->starts[layout->slots++] = start;
        }
    return true;
}

bool layout_plan(Layout *layout, Board board, Demands demands, LayoutKind kind, Failure *failure)
{
    *layout = (Layout){.demands = demands, .kind = kind, .symmetries = ONLY_IDENTITY};
    if (!board_copy(board, &layout->board))
        return no_memory(failure);
    if (!board_passes_rules(board, demands, failure))
        return false;
    if (kind == LAYOUT_CLASSES)
        layout->symmetries = symmetries_of(board, demands.end);
    uint32_t most = kind == LAYOUT_CYCLE ? 1 : board.length;
    layout->starts = calloc(most, sizeof *layout->starts);
    layout->filled = calloc(most, sizeof *layout->filled);
    if (!layout->starts || !layout->filled)
        return no_memory(failure);
    if (!list_starts(layout, most))
        return FAIL(failure, FAILED_TOO_LARGE,
                    "a full table of %ux%u passes the limit of 2^32 moves; a full table fits up to "
                    "256x256, and a compact one any rectangle",
                    board.rows, board.cols);
    return layout->slots > 0 || passes(board, (Reason){.kind = NO_START_FITS}, failure);
}

bool layout_store(Layout *layout, uint32_t count)
{
    assert(count <= layout->slots && !layout->stored_slots);
    layout->stored = count;
    layout->stored_slots = calloc(count, sizeof *layout->stored_slots);
    for (uint32_t slot = 0; layout->stored_slots && slot < count; slot++)
        layout->stored_slots[slot] = slot;
    return layout->stored_slots != nullptr;
}

void layout_free(Layout *layout)
{
    board_free(layout->board);
    free(layout->starts);
    free(layout->filled);
    free(layout->stored_slots);
    *layout = (Layout){};
}

Request slot_request(const Layout *layout, uint32_t slot)
{
    assert(slot < layout->slots);
    Request request = request_for(layout->board, layout->starts[slot], layout->demands);
    request.demands.closed |= layout->kind == LAYOUT_CYCLE;
    return request;
}

uint32_t slot_of(const Layout *layout, Square start)
{
    if (layout->kind == LAYOUT_CYCLE)
        return 0;
    Square first = symmetry_first_image(layout->board, layout->symmetries, start);
    const Square *found =
        bsearch(&first, layout->starts, layout->slots, sizeof first, compare_numbers);
    assert(found);
    return (uint32_t)(found - layout->starts);
}

uint32_t stored_index(const Layout *layout, uint32_t node)
{
    const uint32_t *found =
        bsearch(&node, layout->stored_slots, layout->stored, sizeof node, compare_numbers);
    return found ? (uint32_t)(found - layout->stored_slots) : NOT_STORED;
}

bool layout_answers(const Layout *layout, Square start)
{
    return has_slot(layout, start) && layout->filled[slot_of(layout, start)];
}

uint32_t layout_tours(const Layout *layout)
{
    uint32_t tours = 0;
    for (uint32_t slot = 0; slot < layout->slots; slot++)
        tours += layout->filled[slot];
    return tours;
}

uint32_t layout_answered_starts(const Layout *layout)
{
    if (layout->kind == LAYOUT_CYCLE)
        return layout->board.length;
    uint32_t starts = 0;
    for (uint32_t slot = 0; slot < layout->slots; slot++)
        if (layout->filled[slot])
            starts += symmetry_class_size(layout->board, layout->symmetries, layout->starts[slot]);
    return starts;
}
