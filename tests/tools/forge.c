/* Writes a full table that ktour itself would not, with right checksums, to standard output.
 * Usage: forge KIND BOARD [HOLES], where KIND is
 *   illegal  the last tour has a wrong turn
 *   middle   a tour in the middle has
 *   other    legal tours, but not the ones that precompute finds; needs a closed tour
 *   hiding   the last start is said to have no tour; needs holes
 *   open     a compact table whose cycle is an open tour
 *   ending   a table for tours that end on square 1, which end elsewhere
 *   padded   a byte follows each block's deflate stream */
#include "base/xalloc.h"
#include "read/names.h"
#include "search/search.h"
#include "table/turns.h"
#include "table/writer.h"

#include <stdlib.h>
#include <string.h>

static const char *kind;

static bool is(const char *name)
{
    return strcmp(kind, name) == 0;
}

static void search_slots(Layout *layout, uint8_t *packed)
{
    Board board = layout->board;
    Square *tour = allocate(board.length, sizeof *tour);
    Search *search = search_new(board, 0, STEPS_FOR_EFFORT);
    for (uint32_t slot = 0; slot < layout->slots; slot++) {
        Request request =
            request_for(board, layout->starts[slot], (Demands){NO_SQUARE, .closed = is("other")});
        Failure failure;
        layout->filled[slot] = search_tour(search, &request, tour, &failure);
        if (layout->filled[slot])
            turns_pack(board, tour, packed + slot * packed_size(board));
    }
    search_free(search);
    free(tour);
}

static bool write_table(const Layout *layout, const uint8_t *packed)
{
    Writer writer = writer_begin(stdout, layout, SEARCH_BATCH);
    size_t size = packed_size(layout->board), room = writer.blocking.per_block * size;
    Deflater *deflater = deflater_new(layout, room);
    /* Last block first, which also tries the writer's queue. */
    for (uint32_t block = block_count(writer.blocking); block-- > 0;) {
        Deflated deflated = deflate_block(deflater, packed + block * room,
                                          tours_in_block(writer.blocking, block) * size);
        deflated.size += is("padded");
        deflated.crc = checksum(deflated.bytes, deflated.size);
        writer_add(&writer, block, deflated, nullptr);
    }
    deflater_free(deflater);
    return writer_end(&writer, nullptr) && fflush(stdout) == 0;
}

int main(int argc, char **argv)
{
    Board board;
    Layout layout;
    if (argc < 3 || !parse_board_size(argv[2], &board, nullptr) ||
        (argc > 3 && !parse_holes(argv[3], &board, nullptr)))
        return 2;
    kind = argv[1];
    Demands demands = {.end = is("ending") ? square_at(0, 0) : NO_SQUARE};
    if (!layout_plan(&layout, board, demands, is("open") ? LAYOUT_CYCLE : LAYOUT_FULL, nullptr))
        return 2;
    layout_store(&layout, layout.slots);
    size_t size = packed_size(board);
    uint8_t *packed = allocate(layout.slots, size);
    search_slots(&layout, packed);
    if (is("illegal") || is("middle"))
        packed[(is("middle") ? layout.slots / 2 : layout.slots) * size - 2] ^= 1;
    layout.filled[layout.slots - 1] &= !is("hiding");
    bool written = write_table(&layout, packed);
    layout_free(&layout);
    board_free(board);
    free(packed);
    return !written;
}
