#include "find/separators.h"

#include "base/numbers.h"

/* What stands between two values: so many LINEs, and the difference of their traces. */
typedef uint32_t Gap;
enum { LINE = 1 << 16 };

static inline Gap gap(const Attempt *attempt, uint32_t place, uint32_t other)
{
    const Value *one = value_at(attempt, lesser(place, other));
    const Value *two = value_at(attempt, greater(place, other));
    return (two->line - one->line) * LINE + (uint16_t)(two->trace - one->trace);
}

static inline Gap gap_before(const Attempt *attempt, uint32_t item)
{
    return gap(attempt, place_of(attempt, item - 1), place_of(attempt, item));
}

static bool is_more(Gap text, Gap usual)
{
    return text / LINE > usual / LINE || (text & BREAKS) > (usual & BREAKS);
}

/* How many items, `step` places apart, share a line from `place` on. */
static uint32_t on_line(const Attempt *attempt, uint32_t place, uint32_t step)
{
    uint32_t count = 1;
    while (gap(attempt, place, place + count * step) < LINE && count <= attempt->board.length)
        count++;
    return count;
}

/* Does such text stand before one of the steps up to `last`? The first may be a title's. */
static bool is_usual(const Attempt *attempt, Gap text, uint32_t last)
{
    for (uint32_t at = last; at > attempt->first + attempt->stride; at -= attempt->stride)
        if (gap(attempt, at - attempt->stride, at) == text)
            return true;
    return false;
}

/* Does the text go on from an item as it does within the tour? After a short line it does not. */
static bool goes_on(const Attempt *attempt, uint32_t place, int way)
{
    uint32_t step = (uint32_t)way * attempt->stride;
    if (attempt->margin) { /* a line holds as many labels as the others, and no more */
        uint32_t other =
            place_of(attempt, attempt->row) - (way > 0) * (attempt->margin + attempt->stride);
        return on_line(attempt, place, step) > on_line(attempt, other, step);
    }
    Gap outer = gap(attempt, place, place + step), inner = gap(attempt, place - step, place);
    if (outer < LINE)
        return (way > 0 && !is_more(outer, inner)) || is_usual(attempt, outer, attempt->last);
    if (way > 0 && inner > 0 && outer == inner + LINE && on_line(attempt, place + step, step) == 1)
        return attempt->notation != GRID; /* the line was too long for one more */
    uint32_t row = on_line(attempt, place, -step), rest = attempt->count - attempt->chained - row;
    bool full = way < 0 ? row == on_line(attempt, place + step, step)
                        : row >= lesser(rest, on_line(attempt, place - row * step, -step));
    return full && (row == 1 || attempt->notation != GRID) &&
           is_usual(attempt, outer, attempt->last);
}

static bool has_word_beyond(const Value *value, int way)
{
    return value->traits & (way < 0 ? WORD_BEFORE : WORD_AFTER);
}

/* For an item on another line, which may be a remark's, or echo the start or the size. A lone
 * number may be a count, too, unless it is a knight's move away or closes the tour. */
static Edge on_next_line(const Attempt *attempt, uint32_t place, uint32_t outer, bool remark)
{
    Board board = attempt->board;
    Square square = square_named(attempt, outer), end = square_named(attempt, place);
    uint32_t number = attempt->notation == CHESS ? 0 : (uint32_t)number_at(attempt, outer);
    bool move = attempt->notation != GRID && is_knight_move(square, end);
    bool lone = attempt->notation <= LIST && gap(attempt, place, outer) % LINE == 0;
    bool echo =
        square == end || number == board.rows || number == board.cols || number == board.length;
    if (outer < place && (remark || echo || gap(attempt, place, place + attempt->stride) < LINE))
        return EXCUSED;
    if (remark || (square == NO_SQUARE && (lone || outer < place)))
        return move ? NEAR : EXCUSED;
    bool closes = square == square_named(attempt, attempt->first) && number > 1;
    return square != NO_SQUARE && (!lone || ((move || closes) && number != board.length)) ? EXTRA
                                                                                          : NEAR;
}

static Edge beyond(const Attempt *attempt, uint32_t place, int way)
{
    uint32_t outer = place + (uint32_t)way * attempt->stride;
    if (outer > attempt->size - attempt->width || attempt->view[outer] < attempt->low ||
        attempt->view[outer] >= attempt->high || !goes_on(attempt, place, way))
        return FREE;
    const Value *stray = value_at(attempt, outer), *own = value_at(attempt, place);
    bool remark = has_word_beyond(stray, way) && !has_word_beyond(own, way);
    if (stray->traits & BLANK)
        return EXCUSED;
    if (stray->line != own->line)
        return on_next_line(attempt, place, outer, remark);
    bool move = is_knight_move(square_named(attempt, outer), square_named(attempt, place));
    return !remark && (move || is_usual(attempt, gap(attempt, place, outer), attempt->last)) ? EXTRA
                                                                                             : NEAR;
}

