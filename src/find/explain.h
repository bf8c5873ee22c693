/* A fault in a text, with its steps and squares named as the text names them. */
#ifndef KTOUR_EXPLAIN_H
#define KTOUR_EXPLAIN_H

#include "board/tour.h"
#include "find/reading.h"

/* Sets the failure to FAILED_WRONG and the words. Returns the line of the fault. */
uint32_t explain_attempt(const Reading *reading, const Square *path, const Request *request,
                         Fault fault, Failure *failure);

#endif
