/* Usage: unit-tests [SEED SCALE [texts]]. A seed runs only the property tests, and "texts" only
 * those of check. */
#include "test.h"

#include <stdlib.h>

uint32_t test_seed = 1, test_scale = 1;
static int checks, faults, failed_tests;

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
    bool passed = checks > 0 && faults == 0;
    failed_tests += !passed;
    printf("%s %s\n", passed ? "ok" : "FAIL", name);
    fflush(stdout);
}

int main(int argc, char **argv)
{
    if (argc >= 3) {
        test_seed = (uint32_t)strtoul(argv[1], nullptr, 10);
        test_scale = (uint32_t)strtoul(argv[2], nullptr, 10);
    } else {
        board_tests();
        search_tests();
        answer_tests();
        table_tests();
        damage_tests();
        team_tests();
        print_tests();
        progress_tests();
    }
    if (argc != 4) {
        property_tests();
        frontier_tests();
    }
    reading_tests();
    return failed_tests > 0;
}
