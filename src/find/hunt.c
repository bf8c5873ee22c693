#include "find/hunt.h"

#include "base/numbers.h"
#include "base/xalloc.h"
#include "find/boundary.h"
#include "find/form.h"

#include <stdlib.h>

enum {
    /* Fewer legal moves than this can come by chance. */
    LEAST_MOVES = 7,
    /* A flawless path of so many moves cannot be part of a better attempt that begins inside it.
     * Only its first SLACK places are tried again, since those may be noise. */
    SLACK = 32,
    /* The same holds for a grid, or a path with faults, from so many moves on. */
    LONG = 256,
    /* The hunt gives up when long attempts have followed each value so many times. */
    REREADINGS = 64
};

/* An attempt's rank is the sum of these. Legal moves count most. The rest is worth a few moves, so
 * that a tour with a fault at one end outranks the flawless path inside it. */
enum {
    FOR_A_MOVE = 12,
    FOR_A_FREE_START = 6 * FOR_A_MOVE, /* noise before a tour is commoner than after it */
    FOR_A_FREE_END = 4 * FOR_A_MOVE,
    FOR_FULL_LENGTH = 3 * FOR_A_MOVE,
    FOR_A_RIGHT_TOUR = FOR_A_FREE_START + FOR_A_FREE_END + FOR_FULL_LENGTH, /* whatever its ends */
    /* Labels beside rows of unequal length can explain away any cell that does not fit. */
    FOR_A_PLAINER_FORM = FOR_A_MOVE,
    /* These only break ties, in this order. */
    FOR_A_STEP_LESS = 4, /* the same moves with fewer faults */
    FOR_BEING_AS_ASKED = 2,
    FOR_ROWS_APART = 1
};

static bool is_mostly_legal(Score score)
{
    return 2 * score.moves + 1 >= score.steps;
}

/* Among other values, an attempt needs moves. A short path must not be the middle of a log. */
static bool stands_out(const Attempt *attempt)
{
    Score score = attempt->score;
    return is_mostly_legal(score) && score.moves >= LEAST_MOVES &&
           (score.steps >= attempt->reading.board.length || is_grid(attempt) ||
            boundary_of(attempt, AT_START) != RUNS_ON);
}

/* Where the text has nothing else, little evidence is enough, and none if the user has said what
 * the text is. */
static bool fills_text(const Hunt *hunt, const Attempt *attempt)
{
    const Reading *reading = &attempt->reading;
    Score score = attempt->score;
    if (score.steps == 0 || attempt->last + reading->width != reading->view.size)
        return false;
    return hunt->wanted.opening || hunt->wanted.notation != ANY_NOTATION ||
           (is_mostly_legal(score) && score.moves >= 2) || has_full_length(attempt);
}

static bool is_swapped(const Hunt *hunt, const Attempt *attempt)
{
    return attempt->reading.board.rows != hunt->wanted.request->board.rows;
}

static bool is_as_asked(const Hunt *hunt, const Attempt *attempt)
{
    const Square *path = hunt->workspace.path, start = hunt->wanted.request->start;
    if (!is_whole(attempt))
        return !hunt->wanted.opening || path[0] == start || is_knight_move(start, path[0]);
    return !is_swapped(hunt, attempt) && missed_demand(hunt->wanted.request, path) == FAULT_NONE;
}

/* Follows a reading, and returns whether that is an attempt. On a swapped board only a tour is. */
static bool read_attempt(Hunt *hunt, Attempt *attempt, Patience patience)
{
    Reading *reading = &attempt->reading;
    bool swapped = is_swapped(hunt, attempt);
    attempt_follow(attempt, &hunt->workspace, swapped ? NO_FAULTS : patience);
    if (attempt->last > reading->first + LONG * (reading->stride + reading->margin))
        hunt->reread += attempt->last - reading->first;
    if (reading->lettered && !has_letters_in_place(attempt))
        return false;
    if (is_whole(attempt) || swapped)
        return is_whole(attempt);
    if (!is_grid(attempt) && patience != ANY_FAULTS && attempt->score.moves >= LEAST_MOVES) {
        attempt->score.steps = joined_steps(attempt, hunt->workspace.path);
        attempt->last = place_of(reading, attempt->score.steps - 1);
    }
    attempt_weigh(attempt, &hunt->workspace);
    return patience == ANY_FAULTS ? fills_text(hunt, attempt) : stands_out(attempt);
}

