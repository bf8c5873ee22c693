/* Reads the drawing of a shape, as people type and save it. */
#ifndef KTOUR_DRAWING_H
#define KTOUR_DRAWING_H

#include "board/board.h"
#include "read/scanner.h"

/* With `squares` null, "." is a square, "#" is a hole and nothing else is a cell. Otherwise those
 * characters are the squares, and all other cells are holes. Call board_free() in any case. */
bool read_drawing(Scanner *scanner, const char *squares, Board *board, Failure *failure);

#endif
