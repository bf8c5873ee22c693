/* Writes a table that ktour itself would not, with right checksums, to standard output.
 * Usage: forge KIND BOARD, where KIND is
 *   illegal  the last tour has a wrong turn
 *   other    legal tours, but not the ones that precompute finds; needs a closed tour */
#include "base/memory.h"
#include "read/names.h"
#include "search/search.h"
#include "table/turns.h"
#include "table/writer.h"

#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv)
{
    Board board;
    Layout layout;
    Failure failure;
    if (argc != 3 || !parse_board(argv[2], &board, &failure) ||
        !layout_plan(&layout, board, false, &failure))
        return 2;
    bool other = strcmp(argv[1], "other") == 0, found = true;
    size_t size = packed_size(board);
    uint8_t *packed = allocate(layout.tours, size);
    Square *tour = allocate(board_squares(board), sizeof *tour);
    Search *search = search_new(board);
    for (uint32_t i = 0; found && i < layout.tours; i++) {
        found = search_tours(search, &layout.starts[i], 1, other, tour, &failure);
        turns_pack(board, tour, packed + i * size);
    }
    if (!other)
        packed[layout.tours * size - 2] ^= 1;

    Writer writer = writer_begin(stdout, &layout, SEARCH_BATCH);
    Deflater *deflater = deflater_new(&layout, writer.blocking.per_block * size);
    /* Last block first, which also tries the writer's queue. */
    for (uint32_t block = block_count(writer.blocking); block-- > 0;)
        writer_add(&writer, block,
                   deflate_block(deflater, packed + block * size * writer.blocking.per_block,
                                 tours_in_block(writer.blocking, block) * size));
    writer_end(&writer);
    deflater_free(deflater);
    search_free(search);
    layout_free(&layout);
    free(tour);
    free(packed);
    return !found || fflush(stdout) != 0;
}
