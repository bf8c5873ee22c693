/* Prints checked tours in the formats of --format. */
#ifndef KTOUR_FORMATS_H
#define KTOUR_FORMATS_H

#include "print/svg.h"

typedef enum { FORMAT_LIST, FORMAT_GRID, FORMAT_CHESS, FORMAT_JSON, FORMAT_SVG } Format;

/* How tours are to be shown. */
typedef struct {
    Format format;
    bool animated; /* a picture */
} Look;

/* Fails for an unknown name, or a format that cannot show this board. */
bool parse_format(const char *name, Board board, Format *format, Failure *failure);

/* A run of tours of one board. */
typedef struct {
    Format format;
    Board board;
    uint64_t printed;
    Sheet sheet;
    Printer printer;
} Display;

/* A picture must know its contents beforehand. It fails, having printed nothing, if that is too
 * much. */
bool display_begin(Display *display, FILE *file, Look look, Board board, Contents contents,
                   Failure *failure);
void display_add(Display *display, const Square *tour);
void display_draw(Display *display, const Picture *picture); /* only for FORMAT_SVG */
void display_end(Display *display);

#endif
