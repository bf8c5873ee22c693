/* Drawings that are pasted from source code or JSON. */
#ifndef KTOUR_LITERAL_H
#define KTOUR_LITERAL_H

#include "read/sketch.h"

/* If the rows are quoted strings, as in "..#", or lists in brackets, as in [1, 1, 0], this makes
 * them the sketch's only lines, and sets `top` and `bottom`. Otherwise it changes nothing.
 * Fails if the text has several such drawings. */
bool find_literal_rows(Sketch *sketch, Failure *failure);

#endif
