/* The unit tests' helper. A test is a function; it passes if all its EXPECTs hold. */
#ifndef KTOUR_TEST_H
#define KTOUR_TEST_H

#include "board/board.h"

#define EXPECT(condition) expect((condition), #condition, __FILE__, __LINE__)
#define RUN(test) run_test(test, #test)

bool expect(bool holds, const char *condition, const char *file, int line);
void run_test(void (*test)(void), const char *name);

/* A board of tests/data/starts.tsv: '1' for each start that has a tour, in reading order. */
typedef struct {
    Board board;
    bool has_closed_tour;
    char starts[256];
} KnownBoard;

/* Visits each of them, both ways round. */
void for_known_boards(void (*visit)(const KnownBoard *known));

/* A tour from the search. Free it. */
Square *searched_tour(Board board, Square start, bool closed);

void board_tests(void), search_tests(void), table_tests(void), damage_tests(void),
    notation_tests(void), progress_tests(void);

#endif
