/* The languages that a table can become, each a few templates.
 *
 * In a template, $ is the prefix and @ the prefix in capitals; \@ is a plain @. A name in
 * backquotes is a value: rows, cols, squares, length, bytes (of all arrays in C), most_bytes (of
 * one), and for an array name, comment, type and digits. */
#ifndef KTOUR_LANGUAGES_H
#define KTOUR_LANGUAGES_H

#include "table/layout.h"

typedef struct {
    const char *name;
    /* Arrays are lines of base-36 digits in a string, which loads at once where a list of millions
     * of numbers takes seconds. If not, they are C's: dimensions and a list. */
    bool as_digits;
    const char *opening, *before_array, *after_array;
    const char *before_lookup, *lookups[LAYOUT_CLASSES + 1], *closing;
} Language;

extern const Language language_c;

/* NULL, with the choices in the failure, for an unknown name. */
const Language *language_named(const char *name, Failure *failure);

#endif
