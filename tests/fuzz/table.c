/* The table reader. Each input is tried as it is, and again with its checksums put right. */
#include "fuzz.h"

#include "base/memory.h"
#include "board/tour.h"
#include "pipeline/verify.h"
#include "table/codec.h"
#include "table/probe.h"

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

/* Whatever comes out is a tour, and a table that verifies answers every start that it says it does.
 */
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

static void try_table(uint8_t *bytes, size_t size)
{
    FILE *file = fmemopen(bytes, size, "r");
    Table table;
    Failure failure;
    if (table_open(&table, file, &failure)) {
        probe_some(&table);
        table_close(&table);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    uint8_t *bytes = memcpy(allocate(size, 1), data, size);
    try_table(bytes, size);
    if (size >= HEADER_SIZE) {
        repair(bytes, size);
        try_table(bytes, size);
    }
    free(bytes);
    return 0;
}
