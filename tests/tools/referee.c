/* A second opinion that shares no code with ktour. It reads lists of squares, one tour a line, and
 * prints the start of each, or "none" for "no tour". Anything else ends it with status 1.
 * Usage: referee ROWS COLS [closed] */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static long rows, cols;

static bool joined(long one, long other)
{
    long down = (one - 1) / cols - (other - 1) / cols,
         right = (one - 1) % cols - (other - 1) % cols;
    return down * down + right * right == 5;
}

/* The start, or 0 if the line is not a tour with single spaces between its squares. */
static long start_of(char *text, bool closed, char *seen)
{
    long first = 0, last = 0;
    memset(seen, 0, (size_t)(rows * cols + 1));
    for (long left = rows * cols; left > 0; left--) {
        long square = *text >= '1' && *text <= '9' ? strtol(text, &text, 10) : 0;
        if (square < 1 || square > rows * cols || seen[square] || (last && !joined(last, square)) ||
            *text++ != (left > 1 ? ' ' : '\n'))
            return 0;
        seen[square] = 1;
        first = first ? first : square;
        last = square;
    }
    return !closed || joined(last, first) ? first : 0;
}

int main(int argc, char **argv)
{
    if (argc < 3)
        return 2;
    rows = strtol(argv[1], NULL, 10);
    cols = strtol(argv[2], NULL, 10);
    char *line = NULL, *seen = malloc((size_t)(rows * cols + 1));
    size_t room = 0;
    long start = seen != NULL;
    while (start && getline(&line, &room, stdin) > 0) {
        if (strcmp(line, "no tour\n") == 0)
            puts("none");
        else if ((start = start_of(line, argc > 3, seen)) != 0)
            printf("%ld\n", start);
        else
            puts("NOT A TOUR");
    }
    free(line);
    free(seen);
    return !start;
}
