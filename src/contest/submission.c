#include "contest/submission.h"

#include "contest/circuits.h"
#include "generate/judge.h"
#include "pipeline/precompute.h"
#include "search/search.h"

static bool write_with_table(FILE *file, const Problem *problem, Failure *failure)
{
    Team team = {.threads = 1, .most_steps = STEPS_FOR_EFFORT}; /* another would come too late */
    TableSpec spec = {rectangle(problem->rows, problem->cols), NO_DEMANDS, .for_source = true};
    Table table;
    if (!precompute(&team, &spec, &table, failure))
        return false;
    bool written = judge_write(file, problem->title, problem->program, &table, failure);
    table_close(&table);
    return written;
}

bool submission_write(FILE *file, const Problem *problem, Failure *failure)
{
    if (!problem->circuits)
        return write_with_table(file, problem, failure);
    const char *rest = judge_write_opening(file, problem->title, problem->program);
    if (!circuits_write(file, problem->rows, failure))
        return false;
    fputs(rest, file);
    return true;
}
