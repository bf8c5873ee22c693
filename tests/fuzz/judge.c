/* The judge's input. The judge is compiled in, with its system calls and its exit redirected. The
 * first byte says how many bytes each read() gives, and must not change the answers. */
#include "fuzz.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const uint8_t *unread;
static size_t unread_size, read_size;
static uint64_t written_hash;
static jmp_buf on_exit_call;

static long fake_read(char *bytes, size_t size)
{
    size = size < read_size ? size : read_size;
    size = size < unread_size ? size : unread_size;
    memcpy(bytes, unread, size);
    unread += size;
    unread_size -= size;
    return (long)size;
}

static long fake_write(const char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        written_hash = written_hash * 31 + (uint8_t)bytes[i];
    return (long)size;
}

int judge_main(void);
#define read(descriptor, bytes, size) fake_read(bytes, size)
#define write(descriptor, bytes, size) fake_write(bytes, size)
#define exit(status) longjmp(on_exit_call, status)
#define main judge_main
#include "judge/sicily.c" /* NOLINT(bugprone-suspicious-include): it has no other interface */

/* A hash of the answers, the last line read and the status. */
static uint64_t outcome(const uint8_t *text, size_t size, size_t bytes_per_read)
{
    unread = text;
    unread_size = size;
    read_size = bytes_per_read;
    written_hash = 0;
    memset(&reader, 0, sizeof reader);
    if (setjmp(on_exit_call) != 0)
        return written_hash + 2 * reader.lines + 1;
    if (judge_main() != 0)
        abort();
    return written_hash + 2 * reader.lines;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size > 0 &&
        outcome(data + 1, size - 1, size) != outcome(data + 1, size - 1, 1 + data[0] % 8))
        abort();
    return 0;
}
