/* Boards and squares as users spell them. */
#ifndef KTOUR_NAMES_H
#define KTOUR_NAMES_H

#include "board/board.h"

/* ROWSxCOLS, with x, X, * or the multiplication sign, or N for a square board. */
bool is_board_size(const char *text);
bool parse_board_size(const char *text, Board *board, Failure *failure);

/* A square's number, ROW,COL or a chess name. Fails for a hole, or a square off the board. */
bool parse_square(const char *text, Board board, Square *square, Failure *failure);

/* Takes a list of such squares out of the board. */
bool parse_holes(const char *text, Board *board, Failure *failure);

/* A list of at least one square or hole, into room for board.length of them. */
bool parse_squares(const char *text, Board board, Square *squares, uint32_t *count,
                   Failure *failure);

#endif
