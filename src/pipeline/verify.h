/* The verifier. It checks tours without the search, which it asks only about what a table omits. */
#ifndef KTOUR_VERIFY_H
#define KTOUR_VERIFY_H

#include "base/team.h"
#include "table/reader.h"

/* Checks every block and every stored or derived tour, proves each "no tour" again, and reports the
 * first fault. If `fresh`, the stored tours must also be those that a search finds now. */
bool verify_table(Team *team, const Table *table, bool fresh, Failure *failure);

#endif
