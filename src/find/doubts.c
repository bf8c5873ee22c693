#include "find/doubts.h"

#include "base/xalloc.h"
#include "find/diagnosis.h"
#include "find/form.h"
#include "find/separators.h"

#include <stdlib.h>

/* Counted from 0, a closed tour may have its return written over its start, as step N. That reads
 * as the same tour from 1, begun one square later. Counted from 1, it has N + 1 in place of 1. */
static bool may_return_on_start(const Attempt *attempt, const Square *path, Square start)
{
    Board board = attempt->reading.board;
    if (is_whole(attempt))
        return attempt->reading.base == 1 && board.length > 1 && path[board.length - 1] == start &&
               tour_is_closed(board, path);
    return attempt->score.steps > board.length && path[0] == NO_SQUARE &&
           path_check(board, path + 1, board.length).kind == FAULT_NONE &&
           tour_is_closed(board, path + 1);
}

/* Is there a line without values between two of its own? */
static bool has_gap(const Attempt *attempt)
{
    for (uint32_t place = attempt->reading.first; place < attempt->last; place++)
        if (value_at(&attempt->reading, place + 1)->line >
            value_at(&attempt->reading, place)->line + 1)
            return true;
    return false;
}

static bool grid_is_clear(const Attempt *attempt, const Square *path, Wanted wanted, uint32_t *line,
                          Failure *failure)
{
    const Reading *reading = &attempt->reading;
    if (may_return_on_start(attempt, path, wanted.request->start))
        return FAIL(failure, FAILED_MALFORMED,
                    "this may be a closed tour whose return is written over its start; leave the "
                    "first step there");
    if (is_in_shape(attempt) || share_line(reading, reading->first, attempt->last))
        return true;
    uint32_t width = cells_on_each_line(attempt);
    if (width > 1 && width != reading->board.cols && wanted.notation != GRID)
        return FAIL(failure, FAILED_AMBIGUOUS,
                    "the lines of this grid have %u cells, but a row of %ux%u has %u", width,
                    reading->board.rows, reading->board.cols, reading->board.cols);
    if (width > 0 || (is_whole(attempt) && !has_gap(attempt)))
        return true;
    if (is_whole(attempt))
        return FAIL(failure, FAILED_MALFORMED,
                    "these numbers make a tour, but may be parts of two paths; set the tour apart");
    /* A cell too few or too many moves all later ones, and so makes faults that are not there. */
    const Value *first = value_at(reading, reading->first),
                *last = value_at(reading, attempt->last);
    return has_no_joined_numbers(first, (uint32_t)(last - first) + 1, reading->board, line,
                                 failure) &&
           FAIL(failure, FAILED_MALFORMED,
                "this grid is no tour as it stands, but its lines are not rows of %u cells",
                reading->board.cols);
}

/* A number that is one more than its like in the item before only counts the steps. */
static bool is_step_number(const Reading *reading, uint32_t place)
{
    uint32_t stride = reading->stride;
    int32_t number = value_at(reading, place)->number;
    return stride > reading->width && reading->notation == LIST &&
           (number == value_at(reading, place - stride)->number + 1 ||
            number == value_at(reading, place + stride)->number - 1);
}

/* Does the text name each square that a path lacks? Then the path may go on in a way that no
 * reading follows: after a line of other numbers, or in the next column of a table. */
static bool has_the_other_squares(const Attempt *attempt, const Square *path)
{
    const Reading *reading = &attempt->reading;
    Board board = reading->board;
    bool *named = allocate(board_area(board), sizeof *named);
    uint32_t count = 0, steps = attempt->score.steps;
    for (uint32_t at = 0; at + reading->width <= steps + reading->view.size; at++) {
        uint32_t place = at - steps; /* the path's own squares come first */
        if (at >= steps && is_step_number(reading, place))
            continue;
        Square square = at < steps ? path[at] : square_named(reading, place);
        if (on_board(board, square) && !named[index_of(board, square)]) {
            named[index_of(board, square)] = true;
            count++;
        }
    }
    free(named);
    return count == board.length;
}

static bool path_is_clear(const Attempt *attempt, const Square *path, Wanted wanted,
                          Failure *failure)
{
    const Reading *reading = &attempt->reading;
    uint32_t steps = attempt->score.steps, length = reading->board.length, off_board = 0;
    if (is_whole(attempt) || wanted.opening)
        return true;
    if (steps < length && has_the_other_squares(attempt, path))
        return FAIL(failure, FAILED_AMBIGUOUS,
                    "a path of %u steps begins here, but there are values for a whole tour; give "
                    "its steps in order, with no numbers between",
                    steps);
    /* One number among pairs, such as a count of nodes, puts all later pairs out of step. */
    uint32_t faulty = attempt->score.sound;
    if (faulty > 0 && faulty + 1 < steps &&
        !(halves_are_alike(reading, faulty, 0) &&
          share_line(reading, place_of(reading, faulty),
                     place_of(reading, faulty) + reading->width - 1)))
        return FAIL(failure, FAILED_MALFORMED,
                    "pairs begin here, but after %u of them comes a number that is no pair's",
                    faulty);
    /* A program may step off the board now and then, but not this often. */
    for (uint32_t step = 0; step < steps; step++)
        off_board += square_named(reading, place_of(reading, step)) == NO_SQUARE;
    return wanted.notation != ANY_NOTATION || off_board <= 2 || 8 * off_board <= steps ||
           FAIL(failure, FAILED_AMBIGUOUS,
                "a path begins here, but %u of its %u steps are no squares of %ux%u; it may be for "
                "another board, or in another notation",
                off_board, steps, reading->board.rows, reading->board.cols);
}

bool is_beyond_doubt(const Attempt *attempt, const Square *path, Wanted wanted, uint32_t *line,
                     Failure *failure)
{
    const Reading *reading = &attempt->reading;
    if (attempt->doubt == TOUR_IN_BOTH_ORDERS && missed_demand(wanted.request, path) == FAULT_NONE)
        return FAIL(
            failure, FAILED_AMBIGUOUS,
            "the pairs are a tour in both orders, and the demands hold only if the %s is first",
            is_column_first(reading, reading->first) ? "column" : "row");
    if (attempt->doubt == MAY_BE_PADDED)
        return FAIL(failure, FAILED_MALFORMED,
                    "this is a wrong tour, or else part of a tour and a number of something else; "
                    "set each path apart");
    if (attempt->doubt == MAY_BE_ON_THE_WAY)
        return FAIL(
            failure, FAILED_MALFORMED,
            "this grid is a board with one square to go, or else a tour from 0 with a wrong "
            "first move; leave it out, or mark empty squares with a dot");
    return is_grid(attempt) ? grid_is_clear(attempt, path, wanted, line, failure)
                            : path_is_clear(attempt, path, wanted, failure);
}
