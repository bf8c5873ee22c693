#include "read/drawing.h"

#include "base/numbers.h"
#include "read/sketch.h"

/* How the marks of a row find their columns. */
typedef enum {
    BY_COUNT, /* each is the next cell */
    BY_FIELD, /* each delimiter begins the next cell */
    BY_PITCH  /* by where they stand, as blanks are holes too */
} Spacing;

typedef struct {
    const Sketch *sketch;
    Spacing spacing;
    uint32_t pitch;
    bool blank_holes; /* some row leaves a hole blank, so a blank line may be a row */
} Ruler;

/* What stands before each mark of a line, and after the last. */
typedef struct {
    uint32_t blanks, delimiters, at; /* `at` is the mark, or the end of the line */
} Padding;

static Padding padding_from(const Sketch *sketch, const Line *line, uint32_t at)
{
    Padding padding = {0, 0, at};
    for (; padding.at < line->end && !is_mark(sketch, sketch->text[padding.at]); padding.at++)
        if (is_blank(sketch->text[padding.at]))
            padding.blanks++;
        else
            padding.delimiters++;
    return padding;
}

#define FOR_MARKS(padding, sketch, line)                                                           \
    for (Padding padding = padding_from(sketch, line, (line)->first); (padding).at < (line)->end;  \
         (padding) = padding_from(sketch, line, (padding).at + 1))

static bool refuse_at(const Line *line, uint32_t at, const char *cause, Failure *failure)
{
    return FAIL(failure, FAILED_SYMBOLS, "line %u, column %u: %s", line->number,
                line->indent + at - line->first + 1, cause);
}

static bool refuse_symbol(const Sketch *sketch, const Line *line, uint32_t at, Failure *failure)
{
    char bytes[sizeof(Symbol) + 1] = "?", *next = bytes;
    for (int shift = 24; shift >= 0 && sketch->text[at] > ' '; shift -= 8)
        if (sketch->text[at] >> shift)
            *next++ = (char)(sketch->text[at] >> shift & 0xFF);
    failure_set(failure, FAILED_SYMBOLS, "'%s' is neither '.', a square, nor '#', a hole", bytes);
    return refuse_at(line, at, failure->text, failure);
}

/* Nothing is guessed: what could be a hole that is left blank is refused too. */
static bool check_strict_row(const Sketch *sketch, const Line *line, const Line *model,
                             Failure *failure)
{
    Padding indent = padding_from(sketch, model, model->first);
    uint32_t cells = 0;
    bool spaced = false;
    FOR_MARKS(padding, sketch, line)
    {
        Symbol symbol = sketch->text[padding.at];
        bool apart = padding.blanks + padding.delimiters > 0;
        spaced = cells == 1 ? apart : spaced;
        if (symbol != sketch->hole && !is_square_symbol(sketch, symbol))
            return refuse_symbol(sketch, line, padding.at, failure);
        if (cells == 0 ? padding.delimiters != indent.delimiters || padding.blanks != indent.blanks
                       : padding.delimiters > 1 || apart != spaced)
            return refuse_at(line, padding.at,
                             "the spacing is uneven, as if a hole were left blank", failure);
        cells++;
    }
    if (line->marks == model->marks)
        return true;
    failure_set(failure, FAILED_SYMBOLS, "this row has %u cell%s, but line %u has %u", line->marks,
                plural(line->marks), model->number, model->marks);
    return refuse_at(line, line->end, failure->text, failure);
}

static uint32_t common_divisor(uint32_t one, uint32_t other)
{
    while (other != 0) {
        uint32_t rest = one % other;
        one = other;
        other = rest;
    }
    return one;
}

