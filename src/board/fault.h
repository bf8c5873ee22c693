/* Puts the first fault of a path into words. Thread-safe. */
#ifndef KTOUR_FAULT_H
#define KTOUR_FAULT_H

#include "board/tour.h"

/* A square as its reader wrote it, such as "square 7", "c2" or "row 2 column 3". */
typedef struct {
    char text[48];
} SquareName;

/* How the author of a path counts its steps and names its squares. */
typedef struct {
    uint32_t first_step; /* 0 or 1 */
    SquareName (*name)(const void *source, Board board, const Square *path, uint32_t step);
    const void *source; /* for `name` */
} Wording;

/* Steps from 1, and "square 7" or "row 2 column 3". */
extern const Wording in_numbers, in_rows_and_columns;

/* The step of the path, from 0, that a fault is about. */
uint32_t fault_step(Fault fault);

/* Fails with FAILED_WRONG and the words. FAULT_NONE stands for a legal path that stops too soon.
 * The square at fault_step() must be in bounds. */
bool explain_fault(const Request *request, const Square *path, Fault fault, Wording wording,
                   Failure *failure);

/* The same for a step, as its author counts, whose `name` is that of no square or hole. */
bool explain_off_board(Board board, uint32_t step, const char *name, Failure *failure);

/* Are these `count` numbers, at least one, the squares of a tour for the request? Writes them to
 * `path`. If they are not, it fails with the words for `*fault`. */
bool check_numbered_path(const Request *request, const int32_t *numbers, uint32_t count,
                         Square *path, Fault *fault, Failure *failure);

/* Makes these squares, at least one, the start and the opening.
 * Fails unless they are a legal path. */
bool set_opening(Request *request, const Square *path, uint32_t count, Failure *failure);

#endif
