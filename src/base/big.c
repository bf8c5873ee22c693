#include "base/big.h"

#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

static void trim(Big *big)
{
    while (big->size > 0 && big->limbs[big->size - 1] == 0)
        big->size--;
}

bool big_add_limbs(Big *sum, const uint32_t *limbs, uint32_t size, size_t stride)
{
    uint32_t room = greater(sum->size, size) + 1;
    uint32_t *grown = realloc(sum->limbs, room * sizeof *grown);
    if (!grown)
        return false;
    uint64_t carry = 0;
    for (uint32_t i = 0; i < room; i++) {
        carry += (uint64_t)(i < sum->size ? grown[i] : 0) + (i < size ? limbs[i * stride] : 0);
        grown[i] = (uint32_t)carry;
        carry >>= 32;
    }
    *sum = (Big){grown, room};
    trim(sum);
    return true;
}

uint32_t big_divide(Big *big, uint32_t divisor)
{
    assert(divisor > 0);
    uint64_t rest = 0;
    for (uint32_t i = big->size; i-- > 0;) {
        rest = rest << 32 | big->limbs[i];
        big->limbs[i] = (uint32_t)(rest / divisor);
        rest %= divisor;
    }
    trim(big);
    return (uint32_t)rest;
}

uint64_t big_clamped(Big big)
{
    if (big.size > 2)
        return UINT64_MAX;
    return (big.size > 1 ? (uint64_t)big.limbs[1] << 32 : 0) | (big.size > 0 ? big.limbs[0] : 0);
}

char *big_digits(Big big)
{
    enum { GROUP = 9, BILLION = 1'000'000'000, DIGITS_IN_LIMB = 10 };
    size_t room = (size_t)big.size * DIGITS_IN_LIMB + GROUP + 1;
    Big rest = {};
    char *text = big_add(&rest, big) ? malloc(room) : nullptr;
    if (text) {
        char *last = text + room - 1, *first = last;
        *last = '\0';
        do {
            for (uint32_t group = big_divide(&rest, BILLION), i = 0; i < GROUP; i++, group /= 10)
                *--first = (char)('0' + group % 10);
        } while (rest.size > 0);
        while (*first == '0' && first + 1 < last)
            first++;
        memmove(text, first, (size_t)(last - first) + 1);
    }
    free(rest.limbs);
    return text;
}
