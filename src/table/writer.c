#include "table/writer.h"

#include "board/memory.h"
#include "table/turns.h"

#include <assert.h>
#include <errno.h>
#include <stdlib.h>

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

void writer_add(Writer *writer, Deflated block)
{
    uint8_t *entry = writer->index + (size_t)writer->blocks++ * ENTRY_SIZE;
    put_word(entry, block.size);
    put_word(entry + WORD, block.crc);
    write_bytes(writer, entry, WORD);
    write_bytes(writer, block.bytes, block.size);
}

void writer_end(Writer *writer)
{
    if (writer->blocks == block_count(writer->blocking)) {
        size_t entries = index_size(writer->blocking) - WORD;
        put_word(writer->index + entries, checksum(writer->index, entries));
        write_bytes(writer, writer->index, entries + WORD);
    }
    free(writer->index);
}
