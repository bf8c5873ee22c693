/* The ways in which a run of values can be a tour, and what to say when it is not. */
#ifndef KTOUR_READINGS_H
#define KTOUR_READINGS_H

#include "base/failure.h"
#include "board/tour.h"

/* A number, or a chess name if it has a letter. */
typedef struct {
    int32_t number;
    char letter;
} Value;

typedef enum {
    SHAPE_LIST,  /* the square of each step */
    SHAPE_GRID,  /* the step of each square */
    SHAPE_PAIRS, /* the row and column of each step */
    SHAPE_CHESS  /* the name of each step's square */
} Shape;

typedef struct {
    Shape shape;
    int32_t base; /* what it counts from */
    const char *name;
    bool columns_first; /* in pairs */
} Reading;

static inline uint32_t values_per_square(const Reading *reading)
{
    return reading->shape == SHAPE_PAIRS ? 2 : 1;
}

/* Fills `tour` from enough values for every square, and checks it. */
Fault reading_try(const Reading *reading, Board board, const Value *values, Demand demand,
                  Square *tour);

/* Puts the fault that reading_try() just found into words, as FAILED_WRONG. Squares and steps are
 * spelled as the reading spells them. */
void reading_explain(const Reading *reading, Board board, const Value *values, Demand demand,
                     const Square *tour, Fault fault, Failure *failure);

#endif
