/* Which tips of the frontier belong together.
 *
 * The edges so far form paths, and the tips are the positions of degree 1, where those end. Tips
 * count from 0 in the order of their positions. For the paths 0 to 2 and 1 to 3, the mates of the
 * tips are 2, 3, 0 and 1. Up to 16 tips, a pairing has those numbers in its half-bytes: 0x1032. */
#ifndef KTOUR_PAIRING_H
#define KTOUR_PAIRING_H

#include "frontier/stage.h"

typedef uint64_t Pairing;

/* The result where an edge would close a cycle that is not the whole tour. */
constexpr Pairing SHORT_CYCLE = UINT64_MAX;

/* Lists are rewired so many at a time, so both need room for that many more.
 * With fewer, gcc uses vectors of half the width. */
enum { PAIRING_LANES = 8 };

/* What joining two ends does to the tips. */
typedef struct {
    enum {
        KEEP,     /* no edge is chosen */
        NEW_PATH, /* neither end had an edge; they become the tips `one` and `other`, the higher */
        EXTEND,   /* the tip `one` moves on, and becomes the tip `other` */
        JOIN,     /* the tips `one` and `other`, the higher, are joined and vanish */
        COMPLETE  /* the last two tips are joined, and that is the tour */
    } kind;
    uint32_t one, other;
    uint32_t tips; /* before */
} Rewiring;

static inline uint32_t count_bits(uint64_t bits)
{
    return (uint32_t)__builtin_popcountll(bits);
}

/* The number of the tip at a position. */
static inline uint32_t tip_at(Profile profile, uint32_t position)
{
    return count_bits(tips_of(profile) & (one_at(position) - 1));
}

/* For a choice that is made on the profile `before`. */
static inline Rewiring rewiring_of(const Stage *stage, const Choice *choice, Profile before)
{
    Profile after = before + choice->change;
    uint32_t tips = count_bits(tips_of(before));
    if (choice->count == 0)
        return (Rewiring){KEEP, .tips = tips};
    uint32_t low = choice->ends[0] < choice->ends[1] ? choice->ends[0] : choice->ends[1];
    uint32_t high = choice->ends[0] + choice->ends[1] - low;
    bool low_is_tip = degree_at(before, low) == 1, high_is_tip = degree_at(before, high) == 1;
    if (low_is_tip && high_is_tip)
        return (Rewiring){after == stage->complete ? COMPLETE : JOIN, tip_at(before, low),
                          tip_at(before, high), tips};
    if (!low_is_tip && !high_is_tip)
        return (Rewiring){NEW_PATH, tip_at(after, low), tip_at(after, high), tips};
    return (Rewiring){EXTEND, tip_at(before, low_is_tip ? low : high),
                      tip_at(after, low_is_tip ? high : low), tips};
}

/* Only a JOIN can give two pairings the same result, or give SHORT_CYCLE. */
void rewire(Rewiring rewiring, const Pairing *from, uint32_t count, Pairing *to);

/* The same for one pairing, in the plain way that is also needed beyond 16 tips. */
Pairing rewire_plainly(Rewiring rewiring, Pairing pairing);

#endif
