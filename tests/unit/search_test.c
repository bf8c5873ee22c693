#include "test.h"

#include "quick/exits.h"
#include "quick/rope.h"
#include "quick/walk.h"

#include <stdlib.h>
#include <string.h>

static void exhaust_each_start(const KnownBoard *known)
{
    Board board = known->board;
    Cell cells[512];
    Square path[28];
    if (board.length > 28)
        return;
    for (uint32_t index = 0; index < board.length; index++) {
        field_fill(cells, board, 0);
        Walk walk = {board, cells, path, .next = square_of(board, index)};
        walks_descend(&walk, 1);
        bool found = walk_backtrack(&walk, 1, board.length, UINT32_MAX);
        EXPECT(found == (known->starts[index] == '1'));
        EXPECT(!found || path_check(board, path, board.length).kind == FAULT_NONE);
    }
}

/* This also proves the exceptions of 3x7 and 3x8 a second time. */
static void unbounded_backtracking_finds_exactly_the_tours_that_exist(void)
{
    for_known_boards(exhaust_each_start);
}

static void a_tour_does_not_depend_on_its_batch(void)
{
    static const char *const boards[] = {"8x8", "5x6", "3x40", "4x25",
                                         ".......#/..#...../......../#.....#./........"};
    for (uint32_t way = 0; way < 2 * COUNT_OF(boards); way++) {
        Board board = board_written(boards[way / 2]);
        Request requests[6];
        Square tours[6 * 120];
        bool found[6];
        for (uint32_t i = 0; i < 6; i++)
            requests[i] =
                request_for(board, square_at(0, i), (Demands){NO_SQUARE, .seed = way % 2});
        Search *search = search_new(board, way % 2, STEPS_FOR_EFFORT);
        Failure failure;
        EXPECT(search_tours(search, requests, 6, tours, found, &failure));
        search_free(search);
        for (size_t i = 0; i < 6; i++) {
            Square *alone = searched_tour(requests[i]);
            EXPECT(alone ? found[i] && memcmp(alone, tours + i * board.length,
                                              board.length * sizeof *alone) == 0
                         : !found[i]);
            free(alone);
        }
        board_free(board);
    }
}

/* The share of moves, in percent, that two tours have in common, in either direction. */
static uint32_t shared_moves(Board board, const Square *one, const Square *other)
{
    uint32_t *steps = tour_steps(board, one), shared = 0;
    for (uint32_t step = 1; step < board.length; step++)
        shared += abs((int)steps[index_of(board, other[step])] -
                      (int)steps[index_of(board, other[step - 1])]) == 1;
    free(steps);
    return 100 * shared / (board.length - 1);
}

/* Two of the 4,542 tours from a corner of 5x6, drawn fairly, share 70% of their moves. */
static void seeds_give_tours_that_really_differ(void)
{
    enum { SEEDS = 30 };
    static const uint32_t cases[][3] = {{5, 6, 82}, {8, 8, 65}, {4, 30, 70}, {100, 100, 50}};
    for (uint32_t i = 0; i < 4; i++) {
        Board board = rectangle(cases[i][0], cases[i][1]);
        Square *previous = searched_tour(request_for(board, 0, NO_DEMANDS));
        uint32_t total = 0;
        for (uint32_t seed = 1; seed <= SEEDS; seed++) {
            Square *tour = searched_tour(request_for(board, 0, (Demands){NO_SQUARE, .seed = seed}));
            total += shared_moves(board, previous, tour);
            free(previous);
            previous = tour;
        }
        free(previous);
        EXPECT(total / SEEDS <= cases[i][2]);
    }
}

static void a_rope_behaves_like_an_array(void)
{
    enum { SQUARES = 400 };
    Board board = rectangle(20, 20);
    Square path[SQUARES], plain[SQUARES];
    for (uint32_t index = 0; index < SQUARES; index++)
        path[index] = plain[index] = square_of(board, index);
    Rope *rope = rope_new(board);
    Random random = 1;
    rope_hold(rope, path, 2);
    for (uint32_t length = 2; length < SQUARES;) {
        uint32_t pivot = random_below(&random, length - 1);
        EXPECT(rope_after(rope, plain[pivot]) == plain[pivot + 1]);
        rope_reverse_after(rope, plain[pivot]);
        reverse_squares(plain + pivot + 1, length - pivot - 1);
        if (random_below(&random, 4) == 0)
            rope_extend(rope, length += 2);
        EXPECT(rope_end(rope) == plain[length - 1]);
    }
    rope_release(rope);
    EXPECT(memcmp(path, plain, sizeof path) == 0);
    rope_free(rope);
}

#ifdef X86_SIMD
static void the_vector_step_equals_the_plain_one(void)
{
    Random random = 2;
    for (ptrdiff_t width = 5; width < 20; width++)
        for (int round = 0; round < 100; round++) {
            Cell plain[140], vector[140];
            for (size_t i = 0; i < 140; i++)
                plain[i] = vector[i] = (Cell)(random_below(&random, 1 << 13) * ONE_TIE);
            EXPECT(take_exits(plain + 70, width) == take_exits_sse41(vector + 70, width));
            EXPECT(memcmp(plain, vector, sizeof plain) == 0);
        }
}
#endif

void search_tests(void)
{
    RUN(unbounded_backtracking_finds_exactly_the_tours_that_exist);
    RUN(a_tour_does_not_depend_on_its_batch);
    RUN(seeds_give_tours_that_really_differ);
    RUN(a_rope_behaves_like_an_array);
#ifdef X86_SIMD
    if (__builtin_cpu_supports("sse4.1"))
        RUN(the_vector_step_equals_the_plain_one);
#endif
}
