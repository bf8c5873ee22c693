#include "test.h"

#include "base/memory.h"
#include "search/search.h"

#include <stdio.h>
#include <stdlib.h>

static int checks, faults;

bool expect(bool holds, const char *condition, const char *file, int line)
{
    checks++;
    if (!holds && faults++ < 5)
        printf("    %s:%d: expected %s\n", file, line, condition);
    return holds;
}

void run_test(void (*test)(void), const char *name)
{
    checks = faults = 0;
    test();
    printf("%s %s\n", checks > 0 && faults == 0 ? "ok" : "FAIL", name);
    fflush(stdout);
}

static KnownBoard transposed(const KnownBoard *known)
{
    Board board = known->board;
    KnownBoard turned = {{board.cols, board.rows}, known->has_closed_tour, ""};
    for (uint32_t index = 0; index < board_squares(board); index++)
        turned.starts[index % board.cols * board.rows + index / board.cols] = known->starts[index];
    return turned;
}

void for_known_boards(void (*visit)(const KnownBoard *known))
{
    FILE *file = fopen("tests/data/starts.tsv", "r");
    if (!EXPECT(file != NULL))
        return;
    int boards = 0;
    char line[300];
    while (fgets(line, sizeof line, file)) {
        char *rest = line;
        KnownBoard known;
        known.board.rows = (uint32_t)strtoul(rest, &rest, 10);
        known.board.cols = (uint32_t)strtoul(rest, &rest, 10);
        known.has_closed_tour = strtoul(rest, &rest, 10) == 1;
        if (known.board.rows == 0 || sscanf(rest, "%255s", known.starts) != 1)
            continue; /* the heading */
        KnownBoard turned = transposed(&known);
        visit(&known);
        visit(&turned);
        boards++;
    }
    fclose(file);
    EXPECT(boards == 204);
}

Square *searched_tour(Board board, Square start, bool closed)
{
    Square *tour = allocate(board_squares(board), sizeof *tour);
    Search *search = search_new(board);
    Failure failure;
    EXPECT(search_tours(search, &start, 1, closed, tour, &failure));
    search_free(search);
    return tour;
}

int main(void)
{
    board_tests();
    search_tests();
    table_tests();
    damage_tests();
    notation_tests();
    progress_tests();
    return 0;
}
