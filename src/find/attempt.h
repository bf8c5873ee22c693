/* One way of reading some values as a tour, and how well it goes. */
#ifndef KTOUR_ATTEMPT_H
#define KTOUR_ATTEMPT_H

#include "base/simd.h"
#include "board/tour.h"
#include "find/values.h"

/* PAIRS are in the order that their heading gives, and OTHER_PAIRS in the other. */
typedef enum { GRID, LIST, CHESS, PAIRS, OTHER_PAIRS, ROW_COL, COL_ROW, ANY_NOTATION } Notation;

/* By how much faults may outweigh moves. Either counts 8, and an empty cell 1. */
typedef int32_t Patience;
enum { NO_FAULTS, FEW_FAULTS = 64, ANY_FAULTS = INT32_MAX };

/* An item is a step of a path, or a cell of a grid. */
typedef struct {
    Board board;
    const Value *values;
    const uint32_t *view; /* the `size` values that it looks at; a place is an index here */
    uint32_t size;
    Notation notation;
    uint32_t width, base;           /* an item has `width` values, and counts from `base` */
    uint32_t stride, margin, row;   /* places from item to item, and more after `row` of them */
    bool chained, packed, decimal;  /* "g1-f3 f3-e5"; a grid without its holes; "19,0;12,0" */
    bool ambiguous;                 /* the pairs are a tour in both orders, but not as asked */
    uint32_t first, last, run;      /* places: the outer items; no run of moves is before `run` */
    uint32_t count, squares, merit; /* steps; different squares; legal moves to new squares */
    uint32_t sound, zeros;          /* steps before the first fault; cells that are 0 */
    uint32_t low, high;             /* no other tour has the values from `low` to before `high` */
    uint32_t stamp, rank;
} Attempt;

/* The steps of the attempt with this stamp. A square or step is visited if it has the stamp too. */
typedef struct {
    Square *path;
    uint32_t *visits, stamp;
} Trail;

Trail trail_for(Board board);
void trail_free(Trail trail);

/* Beyond the view is a value on line 0. */
static inline const Value *value_at(const Attempt *attempt, uint32_t place)
{
    static const Value nothing = {.number = -1};
    return place < attempt->size ? &attempt->values[attempt->view[place]] : &nothing;
}

static inline bool is_whole(const Attempt *attempt)
{
    return attempt->sound == attempt->board.length && attempt->count == attempt->sound;
}

static INLINE uint32_t place_of(const Attempt *attempt, uint32_t item)
{
    uint32_t back = attempt->chained && item > 0 ? attempt->stride - attempt->width : 0;
    for (uint32_t cell = 0; attempt->packed && cell < item; cell++)
        back += attempt->board.holes[cell] * attempt->stride;
    return attempt->first + item * attempt->stride - back +
           (attempt->margin ? item / attempt->row * attempt->margin : 0);
}

static INLINE int32_t number_at(const Attempt *attempt, uint32_t place)
{
    bool fraction = attempt->decimal && value_at(attempt, place + 1)->number != 0;
    return fraction ? FRACTION : value_at(attempt, place)->number;
}

static INLINE bool is_column_first(const Attempt *attempt, uint32_t place)
{
    bool headed = value_at(attempt, place + 1)->traits & COLUMN_FIRST;
    return attempt->notation == COL_ROW || attempt->notation == (headed ? PAIRS : OTHER_PAIRS);
}

static INLINE Square square_named(const Attempt *attempt, uint32_t place)
{
    int32_t one = number_at(attempt, place) + !attempt->base;
    if (attempt->notation <= LIST)
        return square_numbered(attempt->board, one);
    if (attempt->notation == CHESS)
        return chess_square(attempt->board, (char)value_at(attempt, place)->key, one);
    int32_t two = value_at(attempt, place + 1)->number + !attempt->base;
    return is_column_first(attempt, place) ? square_in(attempt->board, two, one)
                                           : square_in(attempt->board, one, two);
}

/* A quick test, for a reading whose `first` only grows: does a path soon have a run of moves? */
bool is_promising(Attempt *reading);

/* Reads from `first` on, while patience lasts. Unless that is a whole tour, weigh it next. */
void attempt_follow(Attempt *attempt, Trail *trail, Patience patience);
void attempt_weigh(Attempt *attempt, Trail *trail);

/* Words a fault, as FAILED_WRONG and in the text's own terms. Returns its line. */
uint32_t attempt_explain(const Attempt *attempt, const Square *path, const Request *request,
                         Fault fault, Failure *failure);

#endif
