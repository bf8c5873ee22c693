#include "pipeline/verify.h"
#include "base/xalloc.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "cli/settings.h"
#include "cli/tables.h"
#include "generate/arrays.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>

/* The first line at which they differ, or 0. Git may have given the file Windows line ends. */
static size_t first_difference(FILE *file, const char *text, size_t size)
{
    size_t line = 1;
    for (const char *end = text + size;; line += *text++ == '\n') {
        int byte = getc_unlocked(file);
        byte = byte == '\r' && *text == '\n' ? getc_unlocked(file) : byte;
        if (text == end)
            return byte == EOF ? 0 : line;
        if (byte != *text)
            return line;
    }
}

static bool compare_header(const char *path, const char *text, size_t size, Failure *failure)
{
    FILE *file = fopen(path, "rb");
    size_t line = file ? first_difference(file, text, size) : 0;
    int error = !file || ferror(file) ? errno : 0;
    if (file)
        fclose(file);
    if (error)
        return FAIL(failure, FAILED_TROUBLE, "%.200s: %s", path, strerror(error));
    return line == 0 || FAIL(failure, FAILED_WRONG,
                             "%.200s is not what this table generates, from line %zu on; 'ktour "
                             "header' writes it anew",
                             path, line);
}

static bool verify_header(const char *path, const Table *table, Style style, Failure *failure)
{
    char *text = nullptr;
    size_t size = 0;
    FILE *memory = or_exit(open_memstream(&text, &size));
    bool sound = arrays_fit(&table->layout, failure) && header_write(memory, table, style, failure);
    if (fclose(memory) != 0)
        out_of_memory();
    sound = sound && compare_header(path, text, size, failure);
    free(text);
    return sound;
}

static bool verify_board(const Arguments *arguments, const Table *table, Failure *failure)
{
    const char *name = arguments->options[OPTION_BOARD];
    Board board;
    bool sound =
        parse_board(arguments, name, &board, failure) &&
        (is_same_board(board, table->layout.board) ||
         FAIL(failure, FAILED_WRONG, "this is the table of another board than %.200s", name));
    board_free(board);
    return sound;
}

static bool verify_file(const char *path, const Arguments *arguments, Team *team, Style style,
                        Failure *failure)
{
    const char *header = arguments->options[OPTION_HEADER];
    Table table;
    if (!open_table(path, &table, failure))
        return false;
    progress_begin();
    bool sound = (!arguments->options[OPTION_BOARD] || verify_board(arguments, &table, failure)) &&
                 verify_table(team, &table, arguments->options[OPTION_FRESH], failure) &&
                 (!header || verify_header(header, &table, style, failure));
    progress_clear();
    if (sound) {
        printf("%s: ok: ", path);
        describe_table(stdout, &table);
        putchar('\n');
    }
    table_close(&table);
    return sound;
}

static int run(const Arguments *arguments)
{
    Team team;
    Style style;
    Failure failure;
    if (arguments->options[OPTION_HEADER] && arguments->count > 1)
        return report_usage("--header is for one TABLE");
    if (!arguments->options[OPTION_BOARD] &&
        (arguments->holes || arguments->options[OPTION_SQUARES]))
        return report_usage("--holes and --squares are for --board BOARD");
    if (!parse_team(arguments, nullptr, &team, &failure) ||
        !parse_style(arguments, false, &style, &failure))
        return report_failure(nullptr, &failure);
    int status = STATUS_YES;
    for (int i = 0; i < arguments->count; i++)
        if (!verify_file(arguments->operands[i], arguments, &team, style, &failure))
            status = worse(status, report_failure(arguments->operands[i], &failure));
    return status;
}

const Command verify_command = {
    .name = "verify",
    .summary = "Check every byte, every tour and every \"no tour\" of tables",
    .usage = "verify TABLE... [--fresh] [--header FILE] [OPTION...]",
    .help = "Exits 1 if a file is not a right table, and 2 if it cannot be read.\n\n"
            "  --fresh              a new search must give the same tours\n"
            "  --board BOARD        the table must be for BOARD, with any --holes and --squares\n"
            "  --header FILE        FILE must be what the table generates\n" HELP_STYLE
                HELP_EFFORT HELP_THREADS
            "\nExample:\n  ktour verify tours.bin --fresh --header tours_table.h\n",
    .takes = TAKES(FRESH) | TAKES(BOARD) | TAKES(HOLES) | TAKES(SQUARES) | TAKES(HEADER) |
             TAKES_STYLE | TAKES(EFFORT) | TAKES(THREADS),
    .required = {"TABLE"},
    .most_operands = INT_MAX,
    .checks_tables = true,
    .run = run,
};
