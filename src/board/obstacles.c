#include "board/obstacles.h"

#include "base/alloc.h"
#include "board/existence.h"

#include <stdlib.h>
#include <string.h>

static Reason just(ReasonKind kind)
{
    return (Reason){.kind = kind};
}

/* With the squares of this colour, and those of the other. */
static Reason with_colours(ReasonKind kind, Board board, uint32_t colour)
{
    uint32_t own =
        (uint32_t)((int32_t)board.length + (colour == 0 ? board.balance : -board.balance)) / 2;
    return (Reason){kind, .counts = {own, board.length - own}};
}

/* A tour has as many squares of its first colour as of the other, or one more. */
static bool has_the_colour(Board board, Square square, ReasonKind if_not, Failure *failure)
{
    Reason reason = with_colours(if_not, board, colour_of(square));
    return reason.counts[0] >= reason.counts[1] || passes(board, reason, failure);
}

bool board_passes_rules(Board board, Demands demands, Failure *failure)
{
    if (!board.holes &&
        !passes(board, just(demands.closed ? why_no_closed_tour(board) : why_no_tours(board)),
                failure))
        return false;
    if (abs(board.balance) > (demands.closed ? 0 : 1))
        return passes(board, with_colours(UNEQUAL_COLOURS, board, 0), failure);
    if (demands.end == NO_SQUARE)
        return true;
    Reason of_the_end = {board.holes ? NO_REASON : why_no_tour_from(board, demands.end),
                         .squares = {demands.end}, .of_the_end = true};
    return has_the_colour(board, demands.end, END_OF_RARER_COLOUR, failure) &&
           passes(board, of_the_end, failure);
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
        return passes(board, just(IS_A_HOLE), failure);
    if (!board_passes_rules(board, request->demands, failure) ||
        (!board.holes && !passes(board, just(why_no_tour_from(board, start)), failure)) ||
        !has_the_colour(board, start, START_OF_RARER_COLOUR, failure))
        return false;
    if (end == NO_SQUARE)
        return true;
    if (end == start && board.length > 1)
        return passes(board, just(END_IS_START), failure);
    if (colour_of(end) != last_colour(request))
        return passes(board, with_colours(END_OF_THE_STARTS_COLOUR, board, 0), failure);
    return may_end_on(request, end) || passes(board, just(END_IS_NO_MOVE_AWAY), failure);
}

/* The squares that the opening leaves, with a margin that no move crosses. */
enum { BLOCKED, UNSEEN, SEEN, MARGIN = 2 };

typedef struct {
    Board board;
    uint32_t width;
    uint8_t *marks;
    uint32_t *queue;
    uint32_t reached, dead_ends;
    Square named[NAMED_SQUARES];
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

static void mark_free_squares(Flood flood, const Request *request)
{
    Board board = request->board;
    for (uint32_t row = 0; row < board.rows; row++) {
        uint8_t *marks =
            memset(flood.marks + spot_of(&flood, square_at(row, 0)), UNSEEN, board.cols);
        for (uint32_t col = 0; board.holes && col < board.cols; col++)
            marks[col] = board.holes[row * board.cols + col] ? BLOCKED : UNSEEN;
    }
    for (uint32_t step = 0; step < request->moves; step++)
        flood.marks[spot_of(&flood, opening_square(request, step))] = BLOCKED;
}

/* Visits what the knight can reach, and notes the squares that it can enter but not leave. */
static void flood_from(Flood *flood, Square knight)
{
    uint32_t jumps[DIRECTIONS], *queue = flood->queue;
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
        if (exits == 1 && at > 0 && flood->dead_ends++ < NAMED_SQUARES)
            flood->named[flood->dead_ends - 1] = square_on(flood, from);
    }
    flood->reached = count;
}

static Reason reason_after(const Flood *flood, const Request *request)
{
    Board board = flood->board;
    if (flood->reached + request->moves < board.length) {
        const uint8_t *unseen =
            memchr(flood->marks, UNSEEN, (size_t)flood->width * (board.rows + 2 * MARGIN));
        return (Reason){OUT_OF_REACH,
                        .squares = {square_on(flood, (size_t)(unseen - flood->marks))}};
    }
    Reason reason = {NO_REASON, .counts = {flood->dead_ends}};
    memcpy(reason.squares, flood->named, sizeof reason.squares);
    if (flood->dead_ends != 1)
        reason.kind = flood->dead_ends > 1 ? DEAD_ENDS : NO_REASON;
    else if (request->demands.closed && request->moves == 0 && board.length > 2)
        reason.kind = DEAD_END_IN_CYCLE;
    else if (colour_of(flood->named[0]) != last_colour(request))
        reason.kind = DEAD_END_OF_WRONG_COLOUR;
    else if (!may_end_on(request, flood->named[0]))
        reason.kind = DEAD_END_IS_NOT_THE_END;
    return reason;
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
            return passes(board, (Reason){END_IN_OPENING, .counts = {step + 1}}, failure);
    Flood flood = {board, .width = board.cols + 2 * MARGIN};
    flood.marks = calloc(flood.width, board.rows + 2 * MARGIN);
    flood.queue = malloc_array(board.length + 1, sizeof *flood.queue);
    bool passed = (flood.marks && flood.queue) || no_memory(failure);
    if (passed) {
        mark_free_squares(flood, request);
        flood_from(&flood, opening_square(request, request->moves));
        passed = passes(board, reason_after(&flood, request), failure);
    }
    if (flood.dead_ends == 1)
        *end = flood.named[0];
    free(flood.marks);
    free(flood.queue);
    return passed;
}

bool ruled_out(Board board, Failure *failure)
{
    return passes(board, just(RULED_OUT), failure);
}

void explain_no_tour(const Request *request, Failure *failure)
{
    Square end = NO_SQUARE;
    if (passes_obstacles(request, &end, failure))
        ruled_out(request->board, failure);
}
