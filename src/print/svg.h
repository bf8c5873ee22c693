/* Draws one path, or a sheet of small ones. */
#ifndef KTOUR_SVG_H
#define KTOUR_SVG_H

#include "print/printer.h"
#include "print/sheet.h"

/* A tour or, with a note, as much of one as is legal. */
typedef struct {
    const Square *path;
    uint32_t length;
    const char *note;  /* the first fault, or null */
    const char *label; /* the file that it comes from, or null */
    Square culprit;    /* where that is, or NO_SQUARE */
} Picture;

void svg_begin(Printer *printer, const Sheet *sheet);

/* `place` counts from 0. */
void svg_draw(Printer *printer, const Sheet *sheet, uint32_t place, const Picture *picture);

void svg_end(Printer *printer);

#endif
