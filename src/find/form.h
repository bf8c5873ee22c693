/* Whether the lines and punctuation of a text have the form that a reading expects. */
#ifndef KTOUR_FORM_H
#define KTOUR_FORM_H

#include "find/attempt.h"

/* Sets `row` and `decimal` by the text from `first` on. False if the reading cannot fit there. */
bool fit_reading(Reading *reading);

/* Is this a path, or a grid whose rows stand apart, each like the others? */
bool is_in_shape(const Attempt *attempt);

/* A letter counts only in a grid with clear rows, and with no further cell at either end.
 * Anywhere else it may be a word of a title, or the mark of a hole. */
bool has_letters_in_place(const Attempt *attempt);

/* For a grid on several lines: how many cells each line has, or 0 if they differ. */
uint32_t cells_on_each_line(const Attempt *attempt);

/* Lines that follow each other, and have equally many numbers and blanks. */
typedef struct {
    uint32_t first_line, last_line;
    uint32_t rows, cols; /* 0 if no two lines of several values are alike */
    uint32_t numbers;
} LineRun;

LineRun largest_run(const Text *text);

#endif
