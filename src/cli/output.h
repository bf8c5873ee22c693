/* Output files that are replaced whole or not at all.
 *
 * A regular file is written beside its old self and renamed over it, through any symbolic links.
 * A device or a pipe is written to. Calls report their own failures. */
#ifndef KTOUR_OUTPUT_H
#define KTOUR_OUTPUT_H

#include <limits.h>
#include <stdio.h>

typedef struct {
    FILE *file;
    const char *name;      /* for messages */
    const char *temporary; /* Null if the file is written directly */
    char target[PATH_MAX];
} Output;

/* `path` may be "-" for standard output. It is refused if it is the file `input`, unless that is
 * null. To give an output up, just exit. */
bool output_open(Output *output, const char *path, FILE *input);

/* Would these two replace the same file? */
bool outputs_collide(const Output *one, const Output *other);

/* Writes one or two outputs to disk and, only if that worked, puts all in place or none. */
bool outputs_commit(Output *outputs, int count);

#endif
