#include "base/xalloc.h"
#include "board/obstacles.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "cli/settings.h"
#include "cli/tables.h"
#include "pipeline/absence.h"
#include "print/json.h"
#include "read/names.h"
#include "table/probe.h"

#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    Square *squares;
    uint32_t count;
    bool with_absent; /* the named ones without a tour are kept too, for JSON to answer */
} Starts;

/* Each of these keeps the starts that have a tour, and returns the status so far. */
static int all_starts(const char *path, const Layout *layout, Search *search, Starts *starts)
{
    Board board = layout->board;
    Failure failure;
    starts->squares = allocate(board.length, sizeof(Square));
    for (uint32_t slot = 0; slot < layout->slots; slot++)
        if (!layout->filled[slot] &&
            !confirm_absence(layout, search, layout->starts[slot], &failure))
            return report_failure(path, &failure);
    for (Square start = 0; in_bounds(board, start); start = square_after(board, start))
        if (layout_answers(layout, start))
            starts->squares[starts->count++] = start;
    return STATUS_YES;
}

static int named_starts(const Arguments *arguments, const Layout *layout, Search *search,
                        Starts *starts)
{
    starts->squares = allocate((size_t)arguments->count, sizeof(Square));
    int status = STATUS_YES;
    for (int i = 1; i < arguments->count; i++) {
        Request request = request_for(layout->board, NO_SQUARE, layout->demands);
        Failure failure;
        if (!parse_square(arguments->operands[i], layout->board, &request.start, &failure))
            return report_failure(nullptr, &failure);
        if (layout_answers(layout, request.start)) {
            starts->squares[starts->count++] = request.start;
            continue;
        }
        if (!confirm_absence(layout, search, request.start, &failure))
            return report_failure(arguments->operands[0], &failure);
        if (starts->with_absent)
            starts->squares[starts->count++] = request.start;
        explain_no_tour(&request, &failure);
        status =
            worse(status, report_search(arguments->operands[i], layout->demands.closed, &failure));
    }
    return status;
}

static bool print_tours(const Table *table, Starts starts, Look look, Failure *failure)
{
    Display display;
    if (!display_begin(&display, stdout, look, table->layout.board,
                       (Contents){.count = starts.count}, failure))
        return false;
    Probe *probe = or_exit(probe_new(table));
    if (!isatty(STDOUT_FILENO)) /* there, the tours themselves show the progress */
        progress_begin();
    bool sound = true;
    for (uint32_t i = 0; sound && i < starts.count && !ferror(stdout); i++) {
        Request request = request_for(display.board, starts.squares[i], table->layout.demands);
        if (!layout_answers(&table->layout, request.start)) {
            explain_no_tour(&request, failure);
            json_no_tour(&display.printer, number_of(display.board, request.start), failure,
                         nullptr);
            continue;
        }
        const Square *tour = probe_tour(probe, starts.squares[i], failure);
        sound = tour != nullptr;
        if (sound)
            display_add(&display, tour);
        progress_show(nullptr, i + 1, starts.count);
    }
    display_end(&display);
    progress_clear();
    probe_free(probe);
    return sound;
}

static int look_up(const Table *table, const Arguments *arguments)
{
    Look look;
    Failure failure;
    if (!parse_look(arguments, table->layout.board, &look, &failure))
        return report_failure(nullptr, &failure);
    Output output; /* opened only to refuse "lookup TABLE >> TABLE" */
    if (!output_open(&output, "-", table->file))
        return STATUS_TROUBLE;
    Starts starts = {.with_absent = look.format == FORMAT_JSON};
    Search *search = or_exit(brief_search_for(&table->layout));
    int status = arguments->count == 1
                     ? all_starts(arguments->operands[0], &table->layout, search, &starts)
                     : named_starts(arguments, &table->layout, search, &starts);
    search_free(search);
    if (status != STATUS_TROUBLE && !print_tours(table, starts, look, &failure))
        status = report_failure(arguments->operands[0], &failure);
    free(starts.squares);
    return status;
}

static int run(const Arguments *arguments)
{
    Table table;
    Failure failure;
    if (!open_table(arguments->operands[0], &table, &failure))
        return report_failure(arguments->operands[0], &failure);
    int status = look_up(&table, arguments);
    table_close(&table);
    return status;
}

const Command lookup_command = {
    .name = "lookup",
    .summary = "Print tours from a table",
    .usage = "lookup TABLE [START...] [--format FORMAT] [--animate]",
    .help = HELP_START
    "Without a START, every tour is printed. Exits 1 if a start has no tour.\n\n" HELP_LOOK
    "\nExamples:\n  ktour lookup tours.bin 1 2,3 e4\n"
    "  ktour lookup tours.bin --format svg > sheet.svg\n",
    .takes = TAKES_LOOK,
    .required = {"TABLE"},
    .most_operands = INT_MAX,
    .run = run,
};
