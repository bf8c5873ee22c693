/* The inner step of the search: update the eight neighbours of a cell and pick the best. */
#ifndef KTOUR_EXITS_H
#define KTOUR_EXITS_H

#include "base/numbers.h"
#include "base/simd.h"
#include "quick/field.h"

/* A cell with the lane of the move that leads to it, so no two exits of a square are equal.
 * TAKEN or more is no exit. */
typedef uint32_t Priority;

/* The moves, in an order that lets four rows of cells blend into one vector without a shuffle.
 * The order breaks the last ties, so it is frozen: the tour of a request must not change. */
enum { LANES = 8 };
static const uint8_t lane_direction[LANES] = {6, 7, 5, 0, 1, 4, 2, 3};

/* How many cells away a move leads, in a field of this width. */
static inline ptrdiff_t lane_jump(uint32_t lane, ptrdiff_t width)
{
    return rows_towards(lane_direction[lane]) * width + cols_towards(lane_direction[lane]);
}

static inline Square lane_move(uint32_t lane)
{
    return move_towards(lane_direction[lane]);
}

static inline Priority take_exit(Cell *cell, ptrdiff_t width, uint32_t lane)
{
    return (cell[lane_jump(lane, width)] -= ONE_EXIT) | lane;
}

/* Takes an exit from each neighbour, and returns the lowest priority among them. */
static inline Priority take_exits(Cell *cell, ptrdiff_t width)
{
    /* A tree, not a loop: the next step waits for three comparisons instead of seven. */
    Priority a = lesser(take_exit(cell, width, 0), take_exit(cell, width, 1));
    Priority b = lesser(take_exit(cell, width, 2), take_exit(cell, width, 3));
    Priority c = lesser(take_exit(cell, width, 4), take_exit(cell, width, 5));
    Priority d = lesser(take_exit(cell, width, 6), take_exit(cell, width, 7));
    return lesser(lesser(a, b), lesser(c, d));
}

#ifdef X86_SIMD
#include <smmintrin.h>

TARGET("sse4.1") static inline __m128i take_row_exits(Cell *first, __m128i lanes)
{
    __m128i cells =
        _mm_sub_epi16(_mm_loadu_si128((void *)first), _mm_slli_epi16(lanes, EXIT_SHIFT));
    _mm_storeu_si128((void *)first, cells);
    return cells;
}

/* The same as take_exits(). Eight cells of each row are loaded, so that two are in their lanes. */
TARGET("sse4.1") static inline Priority take_exits_sse41(Cell *cell, ptrdiff_t width)
{
    __m128i up2 = take_row_exits(cell - 2 * width - 2, _mm_setr_epi16(0, 1, 0, 1, 0, 0, 0, 0));
    __m128i up1 = take_row_exits(cell - width - 2, _mm_setr_epi16(1, 0, 0, 0, 1, 0, 0, 0));
    __m128i down1 = take_row_exits(cell + width - 4, _mm_setr_epi16(0, 0, 1, 0, 0, 0, 1, 0));
    __m128i down2 = take_row_exits(cell + 2 * width - 6, _mm_setr_epi16(0, 0, 0, 0, 0, 1, 0, 1));
    __m128i cells =
        _mm_blend_epi16(_mm_blend_epi16(up1, up2, 0x0A), _mm_blend_epi16(down1, down2, 0xA0), 0xE4);
    __m128i priorities = _mm_or_si128(cells, _mm_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7));
    return (Cell)_mm_cvtsi128_si32(_mm_minpos_epu16(priorities));
}
#endif

#endif