Edge edge_of(const Attempt *attempt, int way)
{
    uint32_t place = way < 0 ? attempt->first : attempt->last;
    uint32_t step = (uint32_t)way * attempt->stride;
    Edge edge = beyond(attempt, place, way);
    if (edge > EXCUSED || attempt->count <= 3)
        return edge > EXCUSED && beyond(attempt, place + step, way) > EXCUSED ? RUNS_ON : edge;
    Gap own = gap(attempt, place, place - step);
    Gap next = gap(attempt, place - step, place - 2 * step);
    next = lesser(next, gap(attempt, place - 2 * step, place - 3 * step));
    bool alone = own / LINE > next / LINE && has_word_beyond(value_at(attempt, place), way);
    bool parted =
        is_more(own, next + LINE) && !is_usual(attempt, own, attempt->last - attempt->stride);
    return alone || parted ? SET_OFF : edge;
}

/* As R prints a path: "[1] 1 7 9", with labels that count the steps or the lines. */
static bool has_labels(Attempt *attempt)
{
    uint32_t label = attempt->first - 1;
    if (gap(attempt, label, attempt->first) >= LINE || gap(attempt, label - 1, label) < LINE)
        return false;
    attempt->row = on_line(attempt, attempt->first, attempt->stride);
    int32_t rise = value_at(attempt, place_of(attempt, attempt->row) - 1)->number -
                   value_at(attempt, label)->number;
    return attempt->row > 1 && attempt->row < attempt->board.length &&
           (rise == 1 || rise == (int32_t)attempt->row);
}

/* A grid needs room, and with labels a line for each row. Where lines are as long as rows, it does
 * not run from the middle of one to the middle of another. */
static bool has_cells(Attempt *attempt)
{
    Board board = attempt->board;
    uint32_t first = attempt->first, cells = attempt->packed ? board.length : board_area(board);
    attempt->row = board.cols;
    uint32_t end = first + cells * attempt->stride + (board.rows - 1) * attempt->margin;
    if (end > attempt->size || (attempt->stride > 1 && !attempt->decimal))
        return false;
    uint32_t second = place_of(attempt, board.cols);
    if (gap(attempt, first, greater(first + 1, second - attempt->margin) - 1) < LINE)
        return !attempt->margin || gap(attempt, first, second) >= LINE;
    uint32_t next = first + on_line(attempt, first, 1);
    bool rows = gap(attempt, next, next + board.cols - 1) < LINE &&
                gap(attempt, next, next + board.cols) >= LINE;
    return !attempt->margin && !(rows && gap(attempt, end - 1, end) < LINE);
}

bool lay_out(Attempt *attempt)
{
    uint32_t at = attempt->first + attempt->stride, zeros = 0;
    for (uint32_t i = 1; attempt->stride == 2 && attempt->width == 1 && i <= 5; i += 2)
        zeros += value_at(attempt, attempt->first + i)->number == 0;
    attempt->decimal = zeros >= 2 && !attempt->chained;
    if (attempt->notation == GRID)
        return has_cells(attempt);
    /* "1) (3" is no pair, but "1 by 3" may be. */
    uint32_t around =
        greater(gap(attempt, at - 1, at) & BREAKS, gap(attempt, at + 1, at + 2) & BREAKS);
    bool split = attempt->width > 1 && (gap(attempt, at, at + 1) & BREAKS) > around + 1;
    /* Not to follow a title's number spares a long tour two readings. */
    bool title = has_word_beyond(value_at(attempt, attempt->first), -1) && !attempt->margin &&
                 gap_before(attempt, 1) >= LINE && gap_before(attempt, 2) < LINE &&
                 !is_knight_move(square_named(attempt, attempt->first),
                                 square_named(attempt, place_of(attempt, 1)));
    return !split && !title && (!attempt->margin || has_labels(attempt));
}

/* The first line break of a path has no like before it, so it must recur, or have a legal move
 * across it, or be in a path that ends well. */
uint32_t joined_steps(const Attempt *attempt, const Square *path)
{
    uint32_t middle = attempt->merit / 2 + 1, item = 1 + attempt->chained;
    Gap usual = lesser(gap_before(attempt, middle), gap_before(attempt, middle + 1));
    Gap labelled = attempt->margin ? gap_before(attempt, attempt->row) : usual;
    bool full =
        attempt->count == attempt->board.length && beyond(attempt, attempt->last, 1) <= EXCUSED;
    for (; item < attempt->count; item++) {
        Gap text = gap_before(attempt, item);
        if (text == usual || text == labelled)
            continue;
        bool legal = is_knight_move(path[item - 1], path[item]);
        bool recurs =
            2 * item <= attempt->count && text == gap_before(attempt, 2 * item - attempt->chained);
        if (is_more(text, usual % LINE + (legal || full ? LINE : 0U)) && !(legal && item == 1) &&
            !recurs && !is_usual(attempt, text, place_of(attempt, item - 1)))
            break;
    }
    return item;
}

bool is_in_shape(const Attempt *attempt)
{
    if (attempt->notation != GRID || attempt->packed)
        return true;
    Gap parting = gap_before(attempt, attempt->board.cols);
    return parting != gap_before(attempt, 1) &&
           gap(attempt, attempt->first, attempt->last) / LINE ==
               parting / LINE * (attempt->board.rows - 1);
}
