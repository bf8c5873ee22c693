#include "read/literal.h"

#include "base/alloc.h"

#include <stdlib.h>

/* Goes through the text once, and gathers runs of rows that only punctuation and comments part. */
typedef struct {
    Sketch *sketch;
    const Line *line; /* that `at` is on */
    uint32_t at, end;
    Line *rows; /* the drawing, if one is found, and then the present run */
    uint32_t found, count;
    size_t room;
    uint32_t squares, found_squares; /* in the present run, and in the drawing */
    uint32_t run_fault, fault;       /* the line of a long cell in each of those, or 0 */
    uint32_t rival_line;             /* of a second drawing, or 0 */
    bool lacks_memory;
} Parser;

static bool is_one_of(Symbol symbol, const char *set)
{
    while (*set && (Symbol)*set != symbol)
        set++;
    return *set != '\0';
}

static uint32_t count_squares(const Sketch *sketch, uint32_t first, uint32_t end)
{
    uint32_t squares = 0;
    for (uint32_t at = first; at < end; at++)
        squares += is_square_symbol(sketch, sketch->text[at]);
    return squares;
}

static void add_row(Parser *parser, uint32_t first, uint32_t end)
{
    Line *rows = grow_array(parser->rows, parser->count + 1, &parser->room, sizeof *rows);
    parser->lacks_memory |= !rows;
    if (!rows)
        return;
    parser->rows = rows;
    parser->rows[parser->count++] =
        (Line){parser->line->number, first, end, .indent = first - parser->line->first};
    parser->squares += count_squares(parser->sketch, first, end);
}

/* A run is a drawing if it has several rows, and more squares than rows. A list of names, or a
 * start such as [1, 1], has fewer. */
static void end_run(Parser *parser)
{
    uint32_t rows = parser->count - parser->found;
    if (rows >= 2 && parser->squares > rows && parser->found == 0) {
        parser->found = rows;
        parser->found_squares = parser->squares;
        parser->fault = parser->run_fault;
    } else if (rows >= 3 && parser->squares > rows && parser->rival_line == 0) {
        parser->rival_line = parser->rows[parser->found].number;
    }
    parser->count = parser->found;
    parser->squares = parser->run_fault = 0;
}

/* The closing quote of a string on the present line, or 0. */
static uint32_t end_of_string(const Parser *parser, uint32_t open)
{
    const Symbol *text = parser->sketch->text;
    for (uint32_t at = open + 1; at < parser->line->end; at++)
        if (text[at] == text[open])
            return at;
    return 0;
}

/* A string of several characters is a row, or with "\n" in it several rows. */
static bool take_string(Parser *parser)
{
    const Symbol *text = parser->sketch->text;
    uint32_t first = parser->at + 1, end = end_of_string(parser, parser->at);
    if (end < first + 2)
        return false;
    for (uint32_t at = first; at + 1 < end; at++)
        if (text[at] == '\\' && text[at + 1] == 'n') {
            add_row(parser, first, at);
            first = at + 2;
        }
    if (first < end)
        add_row(parser, first, end);
    parser->at = end + 1;
    return true;
}

/* Goes past a cell of a list, and returns its characters, less any quotes. 1.0 becomes 1. */
static uint32_t take_cell(const Parser *parser, uint32_t *at)
{
    Symbol *text = parser->sketch->text, quote = is_one_of(text[*at], "\"'") ? text[*at] : 0;
    uint32_t first = *at + (quote != 0), end = first;
    while (end < parser->end &&
           (quote ? text[end] != quote
                  : is_mark(parser->sketch, text[end]) && !is_one_of(text[end], "[]{}()")))
        end++;
    *at = end + (quote != 0);
    if (end - first == 3 && text[first] >= '0' && text[first] <= '9' && text[first + 1] == '.' &&
        text[first + 2] == '0') {
        text[first + 1] = text[first + 2] = ' ';
        return 1;
    }
    return end - first;
}

/* Brackets are a row if they hold a list of single characters, which may be in quotes. A list with
 * a few longer cells is a row with a fault. */
static bool take_list(Parser *parser)
{
    const Symbol *text = parser->sketch->text;
    uint32_t end = parser->at + 1, cells = 0, long_cells = 0;
    while (end < parser->end && !is_one_of(text[end], "[]{}()")) {
        if (!is_mark(parser->sketch, text[end]) && text[end] != '"')
            end++;
        else if (take_cell(parser, &end) > 1)
            long_cells++;
        else
            cells++;
    }
    if (cells < 2 || long_cells >= cells || end >= parser->end || !is_one_of(text[end], "]})"))
        return false;
    if (long_cells > 0 && parser->run_fault == 0)
        parser->run_fault = parser->line->number;
    add_row(parser, parser->at + 1, end);
    parser->at = end + 1;
    return true;
}

static bool begins_comment(const Parser *parser)
{
    const Symbol *next = parser->sketch->text + parser->at;
    bool has_two = parser->at + 1 < parser->line->end;
    return has_two &&
           ((next[0] == '/' && is_one_of(next[1], "/*")) || (next[0] == '#' && next[1] == ' '));
}

static void take_token(Parser *parser)
{
    Symbol symbol = parser->sketch->text[parser->at];
    if (is_one_of(symbol, "\"'") && end_of_string(parser, parser->at) > 0) {
        if (!take_string(parser)) { /* a single cell, as a spreadsheet quotes it */
            end_run(parser);
            parser->at = end_of_string(parser, parser->at) + 1;
        }
    } else if (begins_comment(parser) && parser->count > parser->found) {
        parser->at = parser->line->end;
    } else if (!is_one_of(symbol, "[{(") || !take_list(parser)) {
        if (!is_one_of(symbol, " \t,+\\"))
            end_run(parser);
        parser->at++;
    }
}

static bool use_rows(Parser *parser, Failure *failure)
{
    Sketch *sketch = parser->sketch;
    if (parser->lacks_memory)
        return no_memory(failure);
    if (parser->rival_line > 0)
        return FAIL(failure, FAILED_MALFORMED,
                    "there is a drawing on line %u and another on line %u; keep one",
                    parser->rows[0].number, parser->rival_line);
    /* If most squares are elsewhere, then these are titles in quotes, beside a plain drawing. */
    if (2 * parser->found_squares <= count_squares(sketch, 0, parser->end))
        return true;
    if (parser->fault > 0)
        return FAIL(failure, FAILED_MALFORMED,
                    "line %u: a cell of this row has more than one character", parser->fault);
    for (uint32_t at = 0; at < parser->end; at++)
        if (sketch->text[at] == '\'' && !is_square_symbol(sketch, '\''))
            sketch->text[at] = '"';
    free(sketch->lines);
    sketch->top = sketch->lines = parser->rows;
    sketch->line_count = parser->found;
    sketch->bottom = sketch->lines + parser->found - 1;
    parser->rows = nullptr;
    return true;
}

bool find_literal_rows(Sketch *sketch, Failure *failure)
{
    Parser parser = {sketch, sketch->lines, .end = sketch->lines[sketch->line_count - 1].end};
    while (parser.at < parser.end) {
        while (parser.at >= parser.line->end)
            parser.line++;
        take_token(&parser);
    }
    end_run(&parser);
    bool sound = use_rows(&parser, failure);
    free(parser.rows);
    return sound;
}
