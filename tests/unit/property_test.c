/* The search on seeded random shapes, against plain exhaustion and against planted tours. */
#include "test.h"

#include "base/xalloc.h"
#include "board/obstacles.h"
#include "search/hint.h"

#include <stdlib.h>
#include <string.h>

enum { SMALL = 24 };

/* A shape made of a random knight's path, which is left in `path`. Rotations get it unstuck. */
static Board planted_shape(uint32_t rows, uint32_t cols, uint32_t length, Square *path,
                           Random *random)
{
    Board board = rectangle(rows, cols);
    uint32_t *steps = allocate(board_area(board), sizeof *steps), count = 1; /* from 1 */
    path[0] = square_of(board, random_below(random, board_area(board)));
    steps[index_of(board, path[0])] = 1;
    for (uint32_t tries = 0; count < length && tries < 60 * length; tries++) {
        Square next = path[count - 1] + move_towards(random_below(random, DIRECTIONS));
        uint32_t pivot = in_bounds(board, next) ? steps[index_of(board, next)] : count;
        if (pivot == 0) {
            path[count] = next;
            steps[index_of(board, next)] = ++count;
        } else if (random_below(random, 8) == 0) {
            reverse_squares(path + pivot, count - pivot);
            for (uint32_t step = pivot; step < count; step++)
                steps[index_of(board, path[step])] = step + 1;
        }
    }
    for (uint32_t index = 0; index < board_area(board); index++)
        if (steps[index] == 0)
            board_punch(&board, square_of(board, index));
    free(steps);
    return board;
}

/* NOLINTNEXTLINE(misc-no-recursion): the plainest search there is, at most SMALL deep */
static uint64_t exhaust(const Request *request, Square at, uint64_t seen, uint32_t step)
{
    Board board = request->board;
    if (!on_board(board, at) || seen >> index_of(board, at) & 1 ||
        (step <= request->moves && at != opening_square(request, step)))
        return 0;
    if (step + 1 == board.length)
        return may_end_on(request, at);
    uint64_t count = 0;
    for (uint32_t direction = 0; direction < DIRECTIONS; direction++)
        count += exhaust(request, at + move_towards(direction),
                         seen | UINT64_C(1) << index_of(board, at), step + 1);
    return count;
}

/* Any start, end, closure, seed and legal opening. Half the shapes have lost a square or two. */
static Request random_small_request(Square path[SMALL], Random *random)
{
    uint32_t rows = 3 + random_below(random, 4), cols = 3 + random_below(random, 6);
    Board board = planted_shape(rows, cols, 1 + random_below(random, SMALL), path, random);
    for (uint32_t lost = random_below(random, 4); lost % 3 > 0 && board.length > 1; lost--)
        board_punch(&board, random_square(board, random));
    Demands demands = NO_DEMANDS;
    demands.end = random_below(random, 4) == 0 ? random_square(board, random) : NO_SQUARE;
    demands.closed = random_below(random, 5) == 0;
    demands.seed = random_below(random, 3);
    path[0] = random_below(random, 2) && on_board(board, path[0]) ? path[0]
                                                                  : random_square(board, random);
    uint32_t count = 1;
    for (uint32_t tries = random_below(random, 2) * random_below(random, 60);
         tries > 0 && count < SMALL; tries--) {
        path[count] = path[count - 1] + move_towards(random_below(random, DIRECTIONS));
        count += path_check(board, path, count + 1).kind == FAULT_NONE;
    }
    return (Request){board, path[0], demands, path + 1, count - 1};
}

static void compare_hint(Request request)
{
    Search *search = search_new(request.board, request.demands.seed, STEPS_FOR_EFFORT);
    Square room[SMALL];
    Failure failure;
    uint32_t kept = 0, expected = request.moves;
    EXPECT(squares_to_keep(search, &request, room, &kept, &failure));
    for (; expected > 0; expected--) {
        request.moves = expected - 1;
        if (exhaust(&request, request.start, 0, 0) > 0)
            break;
    }
    EXPECT(kept == expected);
    search_free(search);
}

static void small_shapes_agree_with_exhaustion(void)
{
    Random random = random_from(test_seed);
    uint32_t rounds = 6000 * test_scale, tours = 0, searched_nones = 0;
    for (uint32_t round = 0; round < rounds; round++) {
        Square path[SMALL], end = NO_SQUARE;
        Request request = random_small_request(path, &random);
        uint64_t count = exhaust(&request, request.start, 0, 0);
        EXPECT(has_tour(request) == (count > 0));
        EXPECT(counted_tours(request) == count);
        if (count == 0)
            compare_hint(request);
        tours += count > 0;
        searched_nones += count == 0 && passes_obstacles(&request, &end, nullptr);
        board_free(request.board);
    }
    EXPECT(tours > rounds / 10 && searched_nones > rounds / 100);
}

