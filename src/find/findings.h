/* The tours in a text, whatever stands around them, and the verdict on each.
 * This is the folder's only interface. src/README.md tells how its files work together. */
#ifndef KTOUR_FINDINGS_H
#define KTOUR_FINDINGS_H

#include "find/hunt.h"

typedef enum { VALID, UNFINISHED, WRONG, DOUBTFUL } Verdict;

typedef struct {
    Verdict verdict;
    Square *path;
    uint32_t length;                /* of its legal part */
    Square culprit;                 /* the square of the fault after that part, or NO_SQUARE */
    uint32_t first_line, last_line; /* of a valid tour, or else of the fault or the doubt */
    char *fault;                    /* that in words, or null */
    FailureKind kind;               /* of those words */
    uint32_t step;                  /* that they name, as the text counts */
    bool has_step;
    Notation notation; /* for pairs, ROW_COL or COL_ROW */
    bool from_one, is_json;
} Finding;

typedef struct {
    Finding *all; /* in the order of the text */
    size_t count;
} Findings;

/* Finds at least one, or fails with what the text holds instead.
 * Call findings_free() in any case. */
bool find_tours(FILE *file, Wanted wanted, Findings *findings, Failure *failure);
void findings_free(Findings findings);

#endif
