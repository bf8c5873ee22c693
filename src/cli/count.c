#include "search/count.h"
#include "base/xalloc.h"
#include "board/fault.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "cli/settings.h"
#include "print/json.h"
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

/* Counts are strings of digits, since they pass what JavaScript holds exactly. */
static void json_big(Printer *printer, const char *key, Big number)
{
    char *digits = or_exit(big_digits(number));
    json_text(printer, key, digits);
    free(digits);
}

static void print_json(const CountSpec *spec, const Counts *counts)
{
    Printer printer;
    printer_begin(&printer, stdout);
    json_begin(&printer, "count");
    for (uint32_t i = 0; i < spec->start_count; i++) {
        print_text(&printer, i == 0 ? ",\"counts\":[{\"start\":" : "},{\"start\":");
        print_number(&printer, number_of(spec->request.board, spec->starts[i]));
        json_big(&printer, "tours", count_of(counts, i).tours);
        json_truth(&printer, "exact", count_of(counts, i).exact);
    }
    print_text(&printer, "}]");
    json_big(&printer, "total", counts->total.tours);
    json_truth(&printer, "exact", counts->total.exact);
    if (counts->has_cycles)
        json_big(&printer, "cycles", counts->cycles);
    json_end(&printer);
    printer_flush(&printer);
}

static void print_counts(const Arguments *arguments, const CountSpec *spec, const Counts *counts)
{
    if (arguments->options[OPTION_FORMAT]) {
        print_json(spec, counts);
    } else if (arguments->count == 1 && !arguments->options[OPTION_OPENING]) {
        print_grid(spec->request.board, counts);
    } else {
        for (uint32_t i = 0; i < spec->start_count; i++) {
            print_count(count_of(counts, i), 0);
            putchar('\n');
        }
    }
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
    report(nullptr, message.text);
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
    if (arguments->count == 1) {
        list_squares(board, squares);
        spec->start_count = board.length;
    }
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
    if (strcmp(option_or(arguments, OPTION_FORMAT, "json"), "json") != 0)
        return report_usage("the only --format of count is json");
    if (!parse_team(arguments, request, &team, &failure) ||
        !fits_exact_search(board, "count", &failure) ||
        !parse_number(arguments, OPTION_LIMIT, MAX_LIMIT, &spec.limit, &failure))
        return report_failure(nullptr, &failure);
    Square *squares = allocate((size_t)arguments->count + board.length, sizeof *squares);
    Counts counts = {};
    progress_begin();
    bool counted = parse_starts(arguments, squares, &spec, &failure) &&
                   count_tours(&team, &spec, &counts, &failure);
    progress_clear();
    if (counted)
        print_counts(arguments, &spec, &counts);
    if (counted && spec.limit == 0 && !counts.total.exact)
        explain_bounds(&counts);
    counts_free(&counts);
    free(squares);
    return counted ? STATUS_YES : report_failure(nullptr, &failure);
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
    "  --format json        print one object of JSON\n"
    "  --limit N            stop at N for each start, and print N+\n" HELP_BOARD_OPTIONS
        HELP_EFFORT HELP_THREADS "\nExamples:\n  ktour count 5x5\n  ktour count 4x5 a4 --end e1\n",
    .takes = TAKES_REQUEST | TAKES(LIMIT) | TAKES(OPENING) | TAKES(FORMAT) | TAKES(EFFORT) |
             TAKES(THREADS),
    .required = {"BOARD"},
    .most_operands = INT_MAX,
    .run = run,
};
