/* One pass goes from the first stage to the middle, and another from the last stage back to it.
 * What both reach there is live. Then each half is gone through again from the middle outwards,
 * and keeps only what the live profiles lead to. The halves are work for two threads. */
#include "frontier/profiles.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* A profile of a layer stands for about so many bytes of states. More profiles than the memory
     * has room for on those terms are not worth finding. */
    BYTES_FOR_A_PROFILE = 64,
    /* Deciding an edge for so many profiles costs as much as carrying one state. */
    PROFILES_FOR_A_STATE = 2
};

typedef struct {
    Profile *all;
    size_t count, room;
} Buffer;

/* One of the two halves. */
typedef struct {
    Buffer present, skipped, taken;
    uint64_t work, bytes;
} Half;

typedef struct {
    const Stage *stages;
    uint32_t count, middle;
    Profiles *live;
    const Allowance *allowance;
    bool outwards;
    Half halves[2];
} Passes;

/* Its contents are lost. There is room for one more, which ends a list. */
static bool make_room(Buffer *buffer, size_t count)
{
    if (count < buffer->room)
        return true;
    free(buffer->all);
    buffer->all = malloc((2 * count + 1) * sizeof(Profile));
    buffer->room = buffer->all ? 2 * count + 1 : 0;
    return buffer->all != nullptr;
}

/* A bit for each pair of digits, 4 * own + other, that is allowed. */
static uint32_t allowed_pairs(uint32_t own, uint32_t other)
{
    uint32_t pairs = 0;
    for (uint32_t degree = 0; degree <= 2; degree++)
        pairs |= own >> degree & 1 ? (other & 7) << 4 * degree : 0;
    return pairs;
}

/* Both lists end in UINT64_MAX. No branch depends on a profile. */
static size_t merge(const Profile *one, const Profile *other, Profile *both)
{
    for (size_t count = 0;; count++) {
        Profile a = *one, b = *other;
        both[count] = a < b ? a : b;
        if ((a & b) == UINT64_MAX)
            return count;
        one += a <= b;
        other += b <= a;
    }
}

/* Gives each profile the edge or not, or going backwards takes it away or not. */
static bool decide_edge(Half *half, uint32_t position, Spoke spoke, bool forwards)
{
    size_t count = half->present.count, skipped = 0, taken = 0;
    if (!make_room(&half->skipped, count) || !make_room(&half->taken, count))
        return false;
    uint32_t own = forwards ? spoke.own_after : spoke.own_before;
    uint32_t other = forwards ? spoke.other_after : spoke.other_before;
    uint32_t may_skip = spoke.forced ? 0 : allowed_pairs(own, other);
    uint32_t may_take =
        forwards ? allowed_pairs(own >> 1, other >> 1) : allowed_pairs(own << 1, other << 1);
    Profile edge = one_at(position) + one_at(spoke.position), change = forwards ? edge : -edge;
    const Profile *from = half->present.all;
    Profile *without = half->skipped.all, *with = half->taken.all;
    for (size_t i = 0; i < count; i++) {
        Profile profile = from[i];
        uint32_t pair = 4 * degree_at(profile, position) + degree_at(profile, spoke.position);
        without[skipped] = profile;
        with[taken] = profile + change;
        skipped += may_skip >> pair & 1;
        taken += may_take >> pair & 1;
    }
    without[skipped] = with[taken] = UINT64_MAX;
    if (!make_room(&half->present, skipped + taken))
        return false;
    half->present.count = merge(without, with, half->present.all);
    half->work += 1 + count / PROFILES_FOR_A_STATE;
    return true;
}

static bool cross_stage(Half *half, const Stage *stage, bool forwards)
{
    Profile finished = 2 * one_at(stage->position);
    for (size_t i = 0; !forwards && i < half->present.count; i++)
        half->present.all[i] += finished;
    for (uint32_t i = 0; i < stage->spoke_count; i++)
        if (!decide_edge(half, stage->position,
                         stage->spokes[forwards ? i : stage->spoke_count - 1 - i], forwards))
            return false;
    if (!forwards)
        return true;
    size_t kept = 0;
    for (size_t i = 0; i < half->present.count; i++) {
        Profile profile = half->present.all[i];
        half->present.all[kept] = profile - finished;
        kept += degree_at(profile, stage->position) == 2;
    }
    half->present.count = kept;
    return true;
}

