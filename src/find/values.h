/* Reduces a text to its values. Of the words and punctuation around them only a trace remains. */
#ifndef KTOUR_VALUES_H
#define KTOUR_VALUES_H

#include "board/board.h"
#include "read/scanner.h"

/* Traits. The 1 of "(a, 1)" is both number and name. A blank is a lone mark, such as a dot. */
enum { NUMBER = 1, NAME = 2, BLANK = 4, JSON = 8, ZERO = 16, COLUMN_FIRST = 32 };
enum { WORD_BEFORE = 64, WORD_AFTER = 128 }; /* on its line, with no other value between */
enum { ROWS = 1, COLS, START, CLOSED, HOLES, OPEN_BRACE, CLOSE_BRACE };
enum { FRACTION = HUGE_NUMBER + 1, BREAKS = 0x3F };

typedef struct {
    int32_t number;
    uint32_t line;
    uint8_t traits, key; /* the letter of a name, or for JSON one of ROWS to CLOSE_BRACE */
    uint16_t trace; /* of all before it: BREAKS counts words, brackets and colons, below a hash */
} Value;

typedef struct {
    Value *values;
    uint32_t count, traits; /* of all values together */
} Text;

/* Reads to the end, or until the text is too long for the board. Free the values in any case. */
bool read_values(FILE *file, Board board, Text *text, Failure *failure);

#endif
