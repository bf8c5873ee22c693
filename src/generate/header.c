#include "generate/header.h"

#include "base/memory.h"
#include "board/existence.h"
#include "board/tour.h"
#include "print/printer.h"
#include "table/probe.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>

/* gcc takes about a second and 110 MiB for each million entries. */
enum { MAX_ENTRIES = 1 << 22, MAX_PREFIX = 64, LINE_WIDTH = 80 };

typedef struct {
    const Layout *layout;
    const char *prefix;
    Probe *probe;
    uint32_t *row; /* one number for each square, on its way out */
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

bool header_check_size(const Layout *layout, Failure *failure)
{
    uint64_t squares = board_squares(layout->board);
    uint64_t rows = layout->kind == LAYOUT_FULL ? squares : layout->tours + 1;
    return rows * squares <= MAX_ENTRIES ||
           FAIL(failure, FAILED_TROUBLE,
                "as C source, this table of %ux%u has %" PRIu64 " array entries and the limit is "
                "2^22; a full table fits up to 45x45, and a compact one (--compact, or COMPACT=1 "
                "for make) up to 1448x1448, or 87x87 if odd; 'ktour lookup' reads any table",
                layout->board.rows, layout->board.cols, rows * squares);
}

/* In the text, $ stands for the prefix and @ for the prefix in capitals. */
static void emit(Generator *generator, const char *text)
{
    for (; *text; text++)
        if (*text == '$')
            print_text(&generator->printer, generator->prefix);
        else if (*text == '@')
            for (const char *letter = generator->prefix; *letter; letter++)
                print_char(&generator->printer, (char)toupper((unsigned char)*letter));
        else
            print_char(&generator->printer, *text);
}

static void emit_constant(Generator *generator, const char *name, uint32_t value)
{
    emit(generator, "#define @_");
    print_format(&generator->printer, "%s %u\n", name, value);
}

/* Declares an array of the smallest type that holds `largest`. */
static void emit_array(Generator *generator, uint32_t largest, const char *declarator)
{
    emit(generator, largest <= UINT8_MAX    ? "static const unsigned char "
                    : largest <= UINT16_MAX ? "static const unsigned short "
                                            : "static const int ");
    emit(generator, declarator);
    emit(generator, " = {\n");
}

/* Aligned in columns, a multiple of 4 to a line, with `indent` before each line but the first. */
static void emit_row(Generator *generator, uint32_t largest, const char *indent)
{
    Printer *printer = &generator->printer;
    uint32_t width = count_digits(largest), per_line = (LINE_WIDTH - 5) / (width + 2) / 4 * 4;
    for (uint32_t i = 0, left = per_line; i < board_squares(generator->layout->board); i++) {
        if (left == 0) {
            print_text(printer, ",\n");
            print_text(printer, indent);
            left = per_line;
        } else if (i > 0) {
            print_text(printer, ", ");
        }
        print_padded(printer, generator->row[i], width);
        left--;
    }
}

static void emit_vector(Generator *generator, uint32_t largest, const char *declarator)
{
    emit_array(generator, largest, declarator);
    emit(generator, "    ");
    emit_row(generator, largest, "    ");
    emit(generator, "\n};\n");
}

/* Puts the tour's square numbers in the row, and returns it as probe_tour() does. */
static const Square *load_tour(Generator *generator, Square start, Failure *failure)
{
    Board board = generator->layout->board;
    const Square *tour = probe_tour(generator->probe, start, failure);
    for (uint32_t step = 0; tour && step < board_squares(board); step++)
        generator->row[step] = index_of(board, tour[step]) + 1;
    return tour;
}

static bool emit_tour(Generator *generator, Square start, Failure *failure)
{
    Board board = generator->layout->board;
    print_format(&generator->printer, "    /* from %u (row %u, column %u)",
                 index_of(board, start) + 1, row_of(start) + 1, col_of(start) + 1);
    if (why_no_tour(board, start)) {
        emit(generator, ": no tour */\n    {0},\n");
        return true;
    }
    if (!load_tour(generator, start, failure))
        return false;
    emit(generator, " */\n    {");
    emit_row(generator, board_squares(board), "     ");
    emit(generator, "},\n");
    return true;
}

static bool emit_full(Generator *generator, Failure *failure)
{
    Board board = generator->layout->board;
    emit(generator, "/* Indexed [start - 1][step]. */\n");
    emit_array(generator, board_squares(board), "$_table[@_SQUARES][@_SQUARES]");
    for (uint32_t index = 0; index < board_squares(board); index++)
        if (!emit_tour(generator, square_of(board, index), failure))
            return false;
    emit(generator, "};\n");
    return true;
}

static bool emit_cycle(Generator *generator, Failure *failure)
{
    Board board = generator->layout->board;
    const Square *tour = load_tour(generator, generator->layout->starts[0], failure);
    if (!tour)
        return false;
    emit(generator, "/* One closed tour, which serves every start. */\n");
    emit_vector(generator, board_squares(board), "$_cycle[@_SQUARES]");
    free(generator->row);
    generator->row = tour_steps(board, tour);
    emit(generator, "\n/* Where each square is in it, indexed [square - 1]. */\n");
    emit_vector(generator, board_squares(board) - 1, "$_place[@_SQUARES]");
    return true;
}

static bool emit_classes(Generator *generator, Failure *failure)
{
    const Layout *layout = generator->layout;
    Board board = layout->board;
    emit(generator, "/* One tour for each class of mirrored or turned starts. */\n");
    emit_array(generator, board_squares(board), "$_stored[][@_SQUARES]");
    for (uint32_t i = 0; i < layout->tours; i++)
        if (!emit_tour(generator, layout->starts[i], failure))
            return false;
    for (uint32_t index = 0; index < board_squares(board); index++) {
        Square start = square_of(board, index);
        generator->row[index] = 0;
        if (!why_no_tour(board, start)) {
            Source source = layout_source(layout, start);
            generator->row[index] = 8 * (source.tour + 1) + source.symmetry;
        }
    }
    emit(generator,
         "};\n\n"
         "/* Indexed [start - 1]: 0 for no tour, else 8 times the stored tour, from 1,\n"
         " * plus 1 to flip its rows, 2 to flip its columns and 4 to transpose it. */\n");
    emit_vector(generator, 8 * layout->tours + 7, "$_source[@_SQUARES]");
    return true;
}

/* For each LayoutKind: its arrays, and the parts of the function that reads them. */
static const struct {
    bool (*emit_arrays)(Generator *generator, Failure *failure);
    const char *variables, *lookup;
} kinds[] = {
    [LAYOUT_FULL] = {emit_full, "", "    return $_table[start - 1][step];\n"},
    [LAYOUT_CYCLE] = {emit_cycle, "",
                      "    step += $_place[start - 1];\n"
                      "    return $_cycle[step < @_SQUARES ? step : step - @_SQUARES];\n"},
    [LAYOUT_CLASSES] = {emit_classes, "    int source, index, row, col;\n",
                        "    source = $_source[start - 1];\n"
                        "    if (source == 0)\n"
                        "        return 0;\n"
                        "    index = $_stored[source / 8 - 1][step] - 1;\n"
                        "    row = index / @_COLS;\n"
                        "    col = index % @_COLS;\n"
                        "    if (source & 1)\n"
                        "        row = @_ROWS - 1 - row;\n"
                        "    if (source & 2)\n"
                        "        col = @_COLS - 1 - col;\n"
                        "    return 1 + (source & 4 ? col * @_COLS + row : row * @_COLS + col);\n"},
};

static void emit_opening(Generator *generator)
{
    Board board = generator->layout->board;
    print_format(&generator->printer,
                 "/* Knight's tours of the board with %u rows and %u columns.\n"
                 " * Generated by \"ktour header\"; do not edit.\n"
                 " *\n"
                 " * Squares count from 1, row by row from the top left. Steps count from 0.\n"
                 " * This is C89 and C++, and any number of files may include it. */\n",
                 board.rows, board.cols);
    emit(generator, "#ifndef @_TABLE_H\n#define @_TABLE_H\n\n");
    emit_constant(generator, "ROWS", board.rows);
    emit_constant(generator, "COLS", board.cols);
    emit_constant(generator, "SQUARES", board_squares(board));
    emit(generator, "\n");
}

static void emit_function(Generator *generator)
{
    emit(generator, "\n/* The square at `step` of the tour from `start`, in constant time.\n"
                    " * 0 if no tour begins there, or an argument is out of range. */\n"
                    "#ifdef __GNUC__\n__attribute__((unused))\n#endif\n"
                    "static int $_square(int start, int step)\n{\n");
    emit(generator, kinds[generator->layout->kind].variables);
    emit(generator, "    if (start < 1 || start > @_SQUARES || step < 0 || step >= @_SQUARES)\n"
                    "        return 0;\n");
    emit(generator, kinds[generator->layout->kind].lookup);
    emit(generator, "}\n\n#endif\n");
}

bool header_write(FILE *file, const Table *table, const char *prefix, Failure *failure)
{
    Generator generator = {
        &table->layout, prefix, probe_new(table),
        .row = allocate_dirty(board_squares(table->layout.board), sizeof(uint32_t))};
    printer_begin(&generator.printer, file);
    emit_opening(&generator);
    bool sound = kinds[table->layout.kind].emit_arrays(&generator, failure);
    if (sound)
        emit_function(&generator);
    printer_flush(&generator.printer);
    free(generator.row);
    probe_free(generator.probe);
    return sound;
}
