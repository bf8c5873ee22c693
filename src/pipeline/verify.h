/* The verifier. It knows nothing of the search. */
#ifndef KTOUR_VERIFY_H
#define KTOUR_VERIFY_H

#include "pipeline/job.h"
#include "table/reader.h"

/* Checks every block and every stored tour, in parallel, and reports the first that is bad.
 * Which starts have no tour follows from the board, so a table cannot be wrong about that.
 * `progress` may be NULL. */
bool verify_table(const Table *table, Progress *progress, Failure *failure);

#endif
