#include "read/scanner.h"

#include <errno.h>
#include <stddef.h>
#include <string.h>

/* Half the buffer, as two bytes of UTF-16 can become three of UTF-8. */
enum { CHUNK = SCANNER_ROOM / 2 };

static size_t convert(Scanner *scanner, size_t size)
{
    char utf16[CHUNK], *in = memcpy(utf16, scanner->buffer, size), *out = (char *)scanner->buffer;
    size_t room = SCANNER_ROOM;
    if (iconv(scanner->from_utf16, &in, &size, &out, &room) == (size_t)-1)
        scanner->error = EILSEQ;
    return SCANNER_ROOM - room;
}

static size_t read_chunk(Scanner *scanner)
{
    if (scanner->error || feof(scanner->file))
        return 0;
    size_t size = fread(scanner->buffer, 1, CHUNK, scanner->file);
    if (ferror(scanner->file))
        scanner->error = errno;
    return size;
}

static bool deliver(Scanner *scanner, size_t size)
{
    if (scanner->is_utf16)
        size = convert(scanner, size);
    scanner->at = scanner->buffer;
    scanner->end = scanner->buffer + size;
    scanner->delivered += size;
    return size > 0;
}

bool scanner_refill(Scanner *scanner)
{
    return deliver(scanner, read_chunk(scanner));
}

static bool begins_with(const Scanner *scanner, size_t size, const char *mark)
{
    return size >= strlen(mark) && memcmp(scanner->buffer, mark, strlen(mark)) == 0;
}

void scanner_begin(Scanner *scanner, FILE *file)
{
    memset(scanner, 0, offsetof(Scanner, buffer));
    scanner->file = file;
    size_t size = read_chunk(scanner);
    if (begins_with(scanner, size, "\xFF\xFE") || begins_with(scanner, size, "\xFE\xFF")) {
        scanner->from_utf16 = iconv_open("UTF-8", "UTF-16");
        scanner->is_utf16 = (intptr_t)scanner->from_utf16 != -1;
    }
    deliver(scanner, size);
    if (begins_with(scanner, size, "\xEF\xBB\xBF"))
        scanner->at += 3;
}

void scanner_end(Scanner *scanner)
{
    if (scanner->is_utf16)
        iconv_close(scanner->from_utf16);
}
