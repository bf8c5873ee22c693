#include "board/board.h"

#include "base/alloc.h"

#include <stdlib.h>
#include <string.h>

bool board_punch(Board *board, Square square)
{
    assert(in_bounds(*board, square) && board_area(*board) <= MAX_SHAPE_AREA);
    if (!on_board(*board, square))
        return true;
    if (!board->holes)
        board->holes = calloc(board_area(*board), sizeof *board->holes);
    if (!board->holes)
        return false;
    board->holes[index_of(*board, square)] = true;
    board->length--;
    board->balance += colour_of(square) == 0 ? -1 : 1;
    return true;
}

bool board_take_out(Board *board, Square square, Failure *failure)
{
    return fits_exact_search(*board, "a shape", failure) &&
           (board_punch(board, square) || no_memory(failure));
}

bool board_copy(Board board, Board *copy)
{
    *copy = board;
    copy->holes = board.holes ? malloc_array(board_area(board), sizeof *board.holes) : nullptr;
    if (copy->holes)
        memcpy(copy->holes, board.holes, board_area(board) * sizeof *board.holes);
    return copy->holes || !board.holes;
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
