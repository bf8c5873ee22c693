/* One-file, lookup-only solutions of the judge problems. */
#ifndef KTOUR_SUBMISSION_H
#define KTOUR_SUBMISSION_H

#include "contest/problem.h"

#include <stdio.h>

/* Searches the problem's tours now, and writes them with its program. */
bool submission_write(FILE *file, const Problem *problem, Failure *failure);

#endif
