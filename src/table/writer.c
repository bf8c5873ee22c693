#include "table/writer.h"

#include "base/xalloc.h"
#include "table/turns.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>

/* A lookup inflates one block: a third of a millisecond at this size. */
enum { BLOCK_BYTES = 1 << 16 };

/* A smaller table still has so many blocks, for its threads to deflate, unless they would be too
 * short to deflate well. */
enum { LEAST_BLOCKS = 8, LEAST_BLOCK_BYTES = 1 << 14 };

enum { ADVICE_BYTES = 1 << 20 };

static void write_bytes(Writer *writer, const uint8_t *bytes, size_t size)
{
    if (!writer->error && fwrite(bytes, 1, size, writer->file) != size)
        writer->error = errno ? errno : EIO;
    writer->size += size;
#ifdef POSIX_FADV_DONTNEED
    /* The advice starts the disk on these bytes while the search goes on, and not at the end. */
    if (writer->size - writer->advised >= ADVICE_BYTES) {
        posix_fadvise(fileno(writer->file), (off_t)writer->advised,
                      (off_t)(writer->size - writer->advised), POSIX_FADV_DONTNEED);
        writer->advised = writer->size;
    }
#endif
}

static Blocking choose_blocking(const Layout *layout, uint32_t batch)
{
    size_t batch_size = batch * packed_size(layout->board);
    uint32_t share = (uint32_t)(layout->stored * packed_size(layout->board) / LEAST_BLOCKS);
    uint32_t bytes = lesser(BLOCK_BYTES, greater(LEAST_BLOCK_BYTES, share));
    uint32_t per_block = lesser(layout->stored, batch * (uint32_t)(1 + bytes / (batch_size + 1)));
    assert(is_block_size(per_block, packed_size(layout->board)));
    return blocking_of(layout, per_block);
}

static void write_header(Writer *writer)
{
    const Layout *layout = writer->layout;
    uint8_t header[HEADER_SIZE] = TABLE_MAGIC;
    put_word(header + AT_VERSION, writer->version);
    put_word(header + AT_ROWS, layout->board.rows);
    put_word(header + AT_COLS, layout->board.cols);
    put_word(header + AT_KIND, layout->kind);
    put_word(header + AT_BLOCK_TOURS, writer->blocking.per_block);
    seal(header, sizeof header);
    write_bytes(writer, header, sizeof header);
}

static void write_terms(Writer *writer)
{
    Board board = writer->layout->board;
    Demands demands = writer->layout->demands;
    size_t size = terms_size(board, board.holes);
    uint8_t *terms = allocate(size, 1);
    put_word(terms + AT_END, demands.end == NO_SQUARE ? 0 : number_of(board, demands.end));
    put_word(terms + AT_CLOSED, demands.closed);
    put_word(terms + AT_SEED, demands.seed);
    put_word(terms + AT_HOLE_COUNT, board_area(board) - board.length);
    if (board.holes)
        put_bits(terms + AT_HOLES, board.holes, board_area(board));
    seal(terms, size);
    write_bytes(writer, terms, size);
    free(terms);
}

static void write_counts(Writer *writer)
{
    const Layout *layout = writer->layout;
    uint8_t counts[COUNTS_SIZE];
    put_word(counts + AT_STORED, layout->stored);
    put_word(counts + AT_HELPERS, layout->links - layout->slots);
    seal(counts, sizeof counts);
    write_bytes(writer, counts, sizeof counts);
}

static uint32_t version_for(const Layout *layout)
{
    if (layout->kind == LAYOUT_CLASSES)
        return LINKS_VERSION;
    return is_plain(layout->board, layout->demands) ? PLAIN_VERSION : TERMS_VERSION;
}

Writer writer_begin(FILE *file, const Layout *layout, uint32_t batch)
{
    uint32_t version = version_for(layout);
    Blocking blocking = choose_blocking(layout, batch);
    Writer writer = {file, layout, version, blocking,
                     .index = allocate(index_size(blocking, layout->slots, version), 1)};
    /* One more, which stays null and ends the last run. */
    writer.waiting = allocate(block_count(blocking) + 1, sizeof *writer.waiting);
    write_header(&writer);
    if (version >= TERMS_VERSION)
        write_terms(&writer);
    if (version >= LINKS_VERSION)
        write_counts(&writer);
    return writer;
}

static uint8_t *entry_of(const Writer *writer, uint32_t block)
{
    return writer->index + (size_t)block * ENTRY_SIZE;
}

static bool writes_worked(const Writer *writer, Failure *failure)
{
    return !writer->error || FAIL(failure, FAILED_TROUBLE, "%s", strerror(writer->error));
}

bool writer_add(Writer *writer, uint32_t number, Deflated block, Failure *failure)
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
    return writes_worked(writer, failure);
}

static void write_index(Writer *writer)
{
    const Layout *layout = writer->layout;
    size_t size = index_size(writer->blocking, layout->slots, writer->version);
    uint8_t *bitmap = entry_of(writer, block_count(writer->blocking));
    if (writer->version >= TERMS_VERSION)
        put_bits(bitmap, layout->filled, layout->slots);
    for (uint32_t i = 0; writer->version >= LINKS_VERSION && i < layout->stored; i++)
        put_word(bitmap + bitmap_size(layout->slots) + (size_t)i * WORD, layout->stored_slots[i]);
    seal(writer->index, size);
    write_bytes(writer, writer->index, size);
}

bool writer_end(Writer *writer, Failure *failure)
{
    uint32_t blocks = block_count(writer->blocking);
    if (writer->written == blocks)
        write_index(writer);
    for (uint32_t block = writer->written; block < blocks; block++)
        free(writer->waiting[block]);
    free(writer->waiting);
    free(writer->index);
    return writes_worked(writer, failure) &&
           (writer->written == blocks ||
            FAIL(failure, FAILED_TROUBLE,
                 "internal error: block %u was never made; please report this",
                 writer->written + 1));
}
