/* One way of reading a text, as a row of items: the steps of a path, or the cells of a grid. */
#ifndef KTOUR_READING_H
#define KTOUR_READING_H

#include "read/hunt.h"

typedef struct {
    Hunt *hunt;
    Pass pass;
    Attempt model;        /* the board, the notation and the base */
    uint32_t *view, size; /* the values that it looks at */
    bool trimmed;         /* they are less the labels of each line */
    bool chain;           /* each square is named twice, as in "g1-f3, f3-e5" */
    enum { ANY_LINES, AS_ROWS, NOT_AS_ROWS } lines; /* only AS_ROWS is tried before a list */
    uint32_t width, window;  /* the values of an item, and the items of a tour */
    uint32_t *places, count; /* where each item is in the view */
    uint64_t budget;         /* of cells, for grids that may be mostly empty */
} Reading;

static inline bool has_enough_left(const Reading *reading)
{
    uint32_t left = reading->hunt->value_count - reading->hunt->claimed;
    return left >= (reading->pass == BEGINNINGS ? 1 : reading->model.board.length);
}

static inline const Value *value_at(const Reading *reading, uint32_t place)
{
    return &reading->hunt->values[reading->view[place]];
}

/* The square of a step, or the step of a cell; or NO_SQUARE. */
static inline uint32_t key_at(const Reading *reading, uint32_t place)
{
    if (reading->model.notation != GRID)
        return square_named(&reading->model, reading->view[place]);
    uint32_t step = (uint32_t)(value_at(reading, place)->number - reading->model.base);
    return step < reading->model.board.length ? step : NO_SQUARE;
}

static inline uint32_t key_of(const Reading *reading, uint32_t item)
{
    return key_at(reading, reading->places[item]);
}

static inline bool is_legal(Square from, Square to)
{
    return from != NO_SQUARE && is_knight_move(from, to);
}

/* Does an item follow the one before just as the next two that `way` do or, looking back, with
 * mere punctuation between? Then no tour begins or ends between them. */
bool is_joined(const Reading *reading, uint32_t item, int way);

/* Does the layout let these items be an attempt? One may have ended just before, as it `follows`.
 */
bool stands_alone(const Reading *reading, uint32_t first, uint32_t last, bool follows);

/* A value that makes the edge of a whole tour uncertain, or NULL. */
const Value *find_stray(const Reading *reading, uint32_t first, uint32_t last);

/* Takes every `stride`-th value of the view from `at` on, and adds the attempts among them. */
void read_items(Reading *reading, uint32_t at, uint32_t stride);

#endif
