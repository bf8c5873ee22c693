/* Reads lines "N row col", and prints the steps of a closed tour of the N x N
 * board from that square. There is no search: one stored tour for each N serves
 * every start, counted on from there. */
#include "io.h"
#include "circuits.h"

#define MAX_SQUARES (CIRCUITS_MAX_SIDE * CIRCUITS_MAX_SIDE)
#define WIDTH 5

/* The step of each square on the stored tour, from 0, worked out on first use. */
static const short *steps_of(int side)
{
    static const int down[8] = {-2, -1, 1, 2, 2, 1, -1, -2};
    static const int right[8] = {1, 2, 2, 1, -1, -2, -2, -1};
    static short all_steps[CIRCUITS_MAX_SIDE / 2 + 1][MAX_SQUARES];
    short *steps = all_steps[side / 2];
    int step, square = 0;
    if (steps[1] != 0)
        return steps;
    for (step = 1; step < side * side; step++) {
        int direction = circuits_direction(side, step - 1);
        square += down[direction] * side + right[direction];
        steps[square] = (short)step;
    }
    return steps;
}

static void put_tour(int side, int start)
{
    static char labels[MAX_SQUARES][WIDTH];
    static int labelled;
    const short *steps = steps_of(side);
    int squares = side * side, first = steps[start], row, col;
    for (; labelled < squares; labelled++) {
        memset(labels[labelled], ' ', WIDTH);
        spell(labelled + 1, labels[labelled] + WIDTH);
    }
    for (row = 0; row < side; row++) {
        char text[CIRCUITS_MAX_SIDE * WIDTH + 1], *at = text;
        for (col = 0; col < side; col++, at += WIDTH) {
            int step = *steps++ - first;
            memcpy(at, labels[step < 0 ? step + squares : step], WIDTH);
        }
        *at++ = '\n';
        put(text, (size_t)(at - text));
    }
}

int main(void)
{
    static const char no_tour[] = "No Circuit Tour.\n";
    long size, row = 0, col = 0;
    int answered = 0;
    while (read_number(&size)) {
        int side = in_range(size, 1, CIRCUITS_MAX_SIDE, "board size"), start;
        if (!read_number(&row) || !read_number(&col))
            refuse("expected a row and a column after the size");
        start = (in_range(row, 1, side, "row") - 1) * side;
        start += in_range(col, 1, side, "column") - 1;
        if (answered)
            put("\n", 1);
        answered = 1;
        if (side == 1)
            put("    1\n", WIDTH + 1);
        else if (side % 2 == 1 || side < CIRCUITS_MIN_SIDE)
            put(no_tour, strlen(no_tour));
        else
            put_tour(side, start);
    }
    flush();
    return 0;
}
