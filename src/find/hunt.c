/* Looks through a text for attempts at a tour. The evidence is the knight's moves, as a run of them
 * does not arise by chance; the layout only says where an attempt may begin and end. */
#include "find/findings.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "find/separators.h"
#include "find/views.h"

#include <stdlib.h>

enum {
    REACH = 5,       /* a tour begins within so many values of a new line, a word or a bracket */
    LEAST_MOVES = 7, /* fewer come by chance */
    SLACK = 32,      /* places of noise before a tour; moves of a flawless path that has no rival */
    LONG = 256,      /* so many moves have none even with faults, and rereading them is slow */
    REREADINGS = 64, /* of each value, by long attempts */
};

/* A rank adds these up. Standing alone is worth a few moves, so that faults at the ends count. */
enum { ROWS_APART = 1, AS_ASKED = 2, FEWER_STEPS = 4, MOVE = 12, FULL = 36 };
enum { FREE_END = 48, FREE_START = 72, WHOLE = FULL + FREE_END + FREE_START };

typedef struct {
    const Request *request;
    bool opening, expected; /* the text is an opening; any attempt will do */
    bool sure;              /* there is a whole or a long one */
    Text text;
    Trail trail;
    Attempt *attempts; /* one that overlaps the one before is better */
    size_t count, room;
    uint32_t from, to; /* the last attempt has settled the values after `from`, up to `to` */
    uint64_t reread;
} Hunt;

/* Where the text has nothing else, little evidence is enough. */
static bool has_evidence(const Hunt *hunt, const Attempt *attempt, Patience patience)
{
    uint32_t length = attempt->board.length, count = attempt->count;
    bool mostly_legal = 2 * attempt->merit + 1 >= count;
    if (patience != ANY_FAULTS) /* a short path must not be the middle of something else */
        return mostly_legal && attempt->merit >= LEAST_MOVES &&
               (count >= length || attempt->notation == GRID || edge_of(attempt, -1) != RUNS_ON);
    return count > 0 && attempt->last + attempt->width == attempt->size &&
           (hunt->expected || (mostly_legal && attempt->merit >= 2) ||
            (count >= length && 4 * attempt->squares >= 3 * length));
}

static bool is_as_asked(const Hunt *hunt, const Attempt *attempt)
{
    const Square *path = hunt->trail.path, start = hunt->request->start;
    if (!is_whole(attempt))
        return !hunt->opening || path[0] == start || is_knight_move(start, path[0]);
    return attempt->board.rows == hunt->request->board.rows &&
           missed_demand(hunt->request, path) == FAULT_NONE;
}

/* Follows a reading, and returns whether that is an attempt. On a swapped board only a tour is. */
static bool read_attempt(Hunt *hunt, Attempt *attempt, Patience patience)
{
    bool swapped = attempt->board.rows != hunt->request->board.rows;
    if (!lay_out(attempt))
        return false;
    attempt_follow(attempt, &hunt->trail, swapped ? NO_FAULTS : patience);
    if (attempt->last > attempt->first + LONG * (attempt->stride + attempt->margin))
        hunt->reread += attempt->last - attempt->first;
    if (attempt->notation != GRID && patience != ANY_FAULTS && attempt->merit >= LEAST_MOVES &&
        !is_whole(attempt)) {
        attempt->count = joined_steps(attempt, hunt->trail.path);
        attempt->last = place_of(attempt, attempt->count - 1);
    }
    if (is_whole(attempt) || swapped)
        return is_whole(attempt);
    attempt_weigh(attempt, &hunt->trail);
    return has_evidence(hunt, attempt, patience);
}

/* Keeps an attempt, unless the last one overlaps it and is as good. */
static bool keep(Hunt *hunt, Attempt attempt)
{
    const Attempt *rival = hunt->count ? &hunt->attempts[hunt->count - 1] : NULL;
    if (rival && rival->view[rival->last] >= attempt.view[attempt.first]) {
        if (rival->rank >= attempt.rank)
            return false;
        attempt.ambiguous =
            attempt.notation == OTHER_PAIRS && rival->notation == PAIRS && is_whole(rival);
    }
    hunt->attempts = reserve(hunt->attempts, hunt->count + 1, &hunt->room, sizeof attempt);
    hunt->attempts[hunt->count++] = attempt;
    return true;
}

/* A wrong list of moves, "a1-b3 b3-c5", outranks a whole tour of only their ends. */
static uint32_t rank_of(const Hunt *hunt, const Attempt *attempt, Edge start, Edge end, bool full)
{
    bool whole = is_whole(attempt), shaped = is_in_shape(attempt);
    bool titled = start == SET_OFF && attempt->sound > 3 && !whole; /* "Start: a3" */
    int bonus = whole || (full && attempt->chained) ? WHOLE : FULL * (full && shaped);
    bonus += FREE_START * (start == FREE || titled) + FREE_END * (end == FREE) +
             AS_ASKED * is_as_asked(hunt, attempt) + ROWS_APART * shaped;
    return MOVE * (attempt->merit << attempt->chained) +
           FEWER_STEPS * (attempt->board.length + 1 - attempt->count) + (uint32_t)bonus;
}

