#include "print/formats.h"

#include "board/tour.h"
#include "read/names.h"

#include <stdlib.h>

bool parse_format(const char *name, Board board, Format *format, Failure *failure)
{
    static const char *const names[] = {"list", "grid", "chess", "json", "svg"};
    for (*format = FORMAT_LIST; *format <= FORMAT_SVG; ++*format)
        if (strcmp(name, names[*format]) == 0)
            return *format != FORMAT_CHESS || require_chess_names(board, failure);
    return FAIL(failure, FAILED_MALFORMED,
                "'%.40s' is not a format; choose list, grid, chess, json or svg", name);
}

static void print_numbers(Printer *printer, Board board, const Square *tour, char separator)
{
    print_number(printer, index_of(board, tour[0]) + 1);
    for (uint32_t step = 1; step < board_squares(board); step++)
        print_separated(printer, separator, index_of(board, tour[step]) + 1);
}

static void print_grid(Printer *printer, Board board, const Square *tour)
{
    uint32_t *steps = tour_steps(board, tour), width = count_digits(board_squares(board));
    for (uint32_t row = 0, index = 0; row < board.rows; row++)
        for (uint32_t col = 1; col <= board.cols; col++) {
            print_padded(printer, steps[index++] + 1, width);
            print_char(printer, col < board.cols ? ' ' : '\n');
        }
    free(steps);
}

static void print_chess(Printer *printer, Board board, const Square *tour)
{
    for (uint32_t step = 0; step < board_squares(board); step++) {
        print_separated(printer, chess_letter(tour[step]), chess_rank(board, tour[step]));
        print_char(printer, step + 1 < board_squares(board) ? ' ' : '\n');
    }
}

static void print_json(Printer *printer, Board board, const Square *tour)
{
    print_format(printer, "{\"rows\":%u,\"cols\":%u,\"start\":%u,\"closed\":%s,\"squares\":[",
                 board.rows, board.cols, index_of(board, tour[0]) + 1,
                 tour_is_closed(board, tour) ? "true" : "false");
    print_numbers(printer, board, tour, ',');
    print_text(printer, "]}\n");
}

void listing_begin(Listing *listing, FILE *file, Format format, Board board, uint32_t count)
{
    listing->format = format;
    listing->board = board;
    listing->count = count;
    listing->printed = 0;
    printer_begin(&listing->printer, file);
}

void listing_add(Listing *listing, const Square *tour)
{
    Printer *printer = &listing->printer;
    switch (listing->format) {
    case FORMAT_LIST:
        print_numbers(printer, listing->board, tour, ' ');
        print_char(printer, '\n');
        break;
    case FORMAT_GRID:
        if (listing->printed > 0)
            print_char(printer, '\n');
        print_grid(printer, listing->board, tour);
        break;
    case FORMAT_CHESS:
        print_chess(printer, listing->board, tour);
        break;
    case FORMAT_JSON:
        print_json(printer, listing->board, tour);
        break;
    case FORMAT_SVG:
        if (listing->printed == 0)
            listing->sheet = svg_begin(printer, listing->board, listing->count);
        svg_draw(printer, &listing->sheet, listing->printed, tour);
        break;
    }
    listing->printed++;
}

void listing_end(Listing *listing)
{
    if (listing->format == FORMAT_SVG && listing->printed > 0)
        svg_end(&listing->printer);
    printer_flush(&listing->printer);
}

void print_tour(FILE *file, Format format, Board board, const Square *tour)
{
    Listing listing;
    listing_begin(&listing, file, format, board, 1);
    listing_add(&listing, tour);
    listing_end(&listing);
}
