/* Writes a table front to back, so that it can go into a pipe. Not thread-safe. */
#ifndef KTOUR_WRITER_H
#define KTOUR_WRITER_H

#include "table/deflate.h"

#include <stdio.h>

typedef struct {
    FILE *file;
    const Layout *layout;
    uint32_t version;
    Blocking blocking;
    uint8_t *index;
    uint8_t **waiting; /* a copy of each block, from its arrival until its turn */
    uint32_t written;  /* blocks so far */
    uint64_t size;     /* bytes so far */
    uint64_t advised;  /* bytes that the system may put on disk */
    int error;         /* errno of the first failed write, or 0; later ones are skipped */
} Writer;

/* Writes all that comes before the blocks. Those will hold whole batches of up to 8 stored tours.
 * writer_end() must follow. */
Writer writer_begin(FILE *file, const Layout *layout, uint32_t batch);

/* Takes the blocks in any order, each once. Fails if a write did. */
bool writer_add(Writer *writer, uint32_t number, Deflated block, Failure *failure);

/* Writes the index, with the slots that the layout by now has filled. Fails if a write did, or if
 * a block is missing. */
bool writer_end(Writer *writer, Failure *failure);

#endif
