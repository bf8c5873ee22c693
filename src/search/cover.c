#include "search/cover.h"

#include "base/random.h"

#include <string.h>

void cover_toggle(Graph *graph, Edge edge)
{
    Node *tail = &graph->nodes[tail_of(edge)], *head = &graph->nodes[head_of(graph, edge)];
    tail->cover ^= way_out(edge);
    head->cover ^= way_back(edge);
    int change = tail->cover & way_out(edge) ? -1 : 1;
    tail->lack = (int8_t)(tail->lack + change);
    head->lack = (int8_t)(head->lack + change);
    if (way_of(edge) == TO_HUB && change < 0)
        graph->end = tail_of(edge);
}

void trace_tour(const Graph *graph, const Request *request, bool of_cover, Square *squares)
{
    for (uint32_t step = 0; step < request->moves; step++)
        *squares++ = opening_square(request, step);
    Ways behind = 0;
    for (Vertex vertex = graph->knight; vertex != graph->hub;) {
        const Node *node = &graph->nodes[vertex];
        Edge edge = edge_from(vertex, first_way((of_cover ? node->cover : node->taken) ^ behind));
        *squares++ = square_of_vertex(graph, vertex);
        behind = way_back(edge);
        vertex = head_of(graph, edge);
    }
}

/* Brings the cover into line with the decisions, which leaves some vertices short. */
static void follow_decisions(Graph *graph)
{
    Node *nodes = graph->nodes;
    for (Vertex vertex = 0; vertex < graph->hub; vertex++) {
        uint32_t wrong =
            (uint32_t)(nodes[vertex].cover & ~nodes[vertex].open) ^ nodes[vertex].taken;
        for (; wrong; wrong &= wrong - 1)
            cover_toggle(graph, edge_from(vertex, first_way(wrong)));
    }
    for (Vertex vertex = 0; vertex < graph->hub; vertex++)
        while (nodes[vertex].lack < 0)
            cover_toggle(graph,
                         edge_from(vertex, first_way(nodes[vertex].cover & nodes[vertex].open)));
}

/* Each vertex in turn takes the earliest neighbours that are short too, as those have the fewest
 * chances left. That leaves few vertices to the slower augmenting paths. */
static void fill_greedily(Graph *graph, uint32_t seed)
{
    Node *nodes = graph->nodes;
    Random random = random_from(seed);
    for (Vertex vertex = 0; vertex < graph->hub; vertex++) {
        uint32_t ways = (uint32_t)(nodes[vertex].open & ~nodes[vertex].cover) & MOVE_WAYS;
        for (; ways && nodes[vertex].lack > 0; ways &= ways - 1) {
            Edge edge = edge_from(vertex, first_way(ways));
            if (nodes[head_of(graph, edge)].lack > 0 &&
                (seed == 0 || random_below(&random, 4) != 0))
                cover_toggle(graph, edge);
        }
    }
}

/* Breadth-first trees of paths whose edges are in turn outside and inside the cover, one from each
 * short vertex of the last colour. Toggling a path to a short vertex of the other colour mends
 * both. All trees grow at once, and one that has done its job gives up its vertices. */
typedef struct {
    Graph *graph;
    Vertex *roots;   /* DONE once its tree has found a path */
    Vertex *queue;   /* of the last colour */
    uint32_t *trees; /* for each vertex, first_tree + the index of its root; lower for none */
    Edge *links;     /* for each vertex, the edge towards its root; NO_EDGE for the root */
    uint32_t root_count, first_tree, queued;
} Forest;

#define DONE UINT32_MAX

static bool in_a_tree(const Forest *forest, Vertex vertex)
{
    uint32_t tree = forest->trees[vertex];
    return tree >= forest->first_tree && forest->roots[tree - forest->first_tree] != DONE;
}

static void augment(Forest *forest, Vertex vertex)
{
    for (Edge edge; (edge = forest->links[vertex]) != NO_EDGE;) {
        cover_toggle(forest->graph, edge);
        vertex ^= tail_of(edge) ^ head_of(forest->graph, edge);
    }
    forest->roots[forest->trees[vertex] - forest->first_tree] = DONE;
}

static void reach(Forest *forest, Vertex vertex, Edge link, uint32_t tree)
{
    forest->trees[vertex] = tree;
    forest->links[vertex] = link;
}

static void enqueue(Forest *forest, Vertex vertex, Edge link, uint32_t tree)
{
    /* It fills up only with vertices that were given up, and then there is another round. */
    if (!in_a_tree(forest, vertex) && forest->queued <= forest->graph->hub) {
        reach(forest, vertex, link, tree);
        forest->queue[forest->queued++] = vertex;
    }
}

static void grow(Forest *forest, Vertex from)
{
    const Graph *graph = forest->graph;
    const Node *nodes = graph->nodes;
    uint32_t tree = forest->trees[from];
    for (uint32_t ways = nodes[from].open & ~nodes[from].cover; ways; ways &= ways - 1) {
        Edge out = edge_from(from, first_way(ways));
        Vertex middle = head_of(graph, out);
        if (in_a_tree(forest, middle))
            continue;
        reach(forest, middle, out, tree);
        if (nodes[middle].lack > 0) {
            augment(forest, middle);
            return;
        }
        if (middle == graph->hub)
            enqueue(forest, graph->end, edge_from(graph->end, TO_HUB), tree);
        for (uint32_t on = nodes[middle].open & nodes[middle].cover; on; on &= on - 1) {
            Edge back = edge_from(middle, first_way(on));
            enqueue(forest, head_of(graph, back), back, tree);
        }
    }
}

/* Returns false if no tree found a path: then no cover is whole. */
static bool grow_forest(Forest *forest)
{
    Graph *graph = forest->graph;
    forest->queued = 0;
    for (uint32_t i = 0; i < forest->root_count; i++)
        enqueue(forest, forest->roots[i], NO_EDGE, forest->first_tree + i);
    for (uint32_t at = 0; at < forest->queued; at++)
        if (in_a_tree(forest, forest->queue[at]))
            grow(forest, forest->queue[at]);
    graph->steps += 2 * (uint64_t)forest->queued;

    bool found = false;
    uint32_t count = forest->root_count;
    forest->first_tree += count;
    forest->root_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        found |= forest->roots[i] == DONE;
        if (graph->nodes[forest->queue[i]].lack > 0)
            forest->roots[forest->root_count++] = forest->queue[i];
    }
    return found;
}

static bool augment_all(Graph *graph)
{
    Forest forest = {
        graph,          graph->scratch[0], graph->scratch[1], graph->scratch[2], graph->scratch[3],
        .first_tree = 1};
    memset(forest.trees, 0, (graph->hub + 1) * sizeof *forest.trees);
    for (Vertex vertex = first_of_last_colour(graph); vertex < graph->hub; vertex += 2)
        if (graph->nodes[vertex].lack > 0)
            forest.roots[forest.root_count++] = vertex;
    graph->steps += graph->size / 2;
    while (forest.root_count > 0)
        if (!grow_forest(&forest))
            return false;
    return true;
}

void cover_blank(Graph *graph, uint32_t seed)
{
    Graph view = *graph;
    view.nodes = graph->blank;
    view.hub = graph->size;
    fill_greedily(&view, seed);
    augment_all(&view);
}

bool cover_repair(Graph *graph)
{
    follow_decisions(graph);
    return augment_all(graph);
}
