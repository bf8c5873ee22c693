#include "table/deflate.h"

#include "base/xalloc.h"
#include "table/turns.h"

#include <stdlib.h>
#define ZLIB_CONST
#include <zlib.h>

enum { SMALL_TABLE = 1 << 14, THIN_SIDE = 12, MEMORY_LEVEL = 8 };

struct Deflater {
    z_stream stream;
    uint8_t *out;
    uInt room;
};

Deflater *deflater_new(const Layout *layout, size_t block_size)
{
    /* Looking for matches costs more than the search. It pays where the table is so small that
     * time does not count, and on thin boards, whose tours repeat in long runs unless a seed blurs
     * them. */
    Board board = layout->board;
    bool small = layout->stored * packed_size(board) <= SMALL_TABLE;
    bool thin = lesser(board.rows, board.cols) <= THIN_SIDE && layout->demands.seed == 0;
    int level = small ? Z_BEST_COMPRESSION : Z_BEST_SPEED;
    int strategy = small || thin ? Z_DEFAULT_STRATEGY : Z_RLE;

    Deflater *deflater = allocate(1, sizeof *deflater);
    z_stream *stream = &deflater->stream;
    if (deflateInit2(stream, level, Z_DEFLATED, RAW_DEFLATE, MEMORY_LEVEL, strategy) != Z_OK)
        out_of_memory();
    deflater->room = (uInt)deflateBound(stream, block_size);
    deflater->out = allocate(deflater->room, 1);
    return deflater;
}

void deflater_free(Deflater *deflater)
{
    deflateEnd(&deflater->stream);
    free(deflater->out);
    free(deflater);
}

Deflated deflate_block(Deflater *deflater, const uint8_t *packed, size_t size)
{
    z_stream *stream = &deflater->stream;
    deflateReset(stream);
    stream->next_in = packed;
    stream->avail_in = (uInt)size;
    stream->next_out = deflater->out;
    stream->avail_out = deflater->room;
    /* zlib promises that one call finishes, given deflateBound() bytes of room. */
    if (deflate(stream, Z_FINISH) != Z_STREAM_END)
        abort();
    uint32_t length = (uint32_t)stream->total_out;
    return (Deflated){deflater->out, length, checksum(deflater->out, length)};
}
