/* Scans a text file in constant memory. */
#ifndef KTOUR_STREAM_H
#define KTOUR_STREAM_H

#include "read/scanner.h"

#include <iconv.h>

enum { STREAM_CHUNK = 1 << 15, STREAM_KEPT = 256 };

/* A refill keeps the unread bytes, at most STREAM_KEPT, and puts a NUL after the new ones. */
typedef struct {
    Scanner scanner; /* first, so that its refill finds the rest */
    FILE *file;
    bool is_utf16;
    iconv_t from_utf16;
    size_t raw_size;
    unsigned char buffer[2 * STREAM_CHUNK]; /* two bytes of UTF-16 can become three of UTF-8 */
    char raw[STREAM_CHUNK + STREAM_KEPT];   /* UTF-16 that is still to be converted */
} Stream;

/* The text is ASCII-based, or UTF-16 with a byte-order mark. The mark is skipped. */
Scanner *stream_begin(Stream *stream, FILE *file);
void stream_end(Stream *stream);

#endif
