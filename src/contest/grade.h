/* The special judge: is this a right output for this input? */
#ifndef KTOUR_GRADE_H
#define KTOUR_GRADE_H

#include "contest/problem.h"

#include <stdio.h>

/* Reads both files once, in constant memory, and counts the answers. Fails with FAILED_WRONG for a
 * wrong answer, FAILED_MALFORMED for a wrong output format, and FAILED_TROUBLE for bad input or a
 * failed read. */
bool grade(const Problem *problem, FILE *input, FILE *output, uint64_t *answers, Failure *failure);

#endif
