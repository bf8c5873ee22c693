#include "print/svg.h"

#include "base/numbers.h"
#include "print/animation.h"
#include "print/strokes.h"

#include <math.h>

enum {
    /* The least pixels a square for these to be legible: */
    CELL_FOR_NUMBERS = 28,
    CELL_FOR_ARROWS = 12,
    /* The path is drawn in this many shades. It also keeps each attribute below libxml2's 10 MB. */
    SHADES = 32,
    /* libxml2 gives up after 10 MB unless its buffer, of about 4 kB, runs out between elements.
     * So a longer gap follows each run of this many squares, which is well within that. */
    SQUARES_BEFORE_GAP = 1 << 16,
    GAP = 8192
};

#define FAULT_COLOUR "#e65100"

static void leave_gap(Printer *printer, uint64_t squares_before, uint64_t squares_after)
{
    if (squares_before / SQUARES_BEFORE_GAP != squares_after / SQUARES_BEFORE_GAP)
        print_format(printer, "%*s\n", GAP, "");
}

/* An element for each row, with a box for each run of holes. */
static void define_holes(Printer *printer, Board board)
{
    print_text(printer, "<g id=\"holes\" fill=\"#57534b\" shape-rendering=\"crispEdges\">\n");
    for (uint32_t row = 0; row < board.rows; row++) {
        print_text(printer, "<path d=\"");
        for (uint32_t col = 0, run = 0; col <= board.cols; col++)
            if (col < board.cols && !on_board(board, square_at(row, col))) {
                run++;
            } else if (run > 0) {
                print_format(printer, "M%u %uv%dh-%uv-%dz", col * UNIT, row * UNIT, UNIT,
                             run * UNIT, UNIT);
                run = 0;
            }
        print_text(printer, "\"/>\n");
        leave_gap(printer, (uint64_t)row * board.cols, (uint64_t)(row + 1) * board.cols);
    }
    print_text(printer, "</g>");
}

void svg_begin(Printer *printer, const Sheet *sheet)
{
    Board board = sheet->board;
    print_format(printer,
                 "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%u\" height=\"%u\" "
                 "viewBox=\"0 0 %u %u\" font-family=\"sans-serif\" fill=\"" INK "\">\n"
                 "<title>Knight's tour%s on %ux%u</title>\n",
                 sheet->width, sheet->height, sheet->width, sheet->height, plural(sheet->count),
                 board.rows, board.cols);
    if (sheet->animated)
        animation_define(printer, sheet);
    /* The bottom left square is dark, as in chess. */
    print_format(printer,
                 "<defs><pattern id=\"squares\" x=\"%d\" width=\"80\" height=\"80\" "
                 "patternUnits=\"userSpaceOnUse\"><path d=\"M0 0h80v80H0z\" fill=\"#f6eedd\"/>"
                 "<path d=\"M0 0h40v80h40V40H0z\" fill=\"#dcc8a2\"/></pattern>",
                 board.rows % 2 ? 0 : UNIT);
    if (board.holes)
        define_holes(printer, board);
    /* Paper of its own keeps the picture legible on any page. */
    print_format(printer, "</defs>\n<rect width=\"%u\" height=\"%u\" rx=\"6\" fill=\"#fffdf8\"/>\n",
                 sheet->width, sheet->height);
}

/* Of the disc behind a step's number, in units. */
static uint32_t disc_radius(const Sheet *sheet)
{
    if (sheet->cell < CELL_FOR_NUMBERS)
        return 0;
    return sheet->board.length < 100 ? 9 : 11;
}

/* An arrowhead where each move arrives. One move arrives at a square and no other passes near its
 * middle, so arrowheads never meet.
 * Lengths count in a fortieth of a move, which is sqrt(5) units. */
