#include "board/board.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void board_punch(Board *board, Square square)
{
    assert(in_bounds(*board, square) && board_area(*board) <= MAX_SHAPE_AREA);
    if (!on_board(*board, square))
        return;
    if (!board->holes)
        board->holes = allocate(board_area(*board), sizeof *board->holes);
    board->holes[index_of(*board, square)] = true;
    board->length--;
    board->balance += colour_of(square) == 0 ? -1 : 1;
}

Board board_copy(Board board)
{
    size_t size = board_area(board) * sizeof *board.holes;
    if (board.holes)
        board.holes = memcpy(allocate_dirty(size, 1), board.holes, size);
    return board;
}

void board_free(Board board)
{
    free(board.holes);
}

bool is_same_board(Board one, Board other)
{
    return one.rows == other.rows && one.cols == other.cols && one.length == other.length &&
           (!one.holes || memcmp(one.holes, other.holes, board_area(one) * sizeof *one.holes) == 0);
}

bool fits_exact_search(Board board, const char *what, Failure *failure)
{
    return board_area(board) <= MAX_SHAPE_AREA ||
           FAIL(failure, FAILED_TROUBLE,
                "%ux%u is past the limit for %s: rows times columns may be 2^20, as on 1024x1024",
                board.rows, board.cols, what);
}

bool has_chess_names(Board board, Failure *failure)
{
    return board.cols <= CHESS_FILES ||
           FAIL(failure, FAILED_TROUBLE,
                "chess names cover %d columns and %ux%u has more; use square numbers", CHESS_FILES,
                board.rows, board.cols);
}
