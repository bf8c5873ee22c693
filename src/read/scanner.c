#include "read/scanner.h"

#include <errno.h>
#include <stddef.h>
#include <string.h>

/* Leaves the half of a surrogate pair that ends a chunk for the next one. */
static size_t convert(Scanner *scanner, unsigned char *bytes, size_t size)
{
    memcpy(scanner->raw + scanner->raw_size, bytes, size);
    scanner->raw_size += size;
    char *in = scanner->raw, *out = (char *)bytes;
    size_t room = sizeof scanner->buffer - SCANNER_KEPT - 1;
    if (iconv(scanner->from_utf16, &in, &scanner->raw_size, &out, &room) == (size_t)-1 &&
        (errno != EINVAL || feof(scanner->file)))
        scanner->error = EILSEQ;
    memmove(scanner->raw, in, scanner->raw_size);
    return (size_t)(out - (char *)bytes);
}

bool scanner_refill(Scanner *scanner)
{
    if (scanner->error || feof(scanner->file))
        return false;
    unsigned char *bytes = scanner->buffer + (scanner->end - scanner->at);
    scanner->at = memmove(scanner->buffer, scanner->at, (size_t)(scanner->end - scanner->at));
    size_t size = fread(bytes, 1, SCANNER_CHUNK, scanner->file);
    scanner->error = ferror(scanner->file) ? errno : 0;
    if (scanner->delivered == 0 && size >= 2 && bytes[0] >= 0xFE && (bytes[0] ^ bytes[1]) == 1) {
        scanner->from_utf16 = iconv_open("UTF-8", "UTF-16");
        scanner->is_utf16 = (intptr_t)scanner->from_utf16 != -1;
    }
    size = scanner->is_utf16 ? convert(scanner, bytes, size) : size;
    if (scanner->delivered == 0 && size >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0)
        scanner->at += 3;
    bytes[size] = '\0';
    scanner->end = bytes + size;
    scanner->delivered += size;
    return scanner->at < scanner->end;
}

void scanner_begin(Scanner *scanner, FILE *file)
{
    memset(scanner, 0, offsetof(Scanner, buffer));
    scanner->file = file;
    scanner->at = scanner->end = scanner->buffer;
}

void scanner_end(Scanner *scanner)
{
    if (scanner->is_utf16)
        iconv_close(scanner->from_utf16);
}
