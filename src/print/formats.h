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
} Listing;

/* A picture must know its contents beforehand. It fails, having printed nothing, if that is too
 * much. */
bool listing_begin(Listing *listing, FILE *file, Look look, Board board, Contents contents,
                   Failure *failure);
void listing_add(Listing *listing, const Square *tour);
void listing_draw(Listing *listing, const Picture *picture); /* only for FORMAT_SVG */
void listing_end(Listing *listing);

#endif
