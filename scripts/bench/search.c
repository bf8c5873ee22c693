/* Prints the nanoseconds for each square that one thread takes to search and check all 64 starts
 * of 8x8, setting up included. */
#include "search/search.h"

#include <stdio.h>
#include <time.h>

enum { SQUARES = 64, ROUNDS = 20000 };

int main(void)
{
    Board board = rectangle(8, 8);
    Request requests[SQUARES];
    Square tours[SEARCH_BATCH * SQUARES];
    for (uint32_t index = 0; index < SQUARES; index++)
        requests[index] = request_for(board, square_of(board, index), NO_DEMANDS);
    Failure failure;
    bool found = true, each[SEARCH_BATCH];
    clock_t began = clock();
    for (int round = 0; found && round < ROUNDS; round++) {
        Search *search = search_new(board, 0, STEPS_FOR_EFFORT);
        for (uint32_t first = 0; found && first < SQUARES; first += SEARCH_BATCH)
            found = search_tours(search, requests + first, SEARCH_BATCH, tours, each, &failure);
        search_free(search);
    }
    printf("%.2f\n", (double)(clock() - began) / CLOCKS_PER_SEC * 1e9 / ROUNDS / SQUARES / SQUARES);
    return !found;
}
