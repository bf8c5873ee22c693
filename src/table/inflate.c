#include "table/inflate.h"

#define ZLIB_CONST
#include <zlib.h>

bool inflate_block(Deflated block, uint8_t *bytes, size_t size, Failure *failure)
{
    z_stream stream = {.next_in = block.bytes, .avail_in = block.size, .avail_out = (uInt)size};
    stream.next_out = bytes;
    if (inflateInit2(&stream, RAW_DEFLATE) != Z_OK)
        return no_memory(failure);
    int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status == Z_MEM_ERROR)
        return no_memory(failure);
    return (status == Z_STREAM_END && stream.avail_in == 0 && stream.avail_out == 0) ||
           FAIL(failure, FAILED_WRONG, "does not inflate to its size");
}

uint32_t checksum(const uint8_t *bytes, size_t size)
{
    return (uint32_t)crc32_z(0, bytes, size);
}
