/* The table reader. Each input is tried as it is, and again with its checksums put right. */
#include "fuzz.h"

#include "base/xalloc.h"
#include "board/tour.h"
#include "pipeline/compact.h"
#include "pipeline/verify.h"
#include "table/forest.h"
#include "table/inflate.h"

#include <stdlib.h>
#include <string.h>

/* Follows the blocks' size words, and rewrites the index that seems to come after them. */
static void repair(uint8_t *bytes, size_t size)
{
    memcpy(bytes, TABLE_MAGIC, MAGIC_SIZE);
    seal(bytes, HEADER_SIZE);
    size_t first = HEADER_SIZE, blocks = 0;
    if (get_word(bytes + AT_VERSION) > PLAIN_VERSION && size >= HEADER_SIZE + AT_HOLES) {
        Board board = rectangle(get_word(bytes + AT_ROWS), get_word(bytes + AT_COLS));
        first += terms_size(board, get_word(bytes + HEADER_SIZE + AT_HOLE_COUNT) > 0);
        if (first > size)
            return;
        seal(bytes + HEADER_SIZE, first - HEADER_SIZE);
    }
    if (get_word(bytes + AT_VERSION) >= LINKS_VERSION && first + COUNTS_SIZE <= size) {
        seal(bytes + first, COUNTS_SIZE);
        first += COUNTS_SIZE;
    }
    size_t end = first;
    for (; end + WORD < size &&
           end + WORD + get_word(bytes + end) + (blocks + 1) * ENTRY_SIZE + WORD <= size;
         blocks++)
        end += WORD + (size_t)get_word(bytes + end);
    if (blocks == 0)
        return;
    for (uint8_t *block = bytes + first, *entry = bytes + end; blocks > 0;
         blocks--, block += WORD + get_word(block), entry += ENTRY_SIZE) {
        put_word(entry, get_word(block));
        put_word(entry + WORD, checksum(block + WORD, get_word(block)));
    }
    seal(bytes + end, size - end);
}

/* Whatever comes out is a tour, and a table that verifies answers each start that it claims. */
static void probe_some(const Table *table)
{
    const Layout *layout = &table->layout;
    Board board = layout->board;
    Failure failure;
    bool verified = verify_table(&(Team){.most_steps = 100000}, table, false, &failure);
    Probe *probe = probe_new(table);
    for (uint32_t index = 0; index < board_area(board); index += 1 + board_area(board) / 16) {
        Request request = request_for(board, square_of(board, index), layout->demands);
        if (!layout_answers(layout, request.start))
            continue;
        const Square *tour = probe_tour(probe, request.start, &failure);
        if (tour ? tour_check(&request, tour).kind != FAULT_NONE : verified)
            abort();
    }
    probe_free(probe);
}

/* A change to deflated bytes mostly spoils the whole block. So a sound table is also written again,
 * with links that the input's last bytes have changed. */
static void try_other_links(const Table *table, const uint8_t *noise, size_t size)
{
    Layout layout = table->layout;
    Forest forest;
    Failure failure;
    if (forest_read(&forest, table, &failure)) {
        Compact compact = {allocate(layout.stored, sizeof(WholeTour)), forest.links,
                           .count = layout.stored};
        Probe *probe = probe_new(table);
        for (uint32_t index = 0; index < layout.stored; index++) {
            const Square *tour = probe_stored(probe, index, &failure);
            compact.tours[index].packed = allocate(packed_size(layout.board), 1);
            if (tour)
                turns_pack(layout.board, tour, compact.tours[index].packed);
        }
        probe_free(probe);
        for (; size >= 3; size -= 3, noise += 3)
            forest.links[noise[0] % layout.links] = (Link){noise[1], noise[2]};
        char *bytes = nullptr;
        uint64_t written = 0;
        FILE *file = open_memstream(&bytes, &size);
        compact_write(&(Team){.threads = 1}, &layout, &compact, file, &written, &failure);
        fclose(file);
        Table changed;
        if (table_open(&changed, fmemopen(bytes, size, "r"), &failure)) {
            probe_some(&changed);
            table_close(&changed);
        }
        free(bytes);
        compact.links = nullptr; /* they are the forest's */
        compact_free(&compact);
    }
    forest_free(&forest);
}

static void try_table(uint8_t *bytes, size_t size, const uint8_t *noise, size_t noise_size)
{
    FILE *file = fmemopen(bytes, size, "r");
    Table table;
    Failure failure;
    if (table_open(&table, file, &failure)) {
        probe_some(&table);
        if (table.layout.links > 0 && noise_size > 0)
            try_other_links(&table, noise, noise_size);
        table_close(&table);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    uint8_t *bytes = memcpy(allocate(size, 1), data, size);
    try_table(bytes, size, nullptr, 0);
    for (size_t noise = 3; noise <= 9 && noise < size; noise += 3)
        try_table(bytes, size - noise, data + size - noise, noise);
    if (size >= HEADER_SIZE) {
        repair(bytes, size);
        try_table(bytes, size, nullptr, 0);
    }
    free(bytes);
    return 0;
}
