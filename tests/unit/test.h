/* The unit tests' helpers. A test is a function; it passes if all its EXPECTs hold. */
#ifndef KTOUR_TEST_H
#define KTOUR_TEST_H

#include "base/random.h"
#include "pipeline/precompute.h"
#include "search/search.h"

#define EXPECT(condition) expect((condition), #condition, __FILE__, __LINE__)
#define RUN(test) run_test(test, #test)

bool expect(bool holds, const char *condition, const char *file, int line);
void run_test(void (*test)(void), const char *name);

/* For property tests: "make sweep" gives another seed, and many times the rounds. */
extern uint32_t test_seed, test_scale;

/* Visits the fields of each row of a file in tests/data/, which must have so many. */
void for_rows(const char *name, int rows, void (*visit)(char **fields));

/* ROWSxCOLS, or rows of . and # joined by /. Call board_free(). */
Board board_written(const char *text);

/* A board of tests/data/starts.tsv: '1' for each start that has a tour, in reading order. */
typedef struct {
    Board board;
    bool has_closed_tour;
    char starts[256];
} KnownBoard;

/* Visits each of them, both ways round. */
void for_known_boards(void (*visit)(const KnownBoard *known));

Square random_square(Board board, Random *random);

/* A tour from the search, to be freed; or null, and then it must be proved that there is none. */
Square *searched_tour(Request request);
bool has_tour(Request request);
uint64_t counted_tours(Request request);

/* Precomputes a table in memory. `bytes` is its file, and table_close() frees both. */
bool made_table(Board board, Demands demands, bool compact, Table *table, Failure *failure);

#define ONE_THREAD (&(Team){.threads = 1, .most_steps = STEPS_FOR_EFFORT})

void board_tests(void), search_tests(void), answer_tests(void), property_tests(void),
    table_tests(void), damage_tests(void), team_tests(void), reading_tests(void), print_tests(void),
    progress_tests(void), frontier_tests();

#endif
