/* A second opinion that shares no code with ktour. It reads lists of squares, one tour a line, and
 * prints the start of each, or "none" for "no tour". Anything else, and
 * an input without a line, ends it with status 1.
 * Usage: referee ROWS COLS [closed] [DRAWING] */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static long rows, cols, length;
static char *holes; /* from 1 */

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
    memcpy(seen, holes, (size_t)(rows * cols + 1));
    for (long left = length; left > 0; left--) {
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

static bool read_holes(const char *path)
{
    FILE *file = fopen(path, "r");
    long square = 0;
    for (int next = 0; file && square < rows * cols && (next = getc(file)) != EOF;)
        if (next == '.' || next == '#')
            length -= holes[++square] = (char)(next == '#');
    return file && fclose(file) == 0 && square == rows * cols;
}

int main(int argc, char **argv)
{
    if (argc < 3)
        return 2;
    rows = strtol(argv[1], nullptr, 10);
    cols = strtol(argv[2], nullptr, 10);
    char *line = nullptr, *seen = malloc((size_t)(rows * cols + 1));
    size_t room = 0;
    holes = calloc((size_t)(rows * cols + 1), 1);
    bool closed = argc > 3 && strcmp(argv[3], "closed") == 0;
    length = rows * cols;
    long start = seen && holes && (argc == 3 + closed || read_holes(argv[3 + closed]));
    bool empty = true;
    while (start && getline(&line, &room, stdin) > 0) {
        empty = false;
        if (strcmp(line, "no tour\n") == 0) {
            puts("none");
            continue;
        }
        start = start_of(line, closed, seen);
        if (start != 0)
            printf("%ld\n", start);
        else
            puts("NOT A TOUR");
    }
    free(line);
    free(seen);
    free(holes);
    return !start || empty;
}
