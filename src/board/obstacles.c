#include "board/obstacles.h"

#include "base/memory.h"
#include "board/existence.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char text[48];
} Name;

static Name name_of(Board board, Square square)
{
    Name name;
    snprintf(name.text, sizeof name, "square %u (%u,%u)", number_of(board, square),
             row_of(square) + 1, col_of(square) + 1);
    return name;
}

static bool passes(const char *reason, Failure *failure)
{
    return !reason || FAIL(failure, FAILED_NO_TOUR, "%s", reason);
}

static uint32_t squares_of_colour(Board board, uint32_t colour)
{
    return (uint32_t)((int32_t)board.length + (colour == 0 ? board.balance : -board.balance)) / 2;
}

/* A tour has as many squares of its first colour as of the other, or one more. */
static bool has_the_colour(Board board, Square square, const char *which, Failure *failure)
{
    uint32_t own = squares_of_colour(board, colour_of(square)), other = board.length - own;
    return own >= other || FAIL(failure, FAILED_NO_TOUR,
                                "a knight alternates colours, but the board has %u square%s of the "
                                "%s's colour and %u of the other",
                                own, plural(own), which, other);
}

bool board_passes_rules(Board board, Demands demands, Failure *failure)
{
    if (!board.holes &&
        !passes(demands.closed ? why_no_closed_tour(board) : why_no_tours(board), failure))
        return false;
    if (abs(board.balance) > (demands.closed ? 0 : 1))
        return FAIL(failure, FAILED_NO_TOUR,
                    "a knight alternates colours, but the board has %u square%s of one and %u of "
                    "the other",
                    squares_of_colour(board, 0), plural(squares_of_colour(board, 0)),
                    squares_of_colour(board, 1));
    if (demands.end == NO_SQUARE)
        return true;
    const char *reason = board.holes ? NULL : why_no_tour_from(board, demands.end);
    return has_the_colour(board, demands.end, "end", failure) &&
           (!reason || FAIL(failure, FAILED_NO_TOUR, "no tour ends on %s, as none starts there: %s",
                            name_of(board, demands.end).text, reason));
}

/* Every move changes the colour, and a tour has length - 1 of them. */
static uint32_t last_colour(const Request *request)
{
    return colour_of(request->start) ^ (request->board.length - 1) % 2;
}

bool passes_rules(const Request *request, Failure *failure)
{
    Board board = request->board;
    Square start = request->start, end = request->demands.end;
    if (!on_board(board, start))
        return FAIL(failure, FAILED_NO_TOUR, "it is a hole");
    if (!board_passes_rules(board, request->demands, failure) ||
        (!board.holes && !passes(why_no_tour_from(board, start), failure)) ||
        !has_the_colour(board, start, "start", failure))
        return false;
    if (end == NO_SQUARE)
        return true;
    if (end == start && board.length > 1)
        return FAIL(failure, FAILED_NO_TOUR, "a tour cannot end on its own start");
    if (colour_of(end) != last_colour(request))
        return FAIL(failure, FAILED_NO_TOUR,
                    "a knight alternates colours and the board has %u squares of each, so the end "
                    "cannot have the colour of the start",
                    board.length / 2);
    return may_end_on(request, end) ||
           FAIL(failure, FAILED_NO_TOUR, "the end is not a knight's move from the start");
}

/* The squares that the opening leaves, with a margin that no move crosses. */
enum { BLOCKED, UNSEEN, SEEN, MARGIN = 2, NAMED_DEAD_ENDS = 3 };

typedef struct {
    Board board;
    uint32_t width;
    uint8_t *marks;
    uint32_t reached, dead_ends;
    Square named[NAMED_DEAD_ENDS];
} Flood;

static uint32_t spot_of(const Flood *flood, Square square)
{
    return (row_of(square) + MARGIN) * flood->width + col_of(square) + MARGIN;
}

static Square square_on(const Flood *flood, size_t spot)
{
    return square_at((uint32_t)(spot / flood->width - MARGIN),
                     (uint32_t)(spot % flood->width - MARGIN));
}

