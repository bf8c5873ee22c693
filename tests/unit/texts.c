#include "texts.h"
#include "test.h"

#include "base/numbers.h"
#include "find/attempt.h"

#include <stdlib.h>
#include <string.h>

#define PICK(random, choices) (choices)[random_below(random, COUNT_OF(choices))]

Sample random_sample(Random *random)
{
    static const uint32_t limits[] = {6, 6, 6, 6, 8, 8, 12, MOST_SIDE};
    for (;;) {
        uint32_t most = PICK(random, limits), rows = 3 + random_below(random, most - 2);
        Sample sample = {rectangle(rows, 3 + random_below(random, most - 2)), .count = 0};
        Board *board = &sample.board;
        for (uint32_t holes = random_below(random, 3) ? 0 : 1 + random_below(random, 4);
             holes > 0 && board->length > 12; holes--)
            board_punch(board, square_of(*board, random_below(random, board_area(*board))));
        Square start = square_of(*board, random_below(random, board_area(*board)));
        Demands demands = {NO_SQUARE, .seed = 1 + random_below(random, 1000)};
        Square *tour = searched_tour(request_for(*board, start, demands));
        if (tour) {
            memcpy(sample.path, tour, (sample.count = board->length) * sizeof *tour);
            free(tour);
            return sample;
        }
        board_free(*board);
    }
}

typedef struct {
    Notation notation;
    uint32_t base, labels, wrap;
    const char *between, *hole, *title;
    bool chained;
    const char *typo; /* a format for the number of one step, or null */
    uint32_t typo_step;
} Style;

static Style random_style(Random *random)
{
    static const Notation notations[] = {GRID, GRID, LIST, CHESS, PAIRS};
    static const char *const in_paths[] = {
        " ", ", ", "\n", " -> ", "\r\n", ";", "\t", "-", " \xE2\x86\x92 ", "\", \"", " then "};
    static const char *const in_grids[] = {
        " ", ", ", "\t", " | ", ";", "\xE2\x94\x82", "\033[0m \033[1;47m", " & "};
    static const char *const holes[] = {"#", ".", "0", "-1", " ", "X", "--", "\xE2\x96\xA0"};
    static const char *const titles[] = {"", "", "", "Tour 2: ", "path = ", "Case #1:\n"};
    Style style = {.notation = PICK(random, notations)};
    bool grid = style.notation == GRID;
    style.base = random_below(random, 2);
    style.labels = random_below(random, 4);
    style.between = grid ? PICK(random, in_grids) : PICK(random, in_paths);
    style.wrap =
        strchr(style.between, '\n') || random_below(random, 2) ? 0 : 4 + random_below(random, 7);
    style.hole = PICK(random, holes);
    style.title = PICK(random, titles);
    style.chained = !grid && random_below(random, 6) == 0;
    return style;
}

static void write_number(FILE *file, uint32_t number, uint32_t step, const Style *style)
{
    bool typo = style->typo && step == style->typo_step;
    fprintf(file, "%s%u%s", typo && *style->typo == '-' ? "-" : "", number,
            typo && *style->typo != '-' ? style->typo : "");
}

static void write_square(FILE *file, const Sample *sample, uint32_t step, const Style *style)
{
    Square square = sample->path[step];
    if (style->notation == LIST) {
        write_number(file, index_of(sample->board, square) + style->base, step, style);
    } else if (style->notation == CHESS) {
        fprintf(file, "%s%c%u", style->base ? "N" : "", chess_letter(square),
                chess_rank(sample->board, square));
    } else {
        fprintf(file, "(%u, ", row_of(square) + style->base);
        write_number(file, col_of(square) + style->base, step, style);
        fputc(')', file);
    }
}

static void write_path(FILE *file, const Sample *sample, const Style *style)
{
    fputs(style->title, file);
    for (uint32_t step = style->chained; step < sample->count; step++) {
        uint32_t item = step - style->chained;
        if (item > 0)
            fputs(style->wrap && item % style->wrap == 0 ? "\n" : style->between, file);
        if (style->labels >= 2)
            fprintf(file, style->labels == 2 ? "%u. " : "\xD0\xA5\xD0\xBE\xD0\xB4 %u: ", step + 1);
        if (style->chained) {
            write_square(file, sample, step - 1, style);
            fputs(" to ", file);
        }
        write_square(file, sample, step, style);
    }
    fputc('\n', file);
}

