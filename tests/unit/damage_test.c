#include "test.h"

#include "pipeline/verify.h"
#include "table/inflate.h"

#include <string.h>

enum { ROOM = 4096 };

typedef struct {
    uint8_t bytes[2 * ROOM];
    size_t size;
} File;

static const char *const samples[] = {
    "tests/data/v1-full-5x5.bin",   "tests/data/v1-cycle-6x6.bin", "tests/data/v1-classes-7x7.bin",
    "tests/data/v1-blocks-4x7.bin", "tests/data/v2-shape.bin",     "tests/data/v2-cycle.bin",
    "tests/data/v2-end.bin",        "tests/data/v2-classes.bin",   "tests/data/v3-9x9.bin",
    "tests/data/v3-shape.bin",      "tests/data/v3-end.bin"};
enum { SAMPLES = sizeof samples / sizeof *samples };

static File load(const char *path)
{
    File loaded = {};
    FILE *file = fopen(path, "rb");
    if (EXPECT(file != nullptr)) {
        loaded.size = fread(loaded.bytes, 1, ROOM, file);
        fclose(file);
    }
    return loaded;
}

/* Is it refused as a wrong table, with a message that holds `cause`? */
static bool refused(File contents, const char *cause)
{
    FILE *file = fmemopen(contents.bytes, contents.size, "r");
    Table table;
    Failure failure;
    bool sound = table_open(&table, file, &failure);
    if (sound) {
        sound = verify_table(ONE_THREAD, &table, false, &failure);
        table_close(&table);
    }
    return !sound && failure.kind == FAILED_WRONG && strstr(failure.text, cause);
}

static void every_truncation_is_named(void)
{
    for (size_t i = 0; i < SAMPLES; i++) {
        File file = load(samples[i]);
        EXPECT(!refused(file, ""));
        while (--file.size > 0)
            EXPECT(refused(file, "truncated"));
    }
}

static void trailing_bytes_are_named_even_if_they_repeat_the_table(void)
{
    for (size_t i = 0; i < SAMPLES; i++) {
        const File whole = load(samples[i]);
        for (size_t extra = 1; extra <= whole.size; extra++) {
            File file = whole;
            memcpy(file.bytes + file.size, whole.bytes + whole.size - extra, extra);
            file.size += extra;
            EXPECT(refused(file, "trailing bytes"));
        }
    }
}

static void every_flipped_bit_is_refused(void)
{
    for (size_t i = 0; i < SAMPLES; i++) {
        const File whole = load(samples[i]);
        for (size_t bit = 0; bit < 8 * whole.size; bit++) {
            File file = whole;
            file.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
            EXPECT(refused(file, ""));
        }
    }
}

/* A sample whose header says something else, with the right checksum. */
static File declaring(size_t at, uint32_t word)
{
    File file = load(samples[1]);
    put_word(file.bytes + at, word);
    seal(file.bytes, HEADER_SIZE);
    return file;
}

static void declared_sizes_are_bounded_before_use(void)
{
    EXPECT(refused(declaring(AT_ROWS, 0), "no possible table"));
    EXPECT(refused(declaring(AT_ROWS, 2), "no possible table"));
    EXPECT(refused(declaring(AT_COLS, UINT32_MAX), "no possible table"));
    EXPECT(refused(declaring(AT_KIND, 2), "no possible table"));
    EXPECT(refused(declaring(AT_BLOCK_TOURS, 0), "no possible table"));
    EXPECT(refused(declaring(AT_BLOCK_TOURS, UINT32_MAX), "no possible table"));
    EXPECT(refused(declaring(AT_COLS, 8), "does not inflate"));

    File huge = declaring(AT_ROWS, 4096);
    put_word(huge.bytes + AT_COLS, 4096);
    seal(huge.bytes, HEADER_SIZE);
    EXPECT(refused(huge, "impossible"));
}

/* The sample of a shape, with one word of its terms changed and the right checksum. */
static File with_terms(size_t at, uint32_t word)
{
    File file = load("tests/data/v2-shape.bin");
    Board board = rectangle(get_word(file.bytes + AT_ROWS), get_word(file.bytes + AT_COLS));
    put_word(file.bytes + HEADER_SIZE + at, word);
    seal(file.bytes + HEADER_SIZE, terms_size(board, true));
    return file;
}

static void declared_terms_are_checked_before_use(void)
{
    EXPECT(!refused(with_terms(AT_SEED, 9), ""));
    EXPECT(refused(with_terms(AT_END, 26), "no possible table"));
    EXPECT(refused(with_terms(AT_END, 3), "no possible table")); /* a hole */
    EXPECT(refused(with_terms(AT_CLOSED, 2), "no possible table"));
    EXPECT(refused(with_terms(AT_CLOSED, 1), ""));
    EXPECT(refused(with_terms(AT_HOLE_COUNT, 1), "no possible table"));
    EXPECT(refused(with_terms(AT_HOLES, UINT32_MAX), "no possible table"));
}

static void a_table_without_any_tour_is_refused(void)
{
    File file = load("tests/data/v2-cycle.bin");
    size_t size =
        ENTRY_SIZE + 1 + WORD; /* of the index: one block, and one byte for its one slot */
    EXPECT(file.bytes[file.size - WORD - 1] == 1);
    file.bytes[file.size - WORD - 1] = 0;
    seal(file.bytes + file.size - size, size);
    EXPECT(refused(file, "impossible"));
}

/* The sample of 9x9, with one of its counts changed and the right checksum. */
static File with_count(size_t at, uint32_t word)
{
    File file = load("tests/data/v3-9x9.bin");
    uint8_t *counts = file.bytes + HEADER_SIZE + terms_size(rectangle(9, 9), false);
    put_word(counts + at, word);
    seal(counts, COUNTS_SIZE);
    return file;
}

static void declared_counts_are_checked_before_use(void)
{
    EXPECT(refused(with_count(AT_STORED, 0), "no possible table"));
    EXPECT(refused(with_count(AT_STORED, 10), "no possible table")); /* there are 9 slots */
    EXPECT(refused(with_count(AT_HELPERS, UINT32_MAX), "no possible table"));
    EXPECT(refused(with_count(AT_HELPERS, MAX_HELPERS), "truncated"));
    EXPECT(refused(with_count(AT_HELPERS, 100), "does not inflate"));
}

static void foreign_and_newer_files_have_their_own_messages(void)
{
    EXPECT(refused(load("Makefile"), "not a ktour table"));
    EXPECT(refused(declaring(AT_VERSION, 4), "version 4 is newer"));
    EXPECT(refused(declaring(AT_VERSION, 0), "no possible table"));
}

void damage_tests(void)
{
    RUN(every_truncation_is_named);
    RUN(trailing_bytes_are_named_even_if_they_repeat_the_table);
    RUN(every_flipped_bit_is_refused);
    RUN(declared_sizes_are_bounded_before_use);
    RUN(declared_terms_are_checked_before_use);
    RUN(a_table_without_any_tour_is_refused);
    RUN(declared_counts_are_checked_before_use);
    RUN(foreign_and_newer_files_have_their_own_messages);
}
