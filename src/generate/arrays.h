/* The arrays that source code needs to answer as a table does, whatever its language. */
#ifndef KTOUR_ARRAYS_H
#define KTOUR_ARRAYS_H

#include "table/probe.h"

typedef enum {
    ARRAY_TABLE,  /* a row for each start: its tour, or zeros */
    ARRAY_STORED, /* a row for each stored tour */
    ARRAY_CYCLE,
    ARRAY_PLACE,
    ARRAY_SOURCE
} ArrayKind;

typedef struct {
    ArrayKind kind;
    const char *name, *comment; /* the comment is one line */
    const char *dimensions;     /* in C, with @ for the prefix */
    uint32_t rows, row_length;  /* a vector has one row */
    uint32_t largest;
} Array;

enum { MAX_ARRAYS = 2 };

/* Returns how many there are. */
uint32_t arrays_for(const Layout *layout, Array arrays[MAX_ARRAYS]);

/* Fails if they would pass the limit on entries. */
bool arrays_fit(const Layout *layout, Failure *failure);

/* The start whose tour is in a row, or NO_SQUARE for a vector. Give the row before's, or NO_SQUARE.
 */
Square array_next_start(const Layout *layout, const Array *array, Square previous);

/* Writes the entries of a vector, or of the row of `start`. */
bool array_fill(const Layout *layout, const Array *array, Probe *probe, Square start,
                uint32_t *entries, Failure *failure);

#endif
