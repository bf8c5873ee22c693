/* Buffered output for millions of numbers, at a tenth of the cost of printf(). A failed write
 * shows in ferror() of the file. */
#ifndef KTOUR_PRINTER_H
#define KTOUR_PRINTER_H

#include "board/failure.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { PRINTER_ROOM = 1 << 16, PRINTER_SLACK = 16 };

typedef struct {
    FILE *file;
    size_t used;
    char buffer[PRINTER_ROOM + PRINTER_SLACK];
} Printer;

void printer_begin(Printer *printer, FILE *file);

/* Hands what is buffered to the file. Call it at the end. */
void printer_flush(Printer *printer);

void print_format(Printer *printer, const char *format, ...) PRINTF_LIKE(2);
void print_text(Printer *printer, const char *text);

/* Right-aligned in `width` characters, up to 10. */
void print_padded(Printer *printer, uint32_t number, uint32_t width);

uint32_t count_digits(uint32_t number);

/* Where the next PRINTER_SLACK bytes may go. */
static inline char *printer_room(Printer *printer)
{
    if (printer->used >= PRINTER_ROOM)
        printer_flush(printer);
    return printer->buffer + printer->used;
}

static inline void print_char(Printer *printer, char character)
{
    *printer_room(printer) = character;
    printer->used++;
}

/* "000" to "999". */
extern const char digit_triples[];

/* `number` is below 10^9, as everything that ktour counts is. */
static inline void print_number(Printer *printer, uint32_t number)
{
    char *room = printer_room(printer);
    size_t groups[3] = {number % 1000, number / 1000 % 1000, number / 1000000};
    size_t top = number < 1000 ? 0 : number < 1000000 ? 1 : 2;
    size_t length = 1 + (size_t)(groups[top] > 9) + (size_t)(groups[top] > 99);
    /* Copying 4 bytes is one instruction; what is too much gets overwritten. */
    memcpy(room, digit_triples + 3 * groups[top] + 3 - length, 4);
    for (; top > 0; length += 3)
        memcpy(room + length, digit_triples + 3 * groups[--top], 4);
    printer->used += length;
}

#endif
