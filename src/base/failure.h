/* Why a call returned false, in words for the user. Only src/cli/ prints it. */
#ifndef KTOUR_FAILURE_H
#define KTOUR_FAILURE_H

#include "base/compiler.h"

typedef enum {
    FAILED_NO_TOUR,   /* it is proved that there is none */
    FAILED_WRONG,     /* the data was read, and is not what it should be */
    FAILED_MALFORMED, /* text does not have the expected form */
    FAILED_TROUBLE,   /* the job could not be done: a limit, a system call, an internal error */
    FAILED_MEMORY,    /* an allocation failed */
    FAILED_STOPPED,   /* a Monitor said so */
    /* Trouble that the user has a way round: */
    FAILED_UNDECIDED, /* the search used up its steps */
    FAILED_TOO_LARGE, /* a table passes a limit that a compact one may keep */
    FAILED_SYMBOLS,   /* a drawing does not say which of its cells are squares */
    FAILED_AMBIGUOUS, /* a text can be read in ways that give different verdicts */
    FAILURE_KINDS
} FailureKind;

typedef struct {
    FailureKind kind;
    char text[400];
    const char *reason; /* of FAILED_NO_TOUR, in one word; failure_set() clears it */
} Failure;

/* Does nothing if `failure` is null. The old text may be one of the arguments. */
[[gnu::format(printf, 3, 4)]]
void failure_set(Failure *failure, FailureKind kind, const char *format, ...);

/* For `return FAIL(failure, kind, format, ...)`. */
#define FAIL(...) (failure_set(__VA_ARGS__), false)

static inline bool no_memory(Failure *failure)
{
    return FAIL(failure, FAILED_MEMORY, "out of memory");
}

/* The ending of a counted noun. */
static inline const char *plural(unsigned long long count)
{
    return count == 1 ? "" : "s";
}

#endif
