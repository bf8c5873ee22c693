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

bool display_begin(Display *display, FILE *file, Look look, Board board, Contents contents,
                   Failure *failure)
{
    display->format = look.format;
    display->board = board;
    display->printed = 0;
    printer_begin(&display->printer, file);
    return look.format != FORMAT_SVG || contents.count == 0 ||
           sheet_lay_out(&display->sheet, board, contents, look.animated, failure);
}

void display_draw(Display *display, const Picture *picture)
{
    assert(display->format == FORMAT_SVG && display->printed < display->sheet.count);
    if (display->printed == 0)
        svg_begin(&display->printer, &display->sheet);
    svg_draw(&display->printer, &display->sheet, (uint32_t)display->printed++, picture);
}

void display_add(Display *display, const Square *tour)
{
    Printer *printer = &display->printer;
    switch (display->format) {
    case FORMAT_LIST:
        print_numbers(printer, display->board, tour);
        print_char(printer, '\n');
        break;
    case FORMAT_GRID:
        if (display->printed > 0)
            print_char(printer, '\n');
        print_grid(printer, display->board, tour);
        break;
    case FORMAT_CHESS:
        print_chess(printer, display->board, tour);
        break;
    case FORMAT_JSON:
        json_begin(printer, "tour");
        json_tour(printer, display->board, tour);
        json_end(printer);
        break;
    case FORMAT_SVG:
        display_draw(display, &(Picture){tour, display->board.length, .culprit = NO_SQUARE});
        return;
    }
    display->printed++;
}

void display_end(Display *display)
{
    if (display->format == FORMAT_SVG && display->printed > 0)
        svg_end(&display->printer);
    printer_flush(&display->printer);
}
