#include "frontier/frontier.h"

#include "board/obstacles.h"
#include "board/symmetry.h"
#include "board/tour.h"
#include "frontier/trace.h"

#include <stdlib.h>

/* A network with its order. */
typedef struct {
    Network network;
    Order order;
} Plan;

static bool plan_for(const Request *request, Plan *plan, Failure *failure)
{
    *plan = (Plan){};
    if (request->board.length - request->moves < 3) /* its cycle would use an edge twice */
        return FAIL(failure, FAILED_UNDECIDED, "the board is too small for a sweep");
    return network_of(request, &plan->network, failure) &&
           order_for(&plan->network, &plan->order, failure);
}

static void plan_free(Plan *plan)
{
    free(plan->network.sites);
    free(plan->order.sites);
}

bool frontier_count(const Request *request, bool saturates, Allowance *allowance, Big *count,
                    Failure *failure)
{
    Plan plan;
    Sweep sweep = {&plan.network, allowance, .saturates = saturates};
    bool counted =
        plan_for(request, &plan, failure) && sweep_across(&sweep, &plan.order, nullptr, failure);
    /* A closed tour can be walked both ways from its start. */
    for (uint32_t way = 0; counted && way < (plan.network.has_hub ? 1U : 2U); way++)
        counted = sweep_add_count(&sweep, 0, count) || no_memory(failure);
    sweep_free(&sweep);
    plan_free(&plan);
    return counted;
}

bool frontier_find(const Request *request, Allowance *allowance, Square *tour, Failure *failure)
{
    Plan plan;
    Sweep sweep = {&plan.network, allowance, .saturates = true, .keeps_layers = true};
    bool found = plan_for(request, &plan, failure) &&
                 sweep_across(&sweep, &plan.order, nullptr, failure) &&
                 (sweep_found_any(&sweep) || ruled_out(request->board, failure)) &&
                 trace_back(&sweep, request, tour, failure);
    sweep_free(&sweep);
    plan_free(&plan);
    return found;
}

/* Counting several starts. A start's column is carried from its stage on, so it is cheapest for the
 * image of the start that comes last. Starts that come early in all their images are left to
 * another sweep, in the opposite direction. */
typedef struct {
    const Request *request;
    const Square *starts;
    uint32_t count, left;
    bool *done;       /* for each start */
    bool *wanted;     /* for each site, in the present sweep */
    uint32_t *owners; /* the start that each of those stands for */
    uint32_t *places; /* of each site in the order */
} Marks;

/* An early column costs about this share of a sweep. */
enum { COLUMNS_FOR_A_SWEEP = 12 };

static uint32_t latest_site(const Marks *marks, const Network *network, Symmetries symmetries,
                            Square start)
{
    uint32_t latest = site_on(network, start);
    for (Symmetry symmetry = 1; symmetries >> symmetry; symmetry++) {
        if (!(symmetries >> symmetry & 1))
            continue;
        uint32_t image = site_on(network, symmetry_apply(marks->request->board, symmetry, start));
        if (marks->places[image] > marks->places[latest])
            latest = image;
    }
    return latest;
}

static void choose_marks(Marks *marks, const Plan *plan, bool first_sweep)
{
    const Network *network = &plan->network;
    Symmetries symmetries = symmetries_of(marks->request->board, marks->request->demands.end);
    for (uint32_t place = 0; place < network->count; place++) {
        marks->places[plan->order.sites[place]] = place;
        marks->wanted[place] = false;
    }
    uint32_t early = 0, middle = network->count / 2;
    for (uint32_t i = 0; i < marks->count; i++)
        if (!marks->done[i]) {
            uint32_t site = latest_site(marks, network, symmetries, marks->starts[i]);
            marks->wanted[site] = true;
            marks->owners[site] = i;
            early += marks->places[site] < middle;
        }
    for (uint32_t place = 0;
         first_sweep && early > COLUMNS_FOR_A_SWEEP && early < marks->left && place < middle;
         place++)
        marks->wanted[plan->order.sites[place]] = false;
}

static bool take_counts(Marks *marks, const Sweep *sweep, Big *counts, Failure *failure)
{
    if (!sweep_found_any(sweep)) {
        marks->left = 0;
        return true;
    }
    for (uint32_t column = 0; column < sweep->marked_count; column++) {
        uint32_t owner = marks->owners[sweep->marked[column]];
        if (!sweep_add_count(sweep, column, &counts[owner]))
            return no_memory(failure);
        marks->done[owner] = true;
        marks->left--;
    }
    return true;
}

bool frontier_count_starts(const Request *request, const Square *starts, uint32_t start_count,
                           bool saturates, Allowance *allowance, Big *counts, Failure *failure)
{
    assert(request->start == NO_SQUARE && !asks_for_any_cycle(request->demands));
    uint32_t sites = request->board.length;
    Marks marks = {request,
                   starts,
                   start_count,
                   start_count,
                   calloc(start_count, sizeof(bool)),
                   calloc(sites, sizeof(bool)),
                   calloc(sites, sizeof(uint32_t)),
                   calloc(sites, sizeof(uint32_t))};
    Plan plan;
    bool counted =
        plan_for(request, &plan, failure) &&
        ((marks.done && marks.wanted && marks.owners && marks.places) || no_memory(failure));
    for (bool first = true; counted && marks.left > 0; first = false) {
        Sweep sweep = {&plan.network, allowance, .saturates = saturates};
        if (!first)
            reverse_squares(plan.order.sites, sites);
        choose_marks(&marks, &plan, first);
        counted = sweep_across(&sweep, &plan.order, marks.wanted, failure) &&
                  take_counts(&marks, &sweep, counts, failure);
        sweep_free(&sweep);
    }
    plan_free(&plan);
    free(marks.done);
    free(marks.wanted);
    free(marks.owners);
    free(marks.places);
    return counted;
}
