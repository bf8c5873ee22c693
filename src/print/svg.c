#include "print/svg.h"

#include "board/tour.h"
#include "read/names.h"

#include <math.h>

/* A board is drawn in units of its own, and then scaled to pixels. */
enum { UNIT = 40 };

enum { /* pixels */
       LARGEST_CELL = 48,
       CELL_FOR_NUMBERS = 28,
       CELL_FOR_ARROWS = 12,
       PICTURE_AREA = 2500000,
       THUMBNAIL_AREA = 160 * 160,
       LONGEST_SIDE = 16384, /* half of what common renderers take */
       CAPTION_WIDTH = 160,
       CAPTION_HEIGHT = 22
};

/* The path is drawn in this many shades. It also keeps each attribute below libxml2's 10 MB. */
enum { SHADES = 32 };

#define INK "#26221c"
#define START_COLOUR "#11803d"
#define END_COLOUR "#c62828"

static Sheet lay_out(Board board, uint32_t count)
{
    double area = count == 1 ? PICTURE_AREA : THUMBNAIL_AREA;
    double cell = fmin(sqrt(area / board_squares(board)), count == 1 ? LARGEST_CELL : 20);
    cell = fmin(fmax(cell, 1), LONGEST_SIDE / fmax(board.rows, board.cols));
    Sheet sheet = {board, .labelled = count == 1, .cell = floor(cell),
                   .margin = count == 1 ? 30 : 10};
    sheet.tile_width = (uint32_t)fmax(sheet.cell * board.cols, CAPTION_WIDTH) + 2 * sheet.margin;
    sheet.tile_height = (uint32_t)sheet.cell * board.rows + 2 * sheet.margin + CAPTION_HEIGHT;
    /* A whole table is laid out like its board; anything else about square. */
    double across = sqrt((double)count * sheet.tile_height / sheet.tile_width);
    bool whole_table = count == board_squares(board) && board.cols <= 2 * board.rows &&
                       board.rows <= 2 * board.cols;
    sheet.across = whole_table ? board.cols : (uint32_t)fmin(ceil(across), count);
    return sheet;
}

Sheet svg_begin(Printer *printer, Board board, uint32_t count)
{
    Sheet sheet = lay_out(board, count);
    uint32_t width = sheet.across * sheet.tile_width;
    uint32_t height = ((count - 1) / sheet.across + 1) * sheet.tile_height;
    print_format(printer,
                 "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%u\" height=\"%u\" "
                 "viewBox=\"0 0 %u %u\" font-family=\"sans-serif\" fill=\"" INK "\">\n"
                 "<title>Knight's tour%s on %ux%u</title>\n",
                 width, height, width, height, count == 1 ? "" : "s", board.rows, board.cols);
    /* The bottom left square is dark, as in chess. */
    print_format(printer,
                 "<defs><pattern id=\"squares\" x=\"%d\" width=\"80\" height=\"80\" "
                 "patternUnits=\"userSpaceOnUse\"><path d=\"M0 0h80v80H0z\" fill=\"#f6eedd\"/>"
                 "<path d=\"M0 0h40v80h40V40H0z\" fill=\"#dcc8a2\"/></pattern></defs>\n",
                 board.rows % 2 ? 0 : UNIT);
    /* Paper of its own keeps the picture legible on any page. */
    print_format(printer, "<rect width=\"%u\" height=\"%u\" rx=\"6\" fill=\"#fffdf8\"/>\n", width,
                 height);
    return sheet;
}

static uint32_t x_of(Square square)
{
    return col_of(square) * UNIT + UNIT / 2;
}

static uint32_t y_of(Square square)
{
    return row_of(square) * UNIT + UNIT / 2;
}

static void print_offset(Printer *printer, int32_t offset)
{
    print_separated(printer, offset < 0 ? '-' : ' ', (uint32_t)(offset < 0 ? -offset : offset));
}

static void print_point(Printer *printer, int32_t x, int32_t y)
{
    print_offset(printer, x);
    print_offset(printer, y);
}

/* An arrowhead past the middle of each move, as crossing moves share their middles. */
static void draw_arrows(Printer *printer, const Square *from, const Square *last)
{
    print_text(printer, "<path d=\"");
    for (; from < last; from++) {
        int32_t right = cols_between(from[0], from[1]), down = rows_between(from[0], from[1]);
        print_char(printer, 'M');
        print_point(printer, (int32_t)x_of(*from) + 29 * right, (int32_t)y_of(*from) + 29 * down);
        print_char(printer, 'l');
        print_point(printer, -5 * right - 2 * down, -5 * down + 2 * right);
        print_point(printer, 4 * down, -4 * right);
        print_char(printer, 'z');
    }
    print_text(printer, "\" stroke=\"none\"/>");
}

