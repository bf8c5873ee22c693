#include "read/sketch.h"

#include "base/alloc.h"
#include "base/numbers.h"
#include "board/board.h"
#include "read/literal.h"
#include "read/scanner.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_BYTES = 1 << 24, MAX_LINES = 4 * MAX_SIDE };

bool is_square_symbol(const Sketch *sketch, Symbol symbol)
{
    for (uint32_t i = 0; i < sketch->square_count; i++)
        if (sketch->squares[i] == symbol)
            return true;
    return false;
}

/* The next character, or EOF. */
static int64_t take_symbol(Scanner *scanner)
{
    if (scanner_peek(scanner) == EOF)
        return EOF;
    Symbol symbol = *scanner->at++;
    while (symbol >= 0xC0 && symbol < 1 << 24 && (scanner_peek(scanner) & 0xC0) == 0x80)
        symbol = symbol << 8 | *scanner->at++;
    return half_width(symbol);
}

static bool learn_squares(Sketch *sketch, const char *squares, Failure *failure)
{
    Scanner scanner = scanner_over(squares);
    while (scanner.at < scanner.end && sketch->square_count < MAX_SQUARE_SYMBOLS)
        sketch->squares[sketch->square_count++] = (Symbol)take_symbol(&scanner);
    return (sketch->square_count > 0 && scanner.at == scanner.end &&
            !is_square_symbol(sketch, ' ')) ||
           FAIL(failure, FAILED_MALFORMED, "squares are 1 to %d characters, and not a space",
                MAX_SQUARE_SYMBOLS);
}

static bool load(Sketch *sketch, Scanner *scanner, Failure *failure)
{
    size_t text_room = 0, line_room = 0;
    Line line = {.number = 1};
    for (int64_t next = 0; next != EOF;) {
        next = take_symbol(scanner);
        if (next == '\0')
            return FAIL(failure, FAILED_MALFORMED, "line %u has " NOT_TEXT, line.number);
        if (scanner->delivered > MAX_BYTES || sketch->line_count > MAX_LINES)
            return FAIL(failure, FAILED_TROUBLE, "a drawing has at most 16 MiB, and %d rows",
                        MAX_SIDE);
        if (next != EOF && next != '\n' && next != '\r') {
            Symbol *text = grow_array(sketch->text, line.end + 1, &text_room, sizeof *text);
            if (!text)
                return no_memory(failure);
            sketch->text = text;
            sketch->text[line.end++] = (Symbol)next;
            continue;
        }
        scanner->at += next == '\r' && scanner_peek(scanner) == '\n';
        if (line.end > line.first) {
            Line *lines =
                grow_array(sketch->lines, sketch->line_count + 1, &line_room, sizeof line);
            if (!lines)
                return no_memory(failure);
            sketch->lines = lines;
            sketch->lines[sketch->line_count++] = line;
        }
        line = (Line){line.number + 1, line.end, .end = line.end};
    }
    return !scanner->error || FAIL(failure, FAILED_TROUBLE, "%s", strerror(scanner->error));
}

static bool has_unknown(const Line *line, Symbol symbol)
{
    for (uint32_t i = 0; i < line->unknowns; i++)
        if (line->unknown[i] == symbol)
            return true;
    return false;
}

static void count_marks(Sketch *sketch)
{
    for (Line *line = sketch->lines; line < sketch->lines + sketch->line_count; line++) {
        line->marks = line->known = line->unknowns = 0;
        for (const Symbol *at = sketch->text + line->first; at < sketch->text + line->end; at++) {
            if (!is_mark(sketch, *at))
                continue;
            line->marks++;
            if (*at == sketch->hole || is_square_symbol(sketch, *at))
                line->known++;
            else if (line->unknowns < MANY_UNKNOWNS && !has_unknown(line, *at))
                line->unknown[line->unknowns++] = *at;
        }
    }
}

/* The hole is the unknown mark that is alone on the most lines, if those are two or more. */
static void learn_hole(Sketch *sketch)
{
    const Line *end = sketch->lines + sketch->line_count;
    uint32_t lead = 0, lines = 0;
    for (const Line *line = sketch->lines; line < end; line++) /* Boyer and Moore's majority vote */
        if (line->unknowns == 1) {
            sketch->hole = lead == 0 ? line->unknown[0] : sketch->hole;
            lead = line->unknown[0] == sketch->hole ? lead + 1 : lead - 1;
        }
    for (const Line *line = sketch->lines; line < end; line++)
        lines += line->unknowns == 1 && line->unknown[0] == sketch->hole;
    sketch->hole = lines >= 2 ? sketch->hole : 0;
    count_marks(sketch);
}

static bool is_mostly_cells(const Line *line)
{
    return 2 * line->known > line->marks && line->unknowns < MANY_UNKNOWNS;
}

/* A mistyped row must not pass for a title, so it takes the variety of a word to be one. */
static bool may_be_row(const Line *line, uint32_t width)
{
    if (is_mostly_cells(line) || line->known + 1 >= greater(width, MANY_UNKNOWNS))
        return true;
    return line->marks == width &&
           (2 * line->known >= width || line->unknowns + (line->known == 0) < MANY_UNKNOWNS);
}

