#include "base/memory.h"
#include "board/existence.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "cli/tables.h"
#include "print/formats.h"
#include "read/names.h"
#include "table/probe.h"

#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    Square *squares;
    uint32_t count;
} Starts;

static Starts all_starts(Board board)
{
    Starts starts = {allocate(board_squares(board), sizeof(Square)), 0};
    for (uint32_t index = 0; index < board_squares(board); index++)
        if (!why_no_tour(board, square_of(board, index)))
            starts.squares[starts.count++] = square_of(board, index);
    return starts;
}

/* Keeps the starts that have a tour, and reports the others. Returns the status so far. */
static int named_starts(const Arguments *arguments, Board board, Starts *starts)
{
    *starts = (Starts){allocate((size_t)arguments->count, sizeof(Square)), 0};
    int status = STATUS_YES;
    for (int i = 1; i < arguments->count; i++) {
        Square start;
        Failure failure;
        if (!parse_square(arguments->operands[i], board, &start, &failure))
            return report(NULL, failure.text);
        const char *reason = why_no_tour(board, start);
        if (reason)
            status = report_no_tour("tour", arguments->operands[i], reason);
        else
            starts->squares[starts->count++] = start;
    }
    return status;
}

static bool print_tours(const Table *table, Starts starts, Format format, Failure *failure)
{
    Probe *probe = probe_new(table);
    Listing listing;
    listing_begin(&listing, stdout, format, table->layout.board, starts.count);
    if (!isatty(STDOUT_FILENO)) /* there, the tours themselves show the progress */
        progress_begin();
    bool sound = true;
    for (uint32_t i = 0; sound && i < starts.count && !ferror(stdout); i++) {
        const Square *tour = probe_tour(probe, starts.squares[i], failure);
        sound = tour != NULL;
        if (sound)
            listing_add(&listing, tour);
        progress_show(i + 1, starts.count);
    }
    listing_end(&listing);
    progress_clear();
    probe_free(probe);
    return sound;
}

static int look_up(const Table *table, const Arguments *arguments)
{
    Board board = table->layout.board;
    Format format;
    Failure failure;
    if (!parse_format(option_or(arguments, OPTION_FORMAT, "list"), board, &format, &failure))
        return report(NULL, failure.text);
    Output output; /* opened only to refuse "lookup TABLE >> TABLE" */
    if (!output_open(&output, "-", table->file))
        return STATUS_TROUBLE;
    Starts starts;
    int status = STATUS_YES;
    if (arguments->count == 1)
        starts = all_starts(board);
    else
        status = named_starts(arguments, board, &starts);
    if (status != STATUS_TROUBLE && !print_tours(table, starts, format, &failure))
        status = report(arguments->operands[0], failure.text);
    free(starts.squares);
    return status;
}

static int run(const Arguments *arguments)
{
    Table table;
    Failure failure;
    if (!open_table(arguments->operands[0], &table, &failure))
        return report(arguments->operands[0], failure.text);
    int status = look_up(&table, arguments);
    table_close(&table);
    return status;
}

const Command lookup_command = {
    .name = "lookup",
    .summary = "Print tours from a table",
    .usage = "lookup TABLE [START...] [--format FORMAT]",
    .help = HELP_START
    "Without one, every tour is printed. Exits 1 if a start has no tour.\n\n" HELP_FORMAT
    "\nExamples:\n  ktour lookup tours.bin 1 2,3 e4\n"
    "  ktour lookup tours.bin --format svg > sheet.svg\n",
    .takes = {[OPTION_FORMAT] = true},
    .required = {"TABLE"},
    .most_operands = INT_MAX,
    .run = run,
};
