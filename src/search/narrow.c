#include "search/narrow.h"

#include "board/obstacles.h"
#include "board/symmetry.h"
#include "frontier/frontier.h"

#include <stdlib.h>

/* A sweep that soon gives up may still hold this much for a moment. */
enum { LEAST_BYTES = 1 << 25 };

/* One sweep for all starts is allowed the work of so many for one start. */
enum { SWEEPS_FOR_ALL_STARTS = 16 };

/* Searches run side by side, so each sweep has one thread. */
static Allowance allowance_for(Team *team, uint64_t steps, Monitor monitor)
{
    *team = (Team){.threads = 1, .monitor = monitor};
    Allowance allowance = allowance_of(team, steps);
    allowance.bytes = allowance.bytes > LEAST_BYTES ? allowance.bytes : LEAST_BYTES;
    return allowance;
}

static bool is_answered(const Narrow *narrow, const Request *request)
{
    return narrow->has_tour && request->moves == 0 && narrow->demands.end == request->demands.end &&
           narrow->demands.closed == request->demands.closed;
}

bool narrow_rules_out(const Narrow *narrow, const Request *request)
{
    return is_answered(narrow, request) &&
           !narrow->has_tour[index_of(request->board, request->start)];
}

static bool sweep_all_starts(const Request *request, Allowance *allowance, Square *starts,
                             Big *counts, bool *has_tour, Failure *failure)
{
    Board board = request->board;
    Symmetries symmetries = symmetries_of(board, request->demands.end);
    Request each = *request;
    uint32_t count = 0;
    for (each.start = 0; in_bounds(board, each.start); each.start = square_after(board, each.start))
        if (is_first_image(board, symmetries, each.start) && passes_rules(&each, nullptr))
            starts[count++] = each.start;
    each.start = NO_SQUARE;
    bool swept = frontier_count_starts(&each, starts, count, true, allowance, counts, failure);
    for (uint32_t i = 0; i < count; i++) {
        has_tour[index_of(board, starts[i])] = counts[i].size > 0;
        free(counts[i].limbs);
    }
    for (Square start = 0; in_bounds(board, start); start = square_after(board, start))
        has_tour[index_of(board, start)] =
            has_tour[index_of(board, symmetry_first_image(board, symmetries, start))];
    return swept;
}

static bool answer_all_starts(Narrow *narrow, const Request *request, Allowance allowance,
                              Failure *failure)
{
    Square *starts = calloc(request->board.length, sizeof *starts);
    Big *counts = calloc(request->board.length, sizeof *counts);
    bool *has_tour = calloc(board_area(request->board), sizeof *has_tour);
    bool swept = starts && counts && has_tour
                     ? sweep_all_starts(request, &allowance, starts, counts, has_tour, failure)
                     : no_memory(failure);
    free(starts);
    free(counts);
    free(swept ? narrow->has_tour : has_tour);
    if (swept)
        *narrow = (Narrow){narrow->questions, has_tour, request->demands};
    return swept;
}

bool narrow_decide(Narrow *narrow, const Request *request, uint64_t steps, Monitor monitor,
                   Answer *answer, Failure *failure)
{
    if (is_answered(narrow, request)) {
        *answer = narrow_rules_out(narrow, request) ? ANSWER_NONE : ANSWER_TOUR;
        return true;
    }
    Team team;
    Allowance allowance = allowance_for(&team, steps, monitor);
    Big count = {};
    bool swept = frontier_count(request, true, &allowance, &count, failure);
    free(count.limbs);
    if (!swept) {
        *answer = ANSWER_UNDECIDED;
        return failure->kind == FAILED_UNDECIDED;
    }
    *answer = count.size > 0 ? ANSWER_TOUR : ANSWER_NONE;
    /* A second start that stalls shows that a table is being made, and more will. */
    bool of_a_table = request->moves == 0 && !asks_for_any_cycle(request->demands);
    narrow->questions += of_a_table;
    if (!of_a_table || narrow->questions != 2)
        return true;
    allowance = allowance_for(&team, SWEEPS_FOR_ALL_STARTS * steps, monitor);
    return answer_all_starts(narrow, request, allowance, failure) ||
           failure->kind == FAILED_UNDECIDED;
}

bool narrow_find(const Request *request, uint64_t steps, Monitor monitor, Square *tour,
                 Answer *answer, Failure *failure)
{
    Team team;
    Allowance allowance = allowance_for(&team, steps, monitor);
    if (frontier_find(request, &allowance, tour, failure))
        *answer = ANSWER_TOUR;
    else
        *answer = failure->kind == FAILED_NO_TOUR ? ANSWER_NONE : ANSWER_UNDECIDED;
    return *answer != ANSWER_UNDECIDED || failure->kind == FAILED_UNDECIDED;
}
