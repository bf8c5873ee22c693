/* Seeded texts, such as programs print: tours in random notations, amid random noise. */
#ifndef KTOUR_TEXTS_H
#define KTOUR_TEXTS_H

#include "base/random.h"
#include "board/tour.h"

#include <stdio.h>

enum { MOST_SIDE = 20 };

typedef struct {
    Board board;
    Square path[MOST_SIDE * MOST_SIDE + 1];
    uint32_t count;
} Sample;

/* A tour of a rectangle or a shape. Call board_free(). */
Sample random_sample(Random *random);

/* Unless it is `right`, it gets one fault. */
void write_tour(FILE *file, const Sample *sample, bool right, Random *random);

/* Prompts, timings and logs, and the sample's beginnings. */
void write_noise(FILE *file, const Sample *sample, Random *random);

#endif
