#include "test.h"

#include "search/rope.h"
#include "search/search.h"
#include "search/survey.h"
#include "search/walk.h"

#include <stdlib.h>
#include <string.h>

static void exhaust_each_start(const KnownBoard *known)
{
    Board board = known->board;
    Cell cells[512];
    Square path[28];
    if (board_squares(board) > 28)
        return;
    for (uint32_t index = 0; index < board_squares(board); index++) {
        field_fill(cells, board);
        Walk walk = {board, cells, path, .next = square_of(board, index)};
        walks_descend(&walk, 1);
        bool found = walk_backtrack(&walk, 1, board_squares(board), UINT32_MAX);
        EXPECT(found == (known->starts[index] == '1'));
        if (found)
            EXPECT(tour_check(board, path, (Demand){square_of(board, index), false}).kind ==
                   FAULT_NONE);
    }
}

/* This also proves the exceptions of 3x7 and 3x8 a second time. */
static void unbounded_backtracking_finds_exactly_the_tours_that_exist(void)
{
    for_known_boards(exhaust_each_start);
}

static void a_tour_does_not_depend_on_its_batch(void)
{
    static const Board boards[] = {{8, 8}, {5, 6}, {3, 40}, {4, 25}};
    for (const Board *board = boards; board < boards + 4; board++) {
        size_t squares = board_squares(*board);
        Square starts[6], tours[6 * 120];
        for (uint32_t i = 0; i < 6; i++)
            starts[i] = square_at(0, i);
        Search *search = search_new(*board);
        Failure failure;
        EXPECT(search_tours(search, starts, 6, false, tours, &failure));
        search_free(search);
        for (size_t i = 0; i < 6; i++) {
            Square *alone = searched_tour(*board, starts[i], false);
            EXPECT(memcmp(alone, tours + i * squares, squares * sizeof *alone) == 0);
            free(alone);
        }
    }
}

static void a_hopeless_search_is_an_internal_error_and_no_hang(void)
{
    Square wrong_colour = square_at(0, 1), tour[49];
    Search *search = search_new((Board){7, 7});
    Failure failure;
    EXPECT(!search_tours(search, &wrong_colour, 1, false, tour, &failure));
    EXPECT(failure.kind == FAILED_TROUBLE && strstr(failure.text, "internal error"));
    search_free(search);
}

static void a_rope_behaves_like_an_array(void)
{
    enum { SQUARES = 400 };
    Board board = {20, 20};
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

#ifdef SSE41
static void the_vector_survey_equals_the_plain_one(void)
{
    Random random = 2;
    for (ptrdiff_t width = 5; width < 20; width++)
        for (int round = 0; round < 100; round++) {
            Cell plain[140], vector[140];
            for (size_t i = 0; i < 140; i++)
                plain[i] = vector[i] = (Cell)(random_below(&random, 1 << 13) * ONE_TIE);
            EXPECT(survey(plain + 70, width) == survey_sse41(vector + 70, width));
            EXPECT(memcmp(plain, vector, sizeof plain) == 0);
        }
}
#endif

void search_tests(void)
{
    RUN(unbounded_backtracking_finds_exactly_the_tours_that_exist);
    RUN(a_tour_does_not_depend_on_its_batch);
    RUN(a_hopeless_search_is_an_internal_error_and_no_hang);
    RUN(a_rope_behaves_like_an_array);
#ifdef SSE41
    if (__builtin_cpu_supports("sse4.1"))
        RUN(the_vector_survey_equals_the_plain_one);
#endif
}
