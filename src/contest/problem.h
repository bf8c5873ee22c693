/* The judge problems that ktour knows. */
#ifndef KTOUR_PROBLEM_H
#define KTOUR_PROBLEM_H

#include "board/board.h"

typedef enum {
    ASKS_SQUARES,      /* their numbers, until -1 */
    ASKS_COLUMN_ROW,   /* once */
    ASKS_SIZE_ROW_COL, /* until the end of the input */
} Asking;

typedef struct {
    const char *name, *title;
    uint32_t rows, cols; /* or the most */
    Asking asks;
    bool grids;    /* the answers are not lists */
    bool circuits; /* a board without a closed tour gets a denial, and the data is circuits.h */
    const char *program;
} Problem;

/* Null, with the choices in the failure, for an unknown name. */
const Problem *problem_named(const char *name, Failure *failure);

#define PROBLEM_NAMES "sicily1152, sicily1153, cses1689 or uva10255"

#endif
