/* Why a call returned false, in words for the user. Only src/cli/ prints it. */
#ifndef KTOUR_FAILURE_H
#define KTOUR_FAILURE_H

#include <stdbool.h>

#ifdef __GNUC__
#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))
#else
#define PRINTF_LIKE(position)
#endif

typedef enum {
    FAILED_WRONG,     /* the data was read, and is not what it should be */
    FAILED_MALFORMED, /* text does not have the expected form */
    FAILED_TROUBLE    /* the job could not be done: a limit, a system call, an internal error */
} FailureKind;

typedef struct {
    FailureKind kind;
    char text[400];
} Failure;

void failure_set(Failure *failure, FailureKind kind, const char *format, ...) PRINTF_LIKE(3);

/* For `return FAIL(failure, kind, format, ...)`. */
#define FAIL(...) (failure_set(__VA_ARGS__), false)

#endif
