/* The table reader. Each input is tried as it is, and again with its checksums put right. */
#include "fuzz.h"

#include "base/memory.h"
#include "board/existence.h"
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
    put_word(bytes + AT_HEADER_CRC, checksum(bytes, AT_HEADER_CRC));
    size_t end = HEADER_SIZE, blocks = 0;
    for (; end + blocks * ENTRY_SIZE + WORD < size; blocks++)
        end += WORD + (size_t)get_word(bytes + end);
    if (end + blocks * ENTRY_SIZE + WORD != size)
        return;
    uint8_t *block = bytes + HEADER_SIZE, *entry = bytes + end;
    for (; blocks > 0; blocks--, block += WORD + get_word(block), entry += ENTRY_SIZE) {
        put_word(entry, get_word(block));
        put_word(entry + WORD, checksum(block + WORD, get_word(block)));
    }
    put_word(entry, checksum(bytes + end, size - WORD - end));
}

/* Whatever comes out is a tour, and a table that verifies answers every start. */
static void probe_some(const Table *table)
{
    Board board = table->layout.board;
    Failure failure;
    bool verified = verify_table(table, NULL, &failure);
    Probe *probe = probe_new(table);
    for (uint32_t index = 0; index < board_squares(board); index += 1 + board_squares(board) / 16) {
        Square start = square_of(board, index);
        if (why_no_tour(board, start))
            continue;
        const Square *tour = probe_tour(probe, start, &failure);
        if (tour ? tour_check(board, tour, (Demand){start, false}).kind != FAULT_NONE : verified)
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
