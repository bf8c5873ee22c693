#include "board/symmetry.h"

#include <assert.h>

static Symmetry symmetry_count(Board board)
{
    return board.rows == board.cols ? 2 * TRANSPOSE : TRANSPOSE;
}

Square symmetry_first_image(Board board, Square square)
{
    Square first = square;
    for (Symmetry symmetry = 1; symmetry < symmetry_count(board); symmetry++) {
        Square image = symmetry_apply(board, symmetry, square);
        if (image < first)
            first = image;
    }
    return first;
}

Symmetry symmetry_between(Board board, Square from, Square to)
{
    Symmetry symmetry = 0;
    while (symmetry_apply(board, symmetry, from) != to) {
        symmetry++;
        assert(symmetry < symmetry_count(board));
    }
    return symmetry;
}
