#include "print/formats.h"

#include "base/xalloc.h"
#include "board/tour.h"
#include "print/json.h"

#include <stdlib.h>

bool parse_format(const char *name, Board board, Format *format, Failure *failure)
{
    static const char *const names[] = {"list", "grid", "chess", "json", "svg"};
    for (*format = FORMAT_LIST; *format <= FORMAT_SVG; ++*format)
        if (strcmp(name, names[*format]) == 0)
            return *format != FORMAT_CHESS || has_chess_names(board, failure);
    return FAIL(failure, FAILED_MALFORMED,
                "'%.40s' is not a format; choose list, grid, chess, json or svg", name);
}

static void print_numbers(Printer *printer, Board board, const Square *tour)
{
    print_number(printer, number_of(board, tour[0]));
    for (uint32_t step = 1; step < board.length; step++)
        print_separated(printer, ' ', number_of(board, tour[step]));
}

static void print_grid(Printer *printer, Board board, const Square *tour)
{
    uint32_t *steps = or_exit(tour_steps(board, tour)), width = count_digits(board.length);
    for (uint32_t row = 0, index = 0; row < board.rows; row++)
        for (uint32_t col = 1; col <= board.cols; col++, index++) {
            if (board.holes && board.holes[index])
                print_text(printer, &"         #"[10 - width]);
            else
                print_padded(printer, steps[index] + 1, width);
            print_char(printer, col < board.cols ? ' ' : '\n');
        }
    free(steps);
}

static void print_chess(Printer *printer, Board board, const Square *tour)
{
    for (uint32_t step = 0; step < board.length; step++) {
        print_separated(printer, chess_letter(tour[step]), chess_rank(board, tour[step]));
        print_char(printer, step + 1 < board.length ? ' ' : '\n');
    }
}

bool listing_begin(Listing *listing, FILE *file, Look look, Board board, Contents contents,
                   Failure *failure)
{
    listing->format = look.format;
    listing->board = board;
    listing->printed = 0;
    printer_begin(&listing->printer, file);
    return look.format != FORMAT_SVG || contents.count == 0 ||
           sheet_lay_out(&listing->sheet, board, contents, look.animated, failure);
}

void listing_draw(Listing *listing, const Picture *picture)
{
    assert(listing->format == FORMAT_SVG && listing->printed < listing->sheet.count);
    if (listing->printed == 0)
        svg_begin(&listing->printer, &listing->sheet);
    svg_draw(&listing->printer, &listing->sheet, (uint32_t)listing->printed++, picture);
}

void listing_add(Listing *listing, const Square *tour)
{
    Printer *printer = &listing->printer;
    switch (listing->format) {
    case FORMAT_LIST:
        print_numbers(printer, listing->board, tour);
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
        json_begin(printer, "tour");
        json_tour(printer, listing->board, tour);
        json_end(printer);
        break;
    case FORMAT_SVG:
        listing_draw(listing, &(Picture){tour, listing->board.length, .culprit = NO_SQUARE});
        return;
    }
    listing->printed++;
}

void listing_end(Listing *listing)
{
    if (listing->format == FORMAT_SVG && listing->printed > 0)
        svg_end(&listing->printer);
    printer_flush(&listing->printer);
}
