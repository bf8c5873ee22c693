/* Whole tours, and the one check that each must pass. All calls are thread-safe. */
#ifndef KTOUR_TOUR_H
#define KTOUR_TOUR_H

#include "board/board.h"

/* What is asked of a tour beyond being one. */
typedef struct {
    Square start; /* or NO_SQUARE for any */
    bool closed;
} Demand;

typedef enum {
    FAULT_NONE,
    FAULT_OFF_BOARD,
    FAULT_REPEAT,
    FAULT_NO_MOVE,
    FAULT_WRONG_START,
    FAULT_NOT_CLOSED
} FaultKind;

typedef struct {
    FaultKind kind;
    uint32_t step; /* how many squares form a legal path: the index of the one that does not */
} Fault;

/* The first fault of the path or, if it is a tour, the demand it misses. Any values are safe. */
Fault tour_check(Board board, const Square *tour, Demand demand);

static inline bool tour_is_closed(Board board, const Square *tour)
{
    return is_knight_move(tour[board_squares(board) - 1], tour[0]);
}

/* The first index of `square` in the tour, or board_squares() if it is not there. */
uint32_t tour_find(Board board, const Square *tour, Square square);

/* Turns a closed tour so that it begins at `start`, if that is one of its squares. */
void tour_turn_to(Board board, Square *tour, Square start);

/* The step, from 0, at which each square is visited, in reading order. Free it. */
uint32_t *tour_steps(Board board, const Square *tour);

void reverse_squares(Square *squares, uint32_t count);

#endif
