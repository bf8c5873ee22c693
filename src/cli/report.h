/* The one place where failures become messages and exit statuses. */
#ifndef KTOUR_REPORT_H
#define KTOUR_REPORT_H

#include "base/failure.h"
#include "cli/command.h"

enum { STATUS_CHECKER_FAILED = 3 };

/* Chooses the wording and status of trouble. Null is ktour itself. */
void report_as(const Command *command);
int trouble_status(void);

/* Each prints "ktour: subject: cause" and returns trouble_status(). `subject` may be null. */
int report(const char *subject, const char *cause);
int report_errno(const char *subject);

/* A failure with the way round it, if there is one. */
Failure advised(const Failure *failure);

/* Prints that. The status is STATUS_NO for "no tour", and for a wrong table if the command is there
 * to check it. */
int report_failure(const char *subject, const Failure *failure);

/* For the failure of a search from `start`, as the user spelled it. */
int report_search(const char *start, bool closed, const Failure *failure);

/* The same for a fault in the command line, with the right usage after it. */
int report_usage(const char *fault);

static inline int worse(int status, int other)
{
    return status > other ? status : other;
}

#endif
