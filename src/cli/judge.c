#include "generate/judge.h"
#include "cli/output.h"
#include "cli/report.h"
#include "cli/tables.h"
#include "contest/submission.h"

static bool generate(FILE *file, const Table *table, [[maybe_unused]] Style style, Failure *failure)
{
    /* the program is written for the default */
    return judge_write(file, "A lookup-only judge of knight's tours.", judge_sicily, table,
                       failure);
}

static int run(const Arguments *arguments)
{
    const char *name = arguments->options[OPTION_PROBLEM];
    if ((name != nullptr) == (arguments->count == 1))
        return report_usage(name ? "give TABLE or --problem, not both"
                                 : "TABLE or --problem is missing");
    if (!name)
        return generate_from_table(arguments, generate);

    Failure failure;
    const Problem *problem = problem_named(name, &failure);
    if (!problem)
        return report_failure(nullptr, &failure);
    Output output;
    if (!output_open(&output, option_or(arguments, OPTION_OUTPUT, "-"), nullptr))
        return STATUS_TROUBLE;
    if (!submission_write(output.file, problem, &failure))
        return report_failure(nullptr, &failure);
    return outputs_commit(&output, 1) ? STATUS_YES : STATUS_TROUBLE;
}

const Command judge_command = {
    .name = "judge",
    .summary = "Write a lookup-only program as one C file",
    .usage = "judge TABLE [-o FILE]\n       ktour judge --problem PROBLEM [-o FILE]",
    .help = "For a table, the program reads starts until -1 and prints their tours.\n"
            "For a problem, it is a submission of at most 30,720 bytes.\n" HELP_PROBLEM
            "\n" HELP_OUTPUT HELP_EFFORT "\nExamples:\n  ktour judge tours.bin -o judge.c\n"
            "  ktour judge --problem sicily1153 -o submission.c\n",
    .takes = TAKES(OUTPUT) | TAKES(PROBLEM) | TAKES(EFFORT),
    .most_operands = 1,
    .run = run,
};
