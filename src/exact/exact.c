#include "exact/exact.h"

#include "base/numbers.h"
#include "exact/choices.h"
#include "exact/cover.h"
#include "exact/merge.h"
#include "exact/prune.h"

enum {
    /* Pruning costs more than the rest of a round, and most tours are found in these. */
    ROUNDS_WITHOUT_PRUNING = 3,
    /* Failures before the first restart. On long thin boards, an early bad choice is otherwise
     * found out again under every choice made elsewhere. */
    FIRST_PATIENCE = 32
};

/* Finds a cover with few cycles, or fails. */
static bool examine(Exact *exact)
{
    Graph *graph = exact->graph;
    bool pruning = exact->rounds++ >= ROUNDS_WITHOUT_PRUNING;
    if (!cover_repair(graph) || (pruning && !(prune(graph) && cover_repair(graph))))
        return false;
    exact->cycles = merge_cycles(graph, &exact->random, &exact->escapes);
    return exact->cycles == 0 || exact->escapes[0].count > 0;
}

static bool open_cycles(Exact *exact)
{
    uint32_t count = lesser(exact->boldness, exact->cycles);
    exact->boldness = 2 * count;
    exact->depth_before_round = exact->choices.depth;
    for (const Escape *escape = exact->escapes; escape < exact->escapes + count; escape++)
        if (is_open(exact->graph, escape->edge) &&
            !choose(&exact->choices, exact->graph, escape->edge))
            return false;
    return true;
}

static void take_back_to(Exact *exact, size_t depth)
{
    while (exact->choices.depth > depth)
        take_back(&exact->choices, exact->graph);
    exact->depth_before_round = depth;
}

/* Goes on from a failure. Returns false if that is one as well. */
static bool retreat(Exact *exact)
{
    size_t fresh = exact->choices.depth - exact->depth_before_round;
    if (fresh > 1) { /* any of them may be to blame, so try fewer */
        exact->boldness = (uint32_t)fresh / 2;
        take_back_to(exact, exact->depth_before_round);
        return true;
    }
    exact->boldness = 1;
    bool settled = backtrack(&exact->choices, exact->graph);
    exact->depth_before_round = exact->choices.depth;
    if (++exact->failures < exact->patience || exact->choices.depth == 0)
        return settled;
    /* Patience grows without bound, so in the end a run tries everything. */
    exact->failures = 0;
    exact->patience += exact->patience / 2;
    take_back_to(exact, 0);
    return true;
}

Exact exact_begin(Graph *graph, uint32_t seed)
{
    return (Exact){graph,
                   .random = random_from(seed) + graph->knight,
                   .patience = FIRST_PATIENCE,
                   .boldness = UINT32_MAX,
                   .settled = true,
                   .decided_before = graph->decided};
}

Answer exact_go_on(Exact *exact, uint64_t most_steps)
{
    while (exact->graph->steps <= most_steps) {
        if (exact->settled && examine(exact)) {
            if (exact->cycles == 0)
                return ANSWER_TOUR;
            exact->settled = open_cycles(exact);
        } else if (exact->choices.depth == 0) {
            return ANSWER_NONE;
        } else {
            exact->settled = retreat(exact);
        }
    }
    return ANSWER_UNDECIDED;
}

void exact_end(Exact *exact)
{
    exact->graph->chosen_count -= (uint32_t)exact->choices.depth;
    graph_undo(exact->graph, exact->decided_before);
}

Answer exact_search(Graph *graph, uint32_t seed, uint64_t most_steps)
{
    Exact exact = exact_begin(graph, seed);
    Answer answer = exact_go_on(&exact, most_steps);
    exact_end(&exact);
    return answer;
}
