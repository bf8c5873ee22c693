/* The reader of "check" on seeded texts: right and broken tours, in random notations and noise. */
#include "test.h"
#include "texts.h"

#include "find/findings.h"
#include "print/formats.h"
#include "read/stream.h"

#include <string.h>

enum { TEXT_ROOM = 1 << 19 };

static void show_text(FILE *file, Board board, bool any_broken)
{
    printf("    %s: check %ux%u", any_broken ? "broken" : "right", board.rows, board.cols);
    for (uint32_t i = 0; board.holes && i < board_area(board); i++)
        if (board.holes[i])
            printf(" --holes %u", i + 1);
    putchar('\n');
    rewind(file);
    for (int next = getc(file); next != EOF; next = getc(file))
        putchar(next);
}

/* Expects no wrong verdict, and returns the worst, or DOUBTFUL for none. Closes the file. */
static Verdict read_back(FILE *file, const Sample *sample, uint32_t right_tours, bool any_broken)
{
    Request request = request_for(sample->board, NO_SQUARE, NO_DEMANDS);
    Findings findings;
    Failure failure;
    rewind(file);
    Verdict worst = find_tours(file, (Wanted){&request, ANY_NOTATION, false}, &findings, &failure)
                        ? VALID
                        : DOUBTFUL;
    uint32_t same = 0;
    for (const Finding *one = findings.all; one && one < findings.all + findings.count; one++) {
        if (one->verdict > worst)
            worst = one->verdict;
        same += one->verdict == VALID &&
                memcmp(one->path, sample->path, sample->count * sizeof(Square)) == 0;
    }
    if (!EXPECT(worst == DOUBTFUL ||
                (any_broken ? worst != VALID : worst == VALID && same == right_tours)))
        show_text(file, sample->board, any_broken);
    findings_free(findings);
    fclose(file);
    return worst;
}

static void no_text_gets_a_wrong_verdict(void)
{
    Random random = test_seed;
    uint32_t rounds = 4000 + 1000 * test_scale, doubts = 0, right_doubts = 0;
    for (uint32_t round = 0; round < rounds; round++) {
        Sample sample = random_sample(&random);
        FILE *file = fmemopen(nullptr, TEXT_ROOM, "w+");
        uint32_t tours = 1 + (random_below(&random, 4) == 0),
                 bad = random_below(&random, 2 * tours);
        write_noise(file, &sample, &random);
        for (uint32_t i = 0; i < tours; i++) {
            write_tour(file, &sample, i != bad, &random);
            if (i + 1 < tours)
                fputs(random_below(&random, 2) ? "Another:\n" : "\n", file);
            write_noise(file, &sample, &random);
        }
        bool doubt = read_back(file, &sample, tours, bad < tours) == DOUBTFUL;
        doubts += doubt;
        right_doubts += doubt && bad >= tours;
        board_free(sample.board);
    }
    printf("ok %u of %u texts are left open, %u with only right tours\n", doubts, rounds,
           right_doubts);
    EXPECT(doubts <= rounds / 100);
    EXPECT(right_doubts <= rounds / 200);
}

static void printed_tours_are_read_back(void)
{
    Random random = 5;
    for (uint32_t round = 0; round < 200; round++) {
        Sample sample = random_sample(&random);
        FILE *file = tmpfile();
        Display display;
        uint32_t tours = 1 + round % 3;
        display_begin(&display, file, (Look){(Format)(round % FORMAT_SVG), false}, sample.board,
                      (Contents){.count = tours}, nullptr);
        for (uint32_t i = 0; i < tours; i++)
            display_add(&display, sample.path);
        display_end(&display);
        EXPECT(read_back(file, &sample, tours, false) == VALID);
        board_free(sample.board);
    }
}

/* A character of two UTF-16 units, at each place around the end of the scanner's first chunk. */
static void a_surrogate_pair_may_straddle_two_reads(void)
{
    Sample sample = {rectangle(1, 1), {}, 1};
    for (uint32_t spaces = STREAM_CHUNK / 2 - 4; spaces <= STREAM_CHUNK / 2; spaces++) {
        FILE *file = tmpfile();
        fputs("\xFF\xFE", file);
        for (uint32_t i = 0; i < spaces; i++)
            fwrite(" ", 1, 2, file);
        fwrite("\x3D\xD8\x34\xDC \0001", 1, 8, file);
        EXPECT(read_back(file, &sample, 1, false) == VALID);
    }
}

void reading_tests(void)
{
    RUN(no_text_gets_a_wrong_verdict);
    RUN(printed_tours_are_read_back);
    RUN(a_surrogate_pair_may_straddle_two_reads);
}
