/* Each call of libktour, as a program sees it. Prints "ok" or "FAIL" for each case.
 * Usage: calls TABLE, where the table is that of 5x5. */
#include <ktour.h>

#include <pthread.h>
#include <stdio.h>
#include <string.h>

#define CHECK(condition) printf("%s %s\n", (condition) ? "ok" : "FAIL", #condition)

static ktour_details details;
static uint32_t tour[64];

static ktour_request from(const uint32_t *opening, size_t length)
{
    return (ktour_request){.opening = opening, .opening_length = length};
}

static void test_boards(void)
{
    ktour_board *board = nullptr;
    uint32_t holes[] = {1, 1, 12}, moves[8], count = 0, square = 0;
    CHECK(ktour_board_new(3, 4, holes, 3, &board, &details) == KTOUR_OK && !*details.message);
    CHECK(ktour_board_rows(board) == 3 && ktour_board_cols(board) == 4);
    CHECK(ktour_board_length(board) == 10);
    CHECK(ktour_board_has(board, 2) && !ktour_board_has(board, 1) && !ktour_board_has(board, 13));
    CHECK(ktour_board_moves(board, 3, moves, &count, nullptr) == KTOUR_OK && count == 2 &&
          moves[0] == 5 && moves[1] == 10);
    CHECK(ktour_board_square(board, "b1", &square, nullptr) == KTOUR_OK && square == 10);
    CHECK(ktour_board_square(board, "z9", &square, nullptr) == KTOUR_BAD_ARGUMENT);
    CHECK(ktour_solve(board, &(ktour_request){.opening = holes, .opening_length = 1}, tour,
                      nullptr) == KTOUR_BAD_ARGUMENT);
    ktour_board_free(board);
    CHECK(ktour_board_parse("oo-\r\nooo\r\n", "o", nullptr, 0, &board, nullptr) == KTOUR_OK &&
          ktour_board_length(board) == 5);
    ktour_board_free(board);
    CHECK(ktour_board_new(0, 8, nullptr, 0, &board, &details) == KTOUR_BAD_ARGUMENT && !board);
    CHECK(ktour_board_new(4097, 8, nullptr, 0, &board, nullptr) == KTOUR_BAD_ARGUMENT);
    CHECK(ktour_board_new(2, 2, holes, 3, &board, nullptr) == KTOUR_BAD_ARGUMENT);
    CHECK(ktour_board_new(1, 1, holes, 1, &board, nullptr) == KTOUR_BAD_ARGUMENT);
    CHECK(ktour_board_new(2000, 2000, holes, 1, &board, nullptr) == KTOUR_BAD_ARGUMENT);
    CHECK(ktour_board_parse("", nullptr, nullptr, 0, &board, nullptr) == KTOUR_BAD_ARGUMENT);
}

static void test_nulls(const ktour_board *board)
{
    ktour_board *made = nullptr;
    ktour_table *table = nullptr;
    ktour_counts *counts = nullptr;
    ktour_request none = from(nullptr, 0), missing = from(nullptr, 1),
                  sound = from((uint32_t[]){1}, 1);
    const ktour_status statuses[] = {
        ktour_board_new(8, 8, nullptr, 1, &made, nullptr),
        ktour_board_new(8, 8, nullptr, 0, nullptr, nullptr),
        ktour_board_parse(nullptr, nullptr, nullptr, 0, &made, nullptr),
        ktour_board_moves(nullptr, 1, tour, tour, nullptr),
        ktour_board_moves(board, 0, tour, tour, nullptr),
        ktour_board_square(board, nullptr, tour, nullptr),
        ktour_solve(nullptr, &sound, tour, nullptr),
        ktour_solve(board, nullptr, tour, nullptr),
        ktour_solve(board, &none, tour, nullptr),
        ktour_solve(board, &missing, tour, nullptr),
        ktour_solve(board, &sound, nullptr, nullptr),
        ktour_check(nullptr, nullptr, tour, 1, nullptr),
        ktour_check(board, nullptr, nullptr, 1, nullptr),
        ktour_count(nullptr, nullptr, 0, &counts, nullptr),
        ktour_count(board, nullptr, 0, nullptr, nullptr),
        ktour_count(board, nullptr, UINT64_MAX, &counts, nullptr),
        ktour_table_open(nullptr, &table, nullptr),
        ktour_table_open_memory(nullptr, 1, &table, nullptr),
        ktour_table_lookup(nullptr, 1, tour, nullptr),
    };
    for (size_t i = 0; i < sizeof statuses / sizeof *statuses; i++)
        printf("%s bad argument %zu\n", statuses[i] == KTOUR_BAD_ARGUMENT ? "ok" : "FAIL", i);
}

