/* Finds the values in a tour as people write it.
 *
 * A run of letters and digits is a number, a string of chess names, or a word; everything else
 * separates them. Words may stand before the tour, as its title, but not in or after it. */
#ifndef KTOUR_TOKENIZER_H
#define KTOUR_TOKENIZER_H

#include "read/readings.h"

#include <stdio.h>

/* A title has no more values in a row than this. The smallest real tour, of 3x4, has 12. */
enum { TITLE_VALUES = 11 };

/* What ktour's own JSON says about its squares. */
typedef enum { FIELD_ROWS, FIELD_COLS, FIELD_START, FIELD_CLOSED, FIELDS } Field;

enum { WORD_ROOM = 32 };

typedef struct {
    Value *values;        /* after the last word; only the first `capacity` are kept */
    uint32_t count;       /* of all of them */
    uint32_t capacity;    /* room for any notation of the board, and the rest of a title */
    uint32_t beside;      /* how many stand on the last word's line: a title's, or the tour's */
    uint32_t lines;       /* how many other lines hold values */
    uint32_t brackets;    /* how many open after it */
    bool columns_first;   /* the title ends in "column, row" */
    char word[WORD_ROOM]; /* the last word, or empty */
    uint32_t word_line;   /* from 1 */
    bool has_field[FIELDS];
    int32_t fields[FIELDS];
} Tokens;

/* Reads to the end of the file, or until it is clear that it is too long for the board.
 * Free tokens->values whatever the result. */
bool tokenize(FILE *file, Board board, Tokens *tokens, Failure *failure);

#endif
