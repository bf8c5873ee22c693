#include "frontier/sweep.h"

#include <stdlib.h>
#include <string.h>

/* Makes the layer after a stage. If that is too large, it tries again with half of the marks. */
static bool cross(Sweep *sweep, uint32_t index, bool marks, Part part, Failure *failure)
{
    Allowance *allowance = sweep->allowance;
    Layer *from = &sweep->layers[index], *to = from + 1;
    Crossing crossing = {&sweep->stages[index], 0, marks, sweep->saturates, .part = part};
    crossing.consumes =
        !sweep->keeps_layers && from->columns + marks <= 2; /* no mark could be dropped */
    crossing.bytes = allowance->bytes > sweep->bytes ? allowance->bytes - sweep->bytes : 0;
    while (!layer_advance(from, crossing, sweep->live[index + 1], allowance->team, to, failure)) {
        uint32_t marks_left = to->columns - 1;
        if (failure->kind != FAILED_UNDECIDED || marks_left <= 1)
            return false;
        layer_free(to);
        crossing.dropped += marks_left / 2;
    }
    sweep->marked_count -= crossing.dropped;
    memmove(sweep->marked, sweep->marked + crossing.dropped,
            sweep->marked_count * sizeof *sweep->marked);
    if (marks)
        sweep->marked[sweep->marked_count++] = crossing.stage->site;
    allowance->spent += to->work;
    sweep->bytes += to->bytes;
    if (!sweep->keeps_layers) {
        sweep->bytes -= from->bytes + from->profiles.count * sizeof(Profile);
        layer_free(from);
        free(sweep->live[index].all);
        sweep->live[index].all = nullptr;
    }
    return true;
}

static bool cross_all(Sweep *sweep, const bool *wanted, Failure *failure)
{
    uint32_t count = sweep->network->count;
    Part part = {0, 0, 0};
    for (uint32_t index = 1; index <= count; index++)
        part.whole += sweep->live[index].count;
    sweep->bytes += part.whole * sizeof(Profile) + sizeof(Profile);
    if (!layer_begin(&sweep->layers[0], sweep->live[0], failure))
        return false;
    for (uint32_t index = 0; index < count; index++) {
        part.size = sweep->live[index + 1].count;
        if (!cross(sweep, index, wanted && wanted[sweep->stages[index].site], part, failure))
            return false;
        part.before += part.size;
        const Layer *last = &sweep->layers[index + 1];
        uint64_t rest = last->work / last->profiles.count * (part.whole - part.before);
        if (!can_afford(sweep->allowance, rest, failure))
            return false;
    }
    return true;
}

bool sweep_across(Sweep *sweep, const Order *order, const bool *wanted, Failure *failure)
{
    uint32_t count = sweep->network->count;
    sweep->stages = calloc(count, sizeof *sweep->stages);
    sweep->live = calloc(count + 1, sizeof *sweep->live);
    sweep->layers = calloc(count + 1, sizeof *sweep->layers);
    sweep->marked = calloc(count, sizeof *sweep->marked);
    if (!sweep->stages || !sweep->live || !sweep->layers || !sweep->marked)
        return no_memory(failure);
    if (!plan_stages(sweep->network, order, sweep->stages, failure) ||
        !find_live_profiles(sweep->stages, count, sweep->live, sweep->allowance, failure))
        return false;
    for (uint32_t index = 0; index <= count; index++)
        if (sweep->live[index].count == 0)
            return true;
    return cross_all(sweep, wanted, failure);
}

void sweep_free(Sweep *sweep)
{
    for (uint32_t index = 0; sweep->live && sweep->layers && index <= sweep->network->count;
         index++) {
        layer_free(&sweep->layers[index]);
        free(sweep->live[index].all);
    }
    free(sweep->stages);
    free(sweep->live);
    free(sweep->layers);
    free(sweep->marked);
}

bool sweep_found_any(const Sweep *sweep)
{
    const Layer *last = &sweep->layers[sweep->network->count];
    return last->chunks && states_at(last, 0).count > 0;
}

bool sweep_add_count(const Sweep *sweep, uint32_t column, Big *sum)
{
    if (!sweep_found_any(sweep))
        return true;
    const Layer *last = &sweep->layers[sweep->network->count];
    States states = states_at(last, 0);
    assert(states.count == 1 && column < last->columns);
    return big_add_limbs(sum, states.counts + column, states.limbs, last->columns);
}
