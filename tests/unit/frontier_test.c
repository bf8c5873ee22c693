/* The frontier sweep against listing and the exact search, with which it shares no method. */
#include "test.h"

#include "board/obstacles.h"
#include "exact/cover.h"
#include "exact/exact.h"
#include "frontier/frontier.h"
#include "frontier/pairing.h"
#include "search/count.h"

#include <stdlib.h>
#include <string.h>

static uint64_t swept_tours(Request request)
{
    Allowance allowance = allowance_of(ONE_THREAD, STEPS_FOR_EFFORT);
    Big count = {};
    Failure failure;
    Square end = NO_SQUARE;
    EXPECT(!passes_obstacles(&request, &end, nullptr) ||
           frontier_count(&request, false, &allowance, &count, &failure));
    uint64_t tours = big_clamped(count);
    free(count.limbs);
    return tours;
}

/* Holes come in pairs of both colours, which keeps tours likely. */
static Board random_shape(uint32_t rows, uint32_t cols, uint32_t holes, Random *random)
{
    Board board = rectangle(rows, cols);
    for (uint32_t tries = 0; tries < holes; tries++) {
        Square square = square_of(board, random_below(random, board_area(board)));
        if (abs(board.balance + (colour_of(square) == 0 ? -1 : 1)) <= 1)
            board_punch(&board, square);
    }
    return board;
}

static void the_sweep_counts_what_listing_does(void)
{
    Random random = random_from(test_seed) + 5;
    uint32_t with_tours = 0, rounds = 1500 * test_scale;
    for (uint32_t round = 0; round < rounds; round++) {
        uint32_t rows = 3 + random_below(&random, 4);
        Board board = random_shape(rows, 32 / rows - random_below(&random, 2),
                                   random_below(&random, 9), &random);
        Square path[4] = {random_square(board, &random)}, tour[32];
        Demands demands = {round % 4 == 0 ? random_square(board, &random) : NO_SQUARE,
                           .closed = round % 5 == 0};
        Request request = {board, path[0], demands, path + 1, 0};
        for (uint32_t tries = round % 3 == 0 ? 6 : 0; tries > 0 && request.moves < 3; tries--) {
            path[request.moves + 1] =
                path[request.moves] + move_towards(random_below(&random, DIRECTIONS));
            request.moves += path_check(board, path, request.moves + 2).kind == FAULT_NONE;
        }
        uint64_t tours = counted_tours(request);
        EXPECT(swept_tours(request) == tours);
        Allowance allowance = allowance_of(ONE_THREAD, STEPS_FOR_EFFORT);
        Failure failure;
        if (tours > 0)
            with_tours += EXPECT(frontier_find(&request, &allowance, tour, &failure) &&
                                 tour_check(&request, tour).kind == FAULT_NONE);
        board_free(board);
    }
    EXPECT(with_tours > rounds / 10);
}

static void the_sweep_and_the_exact_search_agree_on_thin_shapes(void)
{
    Random random = random_from(test_seed) + 6;
    uint32_t proofs = 0, tours = 0;
    for (uint32_t round = 0; round < 300 * test_scale; round++) {
        Board board = random_shape(3 + round % 2, 12 + random_below(&random, 30),
                                   2 + random_below(&random, 8), &random);
        Request request = request_for(board, random_square(board, &random), NO_DEMANDS);
        Graph *graph = graph_new(board);
        cover_blank(graph, 0);
        Answer answer = graph_load(graph, &request) ? exact_search(graph, 0, 1000000) : ANSWER_NONE;
        EXPECT(answer == ANSWER_UNDECIDED || (swept_tours(request) > 0) == (answer == ANSWER_TOUR));
        Square end = NO_SQUARE;
        proofs += answer == ANSWER_NONE && passes_obstacles(&request, &end, nullptr);
        tours += answer == ANSWER_TOUR;
        graph_free(graph);
        board_free(board);
    }
    EXPECT(proofs > 20 * test_scale && tours > 20 * test_scale);
}

/* With less and less memory, the starts take more and more sweeps, until even one is too many. */
static void all_starts_together_count_as_each_does_alone(void)
{
    Board board = board_written("......./......#/......./...#.../......./.......");
    Square starts[42];
    uint64_t alone[42];
    uint32_t count = 0, successes = 0;
    for (Square start = 0; in_bounds(board, start); start = square_after(board, start))
        if (on_board(board, start)) {
            alone[count] = swept_tours(request_for(board, start, NO_DEMANDS));
            starts[count++] = start;
        }
    Request request = request_for(board, NO_SQUARE, NO_DEMANDS);
    uint64_t least_work = 0, work = 0;
    for (uint64_t bytes = 1 << 25;; bytes -= bytes / 4, successes++) {
        Allowance allowance = {ONE_THREAD, UINT32_MAX, .bytes = bytes};
        Big counts[42] = {};
        Failure failure;
        bool counted =
            frontier_count_starts(&request, starts, count, false, &allowance, counts, &failure);
        for (uint32_t i = 0; i < count; i++) {
            EXPECT(!counted || big_clamped(counts[i]) == alone[i]);
            free(counts[i].limbs);
        }
        if (!counted) {
            EXPECT(failure.kind == FAILED_UNDECIDED && strstr(failure.text, "memory"));
            break;
        }
        work = allowance.spent;
        least_work = least_work ? least_work : work;
    }
    EXPECT(successes > 1 && work > least_work);
    board_free(board);
}

