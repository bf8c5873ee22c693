/* Tells UTF-8 from other bytes. The C library does that only by the user's locale. */
#ifndef KTOUR_UTF8_H
#define KTOUR_UTF8_H

#include <stddef.h>

/* The bytes of the character at `text`, which ends in a NUL, or 0 if they are no valid UTF-8. */
static inline size_t utf8_length(const char *text)
{
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80)
        return 1;
    if (bytes[0] < 0xC2 || bytes[0] > 0xF4)
        return 0;
    /* The second byte rules out overlong forms, surrogates, and what is past U+10FFFF. */
    bool overlong = (bytes[0] == 0xE0 && bytes[1] < 0xA0) || (bytes[0] == 0xF0 && bytes[1] < 0x90);
    bool surrogate = bytes[0] == 0xED && bytes[1] > 0x9F;
    bool too_high = bytes[0] == 0xF4 && bytes[1] > 0x8F;
    if (overlong || surrogate || too_high)
        return 0;
    size_t length = 2 + (size_t)(bytes[0] >= 0xE0) + (size_t)(bytes[0] >= 0xF0);
    for (size_t i = 1; i < length; i++)
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
    return length;
}

#endif
