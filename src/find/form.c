#include "find/form.h"

#include "find/separators.h"

/* As R prints a path: "[1] 1 7 9", with labels that count the steps or the lines. */
static bool fit_labelled_lines(Reading *reading)
{
    uint32_t label = reading->first - 1;
    if (!share_line(reading, label, reading->first) || share_line(reading, label - 1, label))
        return false;
    reading->row = items_on_line(reading, reading->first, reading->stride);
    uint32_t next_label = place_of(reading, reading->row) - 1;
    int32_t rise = value_at(reading, next_label)->number - value_at(reading, label)->number;
    return reading->row > 1 && reading->row < reading->board.length &&
           (rise == 1 || rise == (int32_t)reading->row);
}

/* The first row has as many labels on its left as the second, and the last as many on its right as
 * the first. Otherwise a label would stand in for a missing cell. `end` is the margin of the last
 * row. */
static bool has_outer_labels(const Reading *reading, uint32_t end)
{
    GridCell second = first_cell(reading);
    while (in_bounds(reading->board, second.square) &&
           (row_of(second.square) == reading->blank_above || !has_value(reading, second)))
        second = next_cell(reading, second);
    uint32_t left = lesser(reading->margin, items_on_line(reading, second.place, (uint32_t)-1) - 1);
    uint32_t last = end - reading->stride;
    return share_line(reading, reading->first - left, reading->first) &&
           share_line(reading, last, end - 1 + reading->margin - left);
}

/* A grid needs enough values, and with labels a line for each row. */
static bool fit_grid(Reading *reading)
{
    Board board = reading->board;
    uint32_t first = reading->first, cells = reading->packed ? board.length : board_area(board);
    reading->row = board.cols;
    uint32_t rows = board.rows - reading->blank_above - reading->blank_below;
    uint32_t end = first + cells * reading->stride + (rows - 1) * reading->margin;
    if (end > reading->view.size || (reading->stride > 1 && !reading->decimal))
        return false;
    uint32_t second = second_row(reading);
    uint32_t last_of_row = greater(first + 1, second - reading->margin) - 1;
    for (uint32_t label = last_of_row + 1; reading->packed && label < second; label++)
        if (value_at(reading, label)->traits & BLANK) /* so the holes are marked after all */
            return false;
    if (share_line(reading, first, last_of_row))
        return !reading->margin ||
               (!share_line(reading, first, second) && has_outer_labels(reading, end));
    /* The first row wraps. If the lines below are as long as rows, then a grid that also ends in
     * the middle of a line is only a window that has slipped over the true one. */
    uint32_t next = first + items_on_line(reading, first, 1);
    bool lines_are_rows = share_line(reading, next, next + board.cols - 1) &&
                          !share_line(reading, next, next + board.cols);
    return !reading->margin && !(lines_are_rows && share_line(reading, end - 1, end));
}

/* In "19,0;12,0;7,0" every second number is 0. One of them may be a true fraction. */
static bool has_decimal_commas(const Reading *reading)
{
    if (reading->stride != 2 || reading->width != 1 || reading->chained)
        return false;
    uint32_t zeros = 0;
    for (uint32_t item = 0; item < 3; item++)
        zeros += value_at(reading, reading->first + 2 * item + 1)->number == 0;
    return zeros >= 2;
}

/* The halves of a pair stand closer than two pairs do: "1) (3" is none, but "1 by 3" may be. */
static bool splits_pairs(const Reading *reading)
{
    uint32_t pair = reading->first + reading->stride;
    uint32_t around = greater(separator(reading, pair - 1, pair).breaks,
                              separator(reading, pair + 1, pair + 2).breaks);
    return reading->width > 1 && separator(reading, pair, pair + 1).breaks > around + 1;
}

/* The 2 of "Tour 2", above a line of squares, is no move from the first of them. Following a path
 * from there would only cost time: a long tour would be read twice. */
static bool begins_in_title(const Reading *reading)
{
    return value_at(reading, reading->first)->traits & WORD_BEFORE && !reading->margin &&
           separator_before(reading, 1).lines > 0 && separator_before(reading, 2).lines == 0 &&
           !is_knight_move(square_named(reading, reading->first),
                           square_named(reading, place_of(reading, 1)));
}

bool fit_reading(Reading *reading)
{
    reading->decimal = has_decimal_commas(reading);
    if (reading->notation == GRID)
        return fit_grid(reading);
    return !splits_pairs(reading) && !begins_in_title(reading) &&
           (!reading->margin || fit_labelled_lines(reading));
}

/* Holes that are left empty make the rows unequal, so each must have a line of its own. */
static bool has_a_line_for_each_row(const Reading *reading)
{
    GridCell before = {NO_SQUARE, 0};
    for (GridCell cell = first_cell(reading); in_bounds(reading->board, cell.square);
         cell = next_cell(reading, cell)) {
        if (!has_value(reading, cell))
            continue;
        if (before.square != NO_SQUARE && share_line(reading, before.place, cell.place) !=
                                              (row_of(before.square) == row_of(cell.square)))
            return false;
        before = cell;
    }
    return true;
}

bool is_in_shape(const Attempt *attempt)
{
    const Reading *reading = &attempt->reading;
    if (!is_grid(attempt))
        return true;
    if (reading->packed)
        return has_a_line_for_each_row(reading);
    Separator between_rows = separator_before(reading, reading->board.cols);
    uint32_t lines = separator(reading, reading->first, attempt->last).lines;
    /* The first cell could be a title's number, so the separator after it proves nothing alone. */
    bool rows_apart =
        !is_same(between_rows, separator_before(reading, 1)) &&
        (reading->board.cols <= 2 || !is_same(between_rows, separator_before(reading, 2)));
    bool rows_alike =
        reading->board.rows <= 2 ||
        separator_before(reading, 2 * reading->board.cols).lines == between_rows.lines;
    return rows_apart && rows_alike && lines == between_rows.lines * (reading->board.rows - 1);
}

static bool has_blank_beside(const Reading *reading, uint32_t place, uint32_t other)
{
    return share_line(reading, place, other) && value_at(reading, other)->traits & BLANK;
}

bool has_letters_in_place(const Attempt *attempt)
{
    const Reading *reading = &attempt->reading;
    return attempt->score.steps > 0 && is_in_shape(attempt) &&
           !has_blank_beside(reading, reading->first, reading->first - 1) &&
           !has_blank_beside(reading, attempt->last, attempt->last + 1);
}

uint32_t cells_on_each_line(const Attempt *attempt)
{
    const Reading *reading = &attempt->reading;
    assert(is_grid(attempt));
    uint32_t width = items_on_line(reading, reading->first, reading->stride);
    for (uint32_t place = reading->first; place <= attempt->last; place += width * reading->stride)
        if (items_on_line(reading, place, reading->stride) != width)
            return 0;
    return width;
}

LineRun largest_run(const Text *text)
{
    LineRun largest = {}, run = {};
    for (const Value *value = text->values, *end = value + text->count; value < end;) {
        uint32_t line = value->line, cols = 0, numbers = 0;
        for (; value < end && value->line == line; value++) {
            cols += (value->traits & (NUMBER | BLANK)) != 0;
            numbers += (value->traits & NUMBER) != 0;
        }
        if (cols == 0)
            continue;
        if (cols != run.cols)
            run = (LineRun){line, .cols = cols};
        run.last_line = line;
        run.rows++;
        run.numbers += numbers;
        if (run.rows > 1 && cols > 1 && run.rows * cols > largest.rows * largest.cols)
            largest = run;
    }
    return largest;
}
