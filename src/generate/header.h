/* Writes a table as source code: tours_table.h, or a module in another language. */
#ifndef KTOUR_HEADER_H
#define KTOUR_HEADER_H

#include "generate/languages.h"
#include "table/reader.h"

typedef struct {
    const Language *language;
    const char *prefix; /* of the names in C */
} Style;

#define DEFAULT_STYLE ((Style){&language_c, "tours"})

/* Fails unless the prefix is a C identifier that is safe to put before _table or _ROWS. */
bool header_check_prefix(const char *prefix, Failure *failure);

/* For a table that passed arrays_fit(). The text depends on the tours and the style alone. */
bool header_write(FILE *file, const Table *table, Style style, Failure *failure);

#endif
