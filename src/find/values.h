/* Reduces a text to its values: numbers, square names, blank cells and what JSON claims.
 *
 * The words and punctuation around the values are not kept. Each value only has two running totals
 * of all that came before it, from which separators.h tells what stands between any two. */
#ifndef KTOUR_VALUES_H
#define KTOUR_VALUES_H

#include "board/board.h"
#include "read/scanner.h"

/* The traits of a value. */
enum {
    NUMBER = 1,
    NAME = 2,          /* such as f3; the 1 of "(a, 1)" is both a number and a name */
    BLANK = 4,         /* a lone mark, such as a dot, which may be an empty cell */
    JSON = 8,          /* a brace, or the value of one of the keys below */
    LETTER = 16,       /* a lone one, which may mark the first or last square of a grid */
    COLUMN_FIRST = 32, /* a heading or a label says so of its pair */
    WORD_BEFORE = 64,  /* on its line, with no other value between */
    WORD_AFTER = 128
};

/* The keys of JSON values. */
enum { ROWS = 1, COLS, START, CLOSED, HOLES, OPEN_BRACE, CLOSE_BRACE };

/* The number of a value such as 2.5. */
enum { FRACTION = HUGE_NUMBER + 1 };

typedef struct {
    int32_t number; /* the rank of a name; -1 for a blank or a letter */
    uint32_t line;  /* from 1 */
    uint8_t traits;
    uint8_t key;    /* the letter of a name, or a key of JSON */
    uint8_t breaks; /* counts the words, brackets and colons so far, and wraps round */
    uint8_t hash;   /* of all words and punctuation so far */
} Value;

typedef struct {
    Value *values;
    uint32_t count;
    uint32_t traits; /* of all values together */
    bool has_zero;
} Text;

/* Reads to the end, or until the text is too long for the board. Free the values in any case. */
bool read_values(FILE *file, Board board, Text *text, Failure *failure);

#endif
