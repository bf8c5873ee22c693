#include "cli/tables.h"

static int run(const Arguments *arguments)
{
    return generate_from_table(arguments, header_write);
}

const Command header_command = {
    .name = "header",
    .summary = "Write a table as a C header, or a JavaScript or Python module",
    .usage = "header TABLE [-o FILE] [--lang LANG] [--prefix NAME]",
    .help =
        "C gets TOURS_ROWS, TOURS_COLS, TOURS_SQUARES, TOURS_LENGTH and\n"
        "tours_square(start, step), which takes constant time. A module exports ROWS,\n"
        "COLS, LENGTH, square(start, step) and tour(start).\n\n" HELP_OUTPUT HELP_STYLE HELP_EFFORT
        "\nExamples:\n  ktour header tours.bin -o tours_table.h\n"
        "  ktour header tours.bin --lang python -o tours.py\n",
    .takes = TAKES(OUTPUT) | TAKES_STYLE | TAKES(EFFORT),
    .required = {"TABLE"},
    .most_operands = 1,
    .run = run,
};
