/* Buffered input and output for the judges. Answers are written out before
 * each wait for input, so a judge also works at a terminal or as a co-process. */
#ifndef JUDGE_IO_H
#define JUDGE_IO_H

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Both calls return how many bytes they moved, or -1. */
#if defined(__unix__) || defined(__APPLE__)
#include <unistd.h>

static long read_some(char *bytes, size_t size)
{
    return read(0, bytes, size);
}

static long write_some(const char *bytes, size_t size)
{
    return write(1, bytes, size);
}
#else
static long read_some(char *bytes, size_t size)
{
    size_t count = 0;
    int c = 0;
    while (count < size && c != '\n' && (c = getchar()) != EOF)
        bytes[count++] = (char)c;
    return ferror(stdin) ? -1 : (long)count;
}

static long write_some(const char *bytes, size_t size)
{
    return fwrite(bytes, 1, size, stdout) == size && fflush(stdout) == 0 ? (long)size : -1;
}
#endif

static char input[1 << 16], output[1 << 16];
static size_t output_end;

/* How far the input has been read. */
static struct {
    size_t at, end;
    unsigned long lines;
    int last_byte, ended;
} reader;

static void die_unless_interrupted(const char *what)
{
    if (errno != EINTR) {
        perror(what);
        exit(2);
    }
}

static void write_all(const char *bytes, size_t size)
{
    while (size > 0) {
        long count = write_some(bytes, size);
        if (count < 0) {
            die_unless_interrupted("judge: standard output");
        } else {
            bytes += count;
            size -= (size_t)count;
        }
    }
}

static void flush(void)
{
    write_all(output, output_end);
    output_end = 0;
}

static void put(const char *bytes, size_t size)
{
    if (size > sizeof output - output_end)
        flush();
    if (size > sizeof output) {
        write_all(bytes, size);
    } else {
        memcpy(output + output_end, bytes, size);
        output_end += size;
    }
}

/* Keeps the answers so far, and begins the message that ends the program. */
static void begin_refusal(void)
{
    flush();
    fprintf(stderr, "judge: line %lu: ", reader.lines + 1);
}

static void refuse(const char *cause)
{
    begin_refusal();
    fprintf(stderr, "%s\n", cause);
    exit(2);
}

static int refill(void)
{
    long count = 0;
    flush();
    while (!reader.ended && (count = read_some(input, sizeof input)) < 0)
        die_unless_interrupted("judge: standard input");
    reader.end = (size_t)count;
    reader.ended = count == 0;
    return reader.ended ? EOF : (unsigned char)input[0];
}

/* Like getc(), and a macro for the same reason: a call would cost more than the rest. */
#define NEXT_BYTE(at) ((at) < reader.end ? (unsigned char)input[(at)++] : ((at) = 1, refill()))

static int is_space(int c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static int is_digit(int c)
{
    return c >= '0' && c <= '9';
}

static void refuse_byte(int c)
{
    refuse(c == 0 || c >= 0xFE ? "this is UTF-16 or binary; save it as UTF-8"
                               : "expected a whole number");
}

/* Goes from the byte `c` to the first digit of a number, or to EOF, and returns that. */
static int skip_to_digit(int c, long *sign)
{
    while (is_space(c) || /* or a UTF-8 byte-order mark: */
           (c == 0xEF && NEXT_BYTE(reader.at) == 0xBB && NEXT_BYTE(reader.at) == 0xBF)) {
        reader.lines += c == '\n';
        c = NEXT_BYTE(reader.at);
    }
    if (c == EOF)
        return EOF;
    if (c == '-') {
        *sign = -1;
        c = NEXT_BYTE(reader.at);
    }
    if (!is_digit(c))
        refuse_byte(c);
    return c;
}

/* Returns 0 at the end of the input. */
static int read_number(long *number)
{
    long sign = 1, value = 0;
    size_t at;
    int c, digits = 0;
    reader.lines += reader.last_byte == '\n';
    c = NEXT_BYTE(reader.at);
    if (!is_digit(c))
        c = skip_to_digit(c, &sign);
    if (c == EOF)
        return 0;
    for (at = reader.at; is_digit(c); c = NEXT_BYTE(at)) {
        if (++digits > 9)
            refuse("the number has too many digits");
        value = value * 10 + (c - '0');
    }
    if (!is_space(c) && c != EOF)
        refuse_byte(c);
    reader.at = at;
    reader.last_byte = c;
    *number = sign * value;
    return 1;
}

/* Refuses a number that is not from `low` to `high`. */
static int in_range(long number, int low, int high, const char *what)
{
    if (number < low || number > high) {
        begin_refusal();
        fprintf(stderr, "%ld is no %s: use %d to %d\n", number, what, low, high);
        exit(2);
    }
    return (int)number;
}

/* Writes `number` so that it ends before `end`, and returns where it begins. */
static char *spell(int number, char *end)
{
    do
        *--end = (char)('0' + number % 10);
    while ((number /= 10) > 0);
    return end;
}

#endif
