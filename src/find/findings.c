#include "find/findings.h"

#include "base/numbers.h"
#include "base/xalloc.h"
#include "find/boundary.h"
#include "find/diagnosis.h"
#include "find/form.h"
#include "find/verdict.h"

#include <stdlib.h>

/* A grid that holds 0 to N - 1, and is legal from 1 on, has two readings. It is a tour from 0 with
 * a wrong first move, or a board from 1 that has one square to go and 0 on it. */
static bool may_have_one_to_go(const Attempt *attempt)
{
    Score score = attempt->score;
    uint32_t length = attempt->reading.board.length;
    if (score.zeros != 1 || is_whole(attempt))
        return false;
    if (attempt->reading.base == 1)
        return score.steps + 1 == length && score.sound == score.steps;
    return score.steps == length && score.sound == 1 && score.moves + 2 == length;
}

/* May its first or last items be numbers of something else? */
static bool may_be_padded(const Attempt *attempt)
{
    return !(is_grid(attempt) && is_in_shape(attempt)) &&
           (foreign_item(attempt) != NO_ITEM ||
            (attempt->score.sound <= 1 && may_begin_in_remark(&attempt->reading)) ||
            boundary_of(attempt, AT_START) == SET_OFF || boundary_of(attempt, AT_END) == SET_OFF);
}

/* Is it meant as a whole tour, and no part of a log? */
static bool is_wrong_tour(const Attempt *attempt)
{
    Score score = attempt->score;
    uint32_t zero_step = attempt->reading.base == 1 && score.zeros == 1; /* it may count from 0 */
    return score.steps + zero_step >= attempt->reading.board.length && has_most_squares(attempt) &&
           (boundary_of(attempt, AT_END) != RUNS_ON || may_be_padded(attempt));
}

/* What stands before a tour on its line, such as a label, belongs to it. Returns the index of the
 * first of those values, unless the tour before it ends on that line too, at the index `before`. */
static uint32_t first_of_line(const Attempt *attempt, uint32_t before)
{
    const Value *values = attempt->reading.view.values;
    uint32_t first = first_index(attempt), line = values[first].line;
    while (values[before].line != line && values[first - 1].line == line)
        first--;
    return first;
}

/* Does an earlier attempt do more than graze a later one? */
static bool overlaps(const Attempt *earlier, const Attempt *later)
{
    return last_index(earlier) >= lesser(first_index(later) + REACH, last_index(later));
}

/* A beginning may outrank a wrong tour on the same values by a hair, as with fewer faults. If that
 * tour has clear ends, as many moves and more squares, the text does not say which is meant. */
static bool rivals(const Attempt *attempt, const Attempt *beginning)
{
    return attempt->score.moves >= beginning->score.moves &&
           attempt->score.squares > beginning->score.squares && is_wrong_tour(attempt) &&
           !may_be_padded(attempt) && is_in_shape(attempt) &&
           boundary_of(attempt, AT_START) <= EXCUSED && boundary_of(attempt, AT_END) <= EXCUSED;
}

/* What the attempts say about one that stands before them. */
typedef struct {
    bool any_right; /* anywhere in the text */
    bool tour_follows, grid_from_one_follows;
} Context;

/* Some attempts may be a wrong tour or only a beginning. Alone they are no tour in either case.
 * Beside a right tour the two cases have different verdicts, so then they get a doubt. */
static Doubt doubt_on(const Attempt *attempt, bool contested, Context context)
{
    if (context.any_right && !is_whole(attempt) && (contested || may_be_padded(attempt)))
        return MAY_BE_PADDED;
    return context.tour_follows && may_have_one_to_go(attempt) ? MAY_BE_ON_THE_WAY : attempt->doubt;
}

/* Moves the attempts that stand to the end of the array, and returns their number. Those are the
 * whole tours, right or wrong, or else the best beginning. It goes from the last to the first,
 * since of two that overlap the later is the better. */
static size_t select_attempts(Attempt *attempts, size_t count)
{
    Attempt *end = attempts + count, *kept = end, best = end[-1];
    Attempt beginning = {}; /* the last attempt that was passed over as one */
    Context context = {};
    for (size_t i = 0; i < count; i++)
        context.any_right |= is_whole(&attempts[i]);
    for (uint32_t taken = best.high; count-- > 0;) {
        Attempt one = attempts[count];
        if (one.rank >= best.rank)
            best = one;
        if (last_index(&one) >= taken)
            continue;
        if (kept < end)
            one.high = first_of_line(kept, last_index(&one));
        bool contested = beginning.score.steps > 0 && overlaps(&one, &beginning);
        if (contested && !(context.any_right && rivals(&one, &beginning)))
            continue;
        if (!is_whole(&one) && !is_wrong_tour(&one)) {
            beginning = one;
            continue;
        }
        taken = first_index(&one);
        if (may_have_one_to_go(&one) && context.grid_from_one_follows)
            continue;
        one.doubt = doubt_on(&one, contested, context);
        *--kept = one;
        context.tour_follows |= is_whole(&one);
        context.grid_from_one_follows |= is_whole(&one) && is_grid(&one) && one.reading.base == 1;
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
        findings.all[i] = verdict_on(&attempts[i], &hunt->workspace, hunt->wanted);
    }
    return findings;
}

static bool find_in(const Text *text, Wanted wanted, Findings *findings, Failure *failure)
{
    Hunt hunt;
    if (hunt_through(&hunt, text, wanted, failure)) {
        if (hunt.count > 0)
            *findings = findings_of(&hunt);
        else
            diagnose(text, wanted, failure);
    }
    hunt_free(&hunt);
    return findings->count > 0;
}

bool find_tours(FILE *file, Wanted wanted, Findings *findings, Failure *failure)
{
    *findings = (Findings){};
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