static Flood flood_begin(const Request *request)
{
    Board board = request->board;
    Flood flood = {board, .width = board.cols + 2 * MARGIN};
    flood.marks = allocate((size_t)flood.width * (board.rows + 2 * MARGIN), 1);
    for (uint32_t row = 0; row < board.rows; row++) {
        uint8_t *marks =
            memset(flood.marks + spot_of(&flood, square_at(row, 0)), UNSEEN, board.cols);
        for (uint32_t col = 0; board.holes && col < board.cols; col++)
            marks[col] = board.holes[row * board.cols + col] ? BLOCKED : UNSEEN;
    }
    for (uint32_t step = 0; step < request->moves; step++)
        flood.marks[spot_of(&flood, opening_square(request, step))] = BLOCKED;
    return flood;
}

/* Visits what the knight can reach, and notes the squares that it can enter but not leave. */
static void flood_from(Flood *flood, Square knight)
{
    uint32_t jumps[DIRECTIONS], *queue = allocate_dirty(flood->board.length + 1, sizeof *queue);
    for (uint32_t direction = 0; direction < DIRECTIONS; direction++)
        jumps[direction] = spot_of(flood, square_at(2, 2) + move_towards(direction)) -
                           spot_of(flood, square_at(2, 2));
    uint8_t *marks = flood->marks;
    uint32_t count = 1;
    queue[0] = spot_of(flood, knight);
    marks[queue[0]] = SEEN;
    for (uint32_t at = 0; at < count; at++) {
        uint32_t exits = 0, from = queue[at];
        for (uint32_t direction = 0; direction < DIRECTIONS; direction++) {
            uint32_t next = queue[count] = from + jumps[direction], mark = marks[next];
            count += mark == UNSEEN;
            exits += mark != BLOCKED;
            marks[next] = mark == BLOCKED ? BLOCKED : SEEN;
        }
        if (exits == 1 && at > 0 && flood->dead_ends++ < NAMED_DEAD_ENDS)
            flood->named[flood->dead_ends - 1] = square_on(flood, from);
    }
    flood->reached = count;
    free(queue);
}

static bool flood_passes(const Flood *flood, const Request *request, Failure *failure)
{
    Board board = flood->board;
    const Square *named = flood->named;
    if (flood->reached + request->moves < board.length) {
        const uint8_t *unseen =
            memchr(flood->marks, UNSEEN, (size_t)flood->width * (board.rows + 2 * MARGIN));
        return FAIL(failure, FAILED_NO_TOUR, "the knight cannot reach %s",
                    name_of(board, square_on(flood, (size_t)(unseen - flood->marks))).text);
    }
    if (flood->dead_ends > 1) {
        bool third = flood->dead_ends >= NAMED_DEAD_ENDS;
        return FAIL(failure, FAILED_NO_TOUR,
                    "a tour has one end, but there are %u dead ends: %s, %s%s%s%s",
                    flood->dead_ends, name_of(board, named[0]).text, name_of(board, named[1]).text,
                    third ? ", " : "", third ? name_of(board, named[2]).text : "",
                    flood->dead_ends > NAMED_DEAD_ENDS ? ", ..." : "");
    }
    if (flood->dead_ends == 0)
        return true;
    const char *objection = NULL;
    if (request->demands.closed && request->moves == 0 && board.length > 2)
        objection = "a closed tour passes through every square";
    else if (colour_of(named[0]) != last_colour(request))
        objection = "the last square must have the other colour";
    else if (!may_end_on(request, named[0]))
        objection = "the tour must end elsewhere";
    return !objection || FAIL(failure, FAILED_NO_TOUR, "%s is a dead end, but %s",
                              name_of(board, named[0]).text, objection);
}

bool passes_obstacles(const Request *request, Square *end, Failure *failure)
{
    Board board = request->board;
    *end = request->demands.end;
    if (!passes_rules(request, failure))
        return false;
    if (!board.holes && request->moves == 0)
        return true;
    for (uint32_t step = 0; step <= request->moves && step + 1 < board.length; step++)
        if (opening_square(request, step) == *end)
            return FAIL(failure, FAILED_NO_TOUR, "the opening visits the end at step %u", step + 1);
    Flood flood = flood_begin(request);
    flood_from(&flood, opening_square(request, request->moves));
    bool passed = flood_passes(&flood, request, failure);
    if (flood.dead_ends == 1)
        *end = flood.named[0];
    free(flood.marks);
    return passed;
}

void explain_no_tour(const Request *request, Failure *failure)
{
    Square end = NO_SQUARE;
    if (passes_obstacles(request, &end, failure))
        failure_set(failure, FAILED_NO_TOUR, RULED_OUT);
}
