#include "read/attempt.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

static const Value *second_of_pair(const Value *value)
{
    while ((++value)->kind != NUMBER)
        continue;
    return value;
}

bool is_column_first(const Attempt *attempt, uint32_t item)
{
    bool headed = second_of_pair(attempt->values + item)->flags & COLUMN_FIRST;
    return attempt->notation >= ROW_COL ? attempt->notation == COL_ROW
                                        : headed == (attempt->notation == PAIRS);
}

Square square_named(const Attempt *attempt, uint32_t item)
{
    const Value *value = attempt->values + item;
    int64_t first = (int64_t)value->number + 1 - attempt->base;
    if (attempt->notation == LIST)
        return square_numbered(attempt->board, first);
    if (attempt->notation == CHESS)
        return chess_square(attempt->board, (char)value->letter, first);
    int64_t second = (int64_t)second_of_pair(value)->number + 1 - attempt->base;
    bool swapped = is_column_first(attempt, item);
    return square_in(attempt->board, swapped ? second : first, swapped ? first : second);
}

/* Negative for a cell that is empty. A hole may show 0 whatever the base. */
static int64_t step_in(const Attempt *attempt, uint32_t cell)
{
    int64_t number =
        attempt->items[cell] == NO_VALUE ? -1 : attempt->values[attempt->items[cell]].number;
    return number == 0 && attempt->board.holes && attempt->board.holes[cell]
               ? -1
               : number - attempt->base;
}

static void read_grid(Attempt *attempt)
{
    Board board = attempt->board;
    const Square twice = NO_SQUARE - 1;
    uint32_t cell = 0, filled = 0, highest = 0;
    memset(attempt->path, 0xFF, (board.length + 1) * sizeof(Square)); /* NO_SQUARE */
    for (Square square = 0; in_bounds(board, square); square = square_after(board, square)) {
        int64_t step = step_in(attempt, cell++);
        filled += step > 0; /* several cells with 0 are empty ones of a grid from 1 */
        if (step >= 0 && step < board.length) {
            attempt->path[step] = attempt->path[step] == NO_SQUARE ? square : twice;
            highest = greater(highest, (uint32_t)step + 1);
        } else if (step >= 0 && !on_board(board, square)) {
            attempt->path[board.length] = square;
        }
    }
    attempt->count = attempt->path[board.length] != NO_SQUARE
                         ? board.length + 1
                         : lesser(board.length, greater(filled + (filled > 0), highest));
}

void attempt_read(Attempt *attempt)
{
    Board board = attempt->board;
    bool grid = attempt->notation == GRID;
    Square *path = attempt->path =
        allocate_dirty((grid ? board.length : attempt->count) + 1, sizeof *path);
    if (grid)
        read_grid(attempt);
    for (uint32_t step = 0; !grid && step < attempt->count; step++)
        path[step] = square_named(attempt, attempt->items[step]);
    attempt->whole = (grid ? attempt->count == board.length : attempt->count >= board.length) &&
                     is_tour(board, path);
}

uint32_t attempt_weigh(Attempt *attempt)
{
    Board board = attempt->board;
    const Square *path = attempt->path;
    bool *seen = allocate(board_area(board), sizeof *seen);
    uint32_t merit = 0, squares = 0;
    for (uint32_t step = 0; step < attempt->count; step++)
        if (on_board(board, path[step]) && !seen[index_of(board, path[step])]) {
            seen[index_of(board, path[step])] = true;
            squares++;
            merit += step > 0 && is_knight_move(path[step - 1], path[step]);
        }
    free(seen);
    attempt->merit = merit;
    return squares;
}

void attempt_free(Attempt *attempt)
{
    free(attempt->items);
    free(attempt->path);
}

typedef struct {
    char text[48];
} Name;

