/* The characters of a user's text, one at a time. */
#ifndef KTOUR_SCANNER_H
#define KTOUR_SCANNER_H

#include <stdint.h>
#include <stdio.h>
#include <string.h>

typedef struct Scanner {
    const unsigned char *at, *end;
    uint64_t delivered; /* bytes up to `end` */
    int error;          /* errno of a failed read, which looks like the end of the text */
    bool (*refill)(struct Scanner *scanner); /* reads on; null if the text is all there */
} Scanner;

#define UTF8_MARK "\xEF\xBB\xBF"

/* For a text in memory that ends in a NUL. A byte-order mark is skipped. */
static inline Scanner scanner_over(const char *text)
{
    const unsigned char *bytes = (const unsigned char *)text;
    size_t size = strlen(text);
    return (Scanner){bytes + (strncmp(text, UTF8_MARK, 3) == 0 ? 3 : 0), bytes + size, size, 0,
                     nullptr};
}

/* The next byte, or EOF. */
static inline int scanner_peek(Scanner *scanner)
{
    return scanner->at < scanner->end || (scanner->refill && scanner->refill(scanner))
               ? *scanner->at
               : EOF;
}

/* Passes the byte just peeked at, and peeks at the next. */
static inline int scanner_advance(Scanner *scanner)
{
    scanner->at++;
    return scanner_peek(scanner);
}

/* East Asian keyboards type ASCII in full width, as three bytes of UTF-8, given here side by side.
 * Returns the ASCII character, or anything else as it is. */
static inline uint32_t half_width(uint32_t bytes)
{
    uint32_t place = (bytes >> 8 & 3) << 6 | (bytes & 0x3F);
    return bytes >> 10 == 0xEFBC00 >> 10 && place >= 1 && place <= '~' - ' ' ? ' ' + place : bytes;
}

#define NOT_TEXT                                                                                   \
    "a NUL byte: this is a binary file, or UTF-16 without a byte-order mark; save it as UTF-8"

/* <ctype.h> costs a call and a table for each character. */
static inline bool is_digit(int character)
{
    return character >= '0' && character <= '9';
}

static inline bool is_letter(int character)
{
    return (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
}

static inline bool is_space(int character)
{
    return character == ' ' || (character >= '\t' && character <= '\r');
}

/* Any number from here up is kept as this: no board has such a square or step. */
enum { HUGE_NUMBER = 1'000'000'000 };

static inline int32_t append_digit(int32_t number, int digit)
{
    return number < HUGE_NUMBER / 10 ? number * 10 + (digit - '0') : HUGE_NUMBER;
}

#endif
