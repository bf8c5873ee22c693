/* Reduces a text to its values. Of the words and punctuation around them only a trace remains. */
#ifndef KTOUR_VALUES_H
#define KTOUR_VALUES_H

#include "board/board.h"
#include "read/scanner.h"

/* A blank is a lone mark, such as a dot. The kinds after it are JSON: braces, and its claims. */
typedef enum { NUMBER, NAME, BLANK, OPEN, CLOSE, ROWS, COLS, START, CLOSED, HOLES } ValueKind;

enum { WORD_BEFORE = 1, WORD_AFTER = 2, BRACKET_BEFORE = 4, COLUMN_FIRST = 8, CLAIMED = 16 };
enum { FRACTION = HUGE_NUMBER + 1 };

typedef struct {
    int32_t number;
    uint32_t line;
    uint8_t kind, letter, flags; /* a word counts only on the value's own line */
    uint8_t gap;                 /* a hash of the text since the last number or name, less spaces */
} Value;

/* Reads to the end, or until the text is too long for the board. `kinds` gets a bit for each kind
 * that is there. Free `*values` in any case. */
bool read_values(FILE *file, Board board, Value **values, uint32_t *count, uint32_t *kinds,
                 Failure *failure);

#endif
