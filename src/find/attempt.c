#include "find/attempt.h"

#include "base/numbers.h"
#include "base/xalloc.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* So many moves in a row come by chance about once in 1000 places. */
    RUN = 3,
    /* With this credit a text is a grid of steps for sure, and its cells need no more weighing. */
    CONVINCED = 64 * MOVE_CREDIT,
    /* So many values out of view may stand between two items. More could be a tour of their own. */
    MOST_BETWEEN = 9
};

Workspace workspace_for(Board board)
{
    size_t bytes = (board_area(board) + 1) * sizeof(Square); /* a text may have a step too many */
    return (Workspace){allocate_dirty(bytes, 1), memset(allocate_dirty(bytes, 1), 0, bytes), 0,
                       allocate_dirty(board_area(board), sizeof(bool))};
}

void workspace_free(Workspace workspace)
{
    free(workspace.path);
    free(workspace.marks);
    free(workspace.seen);
}

static INLINE bool has_run_at(const Reading *reading, uint32_t place)
{
    for (uint32_t move = 0; move < RUN; move++, place += reading->stride) {
        Square from = square_named(reading, place);
        if (from == NO_SQUARE ||
            !is_knight_move(from, square_named(reading, place + reading->stride)))
            return false;
    }
    return true;
}

bool is_promising(const Reading *reading, uint32_t *searched)
{
    if (reading->notation == GRID || reading->margin)
        return true;
    uint32_t out_of_patience = reading->first + FEW_FAULTS / MOVE_CREDIT * reading->stride;
    for (*searched = greater(*searched, reading->first); *searched <= out_of_patience; ++*searched)
        if (has_run_at(reading, *searched))
            return true;
    return false;
}

/* In "g1-f3 f3-e5", each move must set out from where the last one ended. */
static INLINE bool breaks_chain(const Reading *reading, uint32_t place)
{
    return square_named(reading, place - reading->width) !=
           square_named(reading, place - reading->stride);
}

/* Here and for a grid the reading is a copy, which can stay in registers. */
static void follow_path(const Reading reading, Attempt *attempt, Square *path, Patience patience)
{
    uint32_t index = index_at(&reading, reading.first), last = reading.first;
    uint32_t steps = 0, moves = 0;
    Square from = NO_SQUARE;
    for (int32_t credit = MOVE_CREDIT; steps < reading.board.length && credit >= -patience;) {
        uint32_t place = place_of(&reading, steps);
        if (place + reading.width > reading.view.size ||
            index_at(&reading, place + reading.width - 1) - index >
                place + reading.width - last + MOST_BETWEEN)
            break;
        bool unchained = reading.chained && steps > 1 && breaks_chain(&reading, place);
        Square to = unchained ? NO_SQUARE : square_named(&reading, place);
        if (is_knight_move(from, to)) {
            credit += MOVE_CREDIT;
            moves++;
        } else {
            credit -= to == NO_SQUARE ? 2 * MOVE_CREDIT : MOVE_CREDIT;
        }
        path[steps++] = from = to;
        last = place;
        index = index_at(&reading, place);
    }
    attempt->last = last;
    attempt->score = (Score){steps, .moves = moves};
}

/* The credit for a step on this square, by the steps before and after it that are known. */
static INLINE int32_t credit_for(Workspace workspace, uint32_t length, uint32_t step, Square square)
{
    int32_t credit = 0;
    for (uint32_t other = step - 1; other != step + 3; other += 2)
        if (other < length && workspace.marks[other] == workspace.stamp)
            credit += is_knight_move(square, workspace.path[other]) ? MOVE_CREDIT : -MOVE_CREDIT;
    return credit;
}

/* Puts a step of a grid on its square, and returns the credit for it. Steps past the last all count
 * as `length`. Without `weigh` it saves a cache miss, and overlooks a step that is there twice.
 * That is safe, since another step is then missing. */
static INLINE int32_t enter_step(Workspace workspace, uint32_t length, uint32_t step, Square square,
                                 bool weigh)
{
    bool twice = weigh && workspace.marks[step] == workspace.stamp;
    workspace.marks[step] = workspace.stamp;
    workspace.path[step] = twice ? NO_SQUARE : square;
    if (twice || step == length)
        return -2 * MOVE_CREDIT;
    return weigh ? credit_for(workspace, length, step, square) : 0;
}

/* The cells of a grid that hold a letter. */
typedef struct {
    Square squares[2];
    uint32_t count; /* more than two are empty cells, or no grid's */
} Letters;

/* A letter stands for the first step if that is missing, and else for the step after the last.
 * Returns the steps that there are then. */
