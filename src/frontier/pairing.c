#include "frontier/pairing.h"

#include "base/simd.h"

#include <string.h>

enum { MOST_PACKED_TIPS = 16 };

/* Beyond 16 tips, a pairing is a number with a digit for each path: the lowest unpaired tip has the
 * first, second or a later one of the other unpaired tips for its mate. 32 tips take 58 bits. */
static void unpack(Pairing pairing, uint32_t tips, uint8_t *mates)
{
    bool paired[POSITIONS] = {};
    for (uint32_t tip = 0, unpaired = tips; tip < tips; tip++) {
        if (tips <= MOST_PACKED_TIPS) {
            mates[tip] = pairing >> 4 * tip & 15;
        } else if (!paired[tip]) {
            uint32_t mate = tip;
            for (uint64_t left = 1 + pairing % (unpaired - 1); left > 0; left -= !paired[mate])
                mate++;
            pairing /= unpaired - 1;
            unpaired -= 2;
            mates[tip] = (uint8_t)mate;
            mates[mate] = (uint8_t)tip;
            paired[mate] = true;
        }
    }
}

static Pairing pack(const uint8_t *mates, uint32_t tips)
{
    Pairing pairing = 0, scale = 1;
    for (uint32_t tip = 0, unpaired = tips; tip < tips; tip++) {
        if (tips <= MOST_PACKED_TIPS) {
            pairing |= (Pairing)mates[tip] << 4 * tip;
        } else if (mates[tip] > tip) {
            for (uint32_t passed = tip + 1; passed < mates[tip]; passed++)
                pairing += mates[passed] > tip ? scale : 0;
            scale *= unpaired - 1;
            unpaired -= 2;
        }
    }
    return pairing;
}

/* The number that a tip has afterwards, unless it vanishes. */
static uint32_t renumbered(Rewiring rewiring, uint32_t tip)
{
    if (rewiring.kind == JOIN)
        return tip - (tip > rewiring.one) - (tip > rewiring.other);
    if (rewiring.kind == EXTEND && tip == rewiring.one)
        return rewiring.other;
    if (rewiring.kind == EXTEND)
        tip -= tip > rewiring.one;
    else
        tip += tip >= rewiring.one;
    return tip + (tip >= rewiring.other);
}

Pairing rewire_plainly(Rewiring rewiring, Pairing pairing)
{
    if (rewiring.kind == KEEP || rewiring.kind == COMPLETE)
        return rewiring.kind == KEEP ? pairing : 0;
    uint8_t old[POSITIONS] = {}, mates[POSITIONS] = {};
    uint32_t one = rewiring.one, other = rewiring.other, tips = rewiring.tips;
    unpack(pairing, tips, old);
    if (rewiring.kind == JOIN) {
        if (old[one] == other)
            return SHORT_CYCLE;
        old[old[one]] = old[other];
        old[old[other]] = old[one];
    }
    for (uint32_t tip = 0; tip < tips; tip++)
        if (rewiring.kind != JOIN || (tip != one && tip != other))
            mates[renumbered(rewiring, tip)] = (uint8_t)renumbered(rewiring, old[tip]);
    if (rewiring.kind != NEW_PATH)
        return pack(mates, rewiring.kind == JOIN ? tips - 2 : tips);
    mates[one] = (uint8_t)other;
    mates[other] = (uint8_t)one;
    return pack(mates, tips + 2);
}

/* The rest works on all the half-bytes of a pairing at once. */

constexpr uint64_t EACH_BYTE = 0x0101'0101'0101'0101;

/* A 1 in each half-byte that is `least` or more. Adding 16 - least carries it into a bit of its
 * own. */
static INLINE Pairing at_least(Pairing pairing, uint32_t least)
{
    Pairing halves = 15 * EACH_BYTE, addend = (16 - least) * EACH_BYTE, carries = 16 * EACH_BYTE;
    return (((pairing & halves) + addend) & carries) >> 4 |
           (((pairing >> 4 & halves) + addend) & carries);
}

