#include "contest/problem.h"

#include "base/numbers.h"
#include "generate/judge.h"

#include <string.h>

const Problem *problem_named(const char *name, Failure *failure)
{
    static const Problem problems[] = {
        {"sicily1152", "Sicily 1152: knight's tours of 5x6.", 5, 6, ASKS_SQUARES,
         .program = judge_sicily},
        {"sicily1153", "Sicily 1153: knight's tours of 8x8.", 8, 8, ASKS_SQUARES,
         .program = judge_sicily},
        {"cses1689", "CSES 1689: a knight's tour of 8x8.", 8, 8, ASKS_COLUMN_ROW, .grids = true,
         .program = judge_cses1689},
        {"uva10255", "UVa 10255: closed knight's tours up to 50x50.", 50, 50, ASKS_SIZE_ROW_COL,
         .grids = true, .circuits = true, .program = judge_uva10255},
    };
    for (size_t i = 0; i < COUNT_OF(problems); i++)
        if (strcmp(name, problems[i].name) == 0)
            return &problems[i];
    failure_set(failure, FAILED_MALFORMED, "'%.40s' is not a problem; choose " PROBLEM_NAMES, name);
    return nullptr;
}