/* A square as the text would write it; or NO_SQUARE as the values from `item` on do. */
static Name name_of(const Attempt *attempt, uint32_t item, Square square)
{
    Name name = {"a fraction, or a number of ten digits or more"};
    Board board = attempt->board;
    const Value *value = attempt->values + item;
    bool known = square != NO_SQUARE, pair = attempt->notation >= PAIRS;
    int32_t row = (int32_t)row_of(square) + attempt->base,
            col = (int32_t)col_of(square) + attempt->base;
    int32_t one = value->number, two = pair ? second_of_pair(value)->number : 0;
    if (known && pair) {
        one = is_column_first(attempt, item) ? col : row;
        two = row + col - one;
    }
    if (attempt->notation == GRID)
        snprintf(name.text, sizeof name, "row %u column %u", row_of(square) + 1,
                 col_of(square) + 1);
    else if (!known && (abs(one) >= HUGE_NUMBER || abs(two) >= HUGE_NUMBER))
        return name;
    else if (pair)
        snprintf(name.text, sizeof name, "(%d,%d)", one, two);
    else if (attempt->notation == CHESS)
        snprintf(name.text, sizeof name, "%c%d", known ? 'a' + (int)col_of(square) : value->letter,
                 known ? (int32_t)chess_rank(board, square) : one);
    else
        snprintf(name.text, sizeof name, "square %d",
                 known ? (int32_t)index_of(board, square) + attempt->base : one);
    return name;
}

/* For a step that a grid has on two squares, or on none. */
static void explain_gap(const Attempt *attempt, uint32_t item, uint32_t step, Name *before,
                        Failure *failure)
{
    Name holders[2];
    uint32_t found = 0, label = step + (uint32_t)attempt->base;
    for (uint32_t cell = 0; cell < board_area(attempt->board) && found < 2; cell++)
        if (step_in(attempt, cell) == step)
            holders[found++] = name_of(attempt, item, square_of(attempt->board, cell));
    if (found == 2)
        failure_set(failure, FAILED_WRONG, "step %u is on both %s and %s", label, holders[0].text,
                    holders[1].text);
    else
        failure_set(failure, FAILED_WRONG, "step %u is on no square%s%s", label,
                    step > 0 ? ", so the path ends at " : "", step > 0 ? before->text : "");
}

uint32_t attempt_explain(const Attempt *attempt, const Request *request, Fault fault,
                         Failure *failure)
{
    Board board = attempt->board;
    const Square *path = attempt->path;
    bool grid = attempt->notation == GRID,
         beyond = fault.kind == FAULT_NONE || fault.kind > FAULT_NO_MOVE;
    uint32_t at = fault.kind == FAULT_WRONG_START ? 0 : fault.step - beyond, back = at - (at > 0);
    uint32_t first = grid ? (uint32_t)attempt->base : 1, step = first + at;
    Square shown = in_bounds(board, path[at]) ? path[at] : path[back];
    uint32_t item = !grid                     ? attempt->items[at]
                    : in_bounds(board, shown) ? attempt->items[index_of(board, shown)]
                                              : attempt->first;
    Name here = name_of(attempt, item, path[at]), before = name_of(attempt, item, path[back]);
    Square wanted = fault.kind == FAULT_WRONG_START ? request->start
                    : fault.kind == FAULT_WRONG_END ? request->demands.end
                                                    : path[0];
    Name other = name_of(attempt, item, wanted);
    if (fault.kind == FAULT_NONE)
        failure_set(failure, FAILED_WRONG,
                    "unfinished: the path stops at step %u, on %s, with %u of %u squares", step,
                    here.text, fault.step, board.length);
    else if (fault.kind == FAULT_OFF_BOARD && in_bounds(board, path[at]))
        failure_set(failure, FAILED_WRONG, "step %u is %s, which is a hole", step, here.text);
    else if (fault.kind == FAULT_OFF_BOARD && grid)
        explain_gap(attempt, item, at, &before, failure);
    else if (fault.kind == FAULT_OFF_BOARD)
        failure_set(failure, FAILED_WRONG, "step %u is %s, which is off the %ux%u board", step,
                    here.text, board.rows, board.cols);
    else if (fault.kind == FAULT_REPEAT)
        failure_set(failure, FAILED_WRONG, "step %u returns to %s, already visited at step %u",
                    step, here.text, first + path_find(path, path[at]));
    else if (fault.kind == FAULT_NO_MOVE)
        failure_set(failure, FAILED_WRONG, "step %u, from %s to %s, is not a knight's move", step,
                    before.text, here.text);
    else if (fault.kind == FAULT_NOT_CLOSED)
        failure_set(failure, FAILED_WRONG,
                    "the tour is not closed: step %u ends on %s, not a knight's move from %s", step,
                    here.text, other.text);
    else
        failure_set(failure, FAILED_WRONG, "step %u is %s, but the %s should be %s", step,
                    here.text, fault.kind == FAULT_WRONG_END ? "end" : "start", other.text);
    return item;
}
