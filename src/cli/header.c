#include "generate/header.h"
#include "cli/report.h"
#include "cli/tables.h"

static const char *prefix_of(const Arguments *arguments)
{
    return option_or(arguments, OPTION_PREFIX, DEFAULT_PREFIX);
}

static bool generate(FILE *file, const Table *table, const Arguments *arguments, Failure *failure)
{
    return header_write(file, table, prefix_of(arguments), failure);
}

static int run(const Arguments *arguments)
{
    Failure failure;
    if (!header_check_prefix(prefix_of(arguments), &failure))
        return report(NULL, failure.text);
    return generate_from_table(arguments, generate);
}

const Command header_command = {
    .name = "header",
    .summary = "Write a table as a C header, tours_table.h",
    .usage = "header TABLE [-o FILE] [--prefix NAME]",
    .help = "The header gives TOURS_ROWS, TOURS_COLS, TOURS_SQUARES and\n"
            "tours_square(start, step), which takes constant time.\n\n" HELP_OUTPUT
            "  --prefix NAME      use NAME for tours and TOURS, so two boards fit in one file\n\n"
            "Example:\n  ktour header tours.bin -o tours_table.h\n",
    .takes = {[OPTION_OUTPUT] = true, [OPTION_PREFIX] = true},
    .required = {"TABLE"},
    .most_operands = 1,
    .run = run,
};
