#include "print/printer.h"

#include "base/utf8.h"

#include <stdarg.h>

#define TENS(p) p "0" p "1" p "2" p "3" p "4" p "5" p "6" p "7" p "8" p "9"
#define HUNDREDS(p)                                                                                \
    TENS(p "0")                                                                                    \
    TENS(p "1")                                                                                    \
    TENS(p "2") TENS(p "3") TENS(p "4") TENS(p "5") TENS(p "6") TENS(p "7") TENS(p "8") TENS(p "9")

const char digit_triples[3 * 1000 + 4] = HUNDREDS("0") HUNDREDS("1") HUNDREDS("2") HUNDREDS("3")
    HUNDREDS("4") HUNDREDS("5") HUNDREDS("6") HUNDREDS("7") HUNDREDS("8") HUNDREDS("9");

void printer_begin(Printer *printer, FILE *file)
{
    printer->file = file;
    printer->used = 0;
}

void printer_flush(Printer *printer)
{
    fwrite(printer->buffer, 1, printer->used, printer->file);
    printer->used = 0;
}

void print_format(Printer *printer, const char *format, ...)
{
    printer_flush(printer);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(printer->file, format, arguments);
    va_end(arguments);
}

void print_text(Printer *printer, const char *text)
{
    while (*text)
        print_char(printer, *text++);
}

void print_xml(Printer *printer, const char *text, size_t length)
{
    for (const char *end = text + length; text < end;) {
        size_t bytes = utf8_length(text);
        bool banned = (unsigned char)*text < ' ' || strncmp(text, "\xEF\xBF\xBE", 3) == 0 ||
                      strncmp(text, "\xEF\xBF\xBF", 3) == 0;
        if (bytes == 0 || banned)
            print_char(printer, '?');
        else if (strchr("<>&\"", *text))
            print_format(printer, "&#%d;", *text);
        else
            for (size_t i = 0; i < bytes; i++)
                print_char(printer, text[i]);
        text += bytes > 0 ? bytes : 1;
    }
}

uint32_t count_digits(uint32_t number)
{
    uint32_t digits = 1;
    for (uint64_t limit = 10; number >= limit; limit *= 10)
        digits++;
    return digits;
}

void print_padded(Printer *printer, uint32_t number, uint32_t width)
{
    uint32_t digits = count_digits(number);
    memset(printer_room(printer), ' ', PRINTER_SLACK);
    printer->used += width > digits ? width - digits : 0;
    print_number(printer, number);
}
