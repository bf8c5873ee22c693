#include "base/memory.h"
#include "board/existence.h"
#include "cli/report.h"
#include "print/formats.h"
#include "read/names.h"
#include "search/search.h"

#include <stdlib.h>

static int run(const Arguments *arguments)
{
    bool closed = arguments->options[OPTION_CLOSED];
    Board board;
    Square start;
    Format format;
    Failure failure;
    if (!parse_board(arguments->operands[0], &board, &failure) ||
        !parse_square(arguments->operands[1], board, &start, &failure) ||
        !parse_format(option_or(arguments, OPTION_FORMAT, "list"), board, &format, &failure))
        return report(NULL, failure.text);
    const char *reason = closed ? why_no_closed_tour(board) : why_no_tour(board, start);
    if (reason)
        return report_no_tour(closed ? "closed tour" : "tour", arguments->operands[1], reason);

    Square *tour = allocate_dirty(board_squares(board), sizeof *tour);
    Search *search = search_new(board);
    bool found = search_tours(search, &start, 1, closed, tour, &failure);
    search_free(search);
    if (found)
        print_tour(stdout, format, board, tour);
    free(tour);
    return found ? STATUS_YES : report(NULL, failure.text);
}

const Command solve_command = {
    .name = "solve",
    .summary = "Search one tour, or say why there is none",
    .usage = "solve BOARD START [--closed] [--format FORMAT]",
    .help = HELP_BOARD HELP_START
    "\n  --closed         end a knight's move from the start\n" HELP_FORMAT
    "\nExample:\n  ktour solve 8x8 e4 --closed --format grid\n",
    .takes = {[OPTION_CLOSED] = true, [OPTION_FORMAT] = true},
    .required = {"BOARD", "START"},
    .most_operands = 2,
    .run = run,
};
