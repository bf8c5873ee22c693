/* Prints the drawing of a board with random holes. It keeps the colours within one of each other,
 * and leaves no neighbour of a hole fewer than three exits, so that most starts have a tour.
 * Usage: holes ROWS COLS PER_THOUSAND SEED */
#include "base/random.h"
#include "board/board.h"

#include <stdio.h>
#include <stdlib.h>

static uint32_t count_exits(Board board, Square square)
{
    uint32_t exits = 0;
    for (uint32_t direction = 0; direction < DIRECTIONS; direction++)
        exits += on_board(board, square + move_towards(direction));
    return exits;
}

static bool can_spare(Board board, Square square)
{
    bool spare = abs(board.balance + (colour_of(square) == 0 ? -1 : 1)) <= 1;
    for (uint32_t direction = 0; direction < DIRECTIONS; direction++) {
        Square next = square + move_towards(direction);
        spare = spare && (!on_board(board, next) || count_exits(board, next) > 3);
    }
    return spare;
}

int main(int argc, char **argv)
{
    uint32_t numbers[4];
    if (argc != 5)
        return 2;
    for (int i = 0; i < 4; i++)
        numbers[i] = (uint32_t)strtoul(argv[i + 1], nullptr, 10);
    Board board = rectangle(numbers[0], numbers[1]);
    Random random = random_from(numbers[3]);
    uint32_t area = board_area(board), left = area - area * numbers[2] / 2000 * 2;
    for (uint32_t tries = 0; board.length > left && tries < 50 * area; tries++) {
        Square square = square_of(board, random_below(&random, area));
        if (can_spare(board, square))
            board_punch(&board, square);
    }
    for (Square at = 0; in_bounds(board, at); at = square_after(board, at))
        printf("%c%s", on_board(board, at) ? '.' : '#', col_of(at) + 1 == board.cols ? "\n" : "");
    board_free(board);
    return fflush(stdout) != 0;
}
