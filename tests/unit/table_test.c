#include "test.h"

#include "generate/arrays.h"
#include "pipeline/verify.h"
#include "table/forest.h"
#include "table/writer.h"

#include <stdlib.h>
#include <string.h>

/* Checks a table's answer to each start: against `known` unless that is null, and the search. */
static void round_trip(Board board, Demands demands, bool compact, const char *known)
{
    Table table;
    Failure failure;
    if (!made_table(board, demands, compact, &table, &failure)) {
        EXPECT(failure.kind == FAILED_NO_TOUR && !(known && strpbrk(known, "1y")));
        return;
    }
    EXPECT(verify_table(ONE_THREAD, &table, true, &failure));
    Probe *probe = probe_new(&table);
    uint32_t answered = 0;
    for (uint32_t index = 0; index < board_area(board); index++) {
        Request request = request_for(board, square_of(board, index), demands);
        bool answers = layout_answers(&table.layout, request.start), sampled = index % 16 == 0;
        if (known || sampled)
            EXPECT(answers ==
                   (known ? known[index] == '1' || known[index] == 'y' : has_tour(request)));
        const Square *tour = answers ? probe_tour(probe, request.start, &failure) : nullptr;
        answered += answers && EXPECT(tour && tour_check(&request, tour).kind == FAULT_NONE);
        Square *searched = tour && sampled && !compact ? searched_tour(request) : nullptr;
        EXPECT(!searched || memcmp(tour, searched, board.length * sizeof *tour) == 0);
        free(searched);
    }
    EXPECT(answered == layout_answered_starts(&table.layout));
    probe_free(probe);
    table_close(&table);
}

static void round_trip_known(const KnownBoard *known)
{
    round_trip(known->board, NO_DEMANDS, false, known->starts);
    round_trip(known->board, NO_DEMANDS, true, known->starts);
}

static void tables_of_rectangles_answer_the_computed_starts(void)
{
    for_known_boards(round_trip_known);
}

static void round_trip_shape(char **fields)
{
    Board board = board_written(fields[1]);
    round_trip(board, NO_DEMANDS, false, fields[2]);
    round_trip(board, NO_DEMANDS, true, fields[2]);
    Table table;
    Failure failure;
    bool made = made_table(board, NO_DEMANDS, true, &table, &failure);
    EXPECT((made && table.layout.kind == LAYOUT_CYCLE) == (*fields[3] == 'y'));
    table_close(&table);
    board_free(board);
}

static void tables_of_shapes_answer_the_computed_starts(void)
{
    for_rows("shapes.tsv", 129, round_trip_shape);
}

/* A tour to a square is the reverse of one from it. */
static void round_trip_end(char **fields)
{
    Board board = board_written(fields[0]);
    Demands demands = {.end = square_numbered(board, strtol(fields[1], nullptr, 10))};
    round_trip(board, demands, false, fields[2]);
    round_trip(board, demands, true, fields[2]);
}

static void tables_with_an_end_answer_the_computed_starts(void)
{
    for_rows("ends.tsv", 63, round_trip_end);
}

static void seeded_boards_and_demands_survive_a_round_trip(void)
{
    Random random = 3;
    for (uint32_t round = 0; round < 32; round++) {
        uint32_t rows = 3 + random_below(&random, 20);
        Board board = rectangle(rows, 9 + random_below(&random, 30));
        if (round & 2)
            board_punch(&board, square_at(rows / 2, board.cols / 2));
        Demands demands = {round & 16 ? square_at(0, 0) : NO_SQUARE, round & 4, round & 8};
        round_trip(board, demands, round & 1, nullptr);
        board_free(board);
    }
}

/* The longest chain of a table. */
static uint32_t depth_of(const Table *table)
{
    Forest forest;
    Failure failure;
    uint32_t depth = 0;
    for (uint32_t node = 0,
                  nodes = EXPECT(forest_read(&forest, table, &failure)) * table->layout.links;
         node < nodes; node++) {
        Chain chain;
        chain_of(forest.links, node, &chain);
        depth = greater(depth, chain.depth);
    }
    forest_free(&forest);
    return depth;
}

/* On this board the chains reach their limit, and the links fill several blocks. */
static void a_long_board_answers_from_deep_chains(void)
{
    Board board = rectangle(5, 4095);
    Table table;
    Failure failure;
    if (!EXPECT(made_table(board, NO_DEMANDS, true, &table, &failure)))
        return;
    EXPECT(table.layout.stored > 1 && table.layout.stored < 20 &&
           table.layout.links > LINKS_IN_BLOCK);
    EXPECT(depth_of(&table) > MAX_DEPTH - 20);
    Probe *probe = probe_new(&table);
    for (uint32_t index = 0; index < board.length; index += 2 * 7) {
        Request request = request_for(board, square_of(board, index), NO_DEMANDS);
        const Square *tour = probe_tour(probe, request.start, &failure);
        EXPECT(tour && tour_check(&request, tour).kind == FAULT_NONE);
    }
    probe_free(probe);
    table_close(&table);
}

