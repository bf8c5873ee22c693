#include "search/count.h"
#include "base/memory.h"
#include "board/fault.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "cli/settings.h"
#include "read/names.h"
#include "search/search.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

/* Right-aligned in `width` characters. A lower bound ends in a +. */
static void print_count(Count count, int width)
{
    char *digits = or_exit(big_digits(count.tours));
    printf("%*s%s", width > 0 ? width - !count.exact : 0, digits, count.exact ? "" : "+");
    free(digits);
}

static int width_of(const Counts *counts)
{
    size_t widest = 0;
    for (const Count *count = counts->classes; count < counts->classes + counts->class_count;
         count++) {
        char *digits = or_exit(big_digits(count->tours));
        size_t width = strlen(digits) + !count->exact;
        widest = width > widest ? width : widest;
        free(digits);
    }
    return (int)widest;
}

/* `counts` has one for each square that is no hole. */
static void print_grid(Board board, const Counts *counts)
{
    int width = width_of(counts);
    uint32_t start = 0;
    for (Square square = 0; in_bounds(board, square); square = square_after(board, square)) {
        if (on_board(board, square))
            print_count(count_of(counts, start++), width);
        else
            printf("%*s", width, "#");
        putchar(col_of(square) + 1 < board.cols ? ' ' : '\n');
    }
    fputs("total ", stdout);
    print_count(counts->total, 0);
    putchar('\n');
}

static void explain_bounds(const Counts *counts)
{
    char advice[80] = "--effort N multiplies the work and the memory allowed";
    if (counts->steps_needed > 0)
        snprintf(advice, sizeof advice, "--effort %" PRIu64 " should be enough work",
                 counts->steps_needed / STEPS_FOR_EFFORT + 1);
    Failure message;
    failure_set(&message, FAILED_TROUBLE, "counts with a + are lower bounds: %s; %s",
                counts->why_not_exact.text, advice);
    report(NULL, message.text);
}

/* `squares` has room for the operands, and for the board's squares. */
static bool parse_starts(const Arguments *arguments, Square *squares, CountSpec *spec,
                         Failure *failure)
{
    Board board = spec->request.board;
    const char *opening = arguments->options[OPTION_OPENING];
    uint32_t length = 0;
    spec->starts = squares;
    if (opening) {
        spec->start_count = 1;
        return parse_squares(opening, board, squares, &length, failure) &&
               set_opening(&spec->request, squares, length, failure);
    }
    for (int i = 1; i < arguments->count; i++)
        if (!parse_square(arguments->operands[i], board, &squares[spec->start_count++], failure))
            return false;
    for (Square start = 0; arguments->count == 1 && in_bounds(board, start);
         start = square_after(board, start))
        if (on_board(board, start))
            squares[spec->start_count++] = start;
    return true;
}

static int count(const Arguments *arguments, Request *request)
{
    Board board = request->board;
    CountSpec spec = {*request, .limit = 0};
    Team team;
    Failure failure;
    if (arguments->options[OPTION_OPENING] && arguments->count > 1)
        return report_usage("--opening begins with its own start, so give no START");
    if (!parse_team(arguments, request, &team, &failure) ||
        !fits_exact_search(board, "count", &failure) ||
        !parse_number(arguments, OPTION_LIMIT, MAX_LIMIT, &spec.limit, &failure))
        return report_failure(NULL, &failure);
    Square *squares = allocate((size_t)arguments->count + board.length, sizeof *squares);
    Counts counts = {.class_count = 0};
    progress_begin();
    bool counted = parse_starts(arguments, squares, &spec, &failure) &&
                   count_tours(&team, &spec, &counts, &failure);
    progress_clear();
    bool all_starts = arguments->count == 1 && !arguments->options[OPTION_OPENING];
    if (counted && all_starts)
        print_grid(board, &counts);
    for (uint32_t i = 0; counted && !all_starts && i < spec.start_count; i++) {
        print_count(count_of(&counts, i), 0);
        putchar('\n');
    }
    if (counted && spec.limit == 0 && !counts.total.exact)
        explain_bounds(&counts);
    counts_free(&counts);
    free(squares);
    return counted ? STATUS_YES : report_failure(NULL, &failure);
}

static int run(const Arguments *arguments)
{
    return run_on_request(arguments, count);
}

const Command count_command = {
    .name = "count",
    .summary = "Count the tours from each start",
    .usage = "count BOARD [START...] [OPTION...]",
    .help = HELP_BOARD HELP_START
    "Without a START, it prints a grid and the total. A tour and its reverse are two.\n"
    "A count is exact unless the board is too wide. Then it is a lower bound, with a +.\n\n"
    "  --opening 'SQUARE...' count the tours that begin so\n"
    "  --limit N            stop at N for each start, and print N+\n" HELP_BOARD_OPTIONS HELP_EFFORT
        HELP_THREADS "\nExamples:\n  ktour count 5x5\n  ktour count 4x5 a4 --end e1\n",
    .takes = TAKES_REQUEST | TAKES(LIMIT) | TAKES(OPENING) | TAKES(EFFORT) | TAKES(THREADS),
    .required = {"BOARD"},
    .most_operands = INT_MAX,
    .run = run,
};