/* Skips the values of a whole or long attempt, but for those where a better one may begin. Returns
 * true if no other reading from the same place can be better either. */
static bool settle(Hunt *hunt, const Attempt *attempt, bool alone)
{
    uint32_t length = attempt->board.length, faults = attempt->count - 1 - attempt->merit;
    bool grid = attempt->notation == GRID, shaped = is_in_shape(attempt), whole = is_whole(attempt);
    if (!whole && !(shaped && attempt->merit > (faults || grid ? LONG : SLACK)))
        return false;
    bool clean = alone && (whole || attempt->sound > REACH);
    uint32_t slack = SLACK + 2 * faults * grid * (attempt->stride + attempt->margin);
    if (alone && (whole || !grid))
        slack = clean && attempt->stride == attempt->width ? 0 : 2 * attempt->stride;
    hunt->from = attempt->view[lesser(attempt->first + slack, attempt->last)];
    hunt->to = attempt->view[attempt->last];
    hunt->sure = true;
    return clean && attempt->squares == length && (shaped || length > LONG) &&
           is_as_asked(hunt, attempt);
}

static bool try_reading(Hunt *hunt, Attempt attempt, Patience patience)
{
    if (!read_attempt(hunt, &attempt, patience))
        return false;
    Edge start = edge_of(&attempt, -1), end = edge_of(&attempt, 1);
    bool full = (attempt.notation == GRID || attempt.count == attempt.board.length) &&
                end != RUNS_ON && patience != ANY_FAULTS;
    attempt.rank = rank_of(hunt, &attempt, start, end, full);
    return keep(hunt, attempt) && settle(hunt, &attempt, start == FREE && end == FREE);
}

static void try_value(Hunt *hunt, View *view, uint32_t index)
{
    if (view->size == 0 || !is_in_view(view, hunt->text.values[index]))
        return;
    while (view->indices[view->place] < index)
        view->place++;
    for (Attempt *reading = view->readings; reading < view->readings + view->count; reading++) {
        reading->first = view->place;
        if (is_promising(reading) && try_reading(hunt, *reading, FEW_FAULTS))
            return;
    }
}

/* Reads all of a view as one attempt, however poor. */
static void try_view(Hunt *hunt, View *view)
{
    for (Attempt *reading = view->readings; reading < view->readings + view->count; reading++) {
        reading->first = 0;
        if (!reading->margin && reading->stride == reading->width << reading->chained)
            try_reading(hunt, *reading, ANY_FAULTS);
    }
}

static bool scan(Hunt *hunt, View *views, Failure *failure)
{
    const Value *values = hunt->text.values;
    uint32_t count = hunt->text.count;
    for (uint32_t at = 0, begun = 0; at < count; at++) {
        if (at > hunt->from && at <= hunt->to) {
            begun = at = hunt->to;
            continue;
        }
        if (at > 0 && (values[at].line != values[at - 1].line ||
                       (values[at].trace - values[at - 1].trace) & BREAKS))
            begun = at;
        for (View *view = views; at - begun <= REACH && view < views + VIEWS; view++)
            try_value(hunt, view, at);
        if (hunt->reread > REREADINGS * ((1ULL << 20) + count))
            return FAIL(failure, FAILED_AMBIGUOUS,
                        "line %u: gave up, as too much of the text is nearly a tour",
                        values[at].line);
    }
    for (View *view = views; (hunt->opening || !hunt->sure) && view < views + VIEWS; view++)
        if (!view->without)
            try_view(hunt, view);
    Board board = hunt->request->board;
    return hunt->count > 0 ||
           FAIL(failure, FAILED_MALFORMED,
                "found %u value%s, but nothing like a tour of %ux%u, which has %u squares", count,
                plural(count), board.rows, board.cols, board.length);
}

bool find_tours(FILE *file, const Request *request, Notation notation, bool opening,
                Findings *findings, Failure *failure)
{
    Hunt hunt = {request, opening, opening || notation != ANY_NOTATION,
                 .trail = trail_for(request->board)};
    bool found = read_values(file, request->board, &hunt.text, failure);
    hunt.text.count *= found;
    View *views = open_views(&hunt.text, request->board, notation);
    found = found && scan(&hunt, views, failure);
    *findings = judge(hunt.attempts, found ? hunt.count : 0, &hunt.trail, request);
    close_views(views);
    free(hunt.attempts);
    free(hunt.text.values);
    trail_free(hunt.trail);
    return found;
}
