#include "board/symmetry.h"

static bool keeps_holes(Board board, Symmetry symmetry)
{
    for (Square at = 0; board.holes && in_bounds(board, at); at = square_after(board, at))
        if (on_board(board, at) != on_board(board, symmetry_apply(board, symmetry, at)))
            return false;
    return true;
}

Symmetries symmetries_of(Board board, Square fixed)
{
    Symmetries symmetries = ONLY_IDENTITY;
    Symmetry count = board.rows == board.cols ? SYMMETRIES : TRANSPOSE;
    for (Symmetry symmetry = 1; symmetry < count; symmetry++)
        if ((fixed == NO_SQUARE || symmetry_apply(board, symmetry, fixed) == fixed) &&
            keeps_holes(board, symmetry))
            symmetries |= 1U << symmetry;
    return symmetries;
}

Square symmetry_first_image(Board board, Symmetries symmetries, Square square)
{
    Square first = square;
    for (Symmetry symmetry = 1; symmetries >> symmetry; symmetry++) {
        Square image = symmetry_apply(board, symmetry, square);
        if (symmetries >> symmetry & 1 && image < first)
            first = image;
    }
    return first;
}

bool is_first_image(Board board, Symmetries symmetries, Square square)
{
    return symmetry_first_image(board, symmetries, square) == square;
}

uint32_t symmetry_class_size(Board board, Symmetries symmetries, Square square)
{
    uint32_t all = 1, keeping = 1;
    for (Symmetry symmetry = 1; symmetries >> symmetry; symmetry++)
        if (symmetries >> symmetry & 1) {
            all++;
            keeping += symmetry_apply(board, symmetry, square) == square;
        }
    return all / keeping;
}

Symmetry symmetry_between(Board board, Symmetries symmetries, Square from, Square to)
{
    Symmetry symmetry = 0;
    while (!(symmetries >> symmetry & 1) || symmetry_apply(board, symmetry, from) != to) {
        symmetry++;
        assert(symmetry < SYMMETRIES);
    }
    return symmetry;
}