static void shapes_made_from_a_path_have_a_tour(void)
{
    Random random = random_from(test_seed) + 1;
    for (uint32_t round = 0; round < 200 * test_scale; round++) {
        bool thin = round % 3 == 0;
        uint32_t rows = 3 + random_below(&random, thin ? 4 : 30),
                 cols = 5 + random_below(&random, thin ? 150 : 30);
        Square *path = allocate((size_t)rows * cols, sizeof *path);
        Board board = planted_shape(
            rows, cols, rows * cols * (40 + random_below(&random, 60)) / 100, path, &random);
        Request request = {board, path[0], NO_DEMANDS, path + 1, 0};
        EXPECT(has_tour(request));
        request.demands = (Demands){path[board.length - 1], .seed = round % 2};
        request.moves = round % 4 == 0 ? random_below(&random, board.length) : 0;
        EXPECT(has_tour(request));
        board_free(board);
        free(path);
    }
}

static void large_shapes_made_from_a_path_have_a_tour(void)
{
    enum { SIDE = 120 };
    Random random = random_from(test_seed) + 4;
    Square *path = allocate((size_t)SIDE * SIDE, sizeof *path);
    for (uint32_t round = 0; round < 8 * test_scale; round++) {
        Board board = planted_shape(SIDE, SIDE, SIDE * SIDE * 8 / 10, path, &random);
        EXPECT(has_tour(
            request_for(board, path[0], (Demands){path[board.length - 1], .seed = round % 2})));
        board_free(board);
    }
    free(path);
}

static void every_prefix_of_a_found_tour_can_be_completed(void)
{
    Random random = random_from(test_seed) + 2;
    for (uint32_t round = 0; round < 20 * test_scale; round++) {
        Board board = rectangle(3 + random_below(&random, 8), 10 + 2 * random_below(&random, 4));
        Request request = request_for(
            board, 0, (Demands){NO_SQUARE, board.rows != 4 && round % 2, .seed = 1 + round});
        Square *tour = searched_tour(request);
        request.demands.seed = 0;
        for (request.opening = tour + 1; EXPECT(tour != nullptr) && request.moves < board.length;
             request.moves++)
            EXPECT(has_tour(request));
        free(tour);
    }
}

typedef struct {
    Request request;
    uint64_t *hashes;
    size_t count, room;
} Collection;

static bool collect(void *visitor, const Square *tour)
{
    Collection *all = visitor;
    EXPECT(tour_check(&all->request, tour).kind == FAULT_NONE);
    all->hashes = reserve(all->hashes, all->count + 1, &all->room, sizeof *all->hashes);
    all->hashes[all->count] = 0;
    for (uint32_t step = 0; step < all->request.board.length; step++)
        all->hashes[all->count] = all->hashes[all->count] * 1000003 + tour[step];
    all->count++;
    return true;
}

static int compare_hashes(const void *one, const void *other)
{
    return memcmp(one, other, sizeof(uint64_t));
}

static void all_gives_as_many_different_tours_as_are_counted(void)
{
    enum { LIMIT = 3000, SIDE = 12 };
    Random random = random_from(test_seed) + 3;
    uint32_t whole = 0;
    for (uint32_t round = 0; round < 60 * test_scale; round++) {
        Square path[SIDE * SIDE];
        uint32_t side = 5 + random_below(&random, SIDE - 4);
        Board board = planted_shape(side, side, side * side * 2 / 3, path, &random);
        Collection all = {request_for(board, path[0], (Demands){NO_SQUARE, .seed = round % 2}),
                          .count = 0};
        Search *search = search_new(board, all.request.demands.seed, STEPS_FOR_EFFORT);
        uint64_t count = 0;
        Failure failure;
        EXPECT(search_all(search, &all.request, LIMIT, collect, &all, &count, &failure) &&
               count == all.count);
        qsort(all.hashes, all.count, sizeof *all.hashes, compare_hashes);
        for (size_t i = 1; i < all.count; i++)
            EXPECT(all.hashes[i] != all.hashes[i - 1]);
        whole += count < LIMIT &&
                 EXPECT(count == counted_tours(request_for(board, path[0], NO_DEMANDS)));
        search_free(search);
        free(all.hashes);
        board_free(board);
    }
    EXPECT(whole > 10 * test_scale);
}

void property_tests(void)
{
    RUN(small_shapes_agree_with_exhaustion);
    RUN(shapes_made_from_a_path_have_a_tour);
    RUN(large_shapes_made_from_a_path_have_a_tour);
    RUN(every_prefix_of_a_found_tour_can_be_completed);
    RUN(all_gives_as_many_different_tours_as_are_counted);
}
