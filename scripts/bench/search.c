/* Prints the nanoseconds for each square that one thread takes to search and check all 64 starts
 * of 8x8, setting up included. */
#include "search/search.h"

#include <stdio.h>
#include <time.h>

enum { SQUARES = 64, ROUNDS = 20000 };

int main(void)
{
    Board board = {8, 8};
    Square starts[SQUARES], tours[SEARCH_BATCH * SQUARES];
    for (uint32_t index = 0; index < SQUARES; index++)
        starts[index] = square_of(board, index);
    Failure failure;
    bool found = true;
    clock_t began = clock();
    for (int round = 0; found && round < ROUNDS; round++) {
        Search *search = search_new(board);
        for (uint32_t first = 0; found && first < SQUARES; first += SEARCH_BATCH)
            found = search_tours(search, starts + first, SEARCH_BATCH, false, tours, &failure);
        search_free(search);
    }
    printf("%.2f\n", (double)(clock() - began) / CLOCKS_PER_SEC * 1e9 / ROUNDS / SQUARES / SQUARES);
    return !found;
}
