/* Writes a table front to back, so that it can go into a pipe. Not thread-safe. */
#ifndef KTOUR_WRITER_H
#define KTOUR_WRITER_H

#include "table/codec.h"
#include "table/format.h"

#include <stdio.h>

typedef struct {
    FILE *file;
    Blocking blocking;
    uint8_t *index;
    uint32_t blocks; /* written so far */
    uint64_t size;   /* likewise, in bytes */
    int error;       /* errno of the first failed write, or 0; later ones are skipped */
} Writer;

/* Writes the header, for blocks of whole batches of up to 8 tours. Each block follows in order, and
 * writer_end() must be called. */
Writer writer_begin(FILE *file, const Layout *layout, uint32_t batch);
void writer_add(Writer *writer, Deflated block);

/* Writes the index, if every block was added. */
void writer_end(Writer *writer);

#endif
