#include "table/layout.h"

#include "base/memory.h"
#include "board/existence.h"

#include <assert.h>
#include <stdlib.h>

#define MAX_MOVES ((uint64_t)1 << 32)

/* A board has no more tours than squares, so MAX_MOVES allows no more than this. */
enum { MAX_TOURS = 1 << 16 };

/* Stops at the limit, so that a huge board is refused at once. */
static bool list_starts(Layout *layout)
{
    Board board = layout->board;
    for (uint32_t index = 0; index < board_squares(board); index++) {
        Square start = square_of(board, index);
        if (why_no_tour(board, start)) {
            layout->unanswered++;
        } else if (layout->kind == LAYOUT_FULL || symmetry_first_image(board, start) == start) {
            if ((uint64_t)(layout->tours + 1) * (board_squares(board) - 1) > MAX_MOVES)
                return false;
            assert(layout->tours < MAX_TOURS);
            layout->starts[layout->tours++] = start;
        }
    }
    return true;
}

bool layout_plan(Layout *layout, Board board, bool compact, Failure *failure)
{
    const char *reason = why_no_tours(board);
    if (reason)
        return FAIL(failure, FAILED_WRONG, "no tour on %ux%u: %s", board.rows, board.cols, reason);
    if (compact && !why_no_closed_tour(board)) {
        *layout = (Layout){board, LAYOUT_CYCLE, 1, allocate(1, sizeof(Square)), 0};
        layout->starts[0] = square_at(0, 0);
        return true;
    }
    uint32_t room = board_squares(board) < MAX_TOURS ? board_squares(board) : MAX_TOURS;
    *layout = (Layout){board, compact ? LAYOUT_CLASSES : LAYOUT_FULL,
                       .starts = allocate(room, sizeof(Square))};
    if (list_starts(layout))
        return true;
    layout_free(layout);
    return FAIL(failure, FAILED_TROUBLE,
                "a %s table of %ux%u passes the limit of 2^32 moves; a full table fits up to "
                "256x256, a --compact one fits any board with a closed tour and odd ones up to "
                "509x509, and 'ktour solve' finds one tour on any board",
                compact ? "compact" : "full", board.rows, board.cols);
}

void layout_free(Layout *layout)
{
    free(layout->starts);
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
    Square stored =
        layout->kind == LAYOUT_FULL ? start : symmetry_first_image(layout->board, start);
    const Square *found =
        bsearch(&stored, layout->starts, layout->tours, sizeof stored, compare_squares);
    assert(found);
    return (Source){(uint32_t)(found - layout->starts),
                    symmetry_between(layout->board, stored, start)};
}
