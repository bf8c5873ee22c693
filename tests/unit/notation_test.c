#include "test.h"

#include "base/random.h"
#include "board/existence.h"
#include "print/formats.h"
#include "read/recognize.h"

#include <stdlib.h>

enum { MOST_SQUARES = 26 * 26, ROUNDS = 300 };

typedef struct {
    Board board;
    Square *tour;
} Sample;

static Sample random_sample(Random *random)
{
    for (;;) {
        Board board = {3 + random_below(random, 24), 3 + random_below(random, 24)};
        Square start = square_of(board, random_below(random, board_squares(board)));
        if (!why_no_tour(board, start))
            return (Sample){board, searched_tour(board, start, false)};
    }
}

typedef enum { READ_SAME, READ_INVALID, READ_OTHERWISE } Outcome;

/* Reads back and closes what was written to `file`. */
static Outcome read_back(FILE *file, Sample sample)
{
    Square tour[MOST_SQUARES];
    const char *notation = NULL;
    Failure failure;
    rewind(file);
    bool valid =
        recognize_tour(file, sample.board, (Demand){NO_SQUARE, false}, tour, &notation, &failure);
    fclose(file);
    if (!valid)
        return failure.kind == FAILED_WRONG ? READ_INVALID : READ_OTHERWISE;
    bool same = memcmp(tour, sample.tour, board_squares(sample.board) * sizeof *tour) == 0;
    return same ? READ_SAME : READ_OTHERWISE;
}

static void printed_tours_are_read_back(void)
{
    Random random = 4;
    for (int round = 0; round < ROUNDS; round++) {
        Sample sample = random_sample(&random);
        FILE *file = tmpfile();
        print_tour(file, (Format)(round % FORMAT_SVG), sample.board, sample.tour);
        EXPECT(read_back(file, sample) == READ_SAME);
        free(sample.tour);
    }
}

/* As a list or as pairs, from 0 or 1, with any padding and separators. */
static FILE *write_in_random_style(Sample sample, Random *random)
{
    static const char *const separators[] = {" ", ",",     "; ",  "\t",   "\r\n",        " -> ",
                                             "-", "\" \"", " | ", "], [", "\xE2\x86\x92"};
    const char *separator =
        separators[random_below(random, sizeof separators / sizeof *separators)];
    uint32_t base = random_below(random, 2), pairs = random_below(random, 2);
    int width = (int)random_below(random, 5);
    FILE *file = tmpfile();
    fputs(random_below(random, 2) ? "A tour of 8x8, number 7\n" : "\xEF\xBB\xBF", file);
    for (const Square *at = sample.tour; at < sample.tour + board_squares(sample.board); at++)
        if (pairs)
            fprintf(file, "(%0*u, %u)%s", width, row_of(*at) + base, col_of(*at) + base, separator);
        else
            fprintf(file, "%0*u%s", width, index_of(sample.board, *at) + base, separator);
    return file;
}

static void tours_in_seeded_styles_are_read_back(void)
{
    Random random = 5;
    for (int round = 0; round < ROUNDS; round++) {
        Sample sample = random_sample(&random);
        EXPECT(read_back(write_in_random_style(sample, &random), sample) == READ_SAME);
        free(sample.tour);
    }
}

/* Neighbouring steps have different colours, so swapping them always breaks the tour. */
static void a_swap_of_two_steps_is_invalid_in_any_style(void)
{
    Random random = 6;
    for (int round = 0; round < ROUNDS; round++) {
        Sample sample = random_sample(&random);
        reverse_squares(sample.tour + random_below(&random, board_squares(sample.board) - 1), 2);
        EXPECT(read_back(write_in_random_style(sample, &random), sample) == READ_INVALID);
        free(sample.tour);
    }
}

static void numbers_are_spelled_as_printf_does(void)
{
    for (uint32_t number = 0; number <= 1 << 24; number += 1 + number / 2000) {
        char ours[PRINTER_SLACK], theirs[PRINTER_SLACK];
        *copy_number(ours, number) = '\0';
        EXPECT(snprintf(theirs, sizeof theirs, "%u", number) == (int)count_digits(number));
        EXPECT(strcmp(ours, theirs) == 0);
    }
}

void notation_tests(void)
{
    RUN(printed_tours_are_read_back);
    RUN(tours_in_seeded_styles_are_read_back);
    RUN(a_swap_of_two_steps_is_invalid_in_any_style);
    RUN(numbers_are_spelled_as_printf_does);
}
