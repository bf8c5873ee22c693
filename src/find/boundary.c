#include "find/boundary.h"

#include "find/form.h"
#include "find/separators.h"

/* Does this separator stand before one of the items up to the place `last`? The one after the first
 * item does not count, as that item may be a title's. */
static bool is_usual(const Reading *reading, Separator wanted, uint32_t last)
{
    for (uint32_t place = last; place > reading->first + reading->stride; place -= reading->stride)
        if (is_same(separator(reading, place - reading->stride, place), wanted))
            return true;
    return false;
}

/* Where lines have labels, the text goes on if the outermost line is longer than its neighbour. */
static bool has_longer_line(const Attempt *attempt, uint32_t place, Side side)
{
    const Reading *reading = &attempt->reading;
    uint32_t step = outwards(attempt, side), other = second_row(reading);
    if (side == AT_END) /* the last item of the first line */
        other -= reading->margin + reading->stride;
    return items_on_line(reading, place, step) > items_on_line(reading, other, step);
}

/* Does the text go on from an item as it does within the tour? */
static bool goes_on(const Attempt *attempt, uint32_t place, Side side)
{
    const Reading *reading = &attempt->reading;
    if (reading->margin)
        return has_longer_line(attempt, place, side);
    uint32_t step = outwards(attempt, side);
    Separator outer = separator(reading, place, place + step);
    Separator inner = separator(reading, place - step, place);
    if (outer.lines == 0)
        return (side == AT_END && !is_wider(outer, inner)) ||
               is_usual(reading, outer, attempt->last);
    /* After "..., 11, 5," a lone item may have been too many for the line. */
    bool punctuated = inner.lines > 0 || !is_bare(inner);
    if (side == AT_END && punctuated && is_same(outer, with_lines(inner, inner.lines + 1)) &&
        items_on_line(reading, place + step, step) == 1)
        return !is_grid(attempt);
    /* Otherwise a tour goes on only from a line that is full. */
    uint32_t on_line = items_on_line(reading, place, -step);
    uint32_t on_other_lines = attempt->score.steps - reading->chained - on_line;
    bool full = side == AT_START
                    ? on_line == items_on_line(reading, place + step, step)
                    : on_line >= lesser(on_other_lines,
                                        items_on_line(reading, place - on_line * step, -step));
    return full && (on_line == 1 || !is_grid(attempt)) && is_usual(reading, outer, attempt->last);
}

static bool has_word_beyond(const Value *value, Side side)
{
    return value->traits & (side == AT_START ? WORD_BEFORE : WORD_AFTER);
}

/* For an item at `outer`, on another line than the tour's own at `place`. A `remark` has a word
 * beside it, as the 5 of "5 ms" has. */
static Boundary across_lines(const Reading *reading, uint32_t place, uint32_t outer, bool remark)
{
    Board board = reading->board;
    Square square = square_named(reading, outer), own = square_named(reading, place);
    uint32_t number = reading->notation == CHESS ? 0 : (uint32_t)number_at(reading, outer);
    bool above = outer < place;
    bool move = reading->notation != GRID && is_knight_move(square, own);
    bool lone = reading->notation <= LIST && is_bare(separator(reading, place, outer));
    /* Programs often echo their input, which is the start or the size. */
    bool echo =
        square == own || number == board.rows || number == board.cols || number == board.length;
    if (above && (remark || echo || share_line(reading, place, place + reading->stride)))
        return EXCUSED;
    if (remark || (square == NO_SQUARE && (lone || above)))
        return move ? NEAR : EXCUSED;
    if (square == NO_SQUARE)
        return NEAR;
    /* A lone number may be a count, unless it is a knight's move away or closes the tour. */
    bool closes = square == square_named(reading, reading->first) && number > 1;
    return !lone || ((move || closes) && number != board.length) ? EXTRA : NEAR;
}

/* What the item beyond `place` is to the attempt. */
static Boundary beyond(const Attempt *attempt, uint32_t place, Side side)
{
    const Reading *reading = &attempt->reading;
    uint32_t outer = place + outwards(attempt, side);
    if (outer > reading->view.size - reading->width || index_at(reading, outer) < attempt->low ||
        index_at(reading, outer) >= attempt->high || !goes_on(attempt, place, side))
        return FREE;
    const Value *stray = value_at(reading, outer), *own = value_at(reading, place);
    bool remark = has_word_beyond(stray, side) && !has_word_beyond(own, side);
    if (stray->traits & BLANK)
        return EXCUSED;
    if (stray->line != own->line)
        return across_lines(reading, place, outer, remark);
    bool move = is_knight_move(square_named(reading, outer), square_named(reading, place));
    bool alike = move || is_usual(reading, separator(reading, place, outer), attempt->last);
    return alike && !remark ? EXTRA : NEAR;
}

/* Does more stand between the outermost item and its neighbour than between the next two pairs? */
static bool is_set_off(const Attempt *attempt, Side side)
{
    const Reading *reading = &attempt->reading;
    uint32_t place = outer_place(attempt, side), step = outwards(attempt, side);
    Separator own = separator(reading, place, place - step);
    Separator next = narrower(separator(reading, place - step, place - 2 * step),
                              separator(reading, place - 2 * step, place - 3 * step));
    /* In a column of squares, "12 ms" may stand in for a first step that is wrong. */
    bool stands_in = side == AT_END && own.lines > 0 &&
                     !has_word_beyond(value_at(reading, place - step), side) &&
                     beyond(attempt, reading->first, AT_START) != FREE;
    bool in_remark =
        (own.lines > next.lines || stands_in) && has_word_beyond(value_at(reading, place), side);
    return in_remark || (is_wider(own, with_lines(next, next.lines + 1)) &&
                         !is_usual(reading, own, attempt->last - reading->stride));
}