/* Keeps an attempt, unless the last one overlaps it and is as good. */
static bool keep(Hunt *hunt, Attempt attempt)
{
    const Attempt *rival = hunt->count ? &hunt->attempts[hunt->count - 1] : nullptr;
    if (rival && last_index(rival) >= first_index(&attempt)) {
        /* A path that only runs into the outermost values of a right tour does not hide it. */
        bool grazes = last_index(rival) - first_index(&attempt) < REACH &&
                      is_whole(&attempt) != is_whole(rival);
        if (grazes ? is_whole(rival) : rival->rank >= attempt.rank)
            return false;
        if (attempt.reading.notation == OTHER_PAIRS && rival->reading.notation == PAIRS &&
            is_whole(rival))
            attempt.doubt = TOUR_IN_BOTH_ORDERS;
    }
    hunt->attempts = reserve(hunt->attempts, hunt->count + 1, &hunt->room, sizeof attempt);
    hunt->attempts[hunt->count++] = attempt;
    return true;
}

/* `full` says that it has a whole tour's items, and ends there. */
static uint32_t rank_of(const Hunt *hunt, const Attempt *attempt, Boundary start, Boundary end,
                        bool full)
{
    Score score = attempt->score;
    bool whole = is_whole(attempt), shaped = is_in_shape(attempt),
         chained = attempt->reading.chained;
    /* In "a1-b3 b3-c5" the second squares alone may be a right tour while a first one is wrong.
     * So a chained move counts twice, and a full chain as much as a right tour. */
    uint32_t rank = FOR_A_MOVE * score.moves * (chained ? 2 : 1);
    if (whole || (full && chained))
        rank += FOR_A_RIGHT_TOUR;
    else if (full && shaped)
        rank += FOR_FULL_LENGTH;
    /* "Start: a3" may be the first step of a wrong tour, if legal moves go on from it. */
    bool free_start = start == FREE || (start == SET_OFF && score.sound > 3 && !whole);
    /* On a small board a wrong list can read as a grid with an empty cell. Without clear rows,
     * such a grid must not win merely because less stands before it. */
    if (free_start && (whole || shaped))
        rank += FOR_A_FREE_START;
    if (end == FREE)
        rank += FOR_A_FREE_END;
    if (is_as_asked(hunt, attempt))
        rank += FOR_BEING_AS_ASKED;
    if (!attempt->reading.packed || !attempt->reading.margin)
        rank += FOR_A_PLAINER_FORM;
    if (shaped)
        rank += FOR_ROWS_APART;
    return rank + FOR_A_STEP_LESS * (attempt->reading.board.length + 1 - score.steps);
}

/* Has the hunt skip the values of a whole or long attempt, but for its first few, where a better
 * one may begin. `alone` says that both its ends are free. Returns true if no other reading from
 * the same place can be better either. */
static bool settle(Hunt *hunt, const Attempt *attempt, bool alone)
{
    const Reading *reading = &attempt->reading;
    Score score = attempt->score;
    uint32_t length = reading->board.length, faults = score.steps - 1 - score.moves;
    bool grid = is_grid(attempt), shaped = is_in_shape(attempt), whole = is_whole(attempt);
    if (!whole && !(shaped && score.moves > (faults > 0 || grid ? LONG : SLACK)))
        return false;
    bool begins_well = alone && (whole || score.sound > REACH);
    uint32_t doubtful_places = SLACK;
    if (alone && (whole || !grid)) /* only a label could be taken for a square */
        doubtful_places =
            begins_well && reading->stride == reading->width ? 0 : 2 * reading->stride;
    else if (grid) /* it may have begun in labels, and each of those makes a fault */
        doubtful_places += 2 * faults * (reading->stride + reading->margin);
    hunt->skip_from = index_at(reading, lesser(reading->first + doubtful_places, attempt->last));
    /* Unless it stands alone, its last values may be the first of another tour. */
    hunt->skip_to = index_at(
        reading, attempt->last - (alone ? 0 : lesser(REACH, attempt->last - reading->first)));
    hunt->sure = true;
    return begins_well && score.squares == length && (shaped || length > LONG) &&
           is_as_asked(hunt, attempt);
}