/* Blanks separate cells if no two marks touch; then marks stand at a common pitch. */
static bool measure(Ruler *ruler, Failure *failure)
{
    const Sketch *sketch = ruler->sketch;
    uint32_t origin = UINT32_MAX;
    bool touching = false, delimited = false, several = false;
    for (const Line *line = sketch->top; line <= sketch->bottom; line++) {
        bool first = true;
        FOR_MARKS(padding, sketch, line)
        {
            uint32_t column = padding.at - line->first;
            origin = origin == UINT32_MAX ? column : origin;
            ruler->pitch =
                common_divisor(ruler->pitch, greater(column, origin) - lesser(column, origin));
            touching |= !first && padding.blanks + padding.delimiters == 0;
            delimited |= padding.delimiters > 0;
            several |= !first;
            first = false;
        }
    }
    ruler->spacing = delimited ? BY_FIELD : BY_PITCH;
    ruler->pitch = several ? ruler->pitch : 1;
    return (delimited ? !touching : touching || !several || ruler->pitch > 1) ||
           FAIL(failure, FAILED_MALFORMED,
                "lines %u to %u: the cells are not evenly spaced, one character each, so their "
                "columns are unclear",
                sketch->top->number, sketch->bottom->number);
}

/* Returns the row's columns. Unless `squares` is null, sets it for each that is a square. */
static uint32_t place_row(const Ruler *ruler, const Line *line, bool *squares)
{
    uint32_t cols = 0, fields = 0;
    FOR_MARKS(padding, ruler->sketch, line)
    {
        fields += padding.delimiters;
        if (ruler->spacing == BY_FIELD)
            cols = greater(fields, cols);
        else if (ruler->spacing == BY_PITCH)
            cols = (padding.at - line->first) / ruler->pitch;
        cols++;
        if (squares)
            squares[cols - 1] = is_square_symbol(ruler->sketch, ruler->sketch->text[padding.at]);
    }
    return cols;
}

static bool size_board(Ruler *ruler, Board *board, Failure *failure)
{
    const Sketch *sketch = ruler->sketch;
    uint32_t rows = 0, cols = 0, blank_rows = 0, fewest_marks = UINT32_MAX;
    for (const Line *line = sketch->top; line <= sketch->bottom; line++) {
        cols = greater(cols, place_row(ruler, line, nullptr));
        if (line->marks == 0) {
            blank_rows++;
        } else {
            rows++;
            fewest_marks = lesser(fewest_marks, line->marks);
        }
    }
    ruler->blank_holes = fewest_marks < cols;
    rows += ruler->blank_holes ? blank_rows : 0;
    if (rows > MAX_SIDE || cols > MAX_SIDE)
        return FAIL(failure, FAILED_TROUBLE,
                    "%ux%u is past the limit: rows and columns are 1 to %d each", rows, cols,
                    MAX_SIDE);
    *board = rectangle(rows, cols);
    return true;
}

static bool punch_holes(const Ruler *ruler, Board *board, Failure *failure)
{
    const Sketch *sketch = ruler->sketch;
    uint32_t row = 0;
    for (const Line *line = sketch->top; line <= sketch->bottom; line++) {
        if (line->marks == 0 && !ruler->blank_holes)
            continue;
        bool squares[MAX_SIDE] = {};
        place_row(ruler, line, squares);
        for (uint32_t col = 0; col < board->cols; col++)
            if (!squares[col] && !board_take_out(board, square_at(row, col), failure))
                return false;
        row++;
    }
    return board->length > 0 || FAIL(failure, FAILED_SYMBOLS, "the drawing has no square");
}

static bool check_strict_rows(const Sketch *sketch, Failure *failure)
{
    const Line *model = nullptr;
    for (const Line *line = sketch->top; line <= sketch->bottom; line++) {
        model = model || line->marks == 0 ? model : line;
        if (line->marks > 0 && !check_strict_row(sketch, line, model, failure))
            return false;
    }
    return true;
}

bool read_drawing(Scanner *scanner, const char *squares, Board *board, Failure *failure)
{
    *board = rectangle(1, 1);
    Sketch sketch;
    Ruler ruler = {&sketch, .spacing = BY_COUNT};
    bool sound = sketch_read(&sketch, scanner, squares, failure) &&
                 (squares ? measure(&ruler, failure) : check_strict_rows(&sketch, failure)) &&
                 size_board(&ruler, board, failure) && punch_holes(&ruler, board, failure);
    sketch_free(&sketch);
    return sound;
}