/* Keeps those of a buffer that the list has too. */
static void intersect(Buffer *buffer, Profiles other)
{
    size_t kept = 0;
    for (size_t i = 0, j = 0; i < buffer->count && j < other.count;) {
        Profile a = buffer->all[i], b = other.all[j];
        buffer->all[kept] = a;
        kept += a == b;
        i += a <= b;
        j += b <= a;
    }
    buffer->count = kept;
}

static bool load(Buffer *buffer, Profiles profiles)
{
    if (!make_room(buffer, profiles.count))
        return false;
    memcpy(buffer->all, profiles.all, profiles.count * sizeof(Profile));
    buffer->count = profiles.count;
    return true;
}

static bool save(Half *half, Profiles *profiles)
{
    size_t count = half->present.count;
    half->bytes -= profiles->count * sizeof(Profile);
    half->bytes += count * sizeof(Profile);
    free(profiles->all);
    *profiles = (Profiles){malloc((count + 1) * sizeof(Profile)), count};
    if (profiles->all)
        memcpy(profiles->all, half->present.all, count * sizeof(Profile));
    return profiles->all != nullptr;
}

static bool is_allowed(const Passes *passes, const Half *half, Failure *failure)
{
    const Allowance *allowance = passes->allowance;
    if (half->present.count > allowance->bytes / BYTES_FOR_A_PROFILE ||
        half->bytes > allowance->bytes / 3)
        return lacks_bytes(failure);
    return allowance->spent + 2 * half->work <= allowance->work || lacks_work(failure);
}

/* Piece 0 is the first half. Inwards, a pass leaves the middle layer in its buffer. */
static bool pass_through_half(void *shared, [[maybe_unused]] void *worker, uint32_t piece,
                              Failure *failure)
{
    Passes *passes = shared;
    Half *half = &passes->halves[piece];
    uint32_t outer = piece == 0 ? 0 : passes->count;
    uint32_t layer = passes->outwards ? passes->middle : outer,
             last = passes->outwards ? outer : passes->middle;
    if (!load(&half->present, passes->live[layer]))
        return no_memory(failure);
    for (bool forwards = layer < last; layer != last;) {
        const Stage *stage = forwards ? &passes->stages[layer++] : &passes->stages[--layer];
        if (!cross_stage(half, stage, forwards))
            return no_memory(failure);
        if (passes->outwards)
            intersect(&half->present, passes->live[layer]);
        if (!is_allowed(passes, half, failure))
            return false;
        if (layer != passes->middle && !save(half, &passes->live[layer]))
            return no_memory(failure);
    }
    return true;
}

static bool save_one(Half *half, Profile profile, Profiles *profiles)
{
    return load(&half->present, (Profiles){&profile, 1}) && save(half, profiles);
}

bool find_live_profiles(const Stage *stages, uint32_t count, Profiles *live, Allowance *allowance,
                        Failure *failure)
{
    assert(count >= 2);
    Passes passes = {stages, count, count / 2, live, allowance, .outwards = false};
    Half *first = &passes.halves[0], *second = &passes.halves[1];
    Work work = {&passes, 2, .work = pass_through_half, .part = {0, 0, 1}};
    bool found = ((save_one(first, 0, &live[0]) &&
                   save_one(second, stages[count - 1].complete, &live[count])) ||
                  no_memory(failure)) &&
                 share_work(allowance->team, work, failure);
    if (found) {
        intersect(&first->present, (Profiles){second->present.all, second->present.count});
        passes.outwards = true;
        found = (save(first, &live[passes.middle]) || no_memory(failure)) &&
                share_work(allowance->team, work, failure);
    }
    for (Half *half = first; half <= second; half++) {
        free(half->present.all);
        free(half->skipped.all);
        free(half->taken.all);
        allowance->spent += found ? half->work : 0;
    }
    return found;
}

size_t first_profile_from(Profiles profiles, size_t low, Profile wanted)
{
    size_t stride = 1;
    for (; low + stride <= profiles.count && profiles.all[low + stride - 1] < wanted; stride *= 2)
        low += stride;
    for (stride /= 2; stride > 0; stride /= 2)
        if (low + stride <= profiles.count && profiles.all[low + stride - 1] < wanted)
            low += stride;
    return low;
}
