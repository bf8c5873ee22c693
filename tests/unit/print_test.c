#include "test.h"

#include "print/printer.h"
#include "print/sheet.h"

#include <stdlib.h>

static void numbers_are_spelled_as_printf_does(void)
{
    for (uint32_t number = 0; number <= 1 << 24; number += 1 + number / 2000) {
        char ours[PRINTER_SLACK], theirs[PRINTER_SLACK];
        *copy_number(ours, number) = '\0';
        EXPECT(snprintf(theirs, sizeof theirs, "%u", number) == (int)count_digits(number));
        EXPECT(strcmp(ours, theirs) == 0);
    }
}

static void text_stays_text_in_xml(void)
{
    char text[64] = "";
    FILE *file = fmemopen(text, sizeof text, "w");
    Printer printer;
    printer_begin(&printer, file);
    print_xml(&printer, "a<b>&\"\1\xFF\xC3\xA9\xED\xA0\x80", 13);
    printer_flush(&printer);
    fclose(file);
    EXPECT(strcmp(text, "a&#60;b&#62;&#38;&#34;??\xC3\xA9???") == 0);
}

/* Whatever is laid out is within librsvg's pixels, and so is what a refusal advises. */
static void sheets_fit_or_are_refused_with_a_count_that_does(void)
{
    static const uint32_t sides[] = {1, 3, 8, 45, 200, 1500, 4096};
    for (uint32_t i = 0; i < 7 * 7; i++)
        for (uint64_t count = 1; count < 100000; count += 1 + count) {
            Board board = rectangle(sides[i / 7], sides[i % 7]);
            Sheet sheet;
            Failure failure;
            if (!sheet_lay_out(&sheet, board, (Contents){.count = count}, false, &failure)) {
                uint64_t advised = strtoull(strstr(failure.text, "at most") + 7, nullptr, 10);
                EXPECT(advised > 0 &&
                       sheet_lay_out(&sheet, board, (Contents){.count = advised}, false, &failure));
            }
            EXPECT(sheet.width <= 32767 && sheet.height <= 32767);
        }
}

void print_tests(void)
{
    RUN(numbers_are_spelled_as_printf_does);
    RUN(text_stays_text_in_xml);
    RUN(sheets_fit_or_are_refused_with_a_count_that_does);
}
