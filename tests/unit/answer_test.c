/* The search against answers that other solvers computed. */
#include "test.h"

#include "base/xalloc.h"
#include "exact/cover.h"
#include "exact/exact.h"
#include "search/hint.h"

#include <stdlib.h>
#include <string.h>

#define CLOSED_TOUR ((Demands){NO_SQUARE, .closed = true})

static Square square_written(Board board, const char *number)
{
    return square_numbered(board, strtol(number, nullptr, 10));
}

/* No rule, no obstacle and no quick rung has a say. */
static bool exact_alone_finds(Graph *graph, Request request)
{
    Square tour[400];
    Answer answer =
        graph_load(graph, &request) ? exact_search(graph, 0, STEPS_FOR_EFFORT) : ANSWER_NONE;
    EXPECT(answer != ANSWER_UNDECIDED);
    if (answer == ANSWER_TOUR && EXPECT(request.board.length <= 400)) {
        trace_tour(graph, &request, true, tour);
        EXPECT(tour_check(&request, tour).kind == FAULT_NONE);
    }
    return answer == ANSWER_TOUR;
}

static void compare_exact(Board board, const char *starts, char yes, bool closed)
{
    Graph *graph = graph_new(board);
    cover_blank(graph, 0);
    for (Square start = 0; in_bounds(board, start); start = square_after(board, start), starts++)
        if (on_board(board, start))
            EXPECT(exact_alone_finds(graph, request_for(board, start, NO_DEMANDS)) ==
                   (*starts == yes));
    EXPECT(exact_alone_finds(graph, request_for(board, square_from(board, 0), CLOSED_TOUR)) ==
           closed);
    graph_free(graph);
}

static void compare_rectangle(const KnownBoard *known)
{
    compare_exact(known->board, known->starts, '1', known->has_closed_tour);
}

static void the_exact_search_alone_confirms_the_rule_for_rectangles(void)
{
    for_known_boards(compare_rectangle);
}

static void compare_shape(char **fields)
{
    Board board = board_written(fields[1]);
    compare_exact(board, fields[2], 'y', *fields[3] == 'y');
    EXPECT(has_tour(request_for(board, square_from(board, 0), CLOSED_TOUR)) == (*fields[3] == 'y'));
    board_free(board);
}

static void the_exact_search_alone_settles_the_known_shapes(void)
{
    for_rows("shapes.tsv", 129, compare_shape);
}

/* A tour is its own proof, so the one that the other solvers left open may have one. */
static void compare_hard_shape(char **fields)
{
    Board board = board_written(fields[1]);
    EXPECT(has_tour(request_for(board, square_written(board, fields[2]), NO_DEMANDS)) ==
           (*fields[3] != 'n'));
    board_free(board);
}

static void long_thin_shapes_are_settled(void)
{
    for_rows("hard-shapes.tsv", 6, compare_hard_shape);
}

/* The searches on 3x200 restart, at times from a choice that has just failed. The others stall. */
static void compare_long_shape(char **fields)
{
    Board board = board_written(fields[1]);
    Search *search = search_new(board, 0, STEPS_FOR_EFFORT);
    Square *tour = allocate(board.length, sizeof *tour);
    for (uint32_t index = 0; index < board_area(board); index++) {
        Request request = request_for(board, square_of(board, index), NO_DEMANDS);
        Failure failure;
        bool found = search_tour(search, &request, tour, &failure);
        EXPECT(fields[2][index] == 'y' ? found : !found && failure.kind == FAILED_NO_TOUR);
    }
    free(tour);
    search_free(search);
    board_free(board);
}

static void narrow_shapes_are_decided(void)
{
    for_rows("narrow-shapes.tsv", 7, compare_long_shape);
}

static void starve(char **fields)
{
    Board board = board_written(fields[1]);
    Request request = request_for(board, square_written(board, fields[2]), NO_DEMANDS);
    Search *search = search_new(board, 0, 1);
    Square *tour = allocate(board.length, sizeof *tour);
    Failure failure;
    uint64_t count = 0;
    Table table;
    if (*fields[3] == '?') {
        EXPECT(!search_tour(search, &request, tour, &failure) && failure.kind == FAILED_UNDECIDED);
        EXPECT(strstr(failure.text, "from square 27") != nullptr);
        EXPECT(!search_all(search, &request, 5, nullptr, nullptr, &count, &failure) &&
               failure.kind == FAILED_UNDECIDED);
        /* A hint must not take an undecided search for a lost game. */
        Square second = request.start;
        for (uint32_t direction = 0;
             !is_knight_move(request.start, second) || !on_board(board, second); direction++)
            second = request.start + move_towards(direction);
        Request lost = {board, request.start, NO_DEMANDS, &second, 1};
        uint32_t kept = 0;
        EXPECT(!squares_to_keep(search, &lost, tour, &kept, &failure) &&
               failure.kind == FAILED_UNDECIDED);
        TableSpec spec = {board, NO_DEMANDS, .file = tmpfile()};
        EXPECT(!precompute(&(Team){.threads = 1, .most_steps = 1}, &spec, &table, &failure));
        EXPECT(failure.kind == FAILED_UNDECIDED && ftell(spec.file) == 0);
        fclose(spec.file);
    }
    free(tour);
    search_free(search);
    board_free(board);
}

