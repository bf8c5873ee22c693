/* A progress bar on standard error, if that is a terminal and the work is long. */
#ifndef KTOUR_PROGRESS_H
#define KTOUR_PROGRESS_H

#include <stdint.h>

/* Starts the clock for a piece of work. */
void progress_begin(void);

/* A Progress function, cheap enough to call often. */
void progress_show(uint64_t done, uint64_t total);

/* Leaves the line free for other output. */
void progress_clear(void);

#endif
