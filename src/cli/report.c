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
        report(NULL, fault);
        fprintf(stderr, "usage: ktour %s\n",
                running ? running->usage : "COMMAND ...; see 'ktour --help'");
    }
    return trouble_status();
}

int report_no_tour(const char *kind, const char *start, const char *reason)
{
    progress_clear();
    fprintf(stderr, "ktour: no %s from %s: %s\n", kind, start, reason);
    return STATUS_NO;
}
