#include "table/writer.h"

#include "base/memory.h"
#include "table/turns.h"

#include <assert.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* A lookup inflates one block: a third of a millisecond at this size. */
enum { BLOCK_BYTES = 1 << 16 };

static void write_bytes(Writer *writer, const uint8_t *bytes, size_t size)
{
    if (!writer->error && fwrite(bytes, 1, size, writer->file) != size)
        writer->error = errno ? errno : EIO;
    writer->size += size;
}

static Blocking choose_blocking(const Layout *layout, uint32_t batch)
{
    size_t batch_size = batch * packed_size(layout->board);
    uint32_t per_block = batch * (uint32_t)(1 + BLOCK_BYTES / (batch_size + 1));
    Blocking blocking = {layout->tours, per_block < layout->tours ? per_block : layout->tours};
    assert(is_block_size(blocking.per_block, packed_size(layout->board)));
    return blocking;
}

Writer writer_begin(FILE *file, const Layout *layout, uint32_t batch)
{
    Blocking blocking = choose_blocking(layout, batch);
    Writer writer = {file, blocking, .index = allocate(index_size(blocking), 1)};
    /* One more, which stays NULL and ends the last run. */
    writer.waiting = allocate(block_count(blocking) + 1, sizeof *writer.waiting);
    uint8_t header[HEADER_SIZE] = TABLE_MAGIC;
    put_word(header + AT_VERSION, FORMAT_VERSION);
    put_word(header + AT_ROWS, layout->board.rows);
    put_word(header + AT_COLS, layout->board.cols);
    put_word(header + AT_COMPACT, layout->kind != LAYOUT_FULL);
    put_word(header + AT_BLOCK_TOURS, blocking.per_block);
    put_word(header + AT_HEADER_CRC, checksum(header, AT_HEADER_CRC));
    write_bytes(&writer, header, sizeof header);
    return writer;
}

static uint8_t *entry_of(const Writer *writer, uint32_t block)
{
    return writer->index + (size_t)block * ENTRY_SIZE;
}

void writer_add(Writer *writer, uint32_t number, Deflated block)
{
    put_word(entry_of(writer, number), block.size);
    put_word(entry_of(writer, number) + WORD, block.crc);
    writer->waiting[number] = memcpy(allocate_dirty(block.size, 1), block.bytes, block.size);
    for (; writer->waiting[writer->written]; writer->written++) {
        const uint8_t *entry = entry_of(writer, writer->written);
        write_bytes(writer, entry, WORD);
        write_bytes(writer, writer->waiting[writer->written], get_word(entry));
        free(writer->waiting[writer->written]);
    }
}

void writer_end(Writer *writer)
{
    uint32_t blocks = block_count(writer->blocking);
    if (writer->written == blocks) {
        put_word(entry_of(writer, blocks), checksum(writer->index, (size_t)blocks * ENTRY_SIZE));
        write_bytes(writer, writer->index, index_size(writer->blocking));
    }
    for (uint32_t block = writer->written; block < blocks; block++)
        free(writer->waiting[block]);
    free(writer->waiting);
    free(writer->index);
}
