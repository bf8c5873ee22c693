/* A contest file as tokens between white space. Unlike "ktour check", this forgives nothing. */
#ifndef KTOUR_WORDS_H
#define KTOUR_WORDS_H

#include "read/scanner.h"

typedef enum {
    WORD_NUMBER,
    WORD_OTHER, /* also a token, or a run of white space, that is too long to be meant */
    WORD_NONE   /* the end of the file, or a failed read: see the scanner's error */
} WordKind;

typedef struct {
    WordKind kind;
    int32_t number;
    bool padded;   /* as in 08 or -0, which testlib takes for no number */
    char text[24]; /* printable ASCII, for messages */
} Word;

void read_word(Scanner *scanner, Word *word);

#endif
