/* Times libktour's calls. library.mjs does the same in Node. Figures go to standard output.
 *   library hints       the slowest solve, in ms, of the 8x8 openings on standard input
 *   library repeat N    makes N calls, for their memory
 *   library large SIZE  each call on that board, in ms */
#include "library/ktour.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { RUNS = 50 };

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static void need(bool condition)
{
    if (!condition)
        exit(1);
}

static void time_hints(const ktour_board *board, uint32_t *tour)
{
    double slowest = 0;
    for (char line[400]; fgets(line, sizeof line, stdin);) {
        uint32_t opening[64];
        ktour_request request = {.opening = opening};
        for (char *word = strtok(line, " \n"); word; word = strtok(nullptr, " \n"))
            opening[request.opening_length++] = (uint32_t)strtoul(word, nullptr, 10);
        double began = now();
        for (int run = 0; run < RUNS; run++)
            need(ktour_solve(board, &request, tour, nullptr) <= KTOUR_NO_TOUR);
        double took = (now() - began) / RUNS;
        slowest = took > slowest ? took : slowest;
    }
    printf("%.4g\n", slowest);
}

static void repeat(const ktour_board *board, uint32_t *tour, long calls)
{
    for (long call = 0; call < calls; call++) {
        uint32_t start = 1 + (uint32_t)call % 64;
        ktour_request request = {.opening = &start, .opening_length = 1};
        need(ktour_solve(board, &request, tour, nullptr) == KTOUR_OK);
    }
}

static void time_large(const ktour_board *board, uint32_t *tour)
{
    ktour_request request = {.opening = (uint32_t[]){1}, .opening_length = 1};
    double began = now();
    need(ktour_solve(board, &request, tour, nullptr) == KTOUR_OK);
    double solved = now();
    need(ktour_check(board, nullptr, tour, ktour_board_length(board), nullptr) == KTOUR_OK);
    double checked = now();
    request = (ktour_request){.opening = tour, .opening_length = ktour_board_length(board) / 2};
    need(ktour_solve(board, &request, tour, nullptr) == KTOUR_OK);
    printf("solve %.4g\ncheck %.4g\nhint %.4g\n", solved - began, checked - solved,
           now() - checked);
}

int main(int argc, char **argv)
{
    ktour_board *board = nullptr;
    need(argc == 3 || (argc == 2 && strcmp(argv[1], "hints") == 0));
    bool large = strcmp(argv[1], "large") == 0;
    need(ktour_board_parse(large ? argv[2] : "8x8", nullptr, nullptr, 0, &board, nullptr) ==
         KTOUR_OK);
    uint32_t *tour = malloc(ktour_board_length(board) * sizeof *tour);
    if (large)
        time_large(board, tour);
    else if (argc == 3)
        repeat(board, tour, strtol(argv[2], nullptr, 10));
    else
        time_hints(board, tour);
    free(tour);
    ktour_board_free(board);
    return 0;
}
