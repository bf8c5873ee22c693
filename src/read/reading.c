#include "read/reading.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <stdlib.h>

enum {
    LEAST_MOVES = 6, /* of a beginning amid other values: fewer come by chance */
    SLIP = 4,        /* the moves that one swap of two squares can break */
    SURPLUS = 2,     /* the start again, and one square too many */
    PROBES = 16,     /* moves that are tried at each place before a text is read in one more way */
    LONG_TOUR = 4096,
    FEW_FAULTS = 64 /* in a long one */
};

/* Is it one column of a chain, which must be read with the other? Step numbers match fewer. */
static bool is_half_of_chain(const Reading *reading, uint32_t first, uint32_t count)
{
    const uint32_t *places = reading->places, width = reading->width;
    uint32_t repeats = 0;
    for (uint32_t at = first + 1; at < first + count && places[at] - places[at - 1] >= 2 * width;
         at++)
        repeats += (key_of(reading, at) == key_at(reading, places[at - 1] + width)) !=
                   (key_of(reading, at - 1) == key_at(reading, places[at] - width));
    return 4 * repeats > 3 * count;
}

/* With a `least` of 0 the text has nothing else. Then it is enough that most squares are there, or
 * that the user has said what it is. */
static bool has_evidence(const Hunt *hunt, Attempt *attempt, uint32_t least)
{
    uint32_t squares = attempt_weigh(attempt);
    if (least == 0)
        return attempt->count > 0 && (hunt->opening || hunt->pinned != ANY_NOTATION ||
                                      4 * squares >= 3 * attempt->board.length);
    return attempt->merit >= least && 2 * attempt->merit + 1 >= attempt->count;
}

/* Reads `count` items and up to `surplus` more that are joined to them, and keeps the attempt if it
 * has `least` merit. Returns whether it has claimed its values. */
static bool offer(Reading *reading, uint32_t first, uint32_t count, uint32_t surplus,
                  uint32_t least)
{
    Hunt *hunt = reading->hunt;
    Attempt attempt = reading->model;
    Board board = attempt.board;
    bool grid = attempt.notation == GRID, whole = reading->pass == WHOLE_TOURS;
    if (!grid && !reading->chain && is_half_of_chain(reading, first, count))
        return false;
    attempt.stray = whole ? find_stray(reading, first, first + count - 1) : NULL;
    attempt.first = reading->view[reading->places[first]];
    attempt.last = reading->view[reading->places[first + count - 1] + reading->width - 1];
    attempt.order = (uint32_t)hunt->count;
    for (attempt.count = count;
         !grid && surplus-- > 0 && is_joined(reading, first + attempt.count, -1);)
        attempt.count++;
    uint32_t items = grid ? board_area(board) : attempt.count;
    attempt.items = allocate_dirty(items, sizeof *attempt.items);
    for (uint32_t i = 0; i < items; i++) /* a shorter window leaves the holes out */
        attempt.items[i] = items > attempt.count && board.holes[i]
                               ? NO_VALUE
                               : reading->view[reading->places[first++]];
    attempt_read(&attempt);
    if (whole ? !attempt.whole || !hunt_claim(hunt, &attempt)
              : !has_evidence(hunt, &attempt, least)) {
        attempt_free(&attempt);
        return false;
    }
    if (attempt.merit > LONG_TOUR &&
        attempt.merit + FEW_FAULTS > (grid ? board.length : attempt.count) &&
        (!grid || attempt.count >= board.length))
        hunt_claim(hunt, &attempt); /* so long a run has no rival, and rereading it is slow */
    hunt->attempts = reserve(hunt->attempts, hunt->count + 1, &hunt->room, sizeof attempt);
    hunt->attempts[hunt->count++] = attempt;
    return attempt.claimed;
}

/* What a sliding window holds. */
typedef struct {
    uint32_t *times; /* of each key */
    uint32_t keys, legal;
    uint32_t edges[2]; /* the keys that last left and entered */
} Tally;

static void tally(Tally *held, const Reading *reading, uint32_t item, bool enters)
{
    bool grid = reading->model.notation == GRID;
    uint32_t key = key_of(reading, item), change = enters ? 1 : UINT32_MAX;
    held->legal += grid || is_legal(held->edges[enters], key) ? change : 0;
    held->edges[enters] = key;
    if (key != NO_SQUARE &&
        (held->times[grid ? key : index_of(reading->model.board, key)] += change) == enters)
        held->keys += change;
}

