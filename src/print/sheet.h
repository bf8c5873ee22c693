/* Where the boards of a picture go, and how large they are. */
#ifndef KTOUR_SHEET_H
#define KTOUR_SHEET_H

#include "base/failure.h"
#include "board/board.h"

enum { CAPTION_HEIGHT = 22, NOTE_HEIGHT = 15, NOTE_LETTER_WIDTH = 7 };

/* librsvg loads a million elements, and a board takes about a hundred. */
enum { MAX_BOARDS = 8192 };

/* What the boards of a picture need room for. */
typedef struct {
    uint64_t count;
    size_t note_length; /* of the longest note, in letters */
    bool labelled;
} Contents;

/* Lengths are in pixels. */
typedef struct {
    Board board;
    uint32_t count;
    bool animated;
    uint32_t across;                  /* boards side by side */
    uint32_t cell;                    /* the side of a square */
    uint32_t label_height;            /* above each board, or 0 */
    uint32_t margin;                  /* around each board */
    uint32_t tile_width, tile_height; /* a board with its margin and caption */
    uint32_t width, height;
} Sheet;

/* Fails for a picture that common renderers could not load. */
bool sheet_lay_out(Sheet *sheet, Board board, Contents contents, bool animated, Failure *failure);

static inline uint32_t letters_in_note_line(const Sheet *sheet)
{
    return (sheet->tile_width - 2 * sheet->margin) / NOTE_LETTER_WIDTH;
}

#endif
