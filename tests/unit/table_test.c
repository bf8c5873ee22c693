#include "test.h"

#include "base/random.h"
#include "board/existence.h"
#include "pipeline/precompute.h"
#include "pipeline/verify.h"
#include "table/probe.h"

#include <stdlib.h>
#include <string.h>

/* Precomputes a table and checks its answer to each start. `known` may be NULL. */
static void round_trip(Board board, bool compact, const char *known)
{
    Layout layout;
    MemoryTable memory;
    Failure failure;
    if (!layout_plan(&layout, board, compact, &failure)) {
        EXPECT(failure.kind == FAILED_WRONG && known && !strchr(known, '1'));
        return;
    }
    if (!EXPECT(precompute_in_memory(&(Precompute){.threads = 1}, &layout, &memory, &failure)))
        return;
    EXPECT(verify_table(&memory.table, NULL, &failure));
    Probe *probe = probe_new(&memory.table);
    uint32_t unanswered = 0;
    for (uint32_t index = 0; index < board_squares(board); index++) {
        Square start = square_of(board, index);
        if (known ? known[index] == '0' : why_no_tour(board, start) != NULL) {
            unanswered++;
            continue;
        }
        const Square *tour = probe_tour(probe, start, &failure);
        EXPECT(tour && tour[0] == start);
        if (!tour || compact || index % 16 != 0)
            continue;
        Square *searched = searched_tour(board, start, false);
        EXPECT(memcmp(tour, searched, board_squares(board) * sizeof *tour) == 0);
        free(searched);
    }
    EXPECT(unanswered == layout.unanswered);
    probe_free(probe);
    memory_table_close(&memory);
    layout_free(&layout);
}

static void round_trip_known(const KnownBoard *known)
{
    round_trip(known->board, false, known->starts);
    round_trip(known->board, true, known->starts);
}

static void full_and_compact_tables_answer_the_computed_starts(void)
{
    for_known_boards(round_trip_known);
}

static void seeded_boards_survive_a_round_trip(void)
{
    Random random = 3;
    for (int round = 0; round < 12; round++) {
        Board board = {3 + random_below(&random, 30), 9 + random_below(&random, 40)};
        round_trip(board, round % 2, NULL);
    }
    round_trip((Board){41, 43}, true, NULL); /* classes, in several blocks */
}

/* 0 if it is refused. */
static uint32_t stored_tours(uint32_t rows, uint32_t cols, bool compact)
{
    Layout layout;
    Failure failure;
    if (!layout_plan(&layout, (Board){rows, cols}, compact, &failure))
        return 0;
    layout_free(&layout);
    return layout.tours;
}

static void starts_with_a_tour_match_the_published_counts(void)
{
    EXPECT(stored_tours(6, 6, false) == 36);
    EXPECT(stored_tours(5, 6, false) == 30);
    EXPECT(stored_tours(4, 6, false) == 12);
    EXPECT(stored_tours(7, 3, false) == 10);
    EXPECT(stored_tours(8, 6, false) == 48);
}

static void compact_tables_store_the_fewest_tours(void)
{
    EXPECT(stored_tours(4096, 4096, true) == 1);
    EXPECT(stored_tours(5, 5, true) == 4);
    EXPECT(stored_tours(4, 6, true) == 3);
}

static void the_limit_on_moves_is_where_the_message_says(void)
{
    EXPECT(stored_tours(256, 256, false) == 65536);
    EXPECT(stored_tours(256, 257, false) == 0);
    EXPECT(stored_tours(509, 509, true) > 0);
    EXPECT(stored_tours(511, 511, true) == 0);
}

void table_tests(void)
{
    RUN(full_and_compact_tables_answer_the_computed_starts);
    RUN(seeded_boards_survive_a_round_trip);
    RUN(starts_with_a_tour_match_the_published_counts);
    RUN(compact_tables_store_the_fewest_tours);
    RUN(the_limit_on_moves_is_where_the_message_says);
}
