/* A knight that walks a drawn path, in CSS alone. It is a layer over the still picture, and shows
 * only while it runs: a renderer without animation, or a reader who has turned it off, gets the
 * whole tour. */
#ifndef KTOUR_ANIMATION_H
#define KTOUR_ANIMATION_H

#include "print/svg.h"

/* Once for a sheet. It fades what has the class "still". */
void animation_define(Printer *printer, const Sheet *sheet);

/* The trail goes under the step numbers, and the knight over them. */
void animation_draw_trail(Printer *printer, const Picture *picture, double stroke_width);
void animation_draw_knight(Printer *printer, const Picture *picture);

#endif
