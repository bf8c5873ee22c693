/* The reader of "check" on seeded texts: right and broken tours, in random notations and noise. */
#include "test.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "board/obstacles.h"
#include "print/formats.h"
#include "read/findings.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SIDE = 12, ROOM = MOST_SIDE * MOST_SIDE + 1 };

#define PICK(random, choices) (choices)[random_below(random, COUNT_OF(choices))]

typedef struct {
    Board board;
    Square path[ROOM];
    uint32_t count;
} Sample;

static Sample random_sample(Random *random)
{
    for (;;) {
        uint32_t most = random_below(random, 2) ? 6 : MOST_SIDE;
        Sample sample = {
            rectangle(3 + random_below(random, most - 2), 3 + random_below(random, most - 2)),
            .count = 0};
        Board *board = &sample.board;
        for (uint32_t holes = random_below(random, 3) ? 0 : 1 + random_below(random, 4);
             holes > 0 && board->length > 12; holes--)
            board_punch(board, square_of(*board, random_below(random, board_area(*board))));
        Square start = square_of(*board, random_below(random, board_area(*board)));
        Square *tour = searched_tour(request_for(
            *board, start, (Demands){NO_SQUARE, .seed = 1 + random_below(random, 1000)}));
        if (tour) {
            memcpy(sample.path, tour, (sample.count = board->length) * sizeof *tour);
            free(tour);
            return sample;
        }
        board_free(*board);
    }
}

/* Swaps two steps, repeats a square in place of another, or adds one. A grid shows only swaps, and
 * keeps its start: from 0, it would else be a board from 1 that has one square to go. */
static Sample broken(Sample sample, bool grid, Random *random)
{
    for (;;) {
        Sample bad = sample;
        uint32_t one = grid + random_below(random, sample.count - grid),
                 other = 1 + random_below(random, sample.count - 1);
        uint32_t kind = grid ? 0 : random_below(random, 3);
        bad.path[kind == 2 ? bad.count++ : one] = sample.path[other];
        if (kind == 0)
            bad.path[other] = sample.path[one];
        if (path_check(bad.board, bad.path, bad.count).kind != FAULT_NONE)
            return bad;
    }
}

typedef struct {
    Notation notation;
    uint32_t base, labels;
    const char *between, *hole;
    bool chained;
} Style;

static Style random_style(Random *random)
{
    static const Notation notations[] = {GRID, GRID, LIST, CHESS, PAIRS};
    static const char *const in_paths[] = {
        " ", ", ", "\n", " -> ", "\r\n", ";", "\t", "-", " \xE2\x86\x92 ", "\", \"", " then "};
    static const char *const in_grids[] = {
        " ", ", ", "\t", " | ", ";", "\xE2\x94\x82", "\033[0m \033[1;47m", " & "};
    static const char *const holes[] = {"#", ".", "0", "-1", " ", "X", "--", "\xE2\x96\xA0"};
    Style style = {PICK(random, notations), random_below(random, 2),
                   .labels = random_below(random, 4)};
    style.between = style.notation == GRID ? PICK(random, in_grids) : PICK(random, in_paths);
    style.hole = PICK(random, holes);
    style.chained = style.notation != GRID && random_below(random, 6) == 0;
    return style;
}

static void write_square(FILE *file, Board board, Square square, Style style)
{
    if (style.notation == LIST)
        fprintf(file, "%u", index_of(board, square) + style.base);
    else if (style.notation == CHESS)
        fprintf(file, "%s%c%u", style.base ? "N" : "", chess_letter(square),
                chess_rank(board, square));
    else
        fprintf(file, "(%u, %u)", row_of(square) + style.base, col_of(square) + style.base);
}

static void write_path(FILE *file, const Sample *sample, Style style)
{
    for (uint32_t step = style.chained; step < sample->count; step++) {
        fputs(step > style.chained ? style.between : "", file);
        if (style.labels >= 2)
            fprintf(file, style.labels == 2 ? "%u. " : "\xD0\xA5\xD0\xBE\xD0\xB4 %u: ", step + 1);
        if (style.chained) {
            write_square(file, sample->board, sample->path[step - 1], style);
            fputs(" to ", file);
        }
        write_square(file, sample->board, sample->path[step], style);
    }
    fputc('\n', file);
}

static void write_grid(FILE *file, const Sample *sample, Style style, const char *blank)
{
    Board board = sample->board;
    for (uint32_t col = 0; style.labels == 3 && col < board.cols; col++)
        fprintf(file, " %u%s", col, col + 1 == board.cols ? "\n" : "");
    for (Square at = 0; in_bounds(board, at); at = square_after(board, at)) {
        uint32_t step = 0;
        while (step < sample->count && sample->path[step] != at)
            step++;
        if (col_of(at) == 0 && style.labels % 2)
            fprintf(file, "%u  ", row_of(at));
        if (step < sample->count)
            fprintf(file, "%2u", step + style.base);
        else
            fputs(on_board(board, at) ? blank : style.hole, file);
        if (col_of(at) + 1 < board.cols)
            fputs(style.between, file);
        else
            fprintf(file, style.labels == 2 ? " | %u\n" : "\n", board.rows - row_of(at));
    }
}

