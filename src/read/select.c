/* Which of the attempts stand. */
#include "read/hunt.h"

#include <stdlib.h>

static int by_rank(const void *one, const void *other)
{
    const Attempt *a = one, *b = other;
    return (a->rank != b->rank ? a->rank < b->rank : a->order > b->order) ? 1 : -1;
}

static int by_place(const void *one, const void *other)
{
    return ((const Attempt *)one)->first > ((const Attempt *)other)->first ? 1 : -1;
}

/* By merit; then one that begins where it should; then one without a fault. */
static uint32_t rank_of(const Attempt *attempt, Square start, bool opening)
{
    Square first = attempt->path[0];
    bool expected =
        first != NO_SQUARE && (first == start || (opening && is_knight_move(start, first)));
    return 4 * attempt->merit + 2U * expected + (attempt->merit + 1 == attempt->count);
}

/* Is it a wrong tour, and not a board on the way? A grid with one 0 could be either, so that counts
 * as on the way only if it is legal so far, beside a whole grid from 1. */
static bool is_wrong_tour(const Attempt *attempt, bool beside_grid_from_one)
{
    uint32_t length = attempt->board.length;
    bool zero = false;
    for (uint32_t at = attempt->first; attempt->notation == GRID && at <= attempt->last; at++)
        zero |= attempt->values[at].kind == NUMBER && attempt->values[at].number == 0;
    bool on_the_way = beside_grid_from_one && attempt->merit + 1 == attempt->count;
    return 2 * attempt->merit >= length &&
           (attempt->count >= length || (attempt->count + 1 == length && zero && !on_the_way));
}

void select_attempts(Hunt *hunt, const Request *request)
{
    Board board = request->board;
    hunt_pass(hunt, board, WHOLE_TOURS);
    if (board.rows != board.cols && !board.holes)
        hunt_pass(hunt, rectangle(board.cols, board.rows), WHOLE_TOURS);
    size_t kept = hunt->count;
    hunt_pass(hunt, board, NEAR_MISSES);
    if (hunt->count == 0)
        hunt_pass(hunt, board, BEGINNINGS);
    if (hunt->count == 0)
        return;
    bool from_one = false;
    Attempt *attempts = hunt->attempts, *end = attempts + hunt->count;
    for (Attempt *attempt = attempts; attempt < end; attempt++) {
        from_one |= attempt->whole && attempt->notation == GRID && attempt->base == 1;
        attempt->rank = rank_of(attempt, request->start, hunt->opening);
    }
    qsort(attempts + kept, hunt->count - kept, sizeof *attempts, by_rank);
    for (Attempt *attempt = attempts + kept; attempt < end; attempt++)
        if (hunt_claim(hunt, attempt) && (kept == 0 || is_wrong_tour(attempt, from_one)))
            attempts[kept++] = *attempt;
        else
            attempt_free(attempt);
    qsort(attempts, hunt->count = kept, sizeof *attempts, by_place);
}
