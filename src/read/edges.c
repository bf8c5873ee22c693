/* What the layout says about where a tour begins and ends. */
#include "read/reading.h"

#include "base/numbers.h"

static const Value *item_at(const Reading *reading, uint32_t item)
{
    return value_at(reading, reading->places[item]);
}

static uint32_t lines_before(const Reading *reading, uint32_t item)
{
    return item_at(reading, item)->line - item_at(reading, item - 1)->line;
}

/* A hash of all the text between an item and the one before. */
static uint32_t gap_before(const Reading *reading, uint32_t item)
{
    uint32_t hash = lines_before(reading, item);
    for (uint32_t at = reading->places[item - 1]; at < reading->places[item]; at++)
        hash = hash * 257 + value_at(reading, at + reading->width)->gap + 1;
    return hash;
}

bool is_joined(const Reading *reading, uint32_t item, int way)
{
    uint32_t near = item + (uint32_t)way, far = near + (uint32_t)way;
    if (item == 0 || item >= reading->count || far == 0 || far >= reading->count)
        return false;
    if (lines_before(reading, item) > 0 && key_of(reading, item - (way > 0)) == NO_SQUARE)
        return false;
    bool touching = reading->places[item] == reading->places[item - 1] + reading->width &&
                    lines_before(reading, item) == 0 &&
                    !(item_at(reading, item)->flags & (WORD_BEFORE | BRACKET_BEFORE));
    uint32_t gap = gap_before(reading, item);
    return (touching && way < 0) ||
           (gap == gap_before(reading, near) && gap == gap_before(reading, far));
}

/* Does an item share its line with words or earlier items, and not with what follows? */
static bool is_in_title(const Reading *reading, uint32_t item)
{
    const Value *value = item_at(reading, item),
                *next = item_at(reading, lesser(item + 1 + reading->chain, reading->count - 1));
    bool shares =
        value->flags & (WORD_BEFORE | WORD_AFTER) || (item > 0 && lines_before(reading, item) == 0);
    return shares && (next->line > value->line || (value->flags | next->flags) & WORD_BEFORE);
}

/* A near miss must not straddle two boards, so its lines are evenly spaced. */
static bool has_fitting_lines(const Reading *reading, uint32_t first, uint32_t last)
{
    uint32_t rows = 1, spacing = 0;
    for (uint32_t at = first + 1;
         at <= last && (reading->lines != ANY_LINES || reading->pass == NEAR_MISSES); at++) {
        uint32_t lines = lines_before(reading, at);
        rows += lines > 0 || item_at(reading, at)->flags & BRACKET_BEFORE;
        spacing = spacing ? spacing : lines;
        if (reading->pass == NEAR_MISSES && lines != 0 && lines != spacing)
            return false;
    }
    return reading->lines == ANY_LINES ||
           (rows == reading->model.board.rows) == (reading->lines == AS_ROWS);
}

bool stands_alone(const Reading *reading, uint32_t first, uint32_t last, bool follows)
{
    bool path = reading->model.notation != GRID, goes_on = is_joined(reading, last + 1, -1);
    bool one_line = item_at(reading, first)->line == item_at(reading, last)->line;
    if (reading->trimmed && (one_line || (first > 0 && lines_before(reading, first) == 0)))
        return false; /* labels stand beside several whole lines */
    /* A whole tour speaks for itself, unless it has a square of its title for one at its end. */
    bool shifted = path && goes_on && is_in_title(reading, first) &&
                   !is_joined(reading, first + 1 + reading->chain, 1);
    /* Any other may have one square too many, or be followed by more like it. */
    bool ends = !goes_on || (path && !is_joined(reading, last + 2, -1)) ||
                (reading->count - first) % reading->window == 0;
    bool alone = reading->pass == WHOLE_TOURS ? !shifted
                                              : ends && (follows || !is_joined(reading, first, 1));
    return alone && has_fitting_lines(reading, first, last);
}

const Value *find_stray(const Reading *reading, uint32_t first, uint32_t last)
{
    if (last - first < 3)
        return NULL;
    /* The first item may be a title's, and the last a remark's. */
    const Value *start = item_at(reading, first), *end = item_at(reading, last);
    if (start->flags & WORD_BEFORE && lines_before(reading, first + 1) > 0 &&
        lines_before(reading, first + 2) + lines_before(reading, first + 3) == 0)
        return start;
    if (end->flags & ~item_at(reading, last - 1)->flags &
        (WORD_BEFORE | (lines_before(reading, last) > 0 ? WORD_AFTER : 0)))
        return end;
    if (reading->model.notation == GRID && is_joined(reading, last + 1, -1) &&
        item_at(reading, last + 1)->kind == NUMBER)
        return item_at(reading, last + 1);
    if (!is_joined(reading, first, 1))
        return NULL;
    /* The item before may be one too many; but programs do echo the start and the size. */
    Board board = reading->model.board;
    const Value *before = item_at(reading, first - 1);
    uint32_t number = before->kind == NUMBER ? (uint32_t)before->number : 0,
             key = key_of(reading, first - 1);
    bool echo = key == key_of(reading, first) || number == board.rows || number == board.cols ||
                number == board.length;
    bool titled = !(start->flags & WORD_BEFORE) && is_in_title(reading, first - 1) &&
                  !is_legal(key, key_of(reading, first));
    return before->line == start->line || !(echo || titled) ? before : NULL;
}
