#include "cli/arguments.h"

#include "base/xalloc.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Codes for the options without a letter. */
enum { LONG_ONLY = 256, CHECKER_OPERANDS = 4 };

#define LONG_OPTION(option, name, value) [option] = {name, value, nullptr, LONG_ONLY + (option)}

static const struct option options[OPTIONS + 1] = {
    [OPTION_OUTPUT] = {"output", required_argument, nullptr, 'o'},
    [OPTION_THREADS] = {"threads", required_argument, nullptr, 'j'},
    LONG_OPTION(OPTION_COMPACT, "compact", no_argument),
    LONG_OPTION(OPTION_HEADER, "header", required_argument),
    LONG_OPTION(OPTION_LANG, "lang", required_argument),
    LONG_OPTION(OPTION_PREFIX, "prefix", required_argument),
    LONG_OPTION(OPTION_FRESH, "fresh", no_argument),
    LONG_OPTION(OPTION_BOARD, "board", required_argument),
    LONG_OPTION(OPTION_PROBLEM, "problem", required_argument),
    LONG_OPTION(OPTION_HOLES, "holes", required_argument),
    LONG_OPTION(OPTION_SQUARES, "squares", required_argument),
    LONG_OPTION(OPTION_START, "start", required_argument),
    LONG_OPTION(OPTION_END, "end", required_argument),
    LONG_OPTION(OPTION_CLOSED, "closed", no_argument),
    LONG_OPTION(OPTION_SEED, "seed", required_argument),
    LONG_OPTION(OPTION_EFFORT, "effort", required_argument),
    LONG_OPTION(OPTION_ALL, "all", no_argument),
    LONG_OPTION(OPTION_LIMIT, "limit", required_argument),
    LONG_OPTION(OPTION_OPENING, "opening", required_argument),
    LONG_OPTION(OPTION_FORMAT, "format", required_argument),
    LONG_OPTION(OPTION_ANIMATE, "animate", no_argument),
    LONG_OPTION(OPTION_AS, "as", required_argument),
    LONG_OPTION(OPTION_KATTIS, "kattis", no_argument),
    LONG_OPTION(OPTION_TESTSET, "testset", required_argument),
    LONG_OPTION(OPTION_GROUP, "group", required_argument),
    [OPTION_HELP] = {"help", no_argument, nullptr, 'h'},
};

const char *option_name(Option option)
{
    return options[option].name;
}

/* OPTIONS if there is none with this code. */
static Option option_coded(int code)
{
    Option option = OPTION_OUTPUT;
    while (option < OPTIONS && options[option].val != code)
        option++;
    return option;
}

static bool take_option(const Command *command, int code, const char *word, Arguments *arguments,
                        Failure *failure)
{
    bool refused = code == '?' || code == ':';
    Option option = option_coded(refused ? optopt : code);
    if (option == OPTIONS || (option != OPTION_HELP && !(command->takes >> option & 1)))
        return FAIL(failure, FAILED_MALFORMED, "%s has no option '%.40s'", command->name, word);
    if (refused)
        return FAIL(failure, FAILED_MALFORMED, "--%s %s", options[option].name,
                    code == ':' ? "needs a value" : "takes no value");
    arguments->options[option] = options[option].has_arg ? optarg : "";
    if (option == OPTION_HOLES) {
        size_t length = arguments->holes ? strlen(arguments->holes) : 0,
               room = length + strlen(optarg) + 2;
        arguments->holes = or_exit(realloc(arguments->holes, room));
        snprintf(arguments->holes + length, room - length, " %s", optarg);
    }
    return true;
}

static bool count_operands(const Command *command, const Arguments *arguments, Failure *failure)
{
    if (arguments->count < 2 && command->required[arguments->count])
        return FAIL(failure, FAILED_MALFORMED, "%s is missing",
                    command->required[arguments->count]);
    return arguments->count <= command->most_operands ||
           FAIL(failure, FAILED_MALFORMED, "'%.40s' is one operand too many",
                arguments->operands[command->most_operands]);
}

/* Operands never reach getopt_long(), as C libraries differ on them. What a judge appends to a
 * checker's operands, such as -appes, is one too. */
static bool is_operand(const Command *command, const Arguments *arguments, const char *word)
{
    if (word[0] != '-' || word[1] == '\0')
        return true;
    bool ours = false;
    for (Option option = OPTION_OUTPUT; option < OPTIONS; option++)
        ours |= command->takes >> option & 1 && word[1] == '-' &&
                strcmp(word + 2, option_name(option)) == 0;
    return command->is_checker && arguments->count >= CHECKER_OPERANDS && !ours;
}

bool parse_arguments(const Command *command, int argc, char **argv, Arguments *arguments,
                     Failure *failure)
{
    *arguments = (Arguments){.operands = allocate((size_t)argc, sizeof(const char *))};
    for (bool ended = false; optind < argc;) {
        const char *word = argv[optind];
        if (ended || is_operand(command, arguments, word)) {
            arguments->operands[arguments->count++] = argv[optind++];
            continue;
        }
        ended = strcmp(word, "--") == 0;
        if (ended)
            optind++;
        else if (!take_option(command, getopt_long(argc, argv, "+:o:j:h", options, nullptr), word,
                              arguments, failure))
            return false;
    }
    return arguments->options[OPTION_HELP] || count_operands(command, arguments, failure);
}

void arguments_free(Arguments *arguments)
{
    free(arguments->operands);
    free(arguments->holes);
}
