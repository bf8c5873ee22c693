#include "base/xalloc.h"
#include "cli/opening.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "cli/settings.h"
#include "print/json.h"
#include "search/count.h"
#include "search/hint.h"
#include "search/teamwork.h"

#include <limits.h>
#include <stdlib.h>

typedef struct {
    Search *search;
    const Request *request;
    Look look;
    uint64_t limit; /* 0 for one tour, without --all */
    Square *tour;
    Failure failure;
} Solver;

static bool print_next(void *display, const Square *tour)
{
    Display *tours = display;
    display_add(tours, tour);
    /* The first tours show at once, however slowly they come; later ones fill the buffer. */
    if ((tours->printed & (tours->printed - 1)) == 0) {
        printer_flush(&tours->printer);
        fflush(stdout);
    }
    return !ferror(stdout);
}

static bool print_tours(Solver *solver)
{
    const Request *request = solver->request;
    Failure *failure = &solver->failure;
    uint64_t count = solver->limit ? solver->limit : 1;
    /* Listing cannot tell that a narrow shape has no tour, but the search can. */
    if (solver->limit && request->board.holes &&
        !search_tour(solver->search, request, solver->tour, failure))
        return false;
    if (solver->limit && solver->look.format == FORMAT_SVG && /* a sheet must know how many */
        !search_all(solver->search, request, count > MAX_BOARDS ? MAX_BOARDS + 1 : count, nullptr,
                    nullptr, &count, failure))
        return false;
    Display display;
    if (!display_begin(&display, stdout, solver->look, request->board, (Contents){.count = count},
                       failure))
        return false;
    bool found = solver->limit ? search_all(solver->search, request, count, print_next, &display,
                                            &count, failure)
                               : search_tour(solver->search, request, solver->tour, failure);
    progress_clear();
    if (found && !solver->limit)
        display_add(&display, solver->tour);
    display_end(&display);
    return found;
}

static int report_no_tour(Solver *solver, const char *start)
{
    const Request *request = solver->request;
    uint32_t kept = 0;
    if (solver->failure.kind == FAILED_NO_TOUR && request->moves > 0)
        add_hint(solver->search, request, solver->tour, &kept, &solver->failure);
    if (solver->look.format == FORMAT_JSON) {
        Printer printer;
        printer_begin(&printer, stdout);
        json_no_tour(&printer, number_of(request->board, request->start), &solver->failure,
                     request->moves > 0 ? &kept : nullptr);
        printer_flush(&printer);
    }
    return report_search(start, request->demands.closed, &solver->failure);
}

static int solve(const Arguments *arguments, Request *request)
{
    Solver solver = {.request = request, .limit = arguments->options[OPTION_ALL] ? UINT64_MAX : 0};
    Failure *failure = &solver.failure;
    Team team;
    Square *opening = nullptr;
    if (!solver.limit && arguments->options[OPTION_LIMIT])
        return report_usage("--limit is for --all");
    int status = STATUS_YES;
    if (parse_team(arguments, request, &team, failure) &&
        parse_look(arguments, request->board, &solver.look, failure) &&
        parse_number(arguments, OPTION_LIMIT, MAX_LIMIT, &solver.limit, failure) &&
        (!solver.limit || fits_exact_search(request->board, "--all", failure)) &&
        parse_opening(arguments, request, &opening, failure)) {
        solver.search = or_exit(search_for(&team, request->board, request->demands.seed));
        if (!solver.limit) /* with --all, the tours themselves show the progress */
            progress_begin();
        solver.tour = allocate_dirty(request->board.length, sizeof(Square));
        if (!print_tours(&solver))
            status = report_no_tour(&solver, input_name(arguments->operands[1]));
        search_free(solver.search);
    } else {
        status = report_failure(nullptr, failure);
    }
    free(solver.tour);
    free(opening);
    return status;
}

static int run(const Arguments *arguments)
{
    return run_on_request(arguments, solve);
}

const Command solve_command = {
    .name = "solve",
    .summary = "Search one tour, or all, or say why there is none",
    .usage = "solve BOARD START [SQUARE... | -] [OPTION...]",
    .help = HELP_BOARD HELP_START
    "More squares are opening moves, and - reads them from standard input. If no tour\n"
    "begins so, it says how many to keep.\n\n"
    "  --all                every tour, as it is found\n"
    "  --limit N            with --all, at most N\n" HELP_BOARD_OPTIONS HELP_SEED
        HELP_EFFORT HELP_LOOK "\nExamples:\n  ktour solve 8x8 e4 --closed --format grid\n"
    "  ktour solve 8x8 g1 f3 e5 --end h1 --format chess\n",
    .takes = TAKES_REQUEST | TAKES(SEED) | TAKES(EFFORT) | TAKES(ALL) | TAKES(LIMIT) | TAKES_LOOK,
    .required = {"BOARD", "START"},
    .most_operands = INT_MAX,
    .run = run,
};
