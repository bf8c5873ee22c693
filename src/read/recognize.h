/* Reads one tour in whatever notation it was written. */
#ifndef KTOUR_RECOGNIZE_H
#define KTOUR_RECOGNIZE_H

#include "base/failure.h"
#include "board/tour.h"

#include <stdio.h>

/* Fills `tour` with a checked tour that meets `demand`, and names its notation. Fails with
 * FAILED_WRONG if there is the right number of values and no reading makes them such a tour. */
bool recognize_tour(FILE *file, Board board, Demand demand, Square *tour, const char **notation,
                    Failure *failure);

#endif
