/* What a command is, and what it is given. */
#ifndef KTOUR_COMMAND_H
#define KTOUR_COMMAND_H

#include <stdbool.h>

typedef enum { STATUS_YES = 0, STATUS_NO = 1, STATUS_TROUBLE = 2 } Status;

typedef enum {
    OPTION_OUTPUT,
    OPTION_THREADS,
    OPTION_COMPACT,
    OPTION_HEADER,
    OPTION_PREFIX,
    OPTION_PROBLEM,
    OPTION_FORMAT,
    OPTION_START,
    OPTION_CLOSED,
    OPTION_KATTIS,
    OPTION_HELP,
    OPTIONS
} Option;

typedef struct {
    const char *options[OPTIONS]; /* NULL if not given; "" for a switch */
    const char **operands;
    int count;
} Arguments;

typedef struct {
    const char *name, *summary;
    const char *usage; /* after "ktour " */
    const char *help;
    bool takes[OPTIONS];
    const char *required[2]; /* the operands that must be there */
    int most_operands;
    bool is_checker; /* reports its own trouble as testlib does: "FAIL", and status 3 */
    int (*run)(const Arguments *arguments);
} Command;

extern const Command precompute_command, verify_command, header_command, judge_command,
    lookup_command, solve_command, check_command, grade_command;

static inline const char *option_or(const Arguments *arguments, Option option, const char *fallback)
{
    return arguments->options[option] ? arguments->options[option] : fallback;
}

#define HELP_BOARD "BOARD is ROWSxCOLS, or N for a square board; sides are 1 to 4096.\n"
#define HELP_START                                                                                 \
    "START is a square's number (from 1, row by row from the top left), ROW,COL\n"                 \
    "(from 1), or a chess name (a1 is the bottom left).\n"
#define HELP_FORMAT "  --format FORMAT  list, grid, chess, json or svg\n"
#define HELP_OUTPUT "  -o, --output FILE  write to FILE, not to standard output\n"
#define HELP_PROBLEM "PROBLEM is sicily1152, sicily1153, cses1689 or uva10255.\n"

#endif
