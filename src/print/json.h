/* Answers as JSON: each is one object on a line, and its first key is "answer". */
#ifndef KTOUR_JSON_H
#define KTOUR_JSON_H

#include "board/board.h"
#include "print/printer.h"

void json_begin(Printer *printer, const char *answer);
void json_end(Printer *printer);

/* Each adds a key. A text stays text, and its bytes that are no UTF-8 become U+FFFD. */
void json_text(Printer *printer, const char *key, const char *text);
void json_number(Printer *printer, const char *key, uint32_t number);
void json_truth(Printer *printer, const char *key, bool truth);

/* Adds the keys of a tour. */
void json_tour(Printer *printer, Board board, const Square *tour);

/* A whole answer for a start without a tour, or with an undecided search. `kept` is how much of an
 * opening can stay, or null. Any other failure is no answer, and prints nothing. */
void json_no_tour(Printer *printer, uint32_t start, const Failure *failure, const uint32_t *kept);

#endif
