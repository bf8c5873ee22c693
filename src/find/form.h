/* Whether the lines and punctuation of a text have the form that a reading expects. */
#ifndef KTOUR_FORM_H
#define KTOUR_FORM_H

#include "find/attempt.h"

/* Sets `row` and `decimal` by the text from `first` on. False if the reading cannot fit there. */
bool fit_reading(Reading *reading);

/* Is this a path, or a grid whose rows stand apart, each like the others? */
bool is_in_shape(const Attempt *attempt);

#endif
