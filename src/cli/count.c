#include "pipeline/count.h"
#include "base/memory.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "cli/settings.h"
#include "read/names.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

enum { DEFAULT_LIMIT = 1000000 };

typedef struct {
    char text[24];
} Spelled;

static Spelled spell(uint64_t count, bool at_least)
{
    Spelled spelled;
    snprintf(spelled.text, sizeof spelled, "%" PRIu64 "%s", count, at_least ? "+" : "");
    return spelled;
}

/* `counts` has one for each square that is no hole. */
static void print_grid(Board board, const uint64_t *counts, uint64_t limit)
{
    uint64_t total = 0, most = 0;
    for (uint32_t i = 0; i < board.length; i++) {
        total += counts[i];
        most = counts[i] > most ? counts[i] : most;
    }
    int width = (int)strlen(spell(most, most == limit).text);
    for (Square square = 0; in_bounds(board, square); square = square_after(board, square)) {
        bool hole = !on_board(board, square);
        printf("%*s%c", width, hole ? "#" : spell(*counts, *counts == limit).text,
               col_of(square) + 1 < board.cols ? ' ' : '\n');
        counts += !hole;
    }
    printf("total %s\n", spell(total, most == limit).text);
}

static bool list_starts(const Arguments *arguments, Board board, Square *starts, Failure *failure)
{
    for (int i = 1; i < arguments->count; i++)
        if (!parse_square(arguments->operands[i], board, starts++, failure))
            return false;
    for (Square start = 0; arguments->count == 1 && in_bounds(board, start);
         start = square_after(board, start))
        if (on_board(board, start))
            *starts++ = start;
    return true;
}

static int count(const Arguments *arguments, Request *request)
{
    Board board = request->board;
    CountSpec spec = {board, request->demands, .limit = DEFAULT_LIMIT};
    Team team;
    Failure failure;
    if (!parse_team(arguments, request, &team, &failure) ||
        !fits_exact_search(board, "count", &failure) ||
        !parse_number(arguments, OPTION_LIMIT, MAX_LIMIT, &spec.limit, &failure))
        return report_failure(NULL, &failure);
    spec.start_count = arguments->count > 1 ? (uint32_t)arguments->count - 1 : board.length;
    Square *starts = allocate(spec.start_count, sizeof *starts);
    uint64_t *counts = allocate(spec.start_count, sizeof *counts);
    spec.starts = starts;
    progress_begin();
    bool counted = list_starts(arguments, board, starts, &failure) &&
                   count_tours(&team, &spec, counts, &failure);
    progress_clear();
    if (counted && arguments->count == 1)
        print_grid(board, counts, spec.limit);
    for (int i = 0; counted && i + 1 < arguments->count; i++)
        puts(spell(counts[i], counts[i] == spec.limit).text);
    free(starts);
    free(counts);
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
    "Without a START, it prints a grid and the total. A tour and its reverse are two.\n\n"
    "  --limit N            stop at N for each start (1000000), and print N+\n" HELP_BOARD_OPTIONS
        HELP_EFFORT HELP_THREADS "\nExamples:\n  ktour count 5x5\n  ktour count 4x5 a4 --end e1\n",
    .takes = TAKES_REQUEST | TAKES(LIMIT) | TAKES(EFFORT) | TAKES(THREADS),
    .required = {"BOARD"},
    .most_operands = INT_MAX,
    .run = run,
};
