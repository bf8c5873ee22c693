/* Reads one tour out of a sweep that has kept its layers. */
#ifndef KTOUR_TRACE_H
#define KTOUR_TRACE_H

#include "frontier/sweep.h"

/* For a sweep of this request that found a cycle. Fails only if memory runs out. */
bool trace_back(const Sweep *sweep, const Request *request, Square *tour, Failure *failure);

#endif
