/* The one place where failures become messages and exit statuses. */
#ifndef KTOUR_REPORT_H
#define KTOUR_REPORT_H

#include "base/failure.h"
#include "cli/command.h"

enum { STATUS_CHECKER_FAILED = 3 };

/* Chooses the wording and status of trouble. NULL is ktour itself. */
void report_as(const Command *command);
int trouble_status(void);

/* Each prints "ktour: subject: cause" and returns trouble_status(). `subject` may be NULL. */
int report(const char *subject, const char *cause);
int report_errno(const char *subject);

/* The same for a fault in the command line, with the right usage after it. */
int report_usage(const char *fault);

/* Prints why a start has no tour, and returns STATUS_NO. */
int report_no_tour(const char *kind, const char *start, const char *reason);

#endif
