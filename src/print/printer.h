/* Buffered output for millions of numbers, at a tenth of the cost of printf(). A failed write
 * shows in ferror() of the file. */
#ifndef KTOUR_PRINTER_H
#define KTOUR_PRINTER_H

#include "base/failure.h"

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

[[gnu::format(printf, 2, 3)]]
void print_format(Printer *printer, const char *format, ...);
void print_text(Printer *printer, const char *text);

/* Prints a text so that it stays text in XML.
 * What is no UTF-8, or is banned from XML, becomes a question mark. */
void print_xml(Printer *printer, const char *text, size_t length);

/* Right-aligned in `width` characters, up to PRINTER_SLACK. */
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

/* The last `length` digits of a triple. Copying 4 bytes is one instruction; what is too much gets
 * overwritten. */
static inline char *copy_digits(char *to, size_t triple, size_t length)
{
    memcpy(to, digit_triples + 3 * triple + 3 - length, 4);
    return to + length;
}

static inline char *copy_leading_digits(char *to, size_t triple)
{
    return copy_digits(to, triple, 1 + (size_t)(triple > 9) + (size_t)(triple > 99));
}

/* `number` is below 10^9, as everything that ktour counts is. */
static inline char *copy_number(char *to, uint32_t number)
{
    if (number < 1000)
        return copy_leading_digits(to, number);
    uint32_t thousands = number / 1000;
    if (thousands < 1000)
        to = copy_leading_digits(to, thousands);
    else
        to = copy_digits(copy_leading_digits(to, thousands / 1000), thousands % 1000, 3);
    return copy_digits(to, number % 1000, 3);
}

static inline void print_number(Printer *printer, uint32_t number)
{
    printer->used = (size_t)(copy_number(printer_room(printer), number) - printer->buffer);
}

/* A separator and a number, for the price of one. */
static inline void print_separated(Printer *printer, char separator, uint32_t number)
{
    char *room = printer_room(printer);
    *room = separator;
    printer->used = (size_t)(copy_number(room + 1, number) - printer->buffer);
}

#endif