static void write_grid(FILE *file, const Sample *sample, const Style *style, const char *blank)
{
    Board board = sample->board;
    fputs(style->labels == 0 ? style->title : "", file);
    for (uint32_t col = 0; style->labels == 3 && col < board.cols; col++)
        fprintf(file, " %u%s", col, col + 1 == board.cols ? "\n" : "");
    for (Square at = 0; in_bounds(board, at); at = square_after(board, at)) {
        uint32_t step = 0;
        while (step < sample->count && sample->path[step] != at)
            step++;
        if (col_of(at) == 0 && style->labels % 2)
            fprintf(file, "%u  ", row_of(at));
        if (step < sample->count)
            write_number(file, step + style->base, step, style);
        else
            fputs(on_board(board, at) ? blank : style->hole, file);
        if (col_of(at) + 1 < board.cols)
            fputs(style->between, file);
        else
            fprintf(file, style->labels == 2 ? " | %u\n" : "\n", board.rows - row_of(at));
    }
}

/* Most often near an end, where noise could hide a fault. */
static uint32_t random_step(uint32_t count, Random *random)
{
    uint32_t near = random_below(random, 2), where = random_below(random, 4);
    if (where >= 2)
        return random_below(random, count);
    return where == 0 ? near : count - 1 - near;
}

/* On the smallest boards a broken list can be a right grid, and the other way round. */
static bool is_tour_if_inverted(const Sample *sample)
{
    Board board = sample->board;
    Square path[COUNT_OF(sample->path)] = {};
    for (uint32_t step = 0; step < board.length; step++)
        path[index_of(board, sample->path[step])] = square_of(board, step);
    return !board.holes && path_check(board, path, board.length).kind == FAULT_NONE;
}

/* Swaps two steps, repeats a square in place of another or after the end, or mistypes a number. A
 * grid keeps its start and end, without which it would be a board on the way. */
static void spoil(Sample *sample, Style *style, Random *random)
{
    static const char *const typos[] = {"-", ".5", "000"};
    bool grid = style->notation == GRID;
    for (Sample right = *sample;; *sample = right) {
        uint32_t one = random_step(right.count, random), other = random_step(right.count, random);
        uint32_t kind = random_below(random, 4);
        bool typo = kind == 3 && style->notation != CHESS && *style->between != '-' && style->base;
        if (grid && (one == 0 || other == 0 || (typo ? one + 1 == right.count : kind != 0)))
            continue;
        if (typo) {
            style->typo = PICK(random, typos);
            style->typo_step = one;
            return;
        }
        sample->path[kind == 2 ? sample->count++ : one] = right.path[other];
        sample->path[other] = right.path[kind == 0 ? one : other];
        bool closes = kind == 2 && other == 0;
        bool on_the_way =
            grid && path_check(right.board, sample->path + 1, right.count - 1).kind == FAULT_NONE;
        if (!closes && !on_the_way && !is_tour_if_inverted(sample) &&
            path_check(right.board, sample->path, sample->count).kind != FAULT_NONE)
            return;
    }
}

void write_tour(FILE *file, const Sample *sample, bool right, Random *random)
{
    Sample shown = *sample;
    Style style = random_style(random);
    if (!right)
        spoil(&shown, &style, random);
    if (style.notation == GRID)
        write_grid(file, &shown, &style, "");
    else
        write_path(file, &shown, &style);
}

/* Boards on the way, or a log of the path so far. */
static void write_beginnings(FILE *file, const Sample *sample, Random *random)
{
    Style style = random_style(random);
    Sample part = *sample;
    const char *no_step = style.base ? " 0" : "-1";
    const char *blank = random_below(random, 2) ? " ." : no_step;
    /* With one 0 left, a board from 1 may be a right tour from 0, though not the sample. */
    uint32_t most = sample->count - (strcmp(blank, " 0") == 0 ? 2 : 1);
    part.count = random_below(random, 4) == 0 ? most : random_below(random, most + 1);
    for (uint32_t left = 1 + random_below(random, 3); left > 0 && part.count <= most;
         left--, part.count++) {
        fputs("\nSo far\n", file);
        if (style.notation == GRID)
            write_grid(file, &part, &style, blank);
        else
            write_path(file, &part, &style);
    }
    fputc('\n', file);
}

void write_noise(FILE *file, const Sample *sample, Random *random)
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
                                        "Stuck at b%u\n",
                                        "%u ms\n",
                                        "\n%u %u %u\n\n"};
    for (uint32_t count = random_below(random, 4); count > 0; count--) {
        uint32_t one = random_below(random, 13), two = random_below(random, 13),
                 three = random_below(random, 2000);
        fprintf(file, PICK(random, lines), one, two, three);
    }
    if (random_below(random, 4) == 0)
        write_beginnings(file, sample, random);
}
