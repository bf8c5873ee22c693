/* Where a tour begins and ends in a text. The moves cannot say so: a number in a title may happen
 * to be a move from the start. So the text at the ends is compared with the text inside. */
#ifndef KTOUR_BOUNDARY_H
#define KTOUR_BOUNDARY_H

#include "find/attempt.h"

/* Each is also the way that leads out of the attempt there. */
typedef enum { AT_START = -1, AT_END = 1 } Side;

/* From the clearest to the least clear. */
typedef enum {
    FREE,    /* the tour ends here */
    EXCUSED, /* the text goes on alike, but what comes next is a remark's or a title's */
    SET_OFF, /* the outermost item may itself belong to a title or a remark */
    NEAR,    /* the item beyond may belong to the tour */
    EXTRA,   /* the item beyond stands just as the steps do */
    RUNS_ON  /* more items follow that one, as in a log */
} Boundary;

Boundary boundary_of(const Attempt *attempt, Side side);

/* The place of its first or last item. */
static inline uint32_t outer_place(const Attempt *attempt, Side side)
{
    return side == AT_START ? attempt->reading.first : attempt->last;
}

/* What to add to a place to go one item outwards. */
static inline uint32_t outwards(const Attempt *attempt, Side side)
{
    return (uint32_t)side * attempt->reading.stride;
}

/* How many steps of a path come before the first that has unusually much text before it. */
uint32_t joined_steps(const Attempt *attempt, const Square *path);

/* Has the first item a line of its own with a word before it, as the second has not? Such is the 4
 * of "Size? 4", but also that of "path = 4". */
bool may_begin_in_remark(const Reading *reading);

/* An item near an end of a path, or of a grid without clear rows, that is written or joined in
 * another way than the others are. It may belong to something else.
 * Returns NO_ITEM if there is none. */
uint32_t foreign_item(const Attempt *attempt);
constexpr uint32_t NO_ITEM = UINT32_MAX;

#endif
