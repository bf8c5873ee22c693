#include "cli/report.h"

#include "cli/progress.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static const Command *running;

void report_as(const Command *command)
{
    running = command;
}

static bool as_checker(void)
{
    return running && running->is_checker;
}

int trouble_status(void)
{
    return as_checker() ? STATUS_CHECKER_FAILED : STATUS_TROUBLE;
}

int report(const char *subject, const char *cause)
{
    progress_clear();
    fprintf(stderr, "%s%s%s%s\n", as_checker() ? "FAIL " : "ktour: ", subject ? subject : "",
            subject ? ": " : "", cause);
    return trouble_status();
}

int report_errno(const char *subject)
{
    /* A reader that has seen enough, such as head, needs no message. */
    return errno == EPIPE ? trouble_status() : report(subject, strerror(errno));
}

int report_usage(const char *fault)
{
    if (as_checker()) { /* checkers write one line */
        fprintf(stderr, "FAIL %s; see 'ktour %s --help'\n", fault, running->name);
    } else {
        report(nullptr, fault);
        fprintf(stderr, "usage: ktour %s\n",
                running ? running->usage : "COMMAND ...; see 'ktour --help'");
    }
    return trouble_status();
}

Failure advised(const Failure *failure)
{
    static const char *const advice[FAILURE_KINDS] = {
        [FAILED_UNDECIDED] = "; --effort N, which is 1 by default, multiplies the work allowed",
        [FAILED_TOO_LARGE] = "; for a compact table add --compact, or COMPACT=1 to make",
        [FAILED_SYMBOLS] = "; --squares CHARS names the squares, and makes all other cells holes",
        [FAILED_AMBIGUOUS] = "; --as list, grid, chess, row,col or col,row names the reading"};
    Failure whole;
    failure_set(&whole, failure->kind, "%s%s", failure->text,
                advice[failure->kind] ? advice[failure->kind] : "");
    return whole;
}

int report_failure(const char *subject, const Failure *failure)
{
    int trouble = report(subject, advised(failure).text);
    bool answered = failure->kind == FAILED_NO_TOUR ||
                    (failure->kind == FAILED_WRONG && running->checks_tables);
    return answered ? STATUS_NO : trouble;
}

int report_search(const char *start, bool closed, const Failure *failure)
{
    char subject[80];
    snprintf(subject, sizeof subject, "no %stour from %.40s", closed ? "closed " : "", start);
    return report_failure(failure->kind == FAILED_NO_TOUR ? subject : nullptr, failure);
}
