/* One way of reading some values as a tour, and what to say if they are none. */
#ifndef KTOUR_ATTEMPT_H
#define KTOUR_ATTEMPT_H

#include "board/tour.h"
#include "read/values.h"

/* PAIRS are in the order that their heading gives, and OTHER_PAIRS in the other. */
typedef enum { GRID, LIST, CHESS, PAIRS, OTHER_PAIRS, ROW_COL, COL_ROW, ANY_NOTATION } Notation;

#define NO_VALUE UINT32_MAX

typedef struct {
    Board board;
    const Value *values;
    Notation notation;
    int32_t base;         /* what it counts from */
    uint32_t *items;      /* the first value of each step, or each cell's; NO_VALUE for a blank */
    uint32_t count;       /* steps: fewer than a tour has if it is unfinished, or with a surplus */
    Square *path;         /* NO_SQUARE for a step that is on no square, or on two */
    uint32_t merit;       /* moves that are legal and lead to a new square */
    uint32_t rank, order; /* among rivals; and in which it was found, to break ties */
    uint32_t first, last; /* its values, without a surplus */
    const Value *stray;   /* at its edge, and maybe one too many or no part of it; or NULL */
    bool claimed;         /* its values are no other attempt's */
    bool whole;           /* it is a tour of its board, whatever is around it */
} Attempt;

bool is_column_first(const Attempt *attempt, uint32_t item);

/* The square that the values from `item` on name in a notation other than GRID, or NO_SQUARE. */
Square square_named(const Attempt *attempt, uint32_t item);

/* Works out the path and `whole` from the items; for a grid also the count. */
void attempt_read(Attempt *attempt);
void attempt_free(Attempt *attempt);

/* Works out the merit, and returns how many different squares of the board it has. */
uint32_t attempt_weigh(Attempt *attempt);

/* Puts a fault into words, as FAILED_WRONG, and returns the value at which it shows. Steps and
 * squares are counted as the text counts them. */
uint32_t attempt_explain(const Attempt *attempt, const Request *request, Fault fault,
                         Failure *failure);

#endif
