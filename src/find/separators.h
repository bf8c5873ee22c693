/* What the text between values says about where a tour begins and ends. */
#ifndef KTOUR_SEPARATORS_H
#define KTOUR_SEPARATORS_H

#include "find/attempt.h"

typedef enum {
    FREE,    /* the tour ends here */
    EXCUSED, /* it ends here, though the layout goes on */
    SET_OFF, /* its outermost item may belong to a title or a remark */
    NEAR,    /* the item beyond may belong to it */
    EXTRA,   /* that item stands just as the steps do */
    RUNS_ON  /* more items follow that one, as in a log */
} Edge;

/* A `way` is 1 for the end, and -1 for the start. */
Edge edge_of(const Attempt *attempt, int way);

/* Sets `row` and `decimal`. False if the text from `first` on does not have the reading's form. */
bool lay_out(Attempt *attempt);

/* How many steps of a path come before the first that has unusually much text before it. */
uint32_t joined_steps(const Attempt *attempt, const Square *path);

/* Is this a path, or a grid whose rows stand apart, each like the others? */
bool is_in_shape(const Attempt *attempt);

#endif