static void a_search_without_steps_is_undecided_and_writes_nothing(void)
{
    for_rows("hard-shapes.tsv", 6, starve);
}

static void compare_ends(char **fields)
{
    Board board = board_written(fields[0]);
    for (uint32_t index = 0; index < board.length; index++) {
        Demands demands = {.end = square_of(board, index)};
        EXPECT(has_tour(request_for(board, square_written(board, fields[1]), demands)) ==
               (fields[2][index] == 'y'));
    }
}

/* With few steps, the exact search gives up where the sweep still finds a tour of its own. */
static void find_by_sweep(char **fields)
{
    Board board = board_written(fields[1]);
    Request request = request_for(board, square_written(board, fields[2]), NO_DEMANDS);
    Square *usual = searched_tour(request), *tour = allocate(board.length, sizeof *tour);
    uint32_t others = 0;
    for (uint64_t steps = 1 << 12; *fields[3] == '?' && usual && steps < 1 << 22; steps *= 2) {
        Search *search = search_new(board, 0, steps);
        Failure failure;
        if (search_tour(search, &request, tour, &failure))
            others += memcmp(tour, usual, board.length * sizeof *tour) != 0;
        else
            EXPECT(failure.kind == FAILED_UNDECIDED);
        search_free(search);
    }
    EXPECT(others > 0 || *fields[3] != '?');
    free(usual);
    free(tour);
    board_free(board);
}

static void the_sweep_is_the_last_rung(void)
{
    for_rows("hard-shapes.tsv", 6, find_by_sweep);
}

static void given_ends_match(void)
{
    for_rows("ends.tsv", 63, compare_ends);
}

static void compare_opening(char **fields)
{
    Board board = board_written(fields[0]);
    Square path[144], room[144];
    uint32_t count = 0, kept = 0;
    for (char *rest = fields[1]; *rest;)
        path[count++] = square_numbered(board, strtol(rest, &rest, 10));
    Request request = {board, path[0], NO_DEMANDS, path + 1, count - 1};
    Search *search = search_new(board, 0, STEPS_FOR_EFFORT);
    Failure failure;
    if (search_tour(search, &request, room, &failure))
        kept = count;
    else
        EXPECT(failure.kind == FAILED_NO_TOUR &&
               squares_to_keep(search, &request, room, &kept, &failure));
    EXPECT(kept == strtoul(fields[2], nullptr, 10));
    search_free(search);
}

static void openings_keep_as_many_squares_as_can_be(void)
{
    for_rows("openings.tsv", 135, compare_opening);
}

static void compare_counts(char **fields)
{
    Board board = board_written(fields[0]);
    char *rest = fields[1];
    for (Square start = 0; in_bounds(board, start); start = square_after(board, start)) {
        const char *word = strsep(&rest, " ");
        if (on_board(board, start))
            EXPECT(counted_tours(request_for(board, start, NO_DEMANDS)) ==
                   strtoull(word, nullptr, 10));
    }
    EXPECT(counted_tours(request_for(board, square_from(board, 0), CLOSED_TOUR)) ==
           strtoull(fields[2], nullptr, 10));
    board_free(board);
}

static void counts_match(void)
{
    for_rows("counts.tsv", 16, compare_counts);
}

void answer_tests(void)
{
    RUN(the_exact_search_alone_confirms_the_rule_for_rectangles);
    RUN(the_exact_search_alone_settles_the_known_shapes);
    RUN(long_thin_shapes_are_settled);
    RUN(narrow_shapes_are_decided);
    RUN(a_search_without_steps_is_undecided_and_writes_nothing);
    RUN(the_sweep_is_the_last_rung);
    RUN(given_ends_match);
    RUN(openings_keep_as_many_squares_as_can_be);
    RUN(counts_match);
}
