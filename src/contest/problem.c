#include "contest/problem.h"

#include <string.h>

const Problem *problem_named(const char *name, Failure *failure)
{
    static const Problem problems[] = {
        {"sicily1152", "Sicily 1152: knight's tours of 5x6.", PROTOCOL_SICILY, {5, 6}},
        {"sicily1153", "Sicily 1153: knight's tours of 8x8.", PROTOCOL_SICILY, {8, 8}},
        {"cses1689", "CSES 1689: a knight's tour of 8x8.", PROTOCOL_CSES, {8, 8}},
        {"uva10255", "UVa 10255: closed knight's tours up to 50x50.", PROTOCOL_UVA, {50, 50}},
    };
    for (size_t i = 0; i < sizeof problems / sizeof *problems; i++)
        if (strcmp(name, problems[i].name) == 0)
            return &problems[i];
    failure_set(failure, FAILED_MALFORMED,
                "'%.40s' is not a problem; choose sicily1152, sicily1153, cses1689 or uva10255",
                name);
    return NULL;
}
