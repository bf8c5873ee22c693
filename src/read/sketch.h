/* The text of a drawing, and which of its lines are the rows. */
#ifndef KTOUR_SKETCH_H
#define KTOUR_SKETCH_H

#include "base/failure.h"
#include "read/scanner.h"

typedef uint32_t Symbol; /* the bytes of a UTF-8 character side by side, the first highest */

enum { MAX_SQUARE_SYMBOLS = 128, MANY_UNKNOWNS = 4 };

typedef struct {
    uint32_t number;     /* from 1 */
    uint32_t first, end; /* in the text, without the line end */
    uint32_t indent;     /* the characters before `first`, if the row is part of a longer line */
    uint32_t marks;      /* symbols that are not separators */
    uint32_t known;      /* marks that are a square or the hole */
    uint32_t unknowns;   /* different other marks, up to MANY_UNKNOWNS */
    Symbol unknown[MANY_UNKNOWNS];
} Line;

typedef struct {
    bool strict; /* "." and "#" are the only cells */
    Symbol squares[MAX_SQUARE_SYMBOLS], hole;
    uint32_t square_count;
    Symbol *text;
    Line *lines; /* those that are not empty */
    uint32_t line_count;
    const Line *top, *bottom; /* the first and the last row */
} Sketch;

/* `squares` is as for read_drawing(). Call sketch_free() whatever the result. */
bool sketch_read(Sketch *sketch, Scanner *scanner, const char *squares, Failure *failure);
void sketch_free(Sketch *sketch);

bool is_square_symbol(const Sketch *sketch, Symbol symbol);

static inline bool is_blank(Symbol symbol)
{
    /* Pages on the web have no-break spaces, and spreadsheets put cells in quotes. */
    return symbol == ' ' || symbol == 0xC2A0 || symbol == '"';
}

/* Between cells that may be empty. */
static inline bool is_delimiter(Symbol symbol)
{
    return symbol == '\t' || symbol == ',' || symbol == ';';
}

static inline bool is_mark(const Sketch *sketch, Symbol symbol)
{
    return !(is_blank(symbol) || is_delimiter(symbol)) || is_square_symbol(sketch, symbol);
}

#endif
