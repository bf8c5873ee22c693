#include "table/reader.h"

#include "table/inflate.h"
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
    uint32_t version = table->version = get_word(header + AT_VERSION);
    if (version > FORMAT_VERSION)
        return FAIL(failure, FAILED_WRONG,
                    "format version %u is newer than this ktour, which reads up to %d; upgrade "
                    "ktour, or precompute the table again",
                    version, FORMAT_VERSION);
    if (!is_sealed(header, HEADER_SIZE))
        return FAIL(failure, FAILED_WRONG, "damaged: the header fails its checksum");
    off_t size = fseeko(table->file, 0, SEEK_END) == 0 ? ftello(table->file) : -1;
    table->size = (uint64_t)size;
    return size >= 0 || cannot_read(failure);
}

static bool is_side(uint32_t side)
{
    return side >= 1 && side <= MAX_SIDE;
}

static bool impossible(Failure *failure)
{
    return FAIL(failure, FAILED_WRONG, "damaged: the header describes no possible table");
}

static bool parse_terms(const uint8_t *terms, Board *board, Demands *demands, Failure *failure)
{
    uint32_t end = get_word(terms + AT_END), closed = get_word(terms + AT_CLOSED);
    uint32_t holes = get_word(terms + AT_HOLE_COUNT), area = board_area(*board);
    for (uint32_t index = 0; holes > 0 && index < area; index++)
        if (get_bit(terms + AT_HOLES, index) && !board_punch(board, square_of(*board, index)))
            return no_memory(failure);
    *demands = (Demands){square_numbered(*board, end), closed, get_word(terms + AT_SEED)};
    return (closed <= 1 && holes < area && board->length == area - holes &&
            (end == 0 || (on_board(*board, demands->end) && area <= MAX_SHAPE_AREA))) ||
           impossible(failure);
}

static bool read_terms(Table *table, Board *board, Demands *demands, Failure *failure)
{
    uint8_t holes[WORD];
    if (!read_at(table, HEADER_SIZE + AT_HOLE_COUNT, holes, WORD, failure))
        return false;
    if (get_word(holes) > 0 && board_area(*board) > MAX_SHAPE_AREA)
        return impossible(failure);
    size_t size = terms_size(*board, get_word(holes) > 0);
    uint8_t *terms = calloc(size, 1);
    bool sound =
        (terms || no_memory(failure)) && read_at(table, HEADER_SIZE, terms, size, failure) &&
        (is_sealed(terms, size) ||
         FAIL(failure, FAILED_WRONG, "damaged: the shape and demands fail their checksum")) &&
        parse_terms(terms, board, demands, failure);
    free(terms);
    table->first_block += size;
    return sound;
}

/* Before version 3, every slot is stored. */
static bool read_counts(Table *table, Failure *failure)
{
    Layout *layout = &table->layout;
    uint32_t stored = layout->slots;
    if (table->version >= LINKS_VERSION) {
        uint8_t counts[COUNTS_SIZE];
        if (!read_at(table, table->first_block, counts, sizeof counts, failure))
            return false;
        if (!is_sealed(counts, sizeof counts))
            return FAIL(failure, FAILED_WRONG, "damaged: the counts of tours fail their checksum");
        if (get_word(counts + AT_HELPERS) > MAX_HELPERS)
            return impossible(failure);
        stored = get_word(counts + AT_STORED);
        layout->links = layout->slots + get_word(counts + AT_HELPERS);
        table->first_block += sizeof counts;
    }
    if (stored == 0 || stored > layout->slots || !can_store(layout->board, stored))
        return impossible(failure);
    return layout_store(layout, stored) || no_memory(failure);
}

static bool plan_slots(Table *table, uint32_t kind, Board board, Demands demands, Failure *failure)
{
    if (table->version == PLAIN_VERSION && kind == 1) /* it says only that the table is compact */
        kind = compact_kind(board, demands);
    else if (kind > (table->version == PLAIN_VERSION ? LAYOUT_FULL : LAYOUT_CLASSES))
        return impossible(failure);
    if ((kind == LAYOUT_CYCLE && compact_kind(board, demands) != LAYOUT_CYCLE) ||
        (kind != LAYOUT_CLASSES && table->version >= LINKS_VERSION))
        return impossible(failure);
    return layout_plan(&table->layout, board, demands, (LayoutKind)kind, failure) ||
           (failure->kind != FAILED_MEMORY && impossible(failure));
}

