/* Looks through a text for attempts at a tour.
 *
 * The evidence is the knight's moves, as a run of them does not arise by chance. Each reading is
 * tried wherever a tour could begin, and of attempts that overlap, the best is kept. */
#ifndef KTOUR_HUNT_H
#define KTOUR_HUNT_H

#include "find/attempt.h"
#include "find/guesses.h"

/* A tour begins within so many values after a line end, a word or a bracket.
 * Attempts that share fewer values only graze each other. */
enum { REACH = 5 };

/* What the caller looks for. */
typedef struct {
    const Request *request;
    Notation notation; /* or ANY_NOTATION */
    bool opening;      /* a path of any length will do */
} Wanted;

typedef struct {
    Wanted wanted;
    const Text *text;
    Guesses *guesses;
    Workspace workspace;
    Attempt *attempts; /* in the order of the text; one that overlaps the one before is better */
    size_t count, room;
    bool sure;                   /* there is a whole or a long attempt */
    uint32_t skip_from, skip_to; /* that has settled the values after the first, up to the second */
    uint64_t reread;             /* the places that long attempts have followed */
} Hunt;

/* Fails only if it gives up. Call hunt_free() in any case. */
bool hunt_through(Hunt *hunt, const Text *text, Wanted wanted, Failure *failure);
void hunt_free(Hunt *hunt);

#endif
