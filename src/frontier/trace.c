#include "frontier/trace.h"

#include <stdlib.h>

typedef struct {
    Profile profile;
    Pairing pairing;
} State;

/* The two sites, or THE_HUB, to which the cycle joins a site. */
typedef struct {
    uint32_t sites[2], count;
} Joints;

/* Moves the state back over a stage, if this choice leads to it from the layer before. */
static bool step_back(const Layer *layer, const Stage *stage, const Choice *choice, State *state)
{
    Profile before = 0;
    if (!profile_before(choice, state->profile, &before))
        return false;
    size_t index = first_profile_from(layer->profiles, 0, before);
    if (index == layer->profiles.count || layer->profiles.all[index] != before)
        return false;
    States states = states_at(layer, index);
    Rewiring rewiring = rewiring_of(stage, choice, before);
    for (uint32_t i = 0; i < states.count; i++)
        if (rewire_plainly(rewiring, states.pairings[i]) == state->pairing) {
            *state = (State){before, states.pairings[i]};
            return true;
        }
    return false;
}

static void join(Joints *joints, uint32_t site, uint32_t other)
{
    if (site != THE_HUB)
        joints[site].sites[joints[site].count++] = other;
}

bool trace_back(const Sweep *sweep, const Request *request, Square *tour, Failure *failure)
{
    const Network *network = sweep->network;
    Joints *joints = calloc(network->count, sizeof *joints);
    if (!joints)
        return no_memory(failure);
    State state = {sweep->stages[network->count - 1].complete, 0};
    for (uint32_t index = network->count; index-- > 0;) {
        const Stage *stage = &sweep->stages[index];
        Choice choices[MOST_CHOICES], *choice = choices,
                                      *last = choices + list_choices(stage, choices) - 1;
        while (!step_back(&sweep->layers[index], stage, choice, &state) && choice < last)
            choice++;
        for (uint32_t i = 0; i < choice->count; i++) {
            join(joints, stage->site, stage->spokes[choice->spokes[i]].site);
            join(joints, stage->spokes[choice->spokes[i]].site, stage->site);
        }
    }
    for (uint32_t step = 0; step < request->moves; step++)
        *tour++ = opening_square(request, step);
    uint32_t site = site_on(network, opening_square(request, request->moves)), behind = THE_HUB;
    for (uint32_t step = 0; step < network->count; step++) {
        tour[step] = network->sites[site].square;
        uint32_t next = joints[site].sites[joints[site].sites[0] == behind];
        behind = site;
        site = next;
    }
    free(joints);
    return true;
}
