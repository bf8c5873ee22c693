#include "contest/submission.h"

#include "contest/circuits.h"
#include "generate/judge.h"
#include "pipeline/precompute.h"

static bool write_with_table(FILE *file, const Problem *problem, const char *const *program,
                             Failure *failure)
{
    Layout layout;
    if (!layout_plan(&layout, problem->board, false, failure))
        return false;
    MemoryTable memory;
    Precompute job = {.threads = 1}; /* starting another takes longer than the searches */
    bool made = precompute_in_memory(&job, &layout, &memory, failure);
    layout_free(&layout);
    if (!made)
        return false;
    bool written = judge_write(file, problem->title, program, &memory.table, failure);
    memory_table_close(&memory);
    return written;
}

bool submission_write(FILE *file, const Problem *problem, Failure *failure)
{
    if (problem->protocol == PROTOCOL_SICILY)
        return write_with_table(file, problem, judge_sicily, failure);
    if (problem->protocol == PROTOCOL_CSES)
        return write_with_table(file, problem, judge_cses1689, failure);
    const char *const *rest = judge_write_opening(file, problem->title, judge_uva10255);
    if (!circuits_write(file, problem->board.rows, failure))
        return false;
    judge_write_rest(file, rest);
    return true;
}
