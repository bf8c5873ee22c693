#include "frontier/stage.h"

#include "base/numbers.h"

#include <stdlib.h>

/* How a vertex's edges stand at some point of the sweep. */
typedef struct {
    uint32_t decided, undecided;
    uint32_t forced_decided, forced_undecided; /* those of them that every tour has */
    uint32_t position;
    bool has_position, taken;
} Tally;

typedef struct {
    Tally *tallies;            /* of each site, and last of the hub */
    uint32_t positions_in_use; /* a bit for each */
    uint32_t unreached;        /* the vertices that have had no position yet */
} Planner;

static Degrees degrees_of(const Tally *tally)
{
    Degrees degrees = 0;
    for (uint32_t degree = 0; degree <= 2; degree++)
        if (degree >= tally->forced_decided && degree <= tally->decided &&
            2 - degree >= tally->forced_undecided && 2 - degree <= tally->undecided)
            degrees |= (Degrees)(1 << degree);
    return degrees;
}

static void decide(Tally *tally, bool forced, Degrees *before, Degrees *after)
{
    *before = degrees_of(tally);
    tally->decided++;
    tally->undecided--;
    tally->forced_decided += forced;
    tally->forced_undecided -= forced;
    *after = degrees_of(tally);
}

static bool give_position(Planner *planner, Tally *tally)
{
    if (tally->has_position)
        return true;
    if (planner->positions_in_use == UINT32_MAX)
        return false;
    while (planner->positions_in_use >> tally->position & 1)
        tally->position++;
    planner->positions_in_use |= 1U << tally->position;
    planner->unreached--;
    return tally->has_position = true;
}

static void add_spoke(Stage *stage, Tally *own, Tally *other, uint32_t site, bool forced)
{
    Spoke *spoke = &stage->spokes[stage->spoke_count++];
    *spoke = (Spoke){(uint8_t)other->position, forced, .site = site};
    decide(own, forced, &spoke->own_before, &spoke->own_after);
    decide(other, forced, &spoke->other_before, &spoke->other_after);
}

static bool plan_stage(Planner *planner, const Network *network, uint32_t number, Stage *stage)
{
    const Site *site = &network->sites[number];
    Tally *own = &planner->tallies[number];
    if (!give_position(planner, own))
        return false;
    *stage = (Stage){number, own->position, .complete = NEVER_COMPLETE};
    if (site->ending != NO_HUB_EDGE)
        add_spoke(stage, own, &planner->tallies[network->count], THE_HUB, site->ending == MUST_END);
    for (uint32_t i = 0; i < site->degree; i++) {
        Tally *other = &planner->tallies[site->neighbours[i]];
        if (other->taken)
            continue;
        if (!give_position(planner, other))
            return false;
        add_spoke(stage, own, other, site->neighbours[i], false);
    }
    own->taken = true;
    planner->positions_in_use ^= 1U << own->position;
    if (planner->unreached == 0) {
        stage->complete = 0;
        for (uint32_t position = 0; position < POSITIONS; position++)
            stage->complete +=
                (planner->positions_in_use >> position & 1) ? 2 * one_at(position) : 0;
    }
    return true;
}

bool plan_stages(const Network *network, const Order *order, Stage *stages, Failure *failure)
{
    Planner planner = {calloc(network->count + 1, sizeof(Tally)), 0,
                       network->count + network->has_hub};
    if (!planner.tallies)
        return no_memory(failure);
    Tally *hub = &planner.tallies[network->count];
    for (uint32_t number = 0; number < network->count; number++) {
        const Site *site = &network->sites[number];
        planner.tallies[number].undecided = site->degree + (site->ending != NO_HUB_EDGE);
        planner.tallies[number].forced_undecided = site->ending == MUST_END;
        hub->undecided += site->ending != NO_HUB_EDGE;
        hub->forced_undecided += site->ending == MUST_END;
    }
    bool fits = !network->has_hub || give_position(&planner, hub);
    for (uint32_t i = 0; fits && i < network->count; i++)
        fits = plan_stage(&planner, network, order->sites[i], &stages[i]);
    free(planner.tallies);
    return fits || FAIL(failure, FAILED_UNDECIDED, "the board is too wide for an exact count");
}

/* Adds the choice of these spokes, unless it leaves out a forced one. */
static uint32_t add_choice(const Stage *stage, Choice choice, Choice *choices, uint32_t count)
{
    const Spoke *spokes = stage->spokes;
    choice.to_hub = choice.count > 0 && spokes[choice.spokes[0]].site == THE_HUB;
    if (stage->spoke_count > 0 && spokes[0].forced && !choice.to_hub)
        return count;
    choice.ends[1] = stage->position;
    for (uint32_t i = 0; i < choice.count; i++) {
        choice.ends[i] = spokes[choice.spokes[i]].position;
        choice.reached += one_at(choice.ends[i]);
    }
    choice.change = choice.reached - (2 - choice.count) * one_at(stage->position);
    choices[count] = choice;
    return count + 1;
}

uint32_t list_choices(const Stage *stage, Choice choices[MOST_CHOICES])
{
    uint32_t count = add_choice(stage, (Choice){}, choices, 0);
    for (uint32_t one = 0; one < stage->spoke_count; one++) {
        count = add_choice(stage, (Choice){1, .spokes = {one}}, choices, count);
        for (uint32_t other = one + 1; other < stage->spoke_count; other++)
            count = add_choice(stage, (Choice){2, .spokes = {one, other}}, choices, count);
    }
    return count;
}
