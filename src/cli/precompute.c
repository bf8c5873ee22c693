#include "pipeline/precompute.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "cli/settings.h"
#include "cli/tables.h"
#include "read/names.h"

#include <sys/stat.h>

static int report_precompute(const TableSpec *spec, const char *name, const Failure *failure)
{
    if (failure->kind != FAILED_NO_TOUR)
        return report_failure(ferror(spec->file) ? name : nullptr, failure);
    char subject[40];
    snprintf(subject, sizeof subject, "no %stour on %ux%u", spec->demands.closed ? "closed " : "",
             spec->board.rows, spec->board.cols);
    return report_failure(subject, failure);
}

static int finish(const Table *table, Output outputs[2], bool header, Style style, uint32_t workers)
{
    Failure failure;
    progress_clear();
    if (header && !header_write(outputs[1].file, table, style, &failure))
        return report_failure(outputs[0].name, &failure);
    if (!outputs_commit(outputs, header ? 2 : 1))
        return STATUS_TROUBLE;
    fprintf(stderr, "%s: ", outputs[0].name);
    describe_table(stderr, table);
    fprintf(stderr, ", searched on %u thread%s\n", workers, plural(workers));
    return STATUS_YES;
}

/* So that it is not written over. Null if BOARD is no regular file. */
static FILE *open_drawing_again(const Arguments *arguments)
{
    struct stat status;
    const char *path = arguments->count ? arguments->operands[0] : "-";
    bool drawn = !is_board_size(path) && stat(path, &status) == 0 && S_ISREG(status.st_mode);
    return drawn ? fopen(path, "rb") : nullptr;
}

static int write_table(const Arguments *arguments, Request *request)
{
    const char *header = arguments->options[OPTION_HEADER];
    Team team;
    Style style;
    Failure failure;
    if (!parse_team(arguments, request, &team, &failure) ||
        !parse_style(arguments, false, &style, &failure))
        return report_failure(nullptr, &failure);
    Output outputs[2];
    FILE *drawing = open_drawing_again(arguments);
    bool opened =
        output_open(&outputs[0], option_or(arguments, OPTION_OUTPUT, "tours.bin"), drawing) &&
        (!header || output_open(&outputs[1], header, drawing));
    if (drawing)
        fclose(drawing);
    if (!opened)
        return STATUS_TROUBLE;
    if (header && outputs_collide(&outputs[0], &outputs[1]))
        return report(header, "this is also the table; choose another file for the header");

    TableSpec spec = {request->board,
                      request->demands,
                      .compact = arguments->options[OPTION_COMPACT],
                      .for_source = header,
                      .file = outputs[0].file,
                      .disposable = outputs[0].temporary};
    Table table;
    progress_begin();
    if (!precompute(&team, &spec, &table, &failure))
        return report_precompute(&spec, outputs[0].name, &failure);
    int status = finish(&table, outputs, header, style, team.workers);
    table_close(&table);
    return status;
}

static int run(const Arguments *arguments)
{
    return run_on_request(arguments, write_table);
}

const Command precompute_command = {
    .name = "precompute",
    .summary = "Search a tour from every start, and write the table",
    .usage = "precompute [BOARD] [-o TABLE] [--compact] [--header FILE] [OPTION...]",
    .help = HELP_BOARD
    "It is 8x8 unless given.\n\n"
    "  -o, --output TABLE   the file to write (tours.bin)\n"
    "  --compact            store one closed tour, or else a few tours and how to\n"
    "                       derive the others from them\n"
    "  --header FILE        also write the header: both files or neither\n" HELP_STYLE
        HELP_BOARD_OPTIONS HELP_SEED HELP_EFFORT HELP_THREADS
    "\nExamples:\n  ktour precompute 6 --holes 'a1 f1' --end c3 -o goal.bin\n"
    "  ktour precompute 5x6 -o tours.bin --header tours_table.h\n",
    .takes = TAKES(OUTPUT) | TAKES(THREADS) | TAKES(COMPACT) | TAKES(HEADER) | TAKES_STYLE |
             TAKES_REQUEST | TAKES(SEED) | TAKES(EFFORT),
    .most_operands = 1,
    .run = run,
};
