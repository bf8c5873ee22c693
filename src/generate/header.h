/* The generator of tours_table.h. */
#ifndef KTOUR_HEADER_H
#define KTOUR_HEADER_H

#include "table/reader.h"

#define DEFAULT_PREFIX "tours"

/* Fails unless the prefix is a C identifier that is safe to put before _table or _ROWS. */
bool header_check_prefix(const char *prefix, Failure *failure);

/* Fails if the header of such a table would pass the limit on array entries. */
bool header_check_size(const Layout *layout, Failure *failure);

/* Writes the header of a table that passed header_check_size(). The text depends on the tours and
 * the prefix alone. */
bool header_write(FILE *file, const Table *table, const char *prefix, Failure *failure);

#endif
