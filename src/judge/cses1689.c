/* Reads a column and a row, and prints the step of each square on the tour from
 * there. There is no search. */
#include "io.h"
#include "tours_table.h"

static int read_coordinate(int limit, const char *what)
{
    long number = 0;
    if (!read_number(&number))
        refuse("expected a column and a row");
    return in_range(number, 1, limit, what);
}

int main(void)
{
    int col = read_coordinate(TOURS_COLS, "column");
    int row = read_coordinate(TOURS_ROWS, "row");
    int steps[TOURS_SQUARES + 1], step, square;
    for (step = 0; step < TOURS_SQUARES; step++)
        steps[tours_square((row - 1) * TOURS_COLS + col, step)] = step + 1;
    for (square = 1; square <= TOURS_SQUARES; square++) {
        char text[12], *last = text + sizeof text - 1, *first = spell(steps[square], last);
        *last = square % TOURS_COLS == 0 ? '\n' : ' ';
        put(first, (size_t)(last + 1 - first));
    }
    flush();
    return 0;
}
