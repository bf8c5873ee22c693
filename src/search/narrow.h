/* Asks the frontier sweep about requests on which the exact search stalls. */
#ifndef KTOUR_NARROW_H
#define KTOUR_NARROW_H

#include "base/monitor.h"
#include "board/request.h"
#include "exact/exact.h"

/* What earlier sweeps on one board have shown. Begin with zeros, and free `has_tour`. */
typedef struct {
    uint32_t questions; /* about starts without an opening */
    bool *has_tour;     /* for each square, if one sweep has answered all of them; or null */
    Demands demands;    /* that those answers are for */
} Narrow;

/* Is there a tour? The sweep may do about as much work as `steps` of the exact search.
 * Fails only for trouble, and not if the answer is ANSWER_UNDECIDED. */
bool narrow_decide(Narrow *narrow, const Request *request, uint64_t steps, Monitor monitor,
                   Answer *answer, Failure *failure);

/* Does an earlier sweep show that there is none? */
bool narrow_rules_out(const Narrow *narrow, const Request *request);

/* The tour, for when the exact search has used up its steps. */
bool narrow_find(const Request *request, uint64_t steps, Monitor monitor, Square *tour,
                 Answer *answer, Failure *failure);

#endif
