#include "cli/arguments.h"
#include "cli/cleanup.h"
#include "cli/report.h"
#include "library/ktour.h"

#include <stdio.h>
#include <string.h>

static const Command *const commands[] = {
    &precompute_command, &verify_command, &header_command, &judge_command, &lookup_command,
    &solve_command,      &count_command,  &check_command,  &grade_command, nullptr};

static void print_overview(void)
{
    puts("usage: ktour COMMAND [OPTION...] [OPERAND...]\n\n"
         "Searches a knight's tour from every start once, so that programs only look it up.\n");
    for (const Command *const *command = commands; *command; command++)
        printf("  %-11s %s\n", (*command)->name, (*command)->summary);
    puts("\n'ktour COMMAND --help' tells more, and 'ktour --version' the version.\n"
         "Exit status: 0 done or yes, 1 the answer is no, 2 trouble.");
}

static int run_command(const Command *command, int argc, char **argv)
{
    Arguments arguments;
    Failure failure;
    int status = STATUS_YES;
    if (!parse_arguments(command, argc, argv, &arguments, &failure))
        status = report_usage(failure.text);
    else if (arguments.options[OPTION_HELP])
        printf("usage: ktour %s\n\n%s.\n%s", command->usage, command->summary, command->help);
    else
        status = command->run(&arguments);
    arguments_free(&arguments);
    return status;
}

static int run_without_command(const char *word)
{
    if (!word)
        return report_usage("COMMAND is missing");
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
        print_overview();
    } else if (strcmp(word, "--version") == 0) {
        puts("ktour " KTOUR_VERSION);
    } else {
        Failure failure;
        failure_set(&failure, FAILED_MALFORMED, "'%.40s' is not a command", word);
        return report_usage(failure.text);
    }
    return STATUS_YES;
}

static const Command *command_named(const char *word)
{
    const Command *const *command = commands;
    while (*command && !(word && strcmp(word, (*command)->name) == 0))
        command++;
    return *command;
}

int main(int argc, char **argv)
{
    const char *word = argc > 1 ? argv[1] : nullptr;
    const Command *command = command_named(word);
    report_as(command);
    cleanup_install(trouble_status());
    int status = command ? run_command(command, argc - 1, argv + 1) : run_without_command(word);
    if ((fflush(stdout) != 0 || ferror(stdout)) && status != trouble_status())
        status = report_errno("standard output");
    cleanup_plan_exit();
    return status;
}
