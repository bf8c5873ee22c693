#include "read/stream.h"

#include <errno.h>
#include <stddef.h>
#include <string.h>

/* Leaves the half of a surrogate pair that ends a chunk for the next one. */
static size_t convert(Stream *stream, unsigned char *bytes, size_t size)
{
    memcpy(stream->raw + stream->raw_size, bytes, size);
    stream->raw_size += size;
    char *in = stream->raw, *out = (char *)bytes;
    size_t room = sizeof stream->buffer - STREAM_KEPT - 1;
    if (iconv(stream->from_utf16, &in, &stream->raw_size, &out, &room) == (size_t)-1 &&
        (errno != EINVAL || feof(stream->file)))
        stream->scanner.error = EILSEQ;
    memmove(stream->raw, in, stream->raw_size);
    return (size_t)(out - (char *)bytes);
}

static bool refill(Scanner *scanner)
{
    Stream *stream = (Stream *)scanner;
    if (scanner->error || feof(stream->file))
        return false;
    unsigned char *bytes = stream->buffer + (scanner->end - scanner->at);
    scanner->at = memmove(stream->buffer, scanner->at, (size_t)(scanner->end - scanner->at));
    size_t size = fread(bytes, 1, STREAM_CHUNK, stream->file);
    scanner->error = ferror(stream->file) ? errno : 0;
    if (scanner->delivered == 0 && size >= 2 && bytes[0] >= 0xFE && (bytes[0] ^ bytes[1]) == 1) {
        stream->from_utf16 = iconv_open("UTF-8", "UTF-16");
        stream->is_utf16 = (intptr_t)stream->from_utf16 != -1;
    }
    size = stream->is_utf16 ? convert(stream, bytes, size) : size;
    if (scanner->delivered == 0 && size >= 3 && memcmp(bytes, UTF8_MARK, 3) == 0)
        scanner->at += 3;
    bytes[size] = '\0';
    scanner->end = bytes + size;
    scanner->delivered += size;
    return scanner->at < scanner->end;
}

Scanner *stream_begin(Stream *stream, FILE *file)
{
    memset(stream, 0, offsetof(Stream, buffer));
    stream->file = file;
    stream->scanner = (Scanner){stream->buffer, stream->buffer, .refill = refill};
    return &stream->scanner;
}

void stream_end(Stream *stream)
{
    if (stream->is_utf16)
        iconv_close(stream->from_utf16);
}
