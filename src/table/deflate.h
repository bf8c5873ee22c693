/* Deflates the blocks of a table with zlib. A Deflater belongs to one thread. */
#ifndef KTOUR_DEFLATE_H
#define KTOUR_DEFLATE_H

#include "table/inflate.h"

typedef struct Deflater Deflater;

/* For blocks of up to `block_size` bytes of a table with this layout. */
Deflater *deflater_new(const Layout *layout, size_t block_size);
void deflater_free(Deflater *deflater);

/* The result lasts until the next call. */
Deflated deflate_block(Deflater *deflater, const uint8_t *packed, size_t size);

#endif
