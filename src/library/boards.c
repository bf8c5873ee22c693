#include "library/convert.h"

#include "base/numbers.h"
#include "read/drawing.h"
#include "read/names.h"

#include <stdlib.h>

/* A line that is no drawing is taken for a mistyped size. */
static bool parse_text(const char *text, const char *squares, Board *board, Failure *failure)
{
    if (is_board_size(text) || (is_digit(*text) && !squares && !strchr(text, '\n')))
        return parse_board_size(text, board, failure);
    Scanner scanner = scanner_over(text);
    return read_drawing(&scanner, squares, board, failure);
}

ktour_status ktour_board_parse(const char *text, const char *squares, const uint32_t *holes,
                               size_t hole_count, ktour_board **board, ktour_details *details)
{
    Failure failure;
    ktour_board *made = calloc(1, sizeof *made);
    bool sound = has_arguments(text && board && (holes || hole_count == 0), &failure) &&
                 (made || no_memory(&failure)) && parse_text(text, squares, &made->board, &failure);
    for (size_t i = 0; sound && i < hole_count; i++) {
        Square hole = NO_SQUARE; /* it may be a hole already */
        sound = square_from_number(rectangle(made->board.rows, made->board.cols), holes[i], &hole,
                                   &failure) &&
                board_take_out(&made->board, hole, &failure);
    }
    sound = sound && has_a_square(made->board, &failure);
    if (!sound)
        ktour_board_free(made);
    if (board)
        *board = sound ? made : nullptr;
    return conclude_call(sound, &failure, KTOUR_BAD_ARGUMENT, details);
}

ktour_status ktour_board_new(uint32_t rows, uint32_t cols, const uint32_t *holes, size_t hole_count,
                             ktour_board **board, ktour_details *details)
{
    char size[24];
    snprintf(size, sizeof size, "%ux%u", rows, cols);
    return ktour_board_parse(size, nullptr, holes, hole_count, board, details);
}

void ktour_board_free(ktour_board *board)
{
    if (board)
        board_free(board->board);
    free(board);
}

uint32_t ktour_board_rows(const ktour_board *board)
{
    return board ? board->board.rows : 0;
}

uint32_t ktour_board_cols(const ktour_board *board)
{
    return board ? board->board.cols : 0;
}

uint32_t ktour_board_length(const ktour_board *board)
{
    return board ? board->board.length : 0;
}

bool ktour_board_has(const ktour_board *board, uint32_t square)
{
    return board && on_board(board->board, square_numbered(board->board, square));
}

ktour_status ktour_board_moves(const ktour_board *board, uint32_t square, uint32_t moves[8],
                               uint32_t *count, ktour_details *details)
{
    Failure failure;
    Square from = NO_SQUARE;
    bool sound = has_arguments(board && moves && count, &failure) &&
                 square_from_number(board->board, square, &from, &failure);
    if (sound) {
        *count = 0;
        for (uint32_t direction = 0; direction < DIRECTIONS; direction++)
            if (on_board(board->board, from + move_towards(direction)))
                moves[(*count)++] = number_of(board->board, from + move_towards(direction));
        qsort(moves, *count, sizeof *moves, compare_numbers);
    }
    return conclude_call(sound, &failure, KTOUR_BAD_ARGUMENT, details);
}

ktour_status ktour_board_square(const ktour_board *board, const char *name, uint32_t *square,
                                ktour_details *details)
{
    Failure failure;
    Square named = NO_SQUARE;
    bool sound = has_arguments(board && name && square, &failure) &&
                 parse_square(name, board->board, &named, &failure);
    if (sound)
        *square = number_of(board->board, named);
    return conclude_call(sound, &failure, KTOUR_BAD_ARGUMENT, details);
}
