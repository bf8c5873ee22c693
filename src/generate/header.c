#include "generate/header.h"

#include "generate/arrays.h"
#include "print/printer.h"

#include <ctype.h>

enum { MAX_PREFIX = 64, LINE_WIDTH = 80, INDENT = 5, BASE = 36 };

typedef struct {
    const Layout *layout;
    Style style;
    Arrays arrays;
    const Array *array; /* the one being written */
    uint32_t on_line;   /* its entries so far */
    Printer printer;
} Generator;

bool header_check_prefix(const char *prefix, Failure *failure)
{
    size_t length = 0;
    while (isalnum((unsigned char)prefix[length]) || prefix[length] == '_')
        length++;
    if (length > 0 && length <= MAX_PREFIX && !prefix[length] && !isdigit((unsigned char)*prefix))
        return true;
    return FAIL(failure, FAILED_MALFORMED,
                "the prefix '%.70s' is no C identifier; use up to %d letters, digits and "
                "underscores, not beginning with a digit",
                prefix, MAX_PREFIX);
}

/* In C, the smallest type that holds its entries. */
static uint32_t entry_size(const Array *array)
{
    if (array->largest <= UINT8_MAX)
        return 1;
    return array->largest <= UINT16_MAX ? 2 : 4;
}

static uint32_t base_digits(const Array *array)
{
    uint32_t digits = 1;
    for (uint32_t rest = array->largest / BASE; rest > 0; rest /= BASE)
        digits++;
    return digits;
}

static void emit_value(Generator *generator, const char *name, size_t length)
{
    static const char *const types[] = {[1] = "unsigned char", "unsigned short", [4] = "int"};
    Board board = generator->layout->board;
    const Array *array = generator->array;
    const Arrays *arrays = &generator->arrays;
    uint32_t bytes = 0, most_bytes = 0, largest = 0;
    for (const Array *each = arrays->all; each < arrays->all + arrays->count; each++) {
        bytes += each->rows * each->row_length * entry_size(each);
        most_bytes = greater(most_bytes, each->rows * each->row_length * entry_size(each));
        largest = greater(largest, each->largest);
    }
    const struct {
        const char *name, *text;
        uint32_t number;
    } values[] = {{"rows", .number = board.rows},
                  {"cols", .number = board.cols},
                  {"squares", .number = board_area(board)},
                  {"length", .number = board.length},
                  {"bytes", .number = bytes},
                  {"most_bytes", .number = most_bytes},
                  {"largest", .number = largest},
                  {"stored", .number = arrays->all[0].rows},
                  {"name", .text = array->name},
                  {"comment", .text = array->comment},
                  {"type", .text = types[entry_size(array)]},
                  {"digits", .number = base_digits(array)}};
    size_t i = 0;
    while (strlen(values[i].name) != length || strncmp(values[i].name, name, length) != 0) {
        i++;
        assert(i < COUNT_OF(values));
    }
    if (values[i].text)
        print_text(&generator->printer, values[i].text);
    else
        print_number(&generator->printer, values[i].number);
}

static void emit(Generator *generator, const char *text)
{
    for (const char *prefix = generator->style.prefix; *text; text++)
        if (*text == '\\' && text[1] == '@') {
            print_char(&generator->printer, *++text);
        } else if (*text == '$') {
            print_text(&generator->printer, prefix);
        } else if (*text == '@') {
            for (const char *letter = prefix; *letter; letter++)
                print_char(&generator->printer, (char)toupper((unsigned char)*letter));
        } else if (*text == '`') {
            size_t length = strcspn(text + 1, "`");
            emit_value(generator, text + 1, length);
            text += length + 1;
        } else {
            print_char(&generator->printer, *text);
        }
}

/* Aligned in columns, a multiple of 4 to a line. */
static void emit_numbers(Generator *generator, const uint32_t *entries, const char *indent)
{
    Printer *printer = &generator->printer;
    uint32_t width = count_digits(generator->array->largest);
    uint32_t per_line = (LINE_WIDTH - INDENT) / (width + 2) / 4 * 4;
    for (uint32_t i = 0, left = per_line; i < generator->array->row_length; i++, left--) {
        if (left == 0) {
            print_text(printer, ",\n");
            print_text(printer, indent);
            left = per_line;
        } else if (i > 0) {
            print_char(printer, ',');
        }
        print_padded(printer, entries[i], width + (left < per_line));
    }
}

static void emit_list(Generator *generator, uint32_t row, const uint32_t *entries)
{
    Printer *printer = &generator->printer;
    if (!generator->array->of_tours) {
        print_text(printer, "    ");
        emit_numbers(generator, entries, "    ");
        print_text(printer, "\n");
        return;
    }
    Square start = square_of(generator->layout->board, entries[0] == 0 ? row : entries[0] - 1);
    print_format(printer, "    /* from %u (row %u, column %u)%s */\n    {",
                 number_of(generator->layout->board, start), row_of(start) + 1, col_of(start) + 1,
                 entries[0] == 0 ? ": no tour" : "");
    if (entries[0] == 0)
        print_char(printer, '0');
    else
        emit_numbers(generator, entries, "     ");
    print_text(printer, "},\n");
}

static void emit_digits(Generator *generator, const uint32_t *entries)
{
    Printer *printer = &generator->printer;
    uint32_t digits = base_digits(generator->array), per_line = LINE_WIDTH / digits;
    for (uint32_t i = 0; i < generator->array->row_length; i++) {
        char *room = printer_room(printer);
        for (uint32_t place = digits, rest = entries[i]; place-- > 0; rest /= BASE)
            room[place] = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % BASE];
        printer->used += digits;
        if (++generator->on_line == per_line) {
            print_text(printer, "\\\n");
            generator->on_line = 0;
        }
    }
}

static void emit_array(Generator *generator, const Array *array)
{
    const Language *language = generator->style.language;
    generator->array = array;
    generator->on_line = 0;
    emit(generator, language->before_array);
    if (!language->as_digits) {
        emit(generator, array->dimensions);
        emit(generator, " @_FLASH = {\n");
    }
    for (uint32_t row = 0; row < array->rows; row++) {
        const uint32_t *entries = array->entries + (size_t)row * array->row_length;
        if (language->as_digits)
            emit_digits(generator, entries);
        else
            emit_list(generator, row, entries);
    }
    emit(generator, language->after_array);
}

bool header_write(FILE *file, const Table *table, Style style, Failure *failure)
{
    Generator generator = {&table->layout, .style = style};
    bool sound = arrays_read(&generator.arrays, table, failure);
    if (sound) {
        generator.array = generator.arrays.all;
        printer_begin(&generator.printer, file);
        emit(&generator, style.language->opening);
        for (uint32_t i = 0; i < generator.arrays.count; i++)
            emit_array(&generator, &generator.arrays.all[i]);
        emit(&generator, style.language->runs[table->layout.kind]);
        emit(&generator, style.language->closing);
        printer_flush(&generator.printer);
    }
    arrays_free(&generator.arrays);
    return sound;
}
