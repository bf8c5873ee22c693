/* The judge problems that ktour knows. */
#ifndef KTOUR_PROBLEM_H
#define KTOUR_PROBLEM_H

#include "base/failure.h"
#include "board/board.h"

typedef enum {
    PROTOCOL_SICILY, /* squares until -1; a list for each */
    PROTOCOL_CSES,   /* one column and row; a grid */
    PROTOCOL_UVA     /* sizes, rows and columns; a grid or "No Circuit Tour." for each */
} Protocol;

typedef struct {
    const char *name, *title;
    Protocol protocol;
    Board board; /* or the largest one */
} Problem;

/* NULL, with the choices in the failure, for an unknown name. */
const Problem *problem_named(const char *name, Failure *failure);

#endif
