/* Prints checked tours in the formats of --format. */
#ifndef KTOUR_FORMATS_H
#define KTOUR_FORMATS_H

#include "print/svg.h"

typedef enum { FORMAT_LIST, FORMAT_GRID, FORMAT_CHESS, FORMAT_JSON, FORMAT_SVG } Format;

/* Fails for an unknown name, or a format that cannot show this board. */
bool parse_format(const char *name, Board board, Format *format, Failure *failure);

/* A run of tours of one board. */
typedef struct {
    Format format;
    Board board;
    uint32_t count, printed;
    Sheet sheet;
    Printer printer;
} Listing;

/* A picture is laid out for `count` tours, so that must be known beforehand. */
void listing_begin(Listing *listing, FILE *file, Format format, Board board, uint32_t count);
void listing_add(Listing *listing, const Square *tour);
void listing_end(Listing *listing);

void print_tour(FILE *file, Format format, Board board, const Square *tour);

#endif