bool may_begin_in_remark(const Reading *reading)
{
    return has_word_beyond(value_at(reading, reading->first), AT_START) &&
           separator_before(reading, 1).lines > 0 &&
           !has_word_beyond(value_at(reading, place_of(reading, 1)), AT_START);
}

Boundary boundary_of(const Attempt *attempt, Side side)
{
    uint32_t place = outer_place(attempt, side);
    Boundary boundary = beyond(attempt, place, side);
    if (boundary > EXCUSED)
        return beyond(attempt, place + outwards(attempt, side), side) > EXCUSED ? RUNS_ON
                                                                                : boundary;
    /* A letter is a word, and so seems to set its cell off. Its grid has clear rows in any case. */
    return attempt->score.steps > 3 && !attempt->reading.lettered && is_set_off(attempt, side)
               ? SET_OFF
               : boundary;
}

uint32_t joined_steps(const Attempt *attempt, const Square *path)
{
    const Reading *reading = &attempt->reading;
    assert(!is_grid(attempt));
    uint32_t steps = attempt->score.steps, middle = attempt->score.moves / 2 + 1;
    Separator usual =
        narrower(separator_before(reading, middle), separator_before(reading, middle + 1));
    Separator labelled = reading->margin ? separator_before(reading, reading->row) : usual;
    bool ends_well =
        steps == reading->board.length && beyond(attempt, attempt->last, AT_END) <= EXCUSED;
    for (uint32_t item = 1 + reading->chained; item < steps; item++) {
        Separator own = separator_before(reading, item);
        if (is_same(own, usual) || is_same(own, labelled))
            continue;
        /* The first line end of a path has no like before it. It is taken for a wrap if a legal
         * move crosses it, if the path ends well, or if the next line is as long. */
        bool legal = is_knight_move(path[item - 1], path[item]);
        bool wraps = !is_wider(own, with_lines(usual, legal || ends_well));
        /* What follows the last item vouches only for a single line end. */
        bool has_twin = 2 * item < steps || (2 * item == steps && own.lines <= usual.lines + 1);
        bool recurs =
            has_twin && is_same(own, separator_before(reading, 2 * item - reading->chained));
        bool follows_start = legal && item == 1; /* as in "Start: a3", with the moves below */
        if (!wraps && !recurs && !follows_start &&
            !is_usual(reading, own, place_of(reading, item - 1)))
            return item;
    }
    return steps;
}

/* So many items at either end could be numbers that happen to be just the squares that a path
 * lacks. */
enum { CHANCE_ITEMS = 3 };

/* Is the separator before an item like those in the middle of the attempt's `items`? */
static bool is_joined_alike(const Reading *reading, uint32_t items, uint32_t item)
{
    Separator own = separator_before(reading, item);
    if (reading->chained && item == 1) { /* this one stands within a move */
        uint32_t middle = place_of(reading, items / 2);
        return is_same(own,
                       with_lines(separator(reading, middle - reading->width, middle), own.lines));
    }
    for (uint32_t other = CHANCE_ITEMS + 1; other + CHANCE_ITEMS < items; other++)
        if (is_same(own, separator_before(reading, other)))
            return true;
    Separator one = separator_before(reading, items / 2),
              other = separator_before(reading, items / 2 + 1);
    Separator usual = narrower(one, other);
    if (own.lines == 1 && usual.lines == 0) /* a wrapped line may lose a word such as "then" */
        return own.breaks == usual.breaks || own.breaks + 1 == usual.breaks;
    /* Words such as "1st" and "2nd" differ from step to step, and punctuation says little. */
    bool words_vary = one.lines == other.lines && one.hash != other.hash;
    return own.lines <= usual.lines && own.breaks == usual.breaks &&
           (own.breaks == 0 || words_vary || own.hash == usual.hash);
}

/* By how much the number before an item is higher than that before the last item. */
static int32_t label_rise(const Reading *reading, uint32_t item)
{
    return value_at(reading, place_of(reading, item) - 1)->number -
           value_at(reading, place_of(reading, item - 1) - 1)->number;
}

/* The halves of a pair are joined as in the middle, and numbered steps go on counting. */
static bool is_written_alike(const Reading *reading, uint32_t items, uint32_t item)
{
    uint32_t place = place_of(reading, item);
    bool numbered = reading->stride > reading->width && !reading->chained &&
                    label_rise(reading, items / 2) == 1 && label_rise(reading, items / 2 + 1) == 1;
    /* The start alone may go without a number, if nothing else stands before it on its line. */
    bool unnumbered_start = item == 0 && !share_line(reading, place - 1, place);
    return halves_are_alike(reading, item, items / 2) &&
           (!numbered || unnumbered_start || label_rise(reading, greater(item, 1)) == 1 ||
            (item == 1 && !share_line(reading, reading->first - 1, reading->first)));
}

uint32_t foreign_item(const Attempt *attempt)
{
    const Reading *reading = &attempt->reading;
    uint32_t items = is_grid(attempt) ? board_area(reading->board) : attempt->score.steps;
    if (reading->packed || items <= 2 * CHANCE_ITEMS + 2 ||
        (is_grid(attempt) && is_in_shape(attempt)))
        return NO_ITEM;
    for (uint32_t first = 0; first < CHANCE_ITEMS; first++) {
        uint32_t last = items - 1 - first;
        if (!is_written_alike(reading, items, first) || !is_joined_alike(reading, items, first + 1))
            return first;
        if (!is_written_alike(reading, items, last) || !is_joined_alike(reading, items, last))
            return last;
    }
    return NO_ITEM;
}
