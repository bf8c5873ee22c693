/* The generator of circuits.h, the data of src/judge/uva10255.c. */
#ifndef KTOUR_CIRCUITS_H
#define KTOUR_CIRCUITS_H

#include "base/failure.h"

#include <stdint.h>
#include <stdio.h>

/* Searches and writes a closed tour of each even square board up to `max_side`. */
bool circuits_write(FILE *file, uint32_t max_side, Failure *failure);

#endif
