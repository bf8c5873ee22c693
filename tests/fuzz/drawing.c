/* The reader of drawings. The first byte picks the squares. What it reads, it reads again when
 * clean. */
#include "fuzz.h"

#include "base/xalloc.h"
#include "read/drawing.h"
#include "read/stream.h"

#include <stdlib.h>
#include <string.h>

static void read_clean_again(Board board)
{
    size_t size = (size_t)board.rows * (board.cols + 1);
    char *text = memset(allocate(size, 1), '\n', size);
    for (Square at = 0; in_bounds(board, at); at = square_after(board, at))
        text[index_of(board, at) + row_of(at)] = on_board(board, at) ? '.' : '#';
    FILE *file = fmemopen(text, size, "r");
    Stream stream;
    Board again;
    Failure failure;
    if (!read_drawing(stream_begin(&stream, file), nullptr, &again, &failure) ||
        again.rows != board.rows || again.cols != board.cols || again.length != board.length ||
        (board.holes && memcmp(again.holes, board.holes, board_area(board)) != 0))
        abort();
    board_free(again);
    fclose(file);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const squares[] = {nullptr, "01", ".", "\xE2\x96\xA1,"};
    if (size < 2)
        return 0;
    char *text = memcpy(allocate(size - 1, 1), data + 1, size - 1);
    FILE *file = fmemopen(text, size - 1, "r");
    Stream stream;
    Board board;
    Failure failure;
    if (read_drawing(stream_begin(&stream, file), squares[data[0] % 4], &board, &failure))
        read_clean_again(board);
    stream_end(&stream);
    board_free(board);
    fclose(file);
    free(text);
    return 0;
}