static void draw_arrows(Printer *printer, const Sheet *sheet, const Square *from,
                        const Square *last)
{
    enum { LENGTH = 4, HALF_WIDTH = 2 };
    int32_t short_by = (int32_t)lround(disc_radius(sheet) / sqrt(5));
    print_text(printer, "<path d=\"");
    for (; from < last; from++) {
        int32_t right = cols_between(from[0], from[1]), down = rows_between(from[0], from[1]);
        print_char(printer, 'M');
        print_point(printer, (int32_t)x_of(from[1]) - short_by * right,
                    (int32_t)y_of(from[1]) - short_by * down);
        print_char(printer, 'l');
        print_point(printer, -LENGTH * right - HALF_WIDTH * down,
                    -LENGTH * down + HALF_WIDTH * right);
        print_point(printer, 2 * HALF_WIDTH * down, -2 * HALF_WIDTH * right);
        print_char(printer, 'z');
    }
    print_text(printer, "\" stroke=\"none\"/>");
}

/* From the green of the start, through blue, to the red of the end. */
static uint32_t shade_colour(uint32_t shade)
{
    static const int32_t stops[3][3] = {{17, 128, 61}, {37, 80, 200}, {198, 40, 40}};
    const int32_t span = SHADES / 2, part = (int32_t)shade % span;
    const int32_t *from = stops[shade / (SHADES / 2)], *to = stops[shade / (SHADES / 2) + 1];
    uint32_t colour = 0;
    for (int i = 0; i < 3; i++)
        colour = colour << 8 | (uint32_t)(from[i] + (to[i] - from[i]) * part / span);
    return colour;
}

static double units_in_pixel(const Sheet *sheet)
{
    return (double)UNIT / sheet->cell;
}

/* In units: over a pixel, but never so wide that the squares vanish. */
static double stroke_width(const Sheet *sheet)
{
    return fmin(fmax(2, 1.2 * units_in_pixel(sheet)), 9);
}

static void draw_dashes(Printer *printer, Square from, Square to, const char *colour, double width)
{
    print_format(
        printer,
        "<path d=\"M%u %uL%u %u\" stroke=\"%s\" stroke-width=\"%.1f\" stroke-dasharray=\"4 5\"/>\n",
        x_of(from), y_of(from), x_of(to), y_of(to), colour, width);
}

static void draw_path(Printer *printer, const Sheet *sheet, uint32_t place, const Picture *picture)
{
    const Square *path = picture->path;
    uint32_t moves = picture->length - 1;
    uint64_t drawn = (uint64_t)place * moves;
    print_format(printer, "<g class=\"still\" stroke-width=\"%.1f\" stroke-linejoin=\"round\">\n",
                 stroke_width(sheet));
    if (!picture->note && is_knight_move(path[moves], path[0]))
        draw_dashes(printer, path[moves], path[0], INK, stroke_width(sheet));
    for (uint32_t shade = 0; shade < SHADES; shade++) {
        uint32_t from = moves * shade / SHADES, last = moves * (shade + 1) / SHADES;
        if (from == last)
            continue;
        uint32_t colour = shade_colour(shade);
        print_format(printer, "<g stroke=\"#%06x\" fill=\"#%06x\"><path fill=\"none\" d=\"", colour,
                     colour);
        print_moves(printer, path + from, path + last);
        print_text(printer, "\"/>");
        if (sheet->cell >= CELL_FOR_ARROWS)
            draw_arrows(printer, sheet, path + from, path + last);
        print_text(printer, "</g>\n");
        leave_gap(printer, drawn + from, drawn + last);
    }
    print_text(printer, "</g>\n");
}

/* A disc for the start and a square for the end, so that they differ by more than colour. */
static void draw_marks(Printer *printer, double radius, double start_x, double start_y,
                       double end_x, double end_y)
{
    double half = 0.9 * radius;
    print_format(printer,
                 "<g stroke=\"#fff\" stroke-width=\"%.1f\"><rect x=\"%.1f\" y=\"%.1f\" "
                 "width=\"%.1f\" height=\"%.1f\" fill=\"" END_COLOUR "\"/><circle cx=\"%.1f\" "
                 "cy=\"%.1f\" r=\"%.1f\" fill=\"" START_COLOUR "\"/></g>\n",
                 radius / 6, end_x - half, end_y - half, 2 * half, 2 * half, start_x, start_y,
                 radius);
}