/* Somewhere between enough memory for one sweep and too little for any, a count must be exact. */
static void starts_are_swept_alone_where_together_they_do_not_fit(void)
{
    Board board = rectangle(6, 7);
    const Square starts[] = {square_at(0, 0), square_at(1, 1), square_at(2, 2)};
    CountSpec spec = {request_for(board, NO_SQUARE, NO_DEMANDS), starts, COUNT_OF(starts), 0};
    Team team = {.threads = 1, .most_steps = 1 << 29};
    Failure failure;
    for (bool fits = true; fits;) {
        team.most_steps -= team.most_steps / 3;
        Allowance allowance = allowance_of(&team, team.most_steps);
        Big tours[COUNT_OF(starts)] = {};
        fits = frontier_count_starts(&spec.request, starts, spec.start_count, false, &allowance,
                                     tours, &failure);
        for (uint32_t i = 0; i < spec.start_count; i++)
            free(tours[i].limbs);
    }
    Counts counts;
    if (EXPECT(count_tours(&team, &spec, &counts, &failure) && counts.total.exact))
        for (uint32_t i = 0; i < spec.start_count; i++)
            EXPECT(big_clamped(count_of(&counts, i).tours) ==
                   swept_tours(request_for(board, starts[i], NO_DEMANDS)));
    counts_free(&counts);
}

/* Does to the labels what the rewiring does to a pairing, and returns the new number of tips. */
static uint32_t relabel(Rewiring rewiring, uint32_t fresh, uint32_t *labels)
{
    uint32_t kind = rewiring.kind, one = rewiring.one, other = rewiring.other, tips = rewiring.tips;
    uint32_t next[POSITIONS + 2] = {}, count = 0;
    for (uint32_t tip = 0; tip < tips; tip++)
        if (kind == NEW_PATH || (tip != one && (kind == EXTEND || tip != other)))
            next[count++] =
                kind == JOIN && labels[tip] == labels[other] ? labels[one] : labels[tip];
    uint32_t label = kind == NEW_PATH ? fresh : labels[one];
    tips = count + (kind == NEW_PATH ? 2 : kind == EXTEND);
    for (uint32_t tip = 0, from = 0; tip < tips; tip++)
        labels[tip] = kind != JOIN && (tip == other || (kind == NEW_PATH && tip == one))
                          ? label
                          : next[from++];
    return tips;
}

/* Pairings grow and shrink at random, through the size at which their form changes. A plain list of
 * labels, one for each path, says which tips are mates. */
static void rewiring_keeps_the_paths(void)
{
    Random random = 7;
    uint32_t labels[POSITIONS + 2], tips = 0, most_tips = 0, cycles = 0;
    Pairing pairing[PAIRING_LANES] = {}, fast[PAIRING_LANES];
    for (uint32_t round = 1; round <= 200000; round++) {
        uint32_t kind = tips < 4 ? NEW_PATH : NEW_PATH + random_below(&random, 3);
        kind = kind == NEW_PATH && tips >= 22 ? JOIN : kind;
        uint32_t range = kind == NEW_PATH ? tips + 2 : tips, one = random_below(&random, range),
                 other = random_below(&random, range);
        if (kind != EXTEND && one >= other)
            continue;
        Rewiring rewiring = {kind, one, other, tips};
        rewire(rewiring, pairing, 1, fast);
        bool cycle = kind == JOIN && labels[one] == labels[other];
        EXPECT(fast[0] == rewire_plainly(rewiring, pairing[0]) &&
               (fast[0] == SHORT_CYCLE) == cycle);
        cycles += cycle;
        if (cycle)
            continue;
        tips = relabel(rewiring, round, labels);
        pairing[0] = fast[0];
        most_tips = tips > most_tips ? tips : most_tips;
    }
    EXPECT(most_tips == 22 && cycles > 1000);
}

void frontier_tests(void)
{
    RUN(the_sweep_counts_what_listing_does);
    RUN(the_sweep_and_the_exact_search_agree_on_thin_shapes);
    RUN(all_starts_together_count_as_each_does_alone);
    RUN(starts_are_swept_alone_where_together_they_do_not_fit);
    RUN(rewiring_keeps_the_paths);
}