/* A window is worth reading if it has enough different keys and legal moves, or has few rivals. */
static void offer_windows(Reading *reading)
{
    uint32_t length = reading->model.board.length, window = reading->window, moves = length - 1,
             resume = 0;
    uint32_t near = greater(moves / 2 + 1, moves - lesser(moves, greater(moves / 4, SLIP)));
    uint32_t least = reading->pass == WHOLE_TOURS ? moves : reading->pass == NEAR_MISSES ? near : 2;
    bool few = reading->count == window;
    Tally held = {allocate(few ? 0 : board_area(reading->model.board), sizeof(uint32_t)),
                  0,
                  0,
                  {NO_SQUARE, NO_SQUARE}};
    for (uint32_t last = 0; !few && last + 1 < lesser(window, reading->count); last++)
        tally(&held, reading, last, true);
    for (uint32_t first = 0; first + window <= reading->count && reading->budget >= window;
         first++) {
        if (!few)
            tally(&held, reading, first + window - 1, true);
        if (first >= resume &&
            (few || (held.keys >= least + (reading->pass == WHOLE_TOURS) && held.legal >= least)) &&
            stands_alone(reading, first, first + window - 1, first == resume)) {
            reading->budget -= reading->pass == BEGINNINGS ? window : 0;
            resume = offer(reading, first, window, SURPLUS, least) ? first + window : resume;
        }
        if (!few)
            tally(&held, reading, first, false);
    }
    free(held.times);
}

/* Offers the longest run of legal moves, with all that is joined to it. */
static void offer_longest_run(Reading *reading)
{
    uint32_t best = 0, first = 0, length = reading->model.board.length;
    for (uint32_t last = 0, run = 0, from = NO_SQUARE; last < reading->count; last++) {
        Square to = key_of(reading, last);
        run = is_legal(from, to) ? run + 1 : 0;
        first = run > best ? last - run : first;
        best = greater(best, run);
        from = to;
    }
    for (; best > 0 && best < length && is_joined(reading, first, 1); best++)
        first--;
    uint32_t count = lesser(best + 1, length);
    if (best > 0)
        offer(reading, first, count, length + 1 - count, greater(LEAST_MOVES, best / 2));
}

/* Does a step lead to the next, or has a cell the next step a move away? */
static bool leads_on(const Reading *reading, uint32_t place, uint32_t stride)
{
    Board board = reading->model.board;
    uint32_t key = key_at(reading, place);
    if (reading->model.notation != GRID)
        return is_legal(key, key_at(reading, place + stride));
    if (board.holes) /* they may be left out, and then the rows are not known here */
        return true;
    bool found = false;
    for (uint32_t direction = 0; direction < DIRECTIONS && key != NO_SQUARE; direction++) {
        uint32_t next = place + stride * (index_of(board, SHIFT(2, 2) + move_towards(direction)) -
                                          index_of(board, SHIFT(2, 2)));
        found |= next < reading->size && key_at(reading, next) == key + 1;
    }
    return found;
}

/* Half a tour's length holds a stretch of it wherever it begins, so most probes there lead on. Rows
 * and columns count on as the steps of a grid do, but never get as high. */
static bool is_promising(const Reading *reading, uint32_t at, uint32_t stride)
{
    uint32_t length = reading->model.board.length, leap = length / 2 / PROBES * stride;
    bool weak = reading->pass == BEGINNINGS, grid = reading->model.notation == GRID;
    uint64_t needed =
        at + (uint64_t)(reading->window - lesser(reading->window, 1U + reading->chain)) * stride +
        reading->width;
    if (!weak && needed > reading->size)
        return false;
    if (leap == 0 || (weak && (length <= LONG_TOUR || reading->size < 2 * PROBES * leap)))
        return true;
    for (; at + PROBES * leap + reading->width <= reading->size; at += length / 4 * stride) {
        uint32_t misses = 0, highest = 0;
        for (uint32_t i = 0; i < PROBES && (weak || 2 * misses < PROBES); i++) {
            misses += !leads_on(reading, at + i * leap, stride);
            highest = grid ? greater(highest, key_at(reading, at + i * leap) + 1) : length;
        }
        if (weak ? misses < PROBES : 2 * misses < PROBES && highest > length / 16)
            return true;
    }
    return false;
}

void read_items(Reading *reading, uint32_t at, uint32_t stride)
{
    uint32_t width = reading->width, span = reading->chain ? 2 * width : width, count = 0;
    bool grid = reading->model.notation == GRID,
         dense = at == 0 && stride == span && !reading->trimmed;
    if (!has_enough_left(reading) || !is_promising(reading, at, stride))
        return;
    for (; at + (grid ? stride : span) <= reading->size; at += stride) {
        bool repeat =
            reading->chain && count > 0 && key_at(reading, at) == key_of(reading, count - 1);
        bool fraction =
            grid && stride > 1 && value_at(reading, at + 1)->number != 0; /* "19,0;12,5" */
        reading->places[count] = at;
        count += !repeat && !fraction;
        if (reading->chain)
            reading->places[count++] = at + width;
    }
    reading->count = count;
    (reading->pass == BEGINNINGS && !grid ? offer_longest_run : offer_windows)(reading);
    /* Where the text has nothing else, little evidence is enough.
     */
    bool full = count == reading->window;
    if (reading->pass == BEGINNINGS && dense && at == reading->size && count > 0 &&
        (full || (!grid && count < reading->window)) &&
        (!full || stands_alone(reading, 0, count - 1, true)))
        offer(reading, 0, count, 0, full || reading->hunt->opening ? 0 : greater(2, count / 2));
}
