/* One guess at how a text writes a tour, and where the tour begins.
 *
 * A reading looks at the text through a view, which leaves out the values that cannot matter to it.
 * A place is an index into that view. An item is one step of a path, or one cell of a grid.
 * These are pairs of width 2 and stride 3, as each step has its number beside it:
 *
 *     1. (0, 0)   2. (1, 2)   3. (2, 0)
 *         ^ first     ^ first + stride
 */
#ifndef KTOUR_READING_H
#define KTOUR_READING_H

#include "base/simd.h"
#include "find/values.h"

typedef enum {
    GRID,
    LIST,
    CHESS,
    PAIRS,       /* in the order that their heading gives, or else row first */
    OTHER_PAIRS, /* in the other order */
    ROW_COL,
    COL_ROW,
    ANY_NOTATION
} Notation;

/* Some of a text's values, in order. */
typedef struct {
    const Value *values; /* all of them */
    uint32_t *indices;   /* of those in view */
    uint32_t size;
} View;

typedef struct {
    Board board;
    View view;
    Notation notation;
    uint32_t first;  /* the place of the first item */
    uint32_t base;   /* squares or steps count from 0 or from 1 */
    uint32_t width;  /* the values in an item: 2 for a pair, and else 1 */
    uint32_t stride; /* the places from one item to the next */
    uint32_t row;    /* after so many items, */
    uint32_t margin; /* so many more places hold labels */
    bool chained;    /* each move names both its squares, as in "g1-f3 f3-e5" */
    bool packed;     /* a grid whose holes are left empty, and so have no value */
    bool lettered;   /* a grid that may have a letter on its first or last square */
    bool decimal;    /* each number has a decimal comma, as in "19,0;12,0" */
    /* The rows of holes above and below all squares. A packed grid has only labels there. */
    uint16_t blank_above, blank_below;
} Reading;

/* The index in the text of the value at a place. */
static inline uint32_t index_at(const Reading *reading, uint32_t place)
{
    assert(place < reading->view.size);
    return reading->view.indices[place];
}

/* Any place is safe. Beyond the view is a blank on line 0. */
static inline const Value *value_at(const Reading *reading, uint32_t place)
{
    static const Value nothing = {.number = -1};
    const View *view = &reading->view;
    return place < view->size ? &view->values[view->indices[place]] : &nothing;
}

/* A cell of a grid. */
typedef struct {
    Square square; /* out of bounds after the last */
    uint32_t place;
} GridCell;

static inline GridCell first_cell(const Reading *reading)
{
    return (GridCell){square_at(reading->blank_above, 0), reading->first};
}

/* If not, its place is that of whatever comes next. */
static INLINE bool has_value(const Reading *reading, GridCell cell)
{
    return !reading->packed || on_board(reading->board, cell.square);
}

static INLINE GridCell next_cell(const Reading *reading, GridCell cell)
{
    if (has_value(reading, cell))
        cell.place += reading->stride;
    cell.square = square_after(reading->board, cell.square);
    if (col_of(cell.square) == 0)
        cell.place += reading->margin;
    return cell;
}

/* The place of a path's step, or of a cell in a grid that is not packed. */
static INLINE uint32_t place_of(const Reading *reading, uint32_t item)
{
    uint32_t place = reading->first + item * reading->stride;
    if (reading->chained && item > 0) /* the first two steps are one move, side by side */
        place -= reading->stride - reading->width;
    if (reading->margin > 0 && reading->row > 0)
        place += item / reading->row * reading->margin;
    return place;
}

/* The place of the first item after `row` of them, in any reading. */
static inline uint32_t second_row(const Reading *reading)
{
    if (!reading->packed)
        return place_of(reading, reading->row);
    GridCell cell = first_cell(reading);
    while (row_of(cell.square) == reading->blank_above)
        cell = next_cell(reading, cell);
    return cell.place;
}

static INLINE int32_t number_at(const Reading *reading, uint32_t place)
{
    bool fraction = reading->decimal && value_at(reading, place + 1)->number != 0;
    return fraction ? FRACTION : value_at(reading, place)->number;
}

static INLINE bool is_column_first(const Reading *reading, uint32_t place)
{
    bool headed = value_at(reading, place + 1)->traits & COLUMN_FIRST;
    return reading->notation == COL_ROW || reading->notation == (headed ? PAIRS : OTHER_PAIRS);
}

/* The square or hole that the item at a place names, or NO_SQUARE. */
static INLINE Square square_named(const Reading *reading, uint32_t place)
{
    int32_t one = number_at(reading, place) + !reading->base;
    if (reading->notation <= LIST)
        return square_numbered(reading->board, one);
    if (reading->notation == CHESS)
        return chess_square(reading->board, (char)value_at(reading, place)->key, one);
    int32_t two = value_at(reading, place + 1)->number + !reading->base;
    return is_column_first(reading, place) ? square_in(reading->board, two, one)
                                           : square_in(reading->board, one, two);
}

#endif
