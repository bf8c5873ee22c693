#include "find/findings.h"

#include "base/memory.h"
#include "find/boundary.h"
#include "find/verdict.h"

#include <stdlib.h>

/* Moves the attempts that stand to the end of the array, and returns their number. Those are the
 * whole tours and the wrong ones that are no part of a log, or else the best beginning. */
static size_t select_attempts(Attempt *attempts, size_t count)
{
    Attempt *end = attempts + count, *kept = end, best = end[-1];
    bool from_one = false; /* a grid with one 0 is on the way to such a tour, or is wrong from 0 */
    for (uint32_t taken = best.high; count-- > 0;) {
        Attempt one = attempts[count];
        Score score = one.score;
        uint32_t length = one.reading.board.length;
        best = one.rank >= best.rank ? one : best;
        if (last_index(&one) >= taken)
            continue;
        one.high = kept < end ? first_index(kept) : one.high;
        taken = first_index(&one);
        from_one |= is_whole(&one) && is_grid(&one) && one.reading.base;
        bool full = score.steps >= length || (score.steps + 1 == length && score.zeros &&
                                              !(from_one && score.sound == score.steps));
        if (is_whole(&one) ||
            (full && has_most_squares(&one) && boundary_of(&one, AT_END) != RUNS_ON))
            *--kept = one;
    }
    if (kept == end)
        *--kept = best;
    return (size_t)(end - kept);
}

static Findings findings_of(Hunt *hunt)
{
    size_t count = select_attempts(hunt->attempts, hunt->count);
    Attempt *attempts = hunt->attempts + hunt->count - count;
    Findings findings = {allocate(count, sizeof(Finding)), count};
    for (size_t i = 0; i < count; i++) {
        attempts[i].low = i > 0 ? last_index(&attempts[i - 1]) + 1 : 0;
        findings.all[i] = verdict_on(&attempts[i], &hunt->workspace, hunt->wanted.request);
    }
    return findings;
}

static bool find_in(const Text *text, Wanted wanted, Findings *findings, Failure *failure)
{
    Hunt hunt;
    Board board = wanted.request->board;
    bool found = hunt_through(&hunt, text, wanted, failure) &&
                 (hunt.count > 0 ||
                  FAIL(failure, FAILED_MALFORMED,
                       "found %u value%s, but nothing like a tour of %ux%u, which has %u squares",
                       text->count, plural(text->count), board.rows, board.cols, board.length));
    if (found)
        *findings = findings_of(&hunt);
    hunt_free(&hunt);
    return found;
}

bool find_tours(FILE *file, Wanted wanted, Findings *findings, Failure *failure)
{
    *findings = (Findings){NULL, 0};
    Text text;
    bool found = read_values(file, wanted.request->board, &text, failure) &&
                 find_in(&text, wanted, findings, failure);
    free(text.values);
    return found;
}

void findings_free(Findings findings)
{
    for (size_t i = 0; i < findings.count; i++) {
        free(findings.all[i].path);
        free(findings.all[i].fault);
    }
    free(findings.all);
}
