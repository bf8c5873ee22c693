/* Looks through values for attempts at a tour. The evidence is the knight's moves, as a run of them
 * does not arise by chance; the layout only says where an attempt may begin and end. */
#ifndef KTOUR_HUNT_H
#define KTOUR_HUNT_H

#include "read/attempt.h"

/* Each pass takes the values that the ones before it have not claimed. */
typedef enum { WHOLE_TOURS, NEAR_MISSES, BEGINNINGS } Pass;

typedef struct {
    Value *values;
    uint32_t value_count, claimed;
    uint32_t kinds;  /* a bit for each that the values have */
    Notation pinned; /* or ANY_NOTATION */
    bool opening;    /* a path of any length is wanted */
    Attempt *attempts;
    size_t count, room;
} Hunt;

/* Adds the attempts of every reading. Whole tours claim their values; others may overlap. */
void hunt_pass(Hunt *hunt, Board board, Pass pass);

/* Fails if another attempt has claimed one of its values. */
bool hunt_claim(Hunt *hunt, Attempt *attempt);

/* Makes all passes, and leaves in the order of the text the whole tours and the best wrong ones
 * that do not overlap, or else the best beginning. */
void select_attempts(Hunt *hunt, const Request *request);

#endif
