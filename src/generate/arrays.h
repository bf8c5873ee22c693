/* The arrays that source code needs to answer as a table does, whatever its language. */
#ifndef KTOUR_ARRAYS_H
#define KTOUR_ARRAYS_H

#include "table/reader.h"

typedef struct {
    const char *name, *comment; /* the comment is one line */
    const char *dimensions;     /* in C, with @ for the prefix */
    uint32_t rows, row_length;  /* a vector has one row */
    uint32_t largest;           /* no entry is above it */
    bool of_tours;              /* each row is a tour, or zeros for the start of that number */
    uint32_t *entries;
} Array;

enum { MAX_ARRAYS = 4 };

typedef struct {
    Array all[MAX_ARRAYS];
    uint32_t count;
} Arrays;

/* Fails if they would pass the limit on entries. For a layout that is only planned, it fails if the
 * fewest stored tours would. */
bool arrays_fit(const Layout *layout, Failure *failure);

/* For a table that fits. Call arrays_free() in any case. */
bool arrays_read(Arrays *arrays, const Table *table, Failure *failure);
void arrays_free(Arrays *arrays);

#endif
