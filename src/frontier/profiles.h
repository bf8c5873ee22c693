/* Finds the profiles that matter, before any pairing is looked at.
 *
 * A profile is live if the edges before it can give its degrees, and those after it can bring every
 * degree to 2. Most that can be reached are not. Leaving them out makes the sweep many times
 * smaller, and their number tells early whether it can be done at all. */
#ifndef KTOUR_PROFILES_H
#define KTOUR_PROFILES_H

#include "frontier/allowance.h"
#include "frontier/stage.h"

typedef struct {
    Profile *all; /* in rising order */
    size_t count;
} Profiles;

/* Fills `live`, which is zeros, for the layer before each stage and that after the last. The caller
 * frees each list in any case. */
bool find_live_profiles(const Stage *stages, uint32_t count, Profiles *live, Allowance *allowance,
                        Failure *failure);

/* The index of the first profile from `low` on that is at least `wanted`, or their number. */
size_t first_profile_from(Profiles profiles, size_t low, Profile wanted);

#endif