static void draw_steps(Printer *printer, const Sheet *sheet, const Picture *picture)
{
    static const uint32_t font_sizes[] = {[1] = 11, 11, 10, 8};
    print_format(printer, "<g font-size=\"%u\" text-anchor=\"middle\">\n",
                 font_sizes[count_digits(sheet->board.length)]);
    for (uint32_t step = 0; step < picture->length; step++) {
        uint32_t x = x_of(picture->path[step]), y = y_of(picture->path[step]);
        bool marked = step == 0 || step == picture->length - 1;
        if (!marked)
            print_format(printer, "<circle cx=\"%u\" cy=\"%u\" r=\"%u\" fill=\"#fff\"/>", x, y,
                         disc_radius(sheet));
        print_format(printer, "<text x=\"%u\" y=\"%u\"%s>%u</text>\n", x, y + 4,
                     marked ? " fill=\"#fff\"" : "", step + 1);
    }
    print_text(printer, "</g>\n");
}

static bool has_chess_labels(const Sheet *sheet)
{
    return sheet->board.cols <= CHESS_FILES && sheet->cell >= CELL_FOR_NUMBERS;
}

/* Chess letters and ranks where they exist, else columns and rows, thinned out to fit. */
static void draw_coordinates(Printer *printer, const Sheet *sheet)
{
    Board board = sheet->board;
    bool chess = has_chess_labels(sheet);
    uint32_t every = 1;
    while (every * sheet->cell < CELL_FOR_NUMBERS)
        every *= count_digits(every) == count_digits(every * 5) ? 5 : 2;
    print_text(printer, "<g font-size=\"10\" fill=\"#6b6253\" text-anchor=\"middle\">\n");
    for (uint32_t col = every; col <= board.cols; col += every) {
        print_format(printer, "<text x=\"%.1f\" y=\"-6\">", (col - 0.5) * sheet->cell);
        if (chess)
            print_char(printer, chess_letter(square_at(0, col - 1)));
        else
            print_number(printer, col);
        print_text(printer, "</text>\n");
    }
    for (uint32_t row = every; row <= board.rows; row += every)
        print_format(printer, "<text x=\"-15\" y=\"%.1f\">%u</text>\n",
                     (row - 0.5) * sheet->cell + 4,
                     chess ? chess_rank(board, square_at(row - 1, 0)) : row);
    print_text(printer, "</g>\n");
}

static void draw_label(Printer *printer, const Sheet *sheet, double x, double y, const char *word,
                       Square square)
{
    print_format(printer, "<text x=\"%.0f\" y=\"%.0f\" font-size=\"11\">%s ", x + 9, y + 4, word);
    if (has_chess_labels(sheet))
        print_separated(printer, chess_letter(square), chess_rank(sheet->board, square));
    else
        print_number(printer, number_of(sheet->board, square));
    print_text(printer, "</text>\n");
}

static void draw_caption(Printer *printer, const Sheet *sheet, Square start, Square end)
{
    double y = sheet->cell * sheet->board.rows + CAPTION_HEIGHT - 6;
    double start_x = 5, end_x = 60 + 7 * count_digits(board_area(sheet->board));
    draw_marks(printer, 5, start_x, y, end_x, y);
    draw_label(printer, sheet, start_x, y, "from", start);
    draw_label(printer, sheet, end_x, y, "to", end);
}

