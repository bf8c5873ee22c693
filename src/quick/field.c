#include "quick/field.h"

#include "quick/exits.h"

#include <math.h>
#include <string.h>

/* Padding starts so high that no number of visits next to it makes it take free. */
enum { PADDING = TAKEN + 7 * ONE_EXIT };

/* Both arguments are doubled distances, which are whole numbers. */
static float distance(uint32_t down, uint32_t right)
{
    return sqrtf((float)(down * down + right * right));
}

static uint32_t count_exits(Board board, Square square)
{
    uint32_t exits = 0;
    for (uint32_t direction = 0; direction < DIRECTIONS; direction++)
        exits += in_bounds(board, square + move_towards(direction));
    return exits;
}

/* Fills a row of the upper half, from both ends at once. */
static void fill_row(Cell *cells, Board board, uint32_t row)
{
    float scale = (TIE_LEVELS - 1) / distance(board.rows, board.cols);
    uint32_t exits = 0;
    for (uint32_t col = 0; 2 * col < board.cols; col++) {
        if (col <= SIDE_MARGIN) /* farther in, the count stays the same */
            exits = count_exits(board, square_at(row, col));
        float reach = scale * distance(board.rows - 1 - 2 * row, board.cols - 1 - 2 * col);
        uint32_t tie = TIE_LEVELS - 1 - (uint32_t)reach;
        cells[col] = cells[board.cols - 1 - col] = (Cell)(exits * ONE_EXIT + tie * ONE_TIE);
    }
}

void field_take(Cell *cells, Board board, Square square)
{
    Cell *cell = cells + field_offset(board, square);
    *cell ^= TAKEN;
    take_exits(cell, field_width(board));
}

void field_blur(Cell *cells, Board board, Random *random)
{
    enum { MOST_BLUR = 6 };
    uint32_t blur = lesser(MOST_BLUR, lesser(board.rows, board.cols) / 2);
    uint32_t spread =
        greater(2, (uint32_t)((float)(2 * blur * TIE_LEVELS) / distance(board.rows, board.cols)));
    uint32_t shrink = TIE_LEVELS * TIE_LEVELS / (TIE_LEVELS + spread); /* back into the levels */
    for (Square square = 0; in_bounds(board, square); square = square_after(board, square)) {
        Cell *cell = cells + field_offset(board, square);
        uint32_t tie = *cell % ONE_EXIT / ONE_TIE + random_below(random, spread);
        *cell = (Cell)(*cell / ONE_EXIT * ONE_EXIT + tie * shrink / TIE_LEVELS * ONE_TIE);
    }
}

void field_fill(Cell *cells, Board board, uint32_t seed)
{
    memset(cells, PADDING >> 8, field_size(board) * sizeof *cells);
    for (uint32_t row = 0; 2 * row < board.rows; row++) {
        Cell *upper = cells + field_offset(board, square_at(row, 0));
        Cell *lower = cells + field_offset(board, square_at(board.rows - 1 - row, 0));
        fill_row(upper, board, row);
        memmove(lower, upper, board.cols * sizeof *cells);
    }
    if (seed != 0)
        field_blur(cells, board, &(Random){random_from(seed)});
    for (Square square = 0; board.holes && in_bounds(board, square);
         square = square_after(board, square))
        if (!on_board(board, square))
            field_take(cells, board, square);
}

void field_shuffle(Cell *cells, Board board, Random *random)
{
    for (Cell *cell = cells; cell < cells + field_size(board); cell++)
        *cell = (Cell)(*cell ^ random_below(random, TIE_LEVELS) * ONE_TIE);
}

void field_keep_half(Cell *cells, Board board, uint32_t half)
{
    for (uint32_t index = 0; index < board.length; index++) {
        Square square = square_of(board, index);
        Cell *cell = cells + field_offset(board, square);
        for (uint32_t direction = 0; direction < DIRECTIONS; direction++) {
            Square next = square + move_towards(direction);
            if (on_board(board, next) && half_of(board, next) != half)
                *cell -= ONE_EXIT;
        }
        if (half_of(board, square) != half)
            *cell = PADDING;
    }
}
