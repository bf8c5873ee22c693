/* Tests a table's word that a start has no tour. The checksums vouch only for the bytes. */
#ifndef KTOUR_ABSENCE_H
#define KTOUR_ABSENCE_H

#include "search/search.h"
#include "table/layout.h"

/* Fails with FAILED_WRONG: the empty slot has a tour. */
bool refuse_hidden_start(const Layout *layout, uint32_t slot, Failure *failure);

/* A search that gives up after about the work of a few tours. Free it with search_free(). */
Search *brief_search_for(const Layout *layout);

/* For a lookup of a start that the layout does not answer. Fails with FAILED_WRONG if that search
 * finds a tour. A lookup must stay quick, so a long proof is left to verify_table(). */
bool confirm_absence(const Layout *layout, Search *search, Square start, Failure *failure);

#endif