/* Like "5 6" or "5x6", and true of the rows from `top` to `bottom`. */
static bool is_size_line(const Sketch *sketch, const Line *line, const Line *top,
                         const Line *bottom)
{
    int32_t numbers[2] = {0, 0};
    bool digit = false;
    uint32_t count = 0, rows = 0, least = 0, most = 0;
    for (uint32_t at = line->first; at < line->end; at++) {
        Symbol symbol = sketch->text[at];
        bool in_number = digit;
        digit = symbol < 0x80 && is_digit((int)symbol);
        if (digit) {
            count += !in_number;
            if (count > 2)
                return false;
            numbers[count - 1] = append_digit(numbers[count - 1], (int)symbol);
        } else if (is_mark(sketch, symbol) && (symbol | 0x20) != 'x' && symbol != '*' &&
                   symbol != 0xC397) {
            return false;
        }
    }
    for (; top <= bottom; top++) {
        rows += top->marks > 0;
        least = greater(least, top->marks);
        most = greater(most, top->end - top->first);
    }
    uint32_t first = (uint32_t)numbers[0], second = count == 2 ? (uint32_t)numbers[1] : first;
    return count > 0 && ((first == rows && second >= least && second <= most) ||
                         (second == rows && first >= least && first <= most));
}

/* Where any mark may be a hole, a title looks like a row. So the first and the last row must keep
 * to marks that other rows have too, or else have the usual width and just one new mark. */
static bool is_vouched_for(const Sketch *sketch, const Line *line, uint32_t width)
{
    uint32_t seen = 0;
    for (uint32_t i = 0; i < line->unknowns; i++) {
        const Line *other = sketch->top;
        while (other <= sketch->bottom && (other == line || !has_unknown(other, line->unknown[i])))
            other++;
        seen += other <= sketch->bottom;
    }
    return seen == line->unknowns || (line->marks == width && line->unknowns == 1);
}

/* Refuses a line that could be a row as well as a title. */
static bool check_loose_lines(const Sketch *sketch, const Line *size_line, uint32_t width,
                              Failure *failure)
{
    for (const Line *line = sketch->lines; line < sketch->lines + sketch->line_count; line++) {
        bool inside = line >= sketch->top && line <= sketch->bottom;
        bool edge = line == sketch->top || line == sketch->bottom;
        bool wordy = line->unknowns + !inside >= MANY_UNKNOWNS;
        bool beside = line + 1 == sketch->top || line == sketch->bottom + 1;
        if (inside ? wordy || (edge && !is_vouched_for(sketch, line, width))
                   : beside && line != size_line && line->marks > 0 && !wordy)
            return FAIL(
                failure, FAILED_MALFORMED,
                "line %u could be a row or a title; delete it, or draw it with the marks and "
                "the length of the other rows",
                line->number);
    }
    return true;
}

static bool find_rows(Sketch *sketch, Failure *failure)
{
    const Line *end = sketch->lines + sketch->line_count, *size_line = nullptr;
    uint32_t width = 0, any_width = 0;
    for (const Line *line = sketch->lines; line < end; line++) {
        width = greater(width, is_mostly_cells(line) ? line->marks : 0);
        any_width = line->unknowns < MANY_UNKNOWNS ? greater(any_width, line->marks) : any_width;
    }
    width = width > 0 ? width : any_width;
    for (const Line *line = sketch->lines; line < end; line++)
        if (line->marks > 0 && may_be_row(line, width)) {
            sketch->top = sketch->top ? sketch->top : line;
            sketch->bottom = line;
        }
    if (!sketch->top)
        return FAIL(failure, sketch->strict ? FAILED_SYMBOLS : FAILED_MALFORMED,
                    "no line is a row of a drawing");
    const Line *top = sketch->top, *bottom = sketch->bottom;
    if (top < bottom && is_size_line(sketch, top, top + 1, bottom))
        size_line = sketch->top++;
    else if (top < bottom && is_size_line(sketch, bottom, top, bottom - 1))
        size_line = sketch->bottom--;
    else if (top > sketch->lines && is_size_line(sketch, top - 1, top, bottom))
        size_line = top - 1;
    else if (bottom + 1 < end && is_size_line(sketch, bottom + 1, top, bottom))
        size_line = bottom + 1;
    return sketch->strict || check_loose_lines(sketch, size_line, width, failure);
}

bool sketch_read(Sketch *sketch, Scanner *scanner, const char *squares, Failure *failure)
{
    *sketch = (Sketch){!squares, .hole = squares ? 0 : '#'};
    if (!learn_squares(sketch, squares ? squares : ".", failure) || !load(sketch, scanner, failure))
        return false;
    if (sketch->line_count == 0)
        return FAIL(failure, FAILED_MALFORMED, "the drawing is empty");
    if (!find_literal_rows(sketch, failure))
        return false;
    count_marks(sketch);
    if (sketch->top)
        return true;
    if (!sketch->strict)
        learn_hole(sketch);
    return find_rows(sketch, failure);
}

void sketch_free(Sketch *sketch)
{
    free(sketch->text);
    free(sketch->lines);
}
