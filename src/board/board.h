/* Boards, squares and knight's moves: the vocabulary of everything else. */
#ifndef KTOUR_BOARD_H
#define KTOUR_BOARD_H

#include <stdbool.h>
#include <stdint.h>

enum { MAX_SIDE = 4096, DIRECTIONS = 8 };

typedef struct {
    uint32_t rows, cols; /* 1 to MAX_SIDE */
} Board;

/* Row above column in 16 bits each, both from 0 at the top left. A move is then one addition, a
 * move over an edge gives a square that is not on the board, and squares sort in reading order.
 * A tour is an array of board_squares() of them. */
typedef uint32_t Square;
#define NO_SQUARE UINT32_MAX

static inline Square square_at(uint32_t row, uint32_t col)
{
    return row << 16 | col;
}

static inline uint32_t row_of(Square square)
{
    return square >> 16;
}

static inline uint32_t col_of(Square square)
{
    return square & 0xFFFF;
}

static inline uint32_t colour_of(Square square)
{
    return (row_of(square) + col_of(square)) & 1;
}

static inline uint32_t board_squares(Board board)
{
    return board.rows * board.cols;
}

static inline bool on_board(Board board, Square square)
{
    return row_of(square) < board.rows && col_of(square) < board.cols;
}

/* The place of a square in reading order, from 0. Users count from 1. */
static inline uint32_t index_of(Board board, Square square)
{
    return row_of(square) * board.cols + col_of(square);
}

static inline Square square_of(Board board, uint32_t index)
{
    return square_at(index / board.cols, index % board.cols);
}

/* The square of a user's number, counted from 1, or NO_SQUARE. */
static inline Square square_numbered(Board board, int64_t number)
{
    bool exists = number >= 1 && number <= board_squares(board);
    return exists ? square_of(board, (uint32_t)(number - 1)) : NO_SQUARE;
}

/* The square in a user's row and column, counted from 1, or NO_SQUARE. */
static inline Square square_in(Board board, int64_t row, int64_t col)
{
    bool exists = row >= 1 && row <= board.rows && col >= 1 && col <= board.cols;
    return exists ? square_at((uint32_t)row - 1, (uint32_t)col - 1) : NO_SQUARE;
}

static inline int32_t rows_between(Square from, Square to)
{
    return (int32_t)row_of(to) - (int32_t)row_of(from);
}

static inline int32_t cols_between(Square from, Square to)
{
    return (int32_t)col_of(to) - (int32_t)col_of(from);
}

static inline bool is_knight_move(Square from, Square to)
{
    uint32_t area = (row_of(to) - row_of(from)) * (col_of(to) - col_of(from));
    return ((area + 2) & ~4U) == 0; /* 2 or -2, without a branch that would be a coin toss */
}

/* What to add to a square to go down and right by so much. */
#define SHIFT(down, right) ((Square)((down)*0x10000 + (right)))

/* Directions run clockwise from "two up, one right". Stored tables rely on this order. */
static inline Square move_towards(uint32_t direction)
{
    static const Square moves[DIRECTIONS] = {SHIFT(-2, 1),  SHIFT(-1, 2), SHIFT(1, 2),
                                             SHIFT(2, 1),   SHIFT(2, -1), SHIFT(1, -2),
                                             SHIFT(-1, -2), SHIFT(-2, -1)};
    return moves[direction % DIRECTIONS];
}

/* Six bits that tell the moves apart: one multiplication brings row and column side by side. */
#define MOVE_KEY(shift) ((shift) * (1U << 26 | 1U << 13) >> 26)

/* The direction of a knight's move. */
static inline uint32_t direction_of(Square from, Square to)
{
    static const uint8_t directions[64] = {
        [MOVE_KEY(SHIFT(-2, 1))] = 0,  [MOVE_KEY(SHIFT(-1, 2))] = 1, [MOVE_KEY(SHIFT(1, 2))] = 2,
        [MOVE_KEY(SHIFT(2, 1))] = 3,   [MOVE_KEY(SHIFT(2, -1))] = 4, [MOVE_KEY(SHIFT(1, -2))] = 5,
        [MOVE_KEY(SHIFT(-1, -2))] = 6, [MOVE_KEY(SHIFT(-2, -1))] = 7};
    return directions[MOVE_KEY(to - from)];
}

#endif