/* Returns true if no other reading from the same place can be better. */
static bool try_reading(Hunt *hunt, const Reading *reading, Patience patience)
{
    Attempt attempt = {*reading, .high = hunt->text->count};
    if (!fit_reading(&attempt.reading) || !read_attempt(hunt, &attempt, patience))
        return false;
    Boundary start = boundary_of(&attempt, AT_START), end = boundary_of(&attempt, AT_END);
    bool full = (is_grid(&attempt) || attempt.score.steps == reading->board.length) &&
                end != RUNS_ON && patience != ANY_FAULTS;
    attempt.rank = rank_of(hunt, &attempt, start, end, full);
    return keep(hunt, attempt) && settle(hunt, &attempt, start == FREE && end == FREE);
}

static void try_value(Hunt *hunt, Guesses *guesses, uint32_t index)
{
    if (guesses->count == 0 || !is_in_view(guesses, hunt->text->values[index]))
        return;
    while (guesses->view.indices[guesses->place] < index)
        guesses->place++;
    for (uint32_t i = 0; i < guesses->count; i++) {
        Reading *reading = &guesses->readings[i];
        reading->first = guesses->place;
        if (is_promising(reading, &guesses->searched[i]) && try_reading(hunt, reading, FEW_FAULTS))
            return;
    }
}

/* Reads all of a view as one attempt without labels, however poor. */
static void try_whole_view(Hunt *hunt, Guesses *guesses, bool only_grids)
{
    for (Reading *reading = guesses->readings; reading < guesses->readings + guesses->count;
         reading++) {
        reading->first = 0;
        if ((reading->notation == GRID || !only_grids) && !reading->margin &&
            reading->stride == reading->width * (reading->chained ? 2 : 1))
            try_reading(hunt, reading, ANY_FAULTS);
    }
}

static bool try_each_beginning(Hunt *hunt, Failure *failure)
{
    const Value *values = hunt->text->values;
    uint32_t count = hunt->text->count, last_break = 0;
    for (uint32_t at = 0; at < count; at++) {
        if (at > hunt->skip_from && at <= hunt->skip_to) {
            last_break = at = hunt->skip_to;
            continue;
        }
        if (at > 0 &&
            (values[at].line != values[at - 1].line || values[at].breaks != values[at - 1].breaks))
            last_break = at;
        for (uint32_t i = 0; at - last_break <= REACH && i < VIEWS; i++)
            try_value(hunt, &hunt->guesses[i], at);
        if (hunt->reread > REREADINGS * ((1ULL << 20) + count))
            return FAIL(failure, FAILED_AMBIGUOUS,
                        "line %u: gave up, as too much of the text is nearly a tour",
                        values[at].line);
    }
    return true;
}

bool hunt_through(Hunt *hunt, const Text *text, Wanted wanted, Failure *failure)
{
    Board board = wanted.request->board;
    *hunt = (Hunt){wanted, text, guesses_new(text, board, wanted.notation),
                   .workspace = workspace_for(board)};
    if (!try_each_beginning(hunt, failure))
        return false;
    if (hunt->sure && !wanted.opening)
        return true;
    /* The few numbers on a drawn board are no list, even if they would make a path. */
    LineRun run = largest_run(text);
    bool drawn =
        run.rows == board.rows && run.cols == board.cols && run.numbers < board_area(board);
    for (uint32_t i = 0; i < VIEWS; i++)
        if (!hunt->guesses[i].without)
            try_whole_view(hunt, &hunt->guesses[i], drawn);
    return true;
}

void hunt_free(Hunt *hunt)
{
    guesses_free(hunt->guesses);
    workspace_free(hunt->workspace);
    free(hunt->attempts);
}
