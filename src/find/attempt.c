#include "find/attempt.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

enum { MOVE = 8, CONVINCED = 64 * MOVE }; /* credit */
enum { RUN = 3 };                         /* moves in a row, which come by chance once in 1000 */
enum { MOST_BETWEEN = 9 }; /* values of other kinds between two steps: too few to be a tour */

Trail trail_for(Board board)
{
    size_t bytes = (board_area(board) + 1) * sizeof(Square);
    return (Trail){allocate_dirty(bytes, 1), memset(allocate_dirty(bytes, 1), 0, bytes), 0};
}

void trail_free(Trail trail)
{
    free(trail.path);
    free(trail.visits);
}

bool is_promising(Attempt *reading)
{
    uint32_t stride = reading->stride, near = reading->first + FEW_FAULTS / MOVE * stride;
    if (reading->notation == GRID || reading->margin)
        return true;
    for (reading->run = greater(reading->run, reading->first); reading->run <= near; reading->run++)
        for (uint32_t at = reading->run;; at += stride) {
            if (at == reading->run + RUN * stride)
                return true;
            Square from = square_named(reading, at);
            if (from == NO_SQUARE || !is_knight_move(from, square_named(reading, at + stride)))
                break;
        }
    return false;
}

/* The attempt comes and goes as a copy, which can stay in registers. */
static Attempt follow_path(Attempt attempt, Square *path, Patience patience)
{
    uint32_t index = attempt.view[attempt.first],
             reach = attempt.stride + attempt.width + MOST_BETWEEN;
    Square from = NO_SQUARE;
    for (int32_t credit = MOVE; attempt.count < attempt.board.length && credit >= -patience;) {
        uint32_t at = place_of(&attempt, attempt.count);
        if (at + attempt.width > attempt.size ||
            attempt.view[at + attempt.width - 1] - index > reach)
            break;
        bool apart = attempt.chained && attempt.count > 1 &&
                     square_named(&attempt, at - attempt.width) !=
                         square_named(&attempt, at - attempt.stride);
        Square to = path[attempt.count++] = apart ? NO_SQUARE : square_named(&attempt, at);
        credit += is_knight_move(from, to) ? MOVE : -MOVE * (1 + (to == NO_SQUARE));
        attempt.merit += is_knight_move(from, to);
        attempt.last = at;
        index = attempt.view[at];
        from = to;
    }
    return attempt;
}

/* Puts a step of a grid on a square, and returns the credit for it. Not to `weigh` it saves
 * a cache miss: a step that is there twice leaves another out, which shows later. */
static INLINE int32_t enter_step(Trail trail, uint32_t length, uint32_t step, Square square,
                                 bool weigh)
{
    bool twice = weigh && trail.visits[step] == trail.stamp;
    trail.visits[step] = trail.stamp;
    trail.path[step] = twice ? NO_SQUARE : square;
    int32_t moves = 0;
    for (uint32_t other = step - 1; weigh && other != step + 3; other += 2)
        if (other < length && trail.visits[other] == trail.stamp)
            moves += is_knight_move(square, trail.path[other]) ? 1 : -1;
    return MOVE * (twice || step == length ? -2 : moves);
}

static Attempt follow_grid(Attempt attempt, Trail trail, Patience patience)
{
    Board board = attempt.board;
    uint32_t at = attempt.first, filled = 0, count = 0;
    int32_t credit = 0;
    if (board.length > 1 && attempt.view[at + 1] - attempt.view[at] > MOST_BETWEEN)
        return attempt; /* it would hide a tour of names after a stray number */
    for (Square square = 0; in_bounds(board, square); square = square_after(board, square)) {
        at += col_of(square) == 0 && square > 0 ? attempt.margin : 0;
        bool hole = !on_board(board, square);
        if (hole && attempt.packed)
            continue;
        int32_t number = number_at(&attempt, at);
        attempt.zeros += number == 0 && !hole;
        if (number >= (hole || attempt.base)) {
            uint32_t step = lesser((uint32_t)number - attempt.base, board.length);
            credit += enter_step(trail, board.length, step, square, credit < CONVINCED);
            count = greater(count, greater(++filled, step + 1));
        } else {
            credit -= !hole;
        }
        attempt.last = at;
        at += attempt.stride;
        if (credit < -patience || (attempt.zeros > 1 && !attempt.base)) /* they are empty cells */
            return attempt;
    }
    for (uint32_t step = 0; step <= board.length; step++)
        trail.path[step] = trail.visits[step] == trail.stamp ? trail.path[step] : NO_SQUARE;
    attempt.count = lesser(count, board.length + 1);
    return attempt;
}

void attempt_follow(Attempt *attempt, Trail *trail, Patience patience)
{
    uint32_t length = attempt->board.length;
    attempt->stamp = ++trail->stamp;
    attempt->count = attempt->zeros = attempt->merit = 0;
    *attempt = attempt->notation == GRID ? follow_grid(*attempt, *trail, patience)
                                         : follow_path(*attempt, trail->path, patience);
    bool whole = attempt->count == length && is_tour(attempt->board, trail->path);
    attempt->squares = attempt->sound = whole ? length : 0;
    attempt->merit = whole ? length - 1 : attempt->merit;
}

void attempt_weigh(Attempt *attempt, Trail *trail)
{
    Board board = attempt->board;
    uint32_t stamp = attempt->stamp = ++trail->stamp, squares = 0, merit = 0, sound = 0;
    Square square = NO_SQUARE;
    for (uint32_t step = 0; step < lesser(attempt->count, board.length); step++) {
        Square from = square;
        square = on_board(board, trail->path[step]) ? trail->path[step] : NO_SQUARE;
        if (square == NO_SQUARE || trail->visits[index_of(board, square)] == stamp)
            continue;
        trail->visits[index_of(board, square)] = stamp;
        squares++;
        merit += is_knight_move(from, square) && from != NO_SQUARE;
        sound += merit == step;
    }
    attempt->squares = squares;
    attempt->merit = merit;
    attempt->sound = sound;
}
