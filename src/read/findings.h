/* The tours in a text, whatever stands around them, and the verdict on each. */
#ifndef KTOUR_FINDINGS_H
#define KTOUR_FINDINGS_H

#include "read/attempt.h"

typedef enum { VALID, UNFINISHED, WRONG, DOUBTFUL } Verdict;

typedef struct {
    Verdict verdict;
    Square *path;
    uint32_t length;                /* of its legal part */
    Square culprit;                 /* where that ends in a fault, or NO_SQUARE */
    char *fault;                    /* in words, or NULL */
    uint32_t first_line, last_line; /* of a tour, or of its fault */
    char notation[48];
} Finding;

typedef struct {
    Finding *all; /* in the order of the text; at least one */
    size_t count;
} Findings;

/* Fails if the text holds nothing like a tour; for an `opening`, however short. `notation` may be
 * ANY_NOTATION. Call findings_free() in any case. */
bool find_tours(FILE *file, const Request *request, Notation notation, bool opening,
                Findings *findings, Failure *failure);
void findings_free(Findings findings);

#endif