static void draw_moves(Printer *printer, const Square *from, const Square *last)
{
    print_format(printer, "<path fill=\"none\" d=\"M%u %ul", x_of(*from), y_of(*from));
    for (; from < last; from++)
        print_point(printer, UNIT * cols_between(from[0], from[1]),
                    UNIT * rows_between(from[0], from[1]));
    print_text(printer, "\"/>");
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

static void draw_path(Printer *printer, const Sheet *sheet, const Square *tour)
{
    uint32_t moves = board_squares(sheet->board) - 1;
    print_format(printer, "<g stroke-width=\"%.1f\" stroke-linejoin=\"round\">\n",
                 fmin(fmax(2, 1.2 * UNIT / sheet->cell), 9));
    if (tour_is_closed(sheet->board, tour))
        print_format(printer,
                     "<path d=\"M%u %uL%u %u\" stroke=\"" INK "\" stroke-dasharray=\"4 5\"/>\n",
                     x_of(tour[moves]), y_of(tour[moves]), x_of(tour[0]), y_of(tour[0]));
    for (uint32_t shade = 0; shade < SHADES; shade++) {
        const Square *from = tour + moves * shade / SHADES;
        const Square *last = tour + moves * (shade + 1) / SHADES;
        if (from == last)
            continue;
        uint32_t colour = shade_colour(shade);
        print_format(printer, "<g stroke=\"#%06x\" fill=\"#%06x\">", colour, colour);
        draw_moves(printer, from, last);
        if (sheet->cell >= CELL_FOR_ARROWS)
            draw_arrows(printer, from, last);
        print_text(printer, "</g>\n");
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

static void draw_steps(Printer *printer, Board board, const Square *tour)
{
    uint32_t squares = board_squares(board), digits = count_digits(squares);
    print_format(printer, "<g font-size=\"%u\" text-anchor=\"middle\">\n",
                 digits < 3 ? 12 : 22 - 3 * digits);
    for (uint32_t step = 0; step < squares; step++) {
        uint32_t x = x_of(tour[step]), y = y_of(tour[step]);
        bool marked = step == 0 || step == squares - 1;
        if (!marked)
            print_format(printer, "<circle cx=\"%u\" cy=\"%u\" r=\"%u\" fill=\"#fff\"/>", x, y,
                         digits < 3 ? 10 : 13);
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
        print_number(printer, index_of(sheet->board, square) + 1);
    print_text(printer, "</text>\n");
}

static void draw_caption(Printer *printer, const Sheet *sheet, Square start, Square end)
{
    double y = sheet->cell * sheet->board.rows + CAPTION_HEIGHT - 6;
    double start_x = 5, end_x = 60 + 7 * count_digits(board_squares(sheet->board));
    draw_marks(printer, 5, start_x, y, end_x, y);
    draw_label(printer, sheet, start_x, y, "from", start);
    draw_label(printer, sheet, end_x, y, "to", end);
}

void svg_draw(Printer *printer, const Sheet *sheet, uint32_t place, const Square *tour)
{
    Board board = sheet->board;
    Square start = tour[0], end = tour[board_squares(board) - 1];
    print_format(printer, "<g transform=\"translate(%u %u)\">\n",
                 place % sheet->across * sheet->tile_width + sheet->margin,
                 place / sheet->across * sheet->tile_height + sheet->margin);
    if (sheet->labelled)
        draw_coordinates(printer, sheet);
    draw_caption(printer, sheet, start, end);
    print_format(printer,
                 "<g transform=\"scale(%g)\">\n"
                 "<rect width=\"%u\" height=\"%u\" fill=\"url(#squares)\"/>\n",
                 sheet->cell / UNIT, board.cols * UNIT, board.rows * UNIT);
    draw_path(printer, sheet, tour);
    draw_marks(printer, fmax(15, (sheet->labelled ? 8 : 5) * UNIT / sheet->cell), x_of(start),
               y_of(start), x_of(end), y_of(end));
    if (sheet->cell >= CELL_FOR_NUMBERS)
        draw_steps(printer, board, tour);
    print_text(printer, "</g></g>\n");
}

void svg_end(Printer *printer)
{
    print_text(printer, "</svg>\n");
}
