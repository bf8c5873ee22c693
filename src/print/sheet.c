#include "print/sheet.h"

#include "base/numbers.h"

#include <math.h>

enum {
    /* A single board fills a screen at most, and has a margin for its coordinates. */
    PICTURE_AREA = 2'500'000,
    PICTURE_CELL = 48,
    PICTURE_MARGIN = 30,
    THUMBNAIL_AREA = 160 * 160,
    THUMBNAIL_CELL = 20,
    THUMBNAIL_MARGIN = 10,
    CAPTION_WIDTH = 160,
    NOTE_WIDTH = 300,
    LONGEST_WORD = 16, /* of a note, which a line may lose by breaking before it */

    MAX_PIXELS = 32767,     /* along a side, in cairo and so in librsvg */
    MAX_SQUARES = 1 << 24,  /* in all: 120 MB of text */
    MAX_ANIMATED = 1 << 14, /* a browser draws the path anew for each frame */
};

/* Returns whether it would load. */
static bool arrange(Sheet *sheet, Board board, uint32_t boards, Contents contents)
{
    size_t note_length = contents.note_length;
    bool single = boards == 1;
    uint32_t cell =
        (uint32_t)sqrt((double)(single ? PICTURE_AREA : THUMBNAIL_AREA) / board_area(board));
    cell = lesser(cell, single ? PICTURE_CELL : THUMBNAIL_CELL);
    cell = greater(1, lesser(cell, MAX_PIXELS / 2 / greater(board.rows, board.cols)));
    *sheet =
        (Sheet){board, boards, .cell = cell, .margin = single ? PICTURE_MARGIN : THUMBNAIL_MARGIN};
    sheet->tile_width =
        greater(cell * board.cols, note_length ? NOTE_WIDTH : CAPTION_WIDTH) + 2 * sheet->margin;
    uint32_t note_lines =
        groups_of(letters_in_note_line(sheet) - LONGEST_WORD, (uint32_t)note_length);
    sheet->label_height = contents.labelled ? NOTE_HEIGHT : 0;
    sheet->tile_height = sheet->label_height + cell * board.rows + 2 * sheet->margin +
                         CAPTION_HEIGHT + note_lines * NOTE_HEIGHT;
    /* A whole table is laid out like its board; anything else about square. */
    bool whole_table =
        boards == board_area(board) && board.cols <= 2 * board.rows && board.rows <= 2 * board.cols;
    double across = ceil(sqrt((double)boards * sheet->tile_height / sheet->tile_width));
    sheet->across = whole_table ? board.cols : lesser((uint32_t)across, boards);
    sheet->width = sheet->across * sheet->tile_width;
    sheet->height = groups_of(sheet->across, boards) * sheet->tile_height;
    return (uint64_t)boards * board.length <= MAX_SQUARES &&
           greater(sheet->width, sheet->height) <= MAX_PIXELS;
}

bool sheet_lay_out(Sheet *sheet, Board board, Contents contents, bool animated, Failure *failure)
{
    uint64_t count = contents.count;
    assert(count > 0);
    if (animated && (count > MAX_ANIMATED || count * board.length > MAX_ANIMATED))
        return FAIL(failure, FAILED_TROUBLE,
                    "an animation has at most %d squares in all; draw it still, or fewer tours",
                    MAX_ANIMATED);
    uint32_t boards = count > MAX_BOARDS ? MAX_BOARDS : (uint32_t)count;
    while (!arrange(sheet, board, boards, contents)) /* one board always does */
        boards--;
    sheet->animated = animated;
    return boards == count ||
           FAIL(failure, FAILED_TROUBLE,
                "a picture of so many tours would not load; ask for at most %u of this board",
                boards);
}
