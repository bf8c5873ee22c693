/* What a command is, and what it is given. */
#ifndef KTOUR_COMMAND_H
#define KTOUR_COMMAND_H

typedef enum { STATUS_YES = 0, STATUS_NO = 1, STATUS_TROUBLE = 2 } Status;

typedef enum {
    OPTION_OUTPUT,
    OPTION_THREADS,
    OPTION_COMPACT,
    OPTION_HEADER,
    OPTION_LANG,
    OPTION_PREFIX,
    OPTION_FRESH,
    OPTION_BOARD,
    OPTION_PROBLEM,
    OPTION_HOLES,
    OPTION_SQUARES,
    OPTION_START,
    OPTION_END,
    OPTION_CLOSED,
    OPTION_SEED,
    OPTION_EFFORT,
    OPTION_ALL,
    OPTION_LIMIT,
    OPTION_OPENING,
    OPTION_FORMAT,
    OPTION_ANIMATE,
    OPTION_AS,
    OPTION_KATTIS,
    OPTION_TESTSET,
    OPTION_GROUP,
    OPTION_HELP,
    OPTIONS
} Option;

/* Sets of options, for a command to take. */
#define TAKES(option) (1U << OPTION_##option)
#define TAKES_REQUEST (TAKES(HOLES) | TAKES(SQUARES) | TAKES(END) | TAKES(CLOSED))
#define TAKES_LOOK (TAKES(FORMAT) | TAKES(ANIMATE))
#define TAKES_STYLE (TAKES(LANG) | TAKES(PREFIX))

typedef struct {
    const char *options[OPTIONS]; /* Null if not given; "" for a switch */
    const char **operands;
    int count;
    char *holes; /* the values of every --holes, joined */
} Arguments;

typedef struct {
    const char *name, *summary;
    const char *usage; /* after "ktour " */
    const char *help;
    unsigned takes;
    const char *required[2]; /* the operands that must be there */
    int most_operands;
    bool checks_tables; /* a wrong table is its answer, and not trouble */
    /* As in testlib, trouble is "FAIL" and status 3, and a judge may append words of its own. */
    bool is_checker;
    int (*run)(const Arguments *arguments);
} Command;

extern const Command precompute_command, verify_command, header_command, judge_command,
    lookup_command, solve_command, count_command, check_command, grade_command;

static inline const char *option_or(const Arguments *arguments, Option option, const char *fallback)
{
    return arguments->options[option] ? arguments->options[option] : fallback;
}

#define HELP_BOARD                                                                                 \
    "BOARD is ROWSxCOLS, N for a square board, or a drawing with . for a square and\n"             \
    "# for a hole: its path, or - for standard input.\n"
#define HELP_START                                                                                 \
    "A square is its number (from 1, row by row from the top left), ROW,COL (from 1),\n"           \
    "or a chess name (a1 is the bottom left).\n"
#define HELP_BOARD_OPTIONS                                                                         \
    "  --holes 'SQUARE...'  take these squares out of the board\n"                                 \
    "  --squares CHARS      a drawing's squares; all its other cells are holes\n"                  \
    "  --end SQUARE         tours end there\n"                                                     \
    "  --closed             tours end a knight's move from their start\n"
#define HELP_SEED "  --seed N             other tours for each N from 1 to 2^32 - 1\n"
#define HELP_EFFORT                                                                                \
    "  --effort N           allow a search N times the work before it is undecided\n"
#define HELP_THREADS "  -j, --threads N      1 to 1024 (OpenMP's count); the result is the same\n"
#define HELP_LOOK                                                                                  \
    "  --format FORMAT      list, grid, chess, json or svg\n"                                      \
    "  --animate            in svg, a knight walks the tour\n"
#define HELP_STYLE                                                                                 \
    "  --lang LANG          c, or a module in js or python\n"                                      \
    "  --prefix NAME        in C, NAME for tours and TOURS, so two boards fit in one file\n"
#define HELP_OUTPUT "  -o, --output FILE    write to FILE, not to standard output\n"
#define HELP_PROBLEM "PROBLEM is " PROBLEM_NAMES ".\n"

#endif
