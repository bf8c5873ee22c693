#include "print/json.h"

#include "base/utf8.h"
#include "board/tour.h"

void json_begin(Printer *printer, const char *answer)
{
    print_text(printer, "{\"answer\":\"");
    print_text(printer, answer);
    print_char(printer, '"');
}

void json_end(Printer *printer)
{
    print_text(printer, "}\n");
}

static void print_key(Printer *printer, const char *key)
{
    print_text(printer, ",\"");
    print_text(printer, key);
    print_text(printer, "\":");
}

void json_text(Printer *printer, const char *key, const char *text)
{
    print_key(printer, key);
    print_char(printer, '"');
    while (*text) {
        size_t bytes = utf8_length(text);
        if (bytes == 0 || (unsigned char)*text < ' ') {
            print_format(printer, "\\u%04x", bytes == 0 ? 0xFFFD : (unsigned)*text);
            text++;
            continue;
        }
        if (*text == '"' || *text == '\\')
            print_char(printer, '\\');
        for (; bytes > 0; bytes--)
            print_char(printer, *text++);
    }
    print_char(printer, '"');
}

void json_number(Printer *printer, const char *key, uint32_t number)
{
    print_key(printer, key);
    print_number(printer, number);
}

void json_truth(Printer *printer, const char *key, bool truth)
{
    print_key(printer, key);
    print_text(printer, truth ? "true" : "false");
}

static void print_holes(Printer *printer, Board board)
{
    char separator = '[';
    print_key(printer, "holes");
    for (uint32_t index = 0; index < board_area(board); index++)
        if (board.holes[index]) {
            print_separated(printer, separator, index + 1);
            separator = ',';
        }
    print_char(printer, ']');
}

void json_tour(Printer *printer, Board board, const Square *tour)
{
    json_number(printer, "rows", board.rows);
    json_number(printer, "cols", board.cols);
    if (board.holes)
        print_holes(printer, board);
    json_number(printer, "start", number_of(board, tour[0]));
    json_truth(printer, "closed", tour_is_closed(board, tour));
    print_key(printer, "squares");
    for (uint32_t step = 0; step < board.length; step++)
        print_separated(printer, step == 0 ? '[' : ',', number_of(board, tour[step]));
    print_char(printer, ']');
}

void json_no_tour(Printer *printer, uint32_t start, const Failure *failure, const uint32_t *kept)
{
    bool proved = failure->kind == FAILED_NO_TOUR;
    if (!proved && failure->kind != FAILED_UNDECIDED)
        return;
    json_begin(printer, proved ? "none" : "undecided");
    json_number(printer, "start", start);
    if (proved)
        json_text(printer, "reason", failure->reason);
    json_text(printer, "message", failure->text);
    if (proved && kept)
        json_number(printer, "keep", *kept);
    json_end(printer);
}