static void a_chain_gives_what_reversing_in_place_does(void)
{
    enum { LENGTH = 300 };
    Random random = 4;
    for (uint32_t depth = 0; depth <= MAX_DEPTH; depth++) {
        Square stored[LENGTH], plain[LENGTH], derived[LENGTH];
        Chain chain = {.depth = depth};
        for (uint32_t step = 0; step < LENGTH; step++)
            stored[step] = plain[step] = step;
        for (uint32_t i = depth; i-- > 0;) {
            chain.cuts[i] = LEAST_CUT + random_below(&random, LENGTH - LEAST_CUT);
            reverse_squares(plain, chain.cuts[i]);
        }
        chain_derive(&chain, stored, LENGTH, derived);
        EXPECT(memcmp(derived, plain, sizeof plain) == 0);
    }
}

/* Its largest entry chooses an array's type in C, and its digits in a module. */
static void no_entry_is_larger_than_its_array_says(void)
{
    for (uint32_t way = 0; way < 2 * 8; way++) {
        Table table;
        Failure failure;
        if (!EXPECT(made_table(rectangle(5 + way / 4, 5 + way / 2), NO_DEMANDS, way % 2, &table,
                               &failure)))
            continue;
        Arrays arrays;
        EXPECT(arrays_read(&arrays, &table, &failure));
        for (const Array *array = arrays.all; array < arrays.all + arrays.count; array++)
            for (uint32_t i = 0; i < array->rows * array->row_length; i++)
                EXPECT(array->entries[i] <= array->largest);
        arrays_free(&arrays);
        table_close(&table);
    }
}

static void a_missing_block_fails_the_writer(void)
{
    Layout layout;
    Failure failure;
    FILE *file = tmpfile();
    EXPECT(layout_plan(&layout, rectangle(30, 30), NO_DEMANDS, LAYOUT_FULL, &failure));
    layout_store(&layout, layout.slots);
    Writer writer = writer_begin(file, &layout, SEARCH_BATCH);
    for (uint32_t block = 0; block < block_count(writer.blocking); block++)
        EXPECT(block == 2 ||
               writer_add(&writer, block, (Deflated){(const uint8_t *)"x", 1, 0}, &failure));
    EXPECT(!writer_end(&writer, &failure) && strstr(failure.text, "block 3"));
    layout_free(&layout);
    fclose(file);
}

/* 0 if it is refused. */
static uint32_t slots_of(uint32_t rows, uint32_t cols, bool compact)
{
    Board board = rectangle(rows, cols);
    Layout layout;
    bool planned = layout_plan(&layout, board, NO_DEMANDS,
                               compact ? compact_kind(board, NO_DEMANDS) : LAYOUT_FULL, nullptr);
    uint32_t slots = planned ? layout.slots : 0;
    layout_free(&layout);
    return slots;
}

static void starts_with_a_tour_match_the_published_counts(void)
{
    EXPECT(slots_of(6, 6, false) == 36);
    EXPECT(slots_of(5, 6, false) == 30);
    EXPECT(slots_of(4, 6, false) == 12);
    EXPECT(slots_of(7, 3, false) == 10);
    EXPECT(slots_of(8, 6, false) == 48);
}

static void compact_tables_have_a_slot_for_a_cycle_or_for_each_class(void)
{
    EXPECT(slots_of(4096, 4096, true) == 1);
    EXPECT(slots_of(5, 5, true) == 4);
    EXPECT(slots_of(4, 6, true) == 3);
}

static void the_limit_on_moves_is_where_the_message_says(void)
{
    EXPECT(slots_of(256, 256, false) == 65536);
    EXPECT(slots_of(256, 257, false) == 0);
    EXPECT(slots_of(4095, 4095, true) == 1024 * 1025);
}

void table_tests(void)
{
    RUN(tables_of_rectangles_answer_the_computed_starts);
    RUN(tables_of_shapes_answer_the_computed_starts);
    RUN(tables_with_an_end_answer_the_computed_starts);
    RUN(seeded_boards_and_demands_survive_a_round_trip);
    RUN(a_long_board_answers_from_deep_chains);
    RUN(a_chain_gives_what_reversing_in_place_does);
    RUN(no_entry_is_larger_than_its_array_says);
    RUN(a_missing_block_fails_the_writer);
    RUN(starts_with_a_tour_match_the_published_counts);
    RUN(compact_tables_have_a_slot_for_a_cycle_or_for_each_class);
    RUN(the_limit_on_moves_is_where_the_message_says);
}