/* The half-bytes of the tips before this one, which may be 16. */
static INLINE Pairing below(uint32_t tip)
{
    return ((Pairing)1 << 2 * tip << 2 * tip) - 1;
}

static INLINE Pairing mate_of(Pairing pairing, uint32_t tip)
{
    return pairing >> 4 * tip & 15;
}

static INLINE Pairing without_tip(Pairing pairing, uint32_t tip)
{
    Pairing closed_up = (pairing & below(tip)) | (pairing >> 4 & ~below(tip));
    return closed_up - at_least(closed_up, tip + 1);
}

/* The new tip's mate is left 0. There are `tips` before. */
static INLINE Pairing with_tip(Pairing pairing, uint32_t tip, uint32_t tips)
{
    pairing += at_least(pairing, tip) & below(tips);
    return (pairing & below(tip)) | (pairing & ~below(tip)) << 4;
}

static INLINE Pairing with_new_path(Pairing pairing, uint32_t one, uint32_t other, uint32_t tips)
{
    return with_tip(with_tip(pairing, one, tips), other, tips + 1);
}

static INLINE Pairing rewired(Rewiring rewiring, Pairing pairing)
{
    uint32_t one = rewiring.one, other = rewiring.other;
    if (rewiring.kind == NEW_PATH) {
        Pairing opened = with_new_path(pairing, one, other, rewiring.tips);
        return (opened & ~((Pairing)15 << 4 * one)) | (Pairing)other << 4 * one |
               (Pairing)one << 4 * other;
    }
    Pairing mate = mate_of(pairing, one);
    if (rewiring.kind == JOIN) {
        Pairing other_mate = mate_of(pairing, other);
        Pairing joined =
            pairing ^ (other_mate ^ one) << 4 * mate ^ (mate ^ other) << 4 * other_mate;
        return without_tip(without_tip(joined, other), one) | -(Pairing)(mate == other);
    }
    pairing ^= (Pairing)one << 4 * mate; /* a stale 15 there would overflow */
    mate -= mate > one;
    mate += mate >= other;
    Pairing moved = with_tip(without_tip(pairing, one), other, rewiring.tips - 1);
    return (moved & ~((Pairing)15 << 4 * mate)) | (Pairing)other << 4 * mate | mate << 4 * other;
}

static INLINE void rewire_lanes(Rewiring rewiring, const Pairing *from, uint32_t count, Pairing *to)
{
    for (size_t first = 0; first < count; first += PAIRING_LANES) {
#pragma omp simd
        for (size_t i = 0; i < PAIRING_LANES; i++)
            to[first + i] = rewired(rewiring, from[first + i]);
    }
}

/* Each kind gets a loop of its own. */
static INLINE void rewire_packed(Rewiring rewiring, const Pairing *from, uint32_t count,
                                 Pairing *to)
{
    uint32_t one = rewiring.one, other = rewiring.other, tips = rewiring.tips;
    if (rewiring.kind == NEW_PATH)
        rewire_lanes((Rewiring){NEW_PATH, one, other, tips}, from, count, to);
    else if (rewiring.kind == JOIN)
        rewire_lanes((Rewiring){JOIN, one, other, tips}, from, count, to);
    else
        rewire_lanes((Rewiring){EXTEND, one, other, tips}, from, count, to);
}

TARGET("avx2,bmi2")
static void rewire_avx2(Rewiring rewiring, const Pairing *from, uint32_t count, Pairing *to)
{
    rewire_packed(rewiring, from, count, to);
}

void rewire(Rewiring rewiring, const Pairing *from, uint32_t count, Pairing *to)
{
    if (rewiring.kind == KEEP)
        memcpy(to, from, count * sizeof *to);
    else if (rewiring.kind == COMPLETE ||
             rewiring.tips + (rewiring.kind == NEW_PATH ? 2 : 0) > MOST_PACKED_TIPS)
        for (uint32_t i = 0; i < count; i++)
            to[i] = rewire_plainly(rewiring, from[i]);
    else if (CPU_HAS("avx2") && CPU_HAS("bmi2"))
        rewire_avx2(rewiring, from, count, to);
    else
        rewire_packed(rewiring, from, count, to);
}
