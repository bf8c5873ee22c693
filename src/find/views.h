/* All the ways in which a text may hold a tour. */
#ifndef KTOUR_VIEWS_H
#define KTOUR_VIEWS_H

#include "find/attempt.h"

enum { EXTRAS = 3 };                                         /* values beside each step or row */
enum { VIEWS = 4, READINGS = 2 * 4 * 2 * (2 * EXTRAS + 3) }; /* boards, notations, bases, layouts */

/* The values that have one of `kinds` and none of `without`, and `count` ways to read them. */
typedef struct {
    uint32_t kinds, without, *indices, size, place, count;
    Attempt readings[READINGS];
} View;

static inline bool is_in_view(const View *view, Value value)
{
    return value.traits & view->kinds && !(value.traits & view->without);
}

/* Of the numbers, the names, the numbers and blanks, and the numbers less those of remarks. One
 * that the text does not need is empty. `notation` may be ANY_NOTATION. */
View *open_views(const Text *text, Board board, Notation notation);
void close_views(View *views);

#endif
