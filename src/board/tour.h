/* Whole tours, and the one check that each must pass. All calls are thread-safe. */
#ifndef KTOUR_TOUR_H
#define KTOUR_TOUR_H

#include "board/request.h"

typedef enum {
    FAULT_NONE,
    FAULT_OFF_BOARD, /* or on a hole */
    FAULT_REPEAT,
    FAULT_NO_MOVE,
    /* It is a tour, but not the one asked for: */
    FAULT_WRONG_START, /* or opening */
    FAULT_WRONG_END,
    FAULT_NOT_CLOSED,
    FAULT_NO_MEMORY /* so nothing is known */
} FaultKind;

typedef struct {
    FaultKind kind;
    uint32_t step; /* how many squares form a legal path: the index of the one that does not */
} Fault;

/* The first of `count` squares at which they stop being a knight's path. Any values are safe. */
Fault path_check(Board board, const Square *path, uint32_t count);

/* The same for a whole tour or, if it is one, what it misses of the request. */
Fault tour_check(const Request *request, const Square *tour);

/* Its two halves, for a caller that needs no more. `seen` is room for a mark on each square. */
bool is_tour(Board board, const Square *tour, bool *seen);
FaultKind missed_demand(const Request *request, const Square *tour);

static inline bool tour_is_closed(Board board, const Square *tour)
{
    return is_knight_move(tour[board.length - 1], tour[0]);
}

/* The first index of `square`, which is on the path. */
uint32_t path_find(const Square *path, Square square);

/* Turns a closed tour so that it begins at `start`, one of its squares. */
void tour_turn_to(Board board, Square *tour, Square start);

void reverse_squares(Square *squares, uint32_t count);

/* Writes the squares of a tour as users count them. */
void tour_numbers(Board board, const Square *tour, uint32_t *numbers);

/* The step, from 0, at which each square is visited, in reading order; 0 for a hole. Free it.
 * Null if memory runs out. */
uint32_t *tour_steps(Board board, const Square *tour);

#endif