static bool plan_from(Table *table, const uint8_t header[HEADER_SIZE], Failure *failure)
{
    uint32_t rows = get_word(header + AT_ROWS), cols = get_word(header + AT_COLS);
    uint32_t per_block = get_word(header + AT_BLOCK_TOURS);
    if (table->version == 0 || !is_side(rows) || !is_side(cols))
        return impossible(failure);
    Board board = rectangle(rows, cols);
    Demands demands = NO_DEMANDS;
    bool sound = (table->version < TERMS_VERSION || read_terms(table, &board, &demands, failure)) &&
                 (is_block_size(per_block, packed_size(board)) || impossible(failure)) &&
                 plan_slots(table, get_word(header + AT_KIND), board, demands, failure) &&
                 read_counts(table, failure);
    board_free(board);
    table->blocking = blocking_of(&table->layout, per_block);
    return sound;
}

/* Says why there is no sound index at the end, by following the blocks from the front. */
static bool explain_bad_index(const Table *table, Failure *failure)
{
    uint64_t end = table->first_block;
    for (uint32_t block = 0; block < block_count(table->blocking); block++) {
        uint8_t size[WORD];
        if (!read_at(table, end, size, WORD, failure))
            return false;
        end += WORD + (uint64_t)get_word(size);
    }
    end += index_size(table->blocking, table->layout.slots, table->version);
    if (end > table->size)
        return truncated(table, failure);
    if (end < table->size)
        return FAIL(failure, FAILED_WRONG, "trailing bytes: %" PRIu64 " more after the table's end",
                    table->size - end);
    return FAIL(failure, FAILED_WRONG, "damaged: the index fails its checksum or is impossible");
}

/* The end of the index: which slots have a tour, and which of those are stored. */
static bool parse_slots(Layout *layout, uint32_t version, const uint8_t *bytes)
{
    for (uint32_t slot = 0; version >= TERMS_VERSION && slot < layout->slots; slot++)
        layout->filled[slot] = get_bit(bytes, slot);
    for (uint32_t i = 0; version >= LINKS_VERSION && i < layout->stored; i++) {
        uint32_t slot = get_word(bytes + bitmap_size(layout->slots) + (size_t)i * WORD);
        if (slot >= layout->slots || !layout->filled[slot] ||
            (i > 0 && slot <= layout->stored_slots[i - 1]))
            return false;
        layout->stored_slots[i] = slot;
    }
    return layout_tours(layout) > 0;
}

/* True if the entries are sound, and their blocks fill the file exactly. */
static bool parse_index(Table *table, const uint8_t *bytes, size_t size)
{
    if (!is_sealed(bytes, size))
        return false;
    uint64_t offset = table->first_block;
    for (uint32_t block = 0; block < block_count(table->blocking); block++, bytes += ENTRY_SIZE) {
        BlockEntry entry = {offset, get_word(bytes), get_word(bytes + WORD)};
        uint64_t inflated = inflated_size(table->blocking, block);
        if (entry.size > 2 * inflated + 64 || inflated > (uint64_t)entry.size * MAX_EXPANSION)
            return false;
        table->index[block] = entry;
        offset += WORD + entry.size;
    }
    return offset + size == table->size && parse_slots(&table->layout, table->version, bytes);
}

static bool read_index(Table *table, Failure *failure)
{
    size_t size = index_size(table->blocking, table->layout.slots, table->version);
    if (table->first_block + size > table->size)
        return truncated(table, failure);
    table->index = calloc(block_count(table->blocking), sizeof *table->index);
    uint8_t *bytes = calloc(size, 1);
    bool sound = ((table->index && bytes) || no_memory(failure)) &&
                 read_at(table, table->size - size, bytes, size, failure) &&
                 (parse_index(table, bytes, size) || explain_bad_index(table, failure));
    free(bytes);
    return sound;
}

bool table_open(Table *table, FILE *file, Failure *failure)
{
    *table = (Table){.file = file, .first_block = HEADER_SIZE};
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
    if (table->file)
        fclose(table->file); /* it was only read */
    free(table->bytes);
    *table = (Table){};
}

static bool open_frame(const Table *table, uint32_t block, const uint8_t *frame, uint8_t *packed,
                       Failure *failure)
{
    BlockEntry entry = table->index[block];
    Deflated deflated = {frame + WORD, entry.size, entry.crc};
    if (get_word(frame) != entry.size || checksum(deflated.bytes, entry.size) != entry.crc)
        return FAIL(failure, FAILED_WRONG, "damaged: block %u fails its checksum", block + 1);
    return inflate_block(deflated, packed, inflated_size(table->blocking, block), failure) ||
           (failure->kind == FAILED_WRONG &&
            FAIL(failure, FAILED_WRONG, "damaged: block %u %s", block + 1, failure->text));
}

bool table_read_block(const Table *table, uint32_t block, uint8_t *packed, Failure *failure)
{
    size_t size = WORD + (size_t)table->index[block].size;
    uint8_t *frame = calloc(size, 1);
    bool sound = (frame || no_memory(failure)) &&
                 read_at(table, table->index[block].offset, frame, size, failure) &&
                 open_frame(table, block, frame, packed, failure);
    free(frame);
    return sound;
}
