/* Boards and squares as users spell them. */
#ifndef KTOUR_NAMES_H
#define KTOUR_NAMES_H

#include "base/failure.h"
#include "board/board.h"

enum { CHESS_FILES = 26 };

/* ROWSxCOLS, with x, X, * or the multiplication sign, or N for a square board. */
bool parse_board(const char *text, Board *board, Failure *failure);

/* A square's number, ROW,COL or a chess name. Fails for a square off the board. */
bool parse_square(const char *text, Board board, Square *square, Failure *failure);

/* Fails if the board has too many columns for chess names. */
bool require_chess_names(Board board, Failure *failure);

/* The square with this letter, in either case, and rank, or NO_SQUARE. */
Square chess_square(Board board, char letter, int64_t rank);

static inline char chess_letter(Square square)
{
    return (char)('a' + col_of(square));
}

static inline uint32_t chess_rank(Board board, Square square)
{
    return board.rows - row_of(square);
}

#endif
