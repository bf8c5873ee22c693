/* A progress bar on standard error, if that is a terminal and the work is long. */
#ifndef KTOUR_PROGRESS_H
#define KTOUR_PROGRESS_H

#include <stdint.h>

/* Starts the clock for a piece of work. */
void progress_begin(void);

/* For a Monitor of a job. It is cheap enough to call often, and always returns true. */
bool progress_show(void *context, uint64_t done, uint64_t total);

/* The same for the steps of one search, of those that it is allowed. That shows only while the
 * job's own progress stands still. Both are thread-safe. */
bool progress_show_search(void *context, uint64_t done, uint64_t total);

/* Leaves the line free for other output. */
void progress_clear(void);

#endif
