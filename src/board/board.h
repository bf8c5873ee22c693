/* Boards, squares and knight's moves: the vocabulary of everything else. */
#ifndef KTOUR_BOARD_H
#define KTOUR_BOARD_H

#include "base/failure.h"

#include <assert.h>
#include <stddef.h>
#include <stdint.h>

enum {
    MAX_SIDE = 4096,
    /* The limit wherever the exact search may be needed. That takes 100 bytes a square. */
    MAX_SHAPE_AREA = 1 << 20,
    DIRECTIONS = 8,
    CHESS_FILES = 26
};

/* A rectangle, less its holes. Copies share the holes, and one of them goes to board_free(). */
typedef struct {
    uint32_t rows, cols; /* 1 to MAX_SIDE */
    uint32_t length;     /* the squares that are no holes, which a tour has */
    int32_t balance;     /* how many more of them have colour 0 than colour 1 */
    bool *holes;         /* in reading order, or null if there are none */
} Board;

/* Row above column in 16 bits each, both from 0 at the top left. A move is then one addition, a
 * move over an edge gives a square that is out of bounds, and squares sort in reading order.
 * A tour is an array of board.length of them. */
typedef uint32_t Square;
constexpr Square NO_SQUARE = UINT32_MAX;

static inline Board rectangle(uint32_t rows, uint32_t cols)
{
    return (Board){rows, cols, rows * cols, (int32_t)(rows * cols % 2), nullptr};
}

/* Fails for a board past MAX_SHAPE_AREA. `what` needs the exact search, as in "a shape". */
bool fits_exact_search(Board board, const char *what, Failure *failure);

/* Takes a square out of a board of up to MAX_SHAPE_AREA, unless it is a hole already.
 * This and board_copy() fail only if memory runs out. */
bool board_punch(Board *board, Square square);

/* The same for a user's board, which may be too large for holes. */
bool board_take_out(Board *board, Square square, Failure *failure);

bool board_copy(Board board, Board *copy);
void board_free(Board board);
bool is_same_board(Board one, Board other);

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

/* Squares and holes together. */
static inline uint32_t board_area(Board board)
{
    return board.rows * board.cols;
}

static inline bool in_bounds(Board board, Square square)
{
    return row_of(square) < board.rows && col_of(square) < board.cols;
}

/* The place of a square in reading order, from 0, holes included. */
static inline uint32_t index_of(Board board, Square square)
{
    return row_of(square) * board.cols + col_of(square);
}

/* The same as users count it. */
static inline uint32_t number_of(Board board, Square square)
{
    return index_of(board, square) + 1;
}

static inline Square square_of(Board board, uint32_t index)
{
    assert(index < board_area(board));
    return square_at(index / board.cols, index % board.cols);
}

static inline bool on_board(Board board, Square square)
{
    return in_bounds(board, square) && !(board.holes && board.holes[index_of(board, square)]);
}

/* The square or hole after this one in reading order; out of bounds after the last. */
static inline Square square_after(Board board, Square square)
{
    return col_of(square) + 1 < board.cols ? square + 1 : square_at(row_of(square) + 1, 0);
}

/* The first square at or after `square` that is no hole, going round from the last to the first. */
static inline Square square_from(Board board, Square square)
{
    assert(board.length > 0);
    while (!on_board(board, square))
        square = in_bounds(board, square) ? square_after(board, square) : square_at(0, 0);
    return square;
}

/* Writes the board.length squares in reading order. */
static inline void list_squares(Board board, Square *squares)
{
    for (Square square = 0; in_bounds(board, square); square = square_after(board, square))
        if (on_board(board, square))
            *squares++ = square;
}

/* The square or hole of a user's number, counted from 1, or NO_SQUARE. */
static inline Square square_numbered(Board board, int64_t number)
{
    bool exists = number >= 1 && number <= board_area(board);
    return exists ? square_of(board, (uint32_t)(number - 1)) : NO_SQUARE;
}

/* The square or hole in a user's row and column, counted from 1, or NO_SQUARE. */
static inline Square square_in(Board board, int64_t row, int64_t col)
{
    bool exists = row >= 1 && row <= board.rows && col >= 1 && col <= board.cols;
    return exists ? square_at((uint32_t)row - 1, (uint32_t)col - 1) : NO_SQUARE;
}

/* The square or hole with this letter, in either case, and rank, or NO_SQUARE. */
static inline Square chess_square(Board board, char letter, int64_t rank)
{
    return square_in(board, board.rows - rank + 1, (letter | 0x20) - 'a' + 1);
}

static inline bool has_a_square(Board board, Failure *failure)
{
    return board.length > 0 || FAIL(failure, FAILED_TROUBLE, "the holes leave no square");
}

/* Fails if the board has too many columns for chess names. */
bool has_chess_names(Board board, Failure *failure);

static inline char chess_letter(Square square)
{
    assert(col_of(square) < CHESS_FILES);
    return (char)('a' + col_of(square));
}

static inline uint32_t chess_rank(Board board, Square square)
{
    return board.rows - row_of(square);
}

static inline int32_t rows_between(Square from, Square to)
{
    return (int32_t)row_of(to) - (int32_t)row_of(from);
}

static inline int32_t cols_between(Square from, Square to)
{
    return (int32_t)col_of(to) - (int32_t)col_of(from);
}

/* 0 for a knight's move, whose rectangle has an area of 2 or -2. A branch would be a coin toss. */
static inline uint32_t stray_of(Square from, Square to)
{
    return ((row_of(to) - row_of(from)) * (col_of(to) - col_of(from)) + 2) & ~4U;
}

static inline bool is_knight_move(Square from, Square to)
{
    return stray_of(from, to) == 0;
}

/* What to add to a square to go down and right by so much. */
#define SHIFT(down, right) ((Square)((down) * 0x10000 + (right)))

/* The knight's moves. Directions run clockwise from "two up, one right", and stored tables rely on
 * this order. A search that needs another order lists these directions in it. */
#define FOR_MOVES(X) X(-2, 1), X(-1, 2), X(1, 2), X(2, 1), X(2, -1), X(1, -2), X(-1, -2), X(-2, -1)
#define MOVE_DOWN(down, right) (down)
#define MOVE_RIGHT(down, right) (right)

static inline int32_t rows_towards(uint32_t direction)
{
    static const int8_t rows[DIRECTIONS] = {FOR_MOVES(MOVE_DOWN)};
    return rows[direction];
}

static inline int32_t cols_towards(uint32_t direction)
{
    static const int8_t cols[DIRECTIONS] = {FOR_MOVES(MOVE_RIGHT)};
    return cols[direction];
}

/* What to add to a square for a move. The direction may have gone round any number of times. */
static inline Square move_towards(uint32_t direction)
{
    static const Square moves[DIRECTIONS] = {FOR_MOVES(SHIFT)};
    return moves[direction % DIRECTIONS];
}

/* The direction of a knight's move. Arithmetic, not a table, so that loops become vector code. */
static inline uint8_t direction_of(Square from, Square to)
{
    uint32_t shift = to - from + SHIFT(2, 2);
    uint8_t down = (uint8_t)(shift >> 16), right = (uint8_t)shift; /* 0, 1, 3 or 4 */
    return (uint8_t)((down - (down > 2)) ^ (right < 2 ? 7 : 0));
}

#endif
