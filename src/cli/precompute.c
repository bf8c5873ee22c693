#include "pipeline/precompute.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "cli/tables.h"
#include "generate/header.h"
#include "read/names.h"

#include <stdlib.h>

static bool parse_threads(const char *text, int *threads, Failure *failure)
{
    char *end = NULL;
    long count = strtol(text, &end, 10);
    *threads = (int)count;
    return (!*end && count >= 1 && count <= MAX_THREADS) ||
           FAIL(failure, FAILED_MALFORMED, "'%.40s' is not a thread count; the limit is 1 to %d",
                text, MAX_THREADS);
}

static bool write_with_header(Precompute *job, const Layout *layout, const Output outputs[2],
                              Failure *failure)
{
    MemoryTable memory;
    if (!precompute_in_memory(job, layout, &memory, failure))
        return false;
    fwrite(memory.bytes, 1, job->size, outputs[0].file);
    bool written = header_write(outputs[1].file, &memory.table, DEFAULT_PREFIX, failure);
    memory_table_close(&memory);
    return written;
}

static int write_table(Precompute *job, const Layout *layout, const Arguments *arguments)
{
    const char *header = arguments->options[OPTION_HEADER];
    Failure failure;
    if (header && !header_check_size(layout, &failure))
        return report(NULL, failure.text);
    Output outputs[2];
    if (!output_open(&outputs[0], option_or(arguments, OPTION_OUTPUT, "tours.bin"), NULL) ||
        (header && !output_open(&outputs[1], header, NULL)))
        return STATUS_TROUBLE;
    if (header && outputs_collide(&outputs[0], &outputs[1]))
        return report(header, "this is also the table; choose another file for the header");

    progress_begin();
    if (header ? !write_with_header(job, layout, outputs, &failure)
               : !precompute(job, layout, outputs[0].file, &failure))
        return report(outputs[0].name, failure.text);
    progress_clear();
    if (!outputs_commit(outputs, header ? 2 : 1))
        return STATUS_TROUBLE;
    fprintf(stderr, "%s: ", outputs[0].name);
    describe_table(stderr, layout, job->size);
    fprintf(stderr, ", searched on %d thread%s\n", job->searchers, job->searchers == 1 ? "" : "s");
    return STATUS_YES;
}

static int run(const Arguments *arguments)
{
    const char *threads = arguments->options[OPTION_THREADS];
    Precompute job = {.progress = progress_show};
    Board board;
    Failure failure;
    if (!parse_board(arguments->count ? arguments->operands[0] : "8x8", &board, &failure) ||
        (threads && !parse_threads(threads, &job.threads, &failure)))
        return report(NULL, failure.text);
    Layout layout;
    if (!layout_plan(&layout, board, arguments->options[OPTION_COMPACT], &failure)) {
        report(NULL, failure.text);
        return failure.kind == FAILED_WRONG ? STATUS_NO : STATUS_TROUBLE;
    }
    int status = write_table(&job, &layout, arguments);
    layout_free(&layout);
    return status;
}

const Command precompute_command = {
    .name = "precompute",
    .summary = "Search a tour from every start, and write the table",
    .usage = "precompute [BOARD] [-o TABLE] [-j THREADS] [--compact] [--header FILE]",
    .help =
        HELP_BOARD "It is 8x8 unless given.\n\n"
                   "  -o, --output TABLE     the file to write (tours.bin)\n"
                   "  -j, --threads THREADS  1 to 1024 (OpenMP's count); the table is the same\n"
                   "  --compact              store the fewest tours that still answer every start\n"
                   "  --header FILE          also write the C header: both files or neither\n\n"
                   "Example:\n  ktour precompute 5x6 -o tours.bin\n",
    .takes = {[OPTION_OUTPUT] = true,
              [OPTION_THREADS] = true,
              [OPTION_COMPACT] = true,
              [OPTION_HEADER] = true},
    .most_operands = 1,
    .run = run,
};