static uint32_t enter_letters(Letters letters, Square *path, uint32_t steps, uint32_t length)
{
    if (letters.count > 2 || steps < 2)
        return steps;
    if (path[0] == NO_SQUARE && letters.count > 0) {
        uint32_t first = letters.count == 2 && !is_knight_move(letters.squares[0], path[1]);
        path[0] = letters.squares[first];
        letters.squares[0] = letters.squares[!first];
        letters.count--;
    }
    if (letters.count == 1 && steps < length &&
        (steps + 1 == length || is_knight_move(path[steps - 1], letters.squares[0])))
        path[steps++] = letters.squares[0];
    return steps;
}

/* A stray number on the other side of a tour of names must not join a grid, which would then hide
 * that tour. Marks for holes may stand between two cells in any number. */
static INLINE bool are_far_apart(const Reading *reading, uint32_t place, uint32_t later)
{
    uint32_t from = index_at(reading, place), to = index_at(reading, later);
    uint32_t most = later - place + MOST_BETWEEN, count = 0;
    if (to - from <= most)
        return false;
    for (uint32_t index = from; index < to && count <= most; index++)
        count += !(reading->view.values[index].traits & BLANK);
    return count > most;
}

/* Leaves the score at no steps if the text is no grid. */
static void follow_grid(const Reading reading, Attempt *attempt, Workspace workspace,
                        Patience patience)
{
    Board board = reading.board;
    uint32_t filled = 0, steps = 0, zeros = 0, last = reading.first;
    int32_t credit = 0;
    Letters letters = {};
    attempt->score = (Score){};
    for (GridCell cell = first_cell(&reading); in_bounds(board, cell.square);
         cell = next_cell(&reading, cell)) {
        if (!has_value(&reading, cell))
            continue;
        if (are_far_apart(&reading, last, cell.place)) {
            attempt->last = last;
            return;
        }
        bool hole = !on_board(board, cell.square);
        int32_t number = number_at(&reading, cell.place),
                least_step = hole ? 1 : (int32_t)reading.base;
        zeros += number == 0 && !hole;
        if (number >= least_step) {
            uint32_t step = lesser((uint32_t)number - reading.base, board.length);
            credit += enter_step(workspace, board.length, step, cell.square, credit < CONVINCED);
            steps = greater(steps, greater(++filled, step + 1));
        } else if (!hole) {
            credit--;
            if (reading.lettered && value_at(&reading, cell.place)->traits & LETTER)
                letters.squares[letters.count++ > 0] = cell.square;
        }
        last = cell.place;
        /* Several zeros are empty cells, so the steps count from 1. */
        if (credit < -patience || (zeros > 1 && reading.base == 0)) {
            attempt->last = last;
            return;
        }
    }
    for (uint32_t step = 0; step <= board.length; step++)
        workspace.path[step] =
            workspace.marks[step] == workspace.stamp ? workspace.path[step] : NO_SQUARE;
    attempt->last = last;
    if (reading.lettered && letters.count == 0) /* another view has this grid */
        return;
    steps = enter_letters(letters, workspace.path, lesser(steps, board.length + 1), board.length);
    attempt->score = (Score){steps, .zeros = zeros};
}

void attempt_follow(Attempt *attempt, Workspace *workspace, Patience patience)
{
    Board board = attempt->reading.board;
    assert(attempt->reading.first < attempt->reading.view.size);
    attempt->stamp = ++workspace->stamp;
    if (is_grid(attempt))
        follow_grid(attempt->reading, attempt, *workspace, patience);
    else
        follow_path(attempt->reading, attempt, workspace->path, patience);
    Score *score = &attempt->score;
    if (score->steps == board.length && is_tour(board, workspace->path, workspace->seen)) {
        score->squares = score->sound = board.length;
        score->moves = board.length - 1;
    }
}

void attempt_weigh(Attempt *attempt, Workspace *workspace)
{
    assert(attempt->stamp == workspace->stamp);
    Board board = attempt->reading.board;
    uint32_t stamp = attempt->stamp = ++workspace->stamp, squares = 0, moves = 0, sound = 0;
    Square square = NO_SQUARE;
    for (uint32_t step = 0; step < lesser(attempt->score.steps, board.length); step++) {
        Square from = square;
        square = on_board(board, workspace->path[step]) ? workspace->path[step] : NO_SQUARE;
        if (square == NO_SQUARE || workspace->marks[index_of(board, square)] == stamp)
            continue;
        workspace->marks[index_of(board, square)] = stamp;
        squares++;
        moves += from != NO_SQUARE && is_knight_move(from, square);
        sound += moves == step;
    }
    attempt->score.squares = squares;
    attempt->score.moves = moves;
    attempt->score.sound = sound;
}
