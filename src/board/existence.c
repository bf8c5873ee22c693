#include "board/existence.h"

#include <stddef.h>

static bool is_board(Board board, uint32_t shorter, uint32_t longer)
{
    return (board.rows == shorter && board.cols == longer) ||
           (board.rows == longer && board.cols == shorter);
}

/* The few starts that pass every counting argument and still have no tour. */
static bool is_exception(Board board, Square start)
{
    uint32_t across = board.rows == 3 ? row_of(start) : col_of(start);
    uint32_t along = board.rows == 3 ? col_of(start) : row_of(start);
    return across == 1 && ((is_board(board, 3, 7) && along == 3) ||
                           (is_board(board, 3, 8) && (along == 2 || along == 5)));
}

const char *why_no_tours(Board board)
{
    if (board.length == 1)
        return NULL;
    if (board.rows <= 2 || board.cols <= 2)
        return "with a side of 1 or 2, a knight cannot reach every square";
    if (is_board(board, 3, 3))
        return "a knight can neither reach nor leave the centre of 3x3";
    if (is_board(board, 3, 5) || is_board(board, 3, 6) || is_board(board, 4, 4))
        return "this board is too cramped: every path ends early";
    return NULL;
}

const char *why_no_tour_from(Board board, Square start)
{
    const char *reason = why_no_tours(board);
    if (reason)
        return reason;
    if (board.length % 2 == 1 && colour_of(start) == 1)
        return "a knight alternates colours, so with an odd number of squares it must start on "
               "the colour of the corners";
    if (has_side_of_four(board) && on_inner_line(board, start))
        return "with a side of 4, a tour must start and end on the two outer lines, and this "
               "square is on an inner one";
    if (is_exception(board, start))
        return "on this small board every path from this square ends early, though other squares "
               "have tours";
    return NULL;
}

const char *why_no_closed_tour(Board board)
{
    const char *reason = why_no_tours(board);
    if (reason)
        return reason;
    if (board.length % 2 == 1)
        return "a knight alternates colours, so a closed tour needs an even number of squares";
    if (has_side_of_four(board))
        return "with a side of 4, a tour starts and ends on the outer lines, which no move joins";
    if (is_board(board, 3, 8))
        return "3x8 is too cramped: none of its tours ends a move from its start";
    return NULL;
}
