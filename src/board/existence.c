#include "board/existence.h"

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

ReasonKind why_no_tours(Board board)
{
    if (board.length == 1)
        return NO_REASON;
    if (board.rows <= 2 || board.cols <= 2)
        return TOO_NARROW;
    if (is_board(board, 3, 3))
        return CENTRE_OF_3X3;
    if (is_board(board, 3, 5) || is_board(board, 3, 6) || is_board(board, 4, 4))
        return CRAMPED_BOARD;
    return NO_REASON;
}

ReasonKind why_no_tour_from(Board board, Square start)
{
    ReasonKind reason = why_no_tours(board);
    if (reason)
        return reason;
    if (board.length % 2 == 1 && colour_of(start) == 1)
        return OFF_THE_CORNERS_COLOUR;
    if (has_side_of_four(board) && on_inner_line(board, start))
        return INNER_LINE;
    if (is_exception(board, start))
        return CRAMPED_START;
    return NO_REASON;
}

ReasonKind why_no_closed_tour(Board board)
{
    ReasonKind reason = why_no_tours(board);
    if (reason)
        return reason;
    if (board.length % 2 == 1)
        return ODD_CYCLE;
    if (has_side_of_four(board))
        return CYCLE_WITH_SIDE_OF_4;
    if (is_board(board, 3, 8))
        return CRAMPED_CYCLE;
    return NO_REASON;
}