static void write_noise(FILE *file, const Sample *sample, Random *random)
{
    static const char *const lines[] = {"Board size? %u\n",
                                        "Start at row %u, column %u\n",
                                        "Took 0.%u s, %u nodes\n",
                                        "\n",
                                        "depth %u tried %u cut %u\n",
                                        "=========\n",
                                        "\xE8\xA7\xA3 %u\n",
                                        "Solution #%u:\n",
                                        "2027-01-02 10:%u:%u INFO done\n",
                                        "v%u.%u on x86\n",
                                        "\n%u %u %u\n\n"};
    for (uint32_t count = random_below(random, 4); count > 0; count--) {
        uint32_t one = random_below(random, 13), two = random_below(random, 13),
                 three = random_below(random, 2000);
        fprintf(file, PICK(random, lines), one, two, three);
    }
    if (random_below(random, 4) == 0) { /* a board on the way */
        Sample part = *sample;
        part.count = random_below(random, sample->count - 1);
        fputc('\n', file);
        write_grid(file, &part, (Style){GRID, 1, 0, " ", "#", false},
                   random_below(random, 2) ? " ." : " 0");
        fputc('\n', file);
    }
}

/* The worst verdict, or DOUBTFUL for none. Closes the file, and shows it if `expected` is missed.
 */
static Verdict read_back(FILE *file, const Sample *sample, uint32_t right_tours, bool any_broken)
{
    Request request = request_for(sample->board, NO_SQUARE, NO_DEMANDS);
    Findings findings;
    Failure failure;
    rewind(file);
    Verdict worst =
        find_tours(file, &request, ANY_NOTATION, false, &findings, &failure) ? VALID : DOUBTFUL;
    uint32_t same = 0;
    for (const Finding *one = findings.all; one < findings.all + findings.count; one++) {
        worst = one->verdict > worst ? one->verdict : worst;
        same += one->verdict == VALID &&
                memcmp(one->path, sample->path, sample->count * sizeof(Square)) == 0;
    }
    if (!EXPECT(worst == DOUBTFUL ||
                (any_broken ? worst != VALID : worst == VALID && same == right_tours))) {
        printf("    %ux%u, %u squares, %s: %s\n", sample->board.rows, sample->board.cols,
               sample->count, any_broken ? "broken" : "right",
               findings.all[findings.count - 1].fault ? findings.all[findings.count - 1].fault
                                                      : findings.all[0].fault);
        rewind(file);
        for (int next = getc(file); next != EOF; next = getc(file))
            putchar(next);
    }
    findings_free(findings);
    fclose(file);
    return worst;
}

static void no_text_gets_a_wrong_verdict(void)
{
    Random random = 4;
    uint32_t rounds = 3000, doubts = 0;
    for (uint32_t round = 0; round < rounds; round++) {
        Sample sample = random_sample(&random);
        FILE *file = tmpfile();
        uint32_t tours = 1 + (random_below(&random, 4) == 0),
                 bad = random_below(&random, 2 * tours);
        write_noise(file, &sample, &random);
        for (uint32_t i = 0; i < tours; i++) {
            Style style = random_style(&random);
            Sample shown = i == bad ? broken(sample, style.notation == GRID, &random) : sample;
            if (style.notation == GRID)
                write_grid(file, &shown, style, "");
            else
                write_path(file, &shown, style);
            fputs(i + 1 < tours ? "Another:\n" : "", file);
            write_noise(file, &sample, &random);
        }
        doubts += read_back(file, &sample, tours, bad < tours) == DOUBTFUL && bad >= tours;
        board_free(sample.board);
    }

    EXPECT(doubts <= rounds / 200);
}

static void printed_tours_are_read_back(void)
{
    Random random = 5;
    for (uint32_t round = 0; round < 200; round++) {
        Sample sample = random_sample(&random);
        FILE *file = tmpfile();
        Listing listing;
        uint32_t tours = 1 + round % 3;
        listing_begin(&listing, file, (Look){(Format)(round % FORMAT_SVG), false}, sample.board,
                      tours, 0, NULL);
        for (uint32_t i = 0; i < tours; i++)
            listing_add(&listing, sample.path);
        listing_end(&listing);
        EXPECT(read_back(file, &sample, tours, false) == VALID);
        board_free(sample.board);
    }
}

/* A character of two UTF-16 units, at each place around the end of the scanner's first chunk. */
static void a_surrogate_pair_may_straddle_two_reads(void)
{
    Sample sample = {rectangle(1, 1), {0}, 1};
    for (uint32_t spaces = SCANNER_CHUNK / 2 - 4; spaces <= SCANNER_CHUNK / 2; spaces++) {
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
