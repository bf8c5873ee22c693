/* What can be asked of a tour. */
#ifndef KTOUR_REQUEST_H
#define KTOUR_REQUEST_H

#include "board/board.h"

/* What all the tours of a table have in common. */
typedef struct {
    Square end;    /* or NO_SQUARE for any */
    bool closed;   /* the end is a move from the start */
    uint32_t seed; /* chooses among the tours; 0 for the usual one */
} Demands;

constexpr Demands NO_DEMANDS = {.end = NO_SQUARE};

/* Then one closed tour serves every start, as it passes through them all. */
static inline bool asks_for_any_cycle(Demands demands)
{
    return demands.closed && demands.end == NO_SQUARE;
}

static inline bool is_plain(Board board, Demands demands)
{
    return !board.holes && demands.end == NO_SQUARE && !demands.closed && demands.seed == 0;
}

typedef struct {
    Board board;
    Square start; /* for a check, NO_SQUARE is any */
    Demands demands;
    const Square *opening; /* the squares that follow the start: a legal path */
    uint32_t moves;        /* how many of those */
} Request;

static inline Request request_for(Board board, Square start, Demands demands)
{
    return (Request){board, start, demands, nullptr, 0};
}

/* The square at a step that the request fixes: up to `moves`. */
static inline Square opening_square(const Request *request, uint32_t step)
{
    assert(step <= request->moves);
    return step == 0 ? request->start : request->opening[step - 1];
}

/* May a tour end here, as far as the demands go? */
static inline bool may_end_on(const Request *request, Square square)
{
    return (request->demands.end == NO_SQUARE || request->demands.end == square) &&
           (!request->demands.closed || is_knight_move(square, request->start));
}

#endif
