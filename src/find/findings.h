/* The tours in a text, whatever stands around them, and the verdict on each. */
#ifndef KTOUR_FINDINGS_H
#define KTOUR_FINDINGS_H

#include "find/attempt.h"

typedef enum { VALID, UNFINISHED, WRONG, DOUBTFUL } Verdict;

typedef struct {
    Verdict verdict;
    Square *path, culprit;                  /* where the legal part ends in a fault, or NO_SQUARE */
    uint32_t length, first_line, last_line; /* of the legal part; of a tour, or of its fault */
    char *fault;                            /* in words, or NULL */
    Notation notation;                      /* for pairs, ROW_COL or COL_ROW */
    bool from_one, is_json;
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

/* The second half of find_tours(). An attempt that overlaps the one before it is the better. */
Findings judge(Attempt *attempts, size_t count, Trail *trail, const Request *request);

#endif
