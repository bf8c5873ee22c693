#include "exact/enumerate.h"

#include "base/numbers.h"

enum {
    /* The fewest choices are looked for among so many vertices, which is all of 8x8. A large board
     * is finished line by line, and choices are made again at its far end only. */
    WINDOW = 72,
    /* Choosing and settling alone is the quick way while tours come readily. After so many dead
     * ends, and one for each vertex, the exact search is asked whether any tour is left. */
    LEAST_DEAD_ENDS = 16
};

/* An edge of the vertex with the fewest to spare; if it can be, an edge of the cover. */
static Edge narrowest_edge(const Graph *graph, Vertex *first_unfinished)
{
    const Node *nodes = graph->nodes;
    while (nodes[*first_unfinished].need == 0)
        ++*first_unfinished;
    /* The spare edges, less one, above the vertex: a finished vertex wraps round to the most. */
    uint64_t best = UINT64_MAX;
    Vertex end = lesser(graph->hub, *first_unfinished + WINDOW);
    for (Vertex vertex = *first_unfinished; vertex < end; vertex++) {
        uint64_t rank =
            (uint64_t)(nodes[vertex].open_count - nodes[vertex].need - 1) << 32 | vertex;
        best = rank < best ? rank : best;
    }
    const Node *node = &nodes[(Vertex)best];
    Ways covered = node->open & node->cover;
    return edge_from((Vertex)best, first_way(covered ? covered : node->open));
}

Answer next_tour(Enumeration *enumeration)
{
    Graph *graph = enumeration->graph;
    Choices *choices = &enumeration->choices;
    uint64_t most_steps = graph->steps + enumeration->most_steps;
    uint32_t patience = enumeration->begun ? LEAST_DEAD_ENDS + graph->size : 0;
    Vertex first_unfinished = 0;
    bool settled = !enumeration->begun;
    enumeration->begun = true;
    for (;;) {
        if (settled && patience == 0) {
            Answer answer = exact_search(graph, enumeration->seed, most_steps);
            if (answer == ANSWER_UNDECIDED)
                return answer;
            settled = answer == ANSWER_TOUR; /* and the cover leads straight to it */
        }
        while (settled && graph->edges_needed > 0)
            settled = choose(choices, graph, narrowest_edge(graph, &first_unfinished));
        if (settled)
            return ANSWER_TOUR;
        if (choices->depth == 0)
            return ANSWER_NONE;
        patience -= patience > 0;
        /* The choice was made within a window of what was then the first unfinished vertex. */
        Vertex chosen = tail_of(graph->history[graph->chosen[graph->chosen_count - 1]]);
        first_unfinished = chosen > WINDOW ? chosen - WINDOW : 0;
        settled = backtrack(choices, graph);
    }
}
