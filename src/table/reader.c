#include "table/reader.h"

#include "base/memory.h"
#include "table/codec.h"
#include "table/turns.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* No deflate stream expands more than this. */
enum { MAX_EXPANSION = 1032 };

static bool cannot_read(Failure *failure)
{
    const char *cause = errno == ESPIPE ? "a table must be a file, not a pipe" : strerror(errno);
    return FAIL(failure, FAILED_TROUBLE, "%s", cause);
}

static bool truncated(const Table *table, Failure *failure)
{
    return FAIL(failure, FAILED_WRONG, "truncated: the table breaks off after %" PRIu64 " bytes",
                table->size);
}

static bool read_at(const Table *table, uint64_t offset, uint8_t *bytes, size_t size,
                    Failure *failure)
{
    if (offset + size > table->size)
        return truncated(table, failure);
    FILE *file = table->file;
    flockfile(file);
    bool done = fseeko(file, (off_t)offset, SEEK_SET) == 0 && fread(bytes, 1, size, file) == size;
    if (!done)
        done = feof(file) ? truncated(table, failure) : cannot_read(failure);
    funlockfile(file);
    return done;
}

/* Reads the header, and measures the file once it is known to be a table. */
static bool read_header(Table *table, uint8_t header[HEADER_SIZE], Failure *failure)
{
    table->size = fread(header, 1, HEADER_SIZE, table->file);
    if (ferror(table->file))
        return cannot_read(failure);
    if (table->size == 0)
        return FAIL(failure, FAILED_WRONG, "the file is empty; 'ktour precompute' makes a table");
    if (memcmp(header, TABLE_MAGIC, table->size < MAGIC_SIZE ? table->size : MAGIC_SIZE) != 0)
        return FAIL(failure, FAILED_WRONG, "not a ktour table; 'ktour precompute' makes one");
    if (table->size < HEADER_SIZE)
        return truncated(table, failure);
    uint32_t version = get_word(header + AT_VERSION);
    if (version > FORMAT_VERSION)
        return FAIL(failure, FAILED_WRONG,
                    "format version %u is newer than this ktour, which reads version %d; upgrade "
                    "ktour, or precompute the table again",
                    version, FORMAT_VERSION);
    if (get_word(header + AT_HEADER_CRC) != checksum(header, AT_HEADER_CRC))
        return FAIL(failure, FAILED_WRONG, "damaged: the header fails its checksum");
    off_t size = fseeko(table->file, 0, SEEK_END) == 0 ? ftello(table->file) : -1;
    table->size = (uint64_t)size;
    return size >= 0 || cannot_read(failure);
}

static bool is_side(uint32_t side)
{
    return side >= 1 && side <= MAX_SIDE;
}

static bool plan_from(Table *table, const uint8_t header[HEADER_SIZE], Failure *failure)
{
    Board board = {get_word(header + AT_ROWS), get_word(header + AT_COLS)};
    uint32_t compact = get_word(header + AT_COMPACT), per_block = get_word(header + AT_BLOCK_TOURS);
    bool sane = get_word(header + AT_VERSION) > 0 && is_side(board.rows) && is_side(board.cols) &&
                compact <= 1 && is_block_size(per_block, packed_size(board));
    Layout layout;
    if (!sane || !layout_plan(&layout, board, compact, failure))
        return FAIL(failure, FAILED_WRONG, "damaged: the header describes no possible table");
    table->layout = layout; /* only now, as a failed plan must not be freed */
    table->blocking = (Blocking){table->layout.tours, per_block};
    return true;
}

static size_t inflated_size(const Table *table, uint32_t block)
{
    return tours_in_block(table->blocking, block) * packed_size(table->layout.board);
}

/* Says why there is no sound index at the end, by following the blocks from the front. */
static bool explain_bad_index(const Table *table, Failure *failure)
{
    uint64_t end = HEADER_SIZE;
    for (uint32_t block = 0; block < block_count(table->blocking); block++) {
        uint8_t size[WORD];
        if (!read_at(table, end, size, WORD, failure))
            return false;
        end += WORD + (uint64_t)get_word(size);
    }
    end += index_size(table->blocking);
    if (end > table->size)
        return truncated(table, failure);
    if (end < table->size)
        return FAIL(failure, FAILED_WRONG, "trailing bytes: %" PRIu64 " more after the table's end",
                    table->size - end);
    return FAIL(failure, FAILED_WRONG, "damaged: the index fails its checksum or is impossible");
}

/* True if the entries are sound, and their blocks fill the file exactly. */
static bool parse_index(Table *table, const uint8_t *bytes, size_t size)
{
    if (get_word(bytes + size - WORD) != checksum(bytes, size - WORD))
        return false;
    uint64_t offset = HEADER_SIZE;
    for (uint32_t block = 0; block < block_count(table->blocking); block++, bytes += ENTRY_SIZE) {
        BlockEntry entry = {offset, get_word(bytes), get_word(bytes + WORD)};
        uint64_t inflated = inflated_size(table, block);
        if (entry.size > 2 * inflated + 64 || inflated > (uint64_t)entry.size * MAX_EXPANSION)
            return false;
        table->index[block] = entry;
        offset += WORD + entry.size;
    }
    return offset + size == table->size;
}

static bool read_index(Table *table, Failure *failure)
{
    size_t size = index_size(table->blocking);
    if (HEADER_SIZE + size > table->size)
        return truncated(table, failure);
    table->index = allocate(block_count(table->blocking), sizeof *table->index);
    uint8_t *bytes = allocate(size, 1);
    bool sound = read_at(table, table->size - size, bytes, size, failure) &&
                 (parse_index(table, bytes, size) || explain_bad_index(table, failure));
    free(bytes);
    return sound;
}

bool table_open(Table *table, FILE *file, Failure *failure)
{
    *table = (Table){.file = file};
    uint8_t header[HEADER_SIZE];
    if (read_header(table, header, failure) && plan_from(table, header, failure) &&
        read_index(table, failure))
        return true;
    table_close(table);
    return false;
}

void table_close(Table *table)
{
    layout_free(&table->layout);
    free(table->index);
    fclose(table->file); /* it was only read */
}

static bool open_frame(const Table *table, uint32_t block, const uint8_t *frame, uint8_t *packed,
                       Failure *failure)
{
    BlockEntry entry = table->index[block];
    Deflated deflated = {frame + WORD, entry.size, entry.crc};
    if (get_word(frame) != entry.size || checksum(deflated.bytes, entry.size) != entry.crc)
        return FAIL(failure, FAILED_WRONG, "damaged: block %u fails its checksum", block + 1);
    if (!inflate_block(deflated, packed, inflated_size(table, block)))
        return FAIL(failure, FAILED_WRONG, "damaged: block %u does not inflate to its tours",
                    block + 1);
    return true;
}

bool table_read_block(const Table *table, uint32_t block, uint8_t *packed, Failure *failure)
{
    size_t size = WORD + (size_t)table->index[block].size;
    uint8_t *frame = allocate(size, 1);
    bool sound = read_at(table, table->index[block].offset, frame, size, failure) &&
                 open_frame(table, block, frame, packed, failure);
    free(frame);
    return sound;
}
