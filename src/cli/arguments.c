#include "cli/arguments.h"

#include "base/memory.h"

#include <getopt.h>
#include <stddef.h>

/* Codes for the options without a letter. getopt_long() gives 1 for an operand. */
enum { OPERAND = 1, LONG_ONLY = 256 };

static const struct option options[OPTIONS + 1] = {
    [OPTION_OUTPUT] = {"output", required_argument, NULL, 'o'},
    [OPTION_THREADS] = {"threads", required_argument, NULL, 'j'},
    [OPTION_COMPACT] = {"compact", no_argument, NULL, LONG_ONLY + OPTION_COMPACT},
    [OPTION_HEADER] = {"header", required_argument, NULL, LONG_ONLY + OPTION_HEADER},
    [OPTION_PREFIX] = {"prefix", required_argument, NULL, LONG_ONLY + OPTION_PREFIX},
    [OPTION_PROBLEM] = {"problem", required_argument, NULL, LONG_ONLY + OPTION_PROBLEM},
    [OPTION_FORMAT] = {"format", required_argument, NULL, LONG_ONLY + OPTION_FORMAT},
    [OPTION_START] = {"start", required_argument, NULL, LONG_ONLY + OPTION_START},
    [OPTION_CLOSED] = {"closed", no_argument, NULL, LONG_ONLY + OPTION_CLOSED},
    [OPTION_KATTIS] = {"kattis", no_argument, NULL, LONG_ONLY + OPTION_KATTIS},
    [OPTION_HELP] = {"help", no_argument, NULL, 'h'},
};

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
    if (option == OPTIONS || (option != OPTION_HELP && !command->takes[option]))
        return FAIL(failure, FAILED_MALFORMED, "%s has no option '%.40s'", command->name, word);
    if (refused)
        return FAIL(failure, FAILED_MALFORMED, "--%s %s", options[option].name,
                    code == ':' ? "needs a value" : "takes no value");
    arguments->options[option] = options[option].has_arg ? optarg : "";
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

bool parse_arguments(const Command *command, int argc, char **argv, Arguments *arguments,
                     Failure *failure)
{
    *arguments = (Arguments){.operands = allocate((size_t)argc, sizeof(const char *))};
    /* The leading "-" keeps the words in order, whatever POSIXLY_CORRECT says. */
    for (int word = 1, code = 0; (code = getopt_long(argc, argv, "-:o:j:h", options, NULL)) != -1;
         word = optind) {
        if (code == OPERAND)
            arguments->operands[arguments->count++] = optarg;
        else if (!take_option(command, code, argv[word], arguments, failure))
            return false;
    }
    while (optind < argc) /* after "--" */
        arguments->operands[arguments->count++] = argv[optind++];
    return arguments->options[OPTION_HELP] || count_operands(command, arguments, failure);
}