static void test_answers(const ktour_board *five)
{
    ktour_request request = from((uint32_t[]){1}, 1);
    ktour_counts *counts = nullptr;
    CHECK(ktour_solve(five, &request, tour, nullptr) == KTOUR_OK && tour[0] == 1);
    CHECK(ktour_check(five, &request, tour, 25, nullptr) == KTOUR_OK);
    CHECK(ktour_check(five, nullptr, tour, 24, nullptr) == KTOUR_INVALID);
    tour[9] = tour[7];
    CHECK(ktour_check(five, nullptr, tour, 25, &details) == KTOUR_INVALID && details.step == 10);
    CHECK(ktour_count(five, nullptr, 0, &counts, nullptr) == KTOUR_OK && counts->exact &&
          !strcmp(counts->total, "1728") && !strcmp(counts->starts[12].tours, "64"));
    ktour_counts_free(counts);
    CHECK(ktour_count(five, &request, 7, &counts, nullptr) == KTOUR_OK && !counts->exact &&
          !strcmp(counts->total, "7"));
    ktour_counts_free(counts);
    request = from((uint32_t[]){2}, 1);
    CHECK(ktour_solve(five, &request, tour, &details) == KTOUR_NO_TOUR &&
          !strcmp(details.reason, "colours"));
    request = from((uint32_t[]){13, 16, 23}, 3);
    request.end = 16;
    CHECK(ktour_solve(five, &request, tour, &details) == KTOUR_NO_TOUR && details.keep == 0);
    request = from((uint32_t[]){1, 2}, 2);
    CHECK(ktour_solve(five, &request, tour, nullptr) == KTOUR_BAD_ARGUMENT);
}

static void test_tables(const char *path)
{
    ktour_table *table = nullptr;
    CHECK(ktour_table_open(path, &table, nullptr) == KTOUR_OK);
    CHECK(ktour_table_lookup(table, 13, tour, nullptr) == KTOUR_OK && tour[0] == 13 &&
          ktour_check(ktour_table_board(table), nullptr, tour, 25, nullptr) == KTOUR_OK);
    CHECK(ktour_table_lookup(table, 2, tour, nullptr) == KTOUR_NO_TOUR);
    CHECK(ktour_table_lookup(table, 26, tour, nullptr) == KTOUR_BAD_ARGUMENT);
    ktour_table_close(table);
    CHECK(ktour_table_open("absent", &table, nullptr) == KTOUR_BAD_TABLE && !table);
    CHECK(ktour_table_open_memory("no table", 8, &table, nullptr) == KTOUR_BAD_TABLE);
}

static bool stop_at_third(void *calls)
{
    return ++*(int *)calls >= 3;
}

static void test_stop(const ktour_board *eight)
{
    int calls = 0;
    ktour_request request = {.closed = true, .stop = stop_at_third, .context = &calls};
    ktour_counts *counts = nullptr;
    CHECK(ktour_count(eight, &request, 0, &counts, nullptr) == KTOUR_STOPPED && calls == 3);
    CHECK(ktour_count(eight, &request, 1000000000, &counts, nullptr) == KTOUR_STOPPED && !counts);
}

typedef struct {
    const ktour_board *board;
    uint32_t tours[64][64];
} Work;

static void *solve_all(void *given)
{
    Work *work = given;
    for (uint32_t start = 1; start <= 64; start++) {
        ktour_request request = {.opening = &start, .opening_length = 1, .seed = 5};
        ktour_solve(work->board, &request, work->tours[start - 1], nullptr);
    }
    return nullptr;
}

static void test_threads(const ktour_board *eight)
{
    static Work alone, shared[4];
    pthread_t threads[4];
    alone.board = eight;
    solve_all(&alone);
    CHECK(ktour_check(eight, nullptr, alone.tours[63], 64, nullptr) == KTOUR_OK);
    for (int i = 0; i < 4; i++) {
        shared[i].board = eight;
        CHECK(pthread_create(&threads[i], nullptr, solve_all, &shared[i]) == 0);
    }
    for (int i = 0; i < 4; i++)
        CHECK(pthread_join(threads[i], nullptr) == 0 &&
              !memcmp(shared[i].tours, alone.tours, sizeof alone.tours));
}

int main(int argc, char **argv)
{
    ktour_board *five = nullptr, *eight = nullptr;
    if (argc != 2 || ktour_board_new(5, 5, nullptr, 0, &five, nullptr) != KTOUR_OK ||
        ktour_board_parse("8x8", nullptr, nullptr, 0, &eight, nullptr) != KTOUR_OK)
        return 2;
    test_boards();
    test_nulls(five);
    test_answers(five);
    test_tables(argv[1]);
    test_stop(eight);
    test_threads(eight);
    ktour_board_free(five);
    ktour_board_free(eight);
    return 0;
}
