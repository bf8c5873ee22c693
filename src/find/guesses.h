/* Lists all the ways in which a text may hold a tour. */
#ifndef KTOUR_GUESSES_H
#define KTOUR_GUESSES_H

#include "find/reading.h"

enum {
    VIEWS = 5,
    EXTRAS = 3, /* so many other values may stand beside each step or row */
    /* Two boards, four notations, two bases, and the forms of add_path_forms(). */
    MAX_READINGS = 2 * 4 * 2 * (2 * (EXTRAS + 1) + 1)
};

/* A view, and the readings that look through it. */
typedef struct {
    uint32_t kinds;   /* a value is in view if it has one of these traits, */
    uint32_t without; /* and none of these */
    View view;        /* empty if the text has no need of it */
    Reading readings[MAX_READINGS];
    uint32_t count;
    uint32_t place;                  /* how far the hunt has come */
    uint32_t searched[MAX_READINGS]; /* for is_promising() */
} Guesses;

static inline bool is_in_view(const Guesses *guesses, Value value)
{
    return value.traits & guesses->kinds && !(value.traits & guesses->without);
}

/* Returns VIEWS of them. `notation` may be ANY_NOTATION. */
Guesses *guesses_new(const Text *text, Board board, Notation notation);
void guesses_free(Guesses *guesses);

#endif
