/* Lets a caller follow long work, and stop it. */
#ifndef KTOUR_MONITOR_H
#define KTOUR_MONITOR_H

#include "base/failure.h"

#include <stdint.h>

typedef struct {
    /* May be null. It returns false to stop the work. */
    bool (*report)(void *context, uint64_t done, uint64_t total);
    void *context;
} Monitor;

/* Reports, and fails with FAILED_STOPPED if the work is to stop. */
static inline bool may_go_on(Monitor monitor, uint64_t done, uint64_t total, Failure *failure)
{
    return !monitor.report || monitor.report(monitor.context, done, total) ||
           FAIL(failure, FAILED_STOPPED, "stopped by the caller");
}

#endif
