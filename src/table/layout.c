#include "table/layout.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "board/obstacles.h"

#include <stdlib.h>

#define MAX_MOVES ((uint64_t)1 << 32)

/* A board has no more slots than squares, so MAX_MOVES is passed by the time it has this many. */
enum { TOO_MANY_SLOTS = (1 << 16) + 1 };

LayoutKind compact_kind(Board board, Demands demands)
{
    demands.closed = true;
    bool possible = demands.end == NO_SQUARE && board_passes_rules(board, demands, NULL);
    return possible ? LAYOUT_CYCLE : LAYOUT_CLASSES;
}

static bool start_passes_rules(const Layout *layout, Square start)
{
    Request request = request_for(layout->board, start, layout->demands);
    return passes_rules(&request, NULL);
}

/* Stops at the limit, so that a huge board is refused at once. */
static bool list_starts(Layout *layout, uint32_t most)
{
    Board board = layout->board;
    for (Square start = 0; in_bounds(board, start) && layout->slots < most;
         start = square_after(board, start)) {
        if (symmetry_first_image(board, layout->symmetries, start) != start ||
            !start_passes_rules(layout, start))
            continue;
        if ((uint64_t)(layout->slots + 1) * (board.length - 1) > MAX_MOVES)
            return false;
        layout->filled[layout->slots] = true;
        layout->starts[layout->slots++] = start;
    }
    return true;
}

bool layout_plan(Layout *layout, Board board, Demands demands, LayoutKind kind, Failure *failure)
{
    *layout = (Layout){board_copy(board), demands, kind, .symmetries = ONLY_IDENTITY};
    if (!board_passes_rules(board, demands, failure))
        return false;
    if (kind == LAYOUT_CLASSES)
        layout->symmetries = symmetries_of(board, demands.end);
    uint32_t most = kind == LAYOUT_CYCLE ? 1 : lesser(board.length, TOO_MANY_SLOTS);
    layout->starts = allocate(most, sizeof *layout->starts);
    layout->filled = allocate(most, sizeof *layout->filled);
    if (!list_starts(layout, most))
        return FAIL(failure, kind == LAYOUT_FULL ? FAILED_TOO_LARGE : FAILED_TROUBLE,
                    "a %s table of %ux%u passes the limit of 2^32 moves; a full table fits up to "
                    "256x256, and a compact one any board with a closed tour and odd ones up to "
                    "509x509; a single tour can be searched on any board",
                    kind == LAYOUT_FULL ? "full" : "compact", board.rows, board.cols);
    return layout->slots > 0 || FAIL(failure, FAILED_NO_TOUR, "no start can meet the demands");
}

void layout_free(Layout *layout)
{
    board_free(layout->board);
    free(layout->starts);
    free(layout->filled);
    *layout = (Layout){0};
}

Request slot_request(const Layout *layout, uint32_t slot)
{
    assert(slot < layout->slots);
    Request request = request_for(layout->board, layout->starts[slot], layout->demands);
    request.demands.closed |= layout->kind == LAYOUT_CYCLE;
    return request;
}

static int compare_squares(const void *one, const void *other)
{
    Square a = *(const Square *)one, b = *(const Square *)other;
    return (a > b) - (a < b);
}

Source layout_source(const Layout *layout, Square start)
{
    if (layout->kind == LAYOUT_CYCLE)
        return (Source){0, 0};
    Square stored = symmetry_first_image(layout->board, layout->symmetries, start);
    const Square *found =
        bsearch(&stored, layout->starts, layout->slots, sizeof stored, compare_squares);
    assert(found);
    return (Source){(uint32_t)(found - layout->starts),
                    symmetry_between(layout->board, layout->symmetries, stored, start)};
}

bool layout_answers(const Layout *layout, Square start)
{
    return start_passes_rules(layout, start) && layout->filled[layout_source(layout, start).slot];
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