/* Under the caption, broken at spaces. */
static void draw_note(Printer *printer, const Sheet *sheet, const char *note)
{
    uint32_t y = sheet->cell * sheet->board.rows + CAPTION_HEIGHT,
             room = letters_in_note_line(sheet);
    while (*note) {
        size_t length = strnlen(note, room);
        while (note[length] && note[length] != ' ' && length > 1)
            length--;
        print_format(printer, "<text y=\"%u\" font-size=\"12\" fill=\"" FAULT_COLOUR "\">",
                     y += NOTE_HEIGHT);
        print_xml(printer, note, length);
        print_text(printer, "</text>\n");
        note += length + (note[length] == ' ');
    }
}

/* Above the board and its coordinates. A long path keeps its end, which tells files apart. */
static void draw_file_name(Printer *printer, const Sheet *sheet, const char *name)
{
    size_t length = strlen(name), room = letters_in_note_line(sheet);
    const char *shown = length > room ? name + length - room + 1 : name;
    while ((*shown & 0xC0) == 0x80) /* the middle of a character */
        shown++;
    print_format(printer, "<text class=\"file\" y=\"-%u\" font-size=\"12\">%s", sheet->margin - 4,
                 shown > name ? "&#8230;" : "");
    print_xml(printer, shown, strlen(shown));
    print_text(printer, "</text>\n");
}

static void draw_marked_path(Printer *printer, const Sheet *sheet, uint32_t place,
                             const Picture *picture, double radius)
{
    Square start = picture->path[0], end = picture->path[picture->length - 1];
    draw_path(printer, sheet, place, picture);
    if (sheet->animated)
        animation_draw_trail(printer, picture, stroke_width(sheet));
    if (picture->culprit != NO_SQUARE)
        draw_dashes(printer, end, picture->culprit, FAULT_COLOUR, 2 * stroke_width(sheet));
    draw_marks(printer, radius, x_of(start), y_of(start), x_of(end), y_of(end));
    if (sheet->cell >= CELL_FOR_NUMBERS)
        draw_steps(printer, sheet, picture);
    if (sheet->animated)
        animation_draw_knight(printer, picture);
}

void svg_draw(Printer *printer, const Sheet *sheet, uint32_t place, const Picture *picture)
{
    Board board = sheet->board;
    print_format(printer, "<g transform=\"translate(%u %u)\">\n",
                 place % sheet->across * sheet->tile_width + sheet->margin,
                 place / sheet->across * sheet->tile_height + sheet->margin + sheet->label_height);
    if (picture->label)
        draw_file_name(printer, sheet, picture->label);
    if (sheet->count == 1)
        draw_coordinates(printer, sheet);
    if (picture->length > 0)
        draw_caption(printer, sheet, picture->path[0], picture->path[picture->length - 1]);
    if (picture->note)
        draw_note(printer, sheet, picture->note);
    print_format(printer,
                 "<g transform=\"scale(%g)\">\n"
                 "<rect width=\"%u\" height=\"%u\" fill=\"url(#squares)\"/>%s\n",
                 1 / units_in_pixel(sheet), board.cols * UNIT, board.rows * UNIT,
                 board.holes ? "<use href=\"#holes\"/>" : "");
    /* The marks hold a number, or else stay a few pixels wide however small the squares get. */
    double radius =
        fmax(disc_radius(sheet) + 3, (sheet->count == 1 ? 8 : 5) * units_in_pixel(sheet));
    if (picture->length > 0)
        draw_marked_path(printer, sheet, place, picture, radius);
    if (picture->culprit != NO_SQUARE)
        print_format(printer,
                     "<circle class=\"fault\" cx=\"%u\" cy=\"%u\" r=\"%.1f\" fill=\"none\" "
                     "stroke=\"" FAULT_COLOUR "\" stroke-width=\"%.1f\"/>\n",
                     x_of(picture->culprit), y_of(picture->culprit), 1.5 * radius, radius / 3);
    print_text(printer, "</g></g>\n");
}

void svg_end(Printer *printer)
{
    print_text(printer, "</svg>\n");
}
