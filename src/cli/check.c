#include "base/memory.h"
#include "cli/report.h"
#include "print/formats.h"
#include "read/names.h"
#include "read/recognize.h"

#include <stdlib.h>

/* `format` is NULL if only the verdict is wanted. */
static int check(FILE *file, const char *name, Board board, Demand demand, const Format *format)
{
    Square *tour = allocate_dirty(board_squares(board), sizeof *tour);
    const char *notation = NULL;
    Failure failure;
    int status = STATUS_YES;
    if (recognize_tour(file, board, demand, tour, &notation, &failure)) {
        if (format)
            print_tour(stdout, *format, board, tour);
        else
            printf("valid %s tour of %ux%u from square %u (read as %s)\n",
                   tour_is_closed(board, tour) ? "closed" : "open", board.rows, board.cols,
                   index_of(board, tour[0]) + 1, notation);
    } else if (failure.kind == FAILED_WRONG) {
        printf("invalid: %s\n", failure.text);
        status = STATUS_NO;
    } else {
        status = report(name, failure.text);
    }
    free(tour);
    return status;
}

static int run(const Arguments *arguments)
{
    const char *start = arguments->options[OPTION_START];
    const char *format_name = arguments->options[OPTION_FORMAT];
    Demand demand = {NO_SQUARE, arguments->options[OPTION_CLOSED]};
    Board board;
    Format format = FORMAT_LIST;
    Failure failure;
    if (!parse_board(arguments->operands[0], &board, &failure) ||
        (start && !parse_square(start, board, &demand.start, &failure)) ||
        (format_name && !parse_format(format_name, board, &format, &failure)))
        return report(NULL, failure.text);

    bool piped = arguments->count == 1 || strcmp(arguments->operands[1], "-") == 0;
    const char *name = piped ? "standard input" : arguments->operands[1];
    FILE *file = piped ? stdin : fopen(name, "rb");
    if (!file)
        return report_errno(name);
    int status = check(file, name, board, demand, format_name ? &format : NULL);
    fclose(file);
    return status;
}

const Command check_command = {
    .name = "check",
    .summary = "Read a tour in any common notation, and find its first fault",
    .usage = "check BOARD [FILE] [--start START] [--closed] [--format FORMAT]",
    .help =
        "Reads FILE or standard input: a list of squares, a grid of steps, chess names,\n"
        "row and column pairs, or ktour's JSON. Exits 1 if it is no tour.\n" HELP_BOARD HELP_START
        "\n  --start START    the tour must begin there\n"
        "  --closed         the tour must end a knight's move from its start\n" HELP_FORMAT
        "                   (prints a valid tour in that format, not the verdict)\n\n"
        "Example:\n  ktour solve 5x5 1 --format chess | ktour check 5x5\n",
    .takes = {[OPTION_START] = true, [OPTION_CLOSED] = true, [OPTION_FORMAT] = true},
    .required = {"BOARD"},
    .most_operands = 2,
    .run = run,
};
