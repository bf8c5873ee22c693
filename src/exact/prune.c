#include "exact/prune.h"

#include "base/numbers.h"
#include "base/simd.h"
#include "exact/cover.h"

#include <string.h>

/* Both prunings are Tarjan's depth-first search, without recursion, over the open edges. */
typedef enum {
    /* Edges outside the cover lead away from the last colour, and those inside it lead back. An
     * edge can enter or leave the cover only on a cycle of these: within a strong component. */
    RESIDUAL,
    /* Each run of taken edges is one vertex, its lower tip. The hub is left out. */
    CONTRACTED
} Pass;

/* The ways of a run's other tip stand above its own. */
enum { OTHER_TIP = 1 << WAY_BITS };

/* An order that lowers no other. A finished component gets it, plus one of its vertices. */
constexpr uint32_t FINISHED = 1U << 31;

typedef struct {
    Graph *graph;
    uint32_t *orders; /* from 1, as the vertices are found; 0 before */
    uint32_t *lows;   /* the lowest order that a vertex's subtree leads to */
    uint32_t *untried;
    Vertex *path;    /* from the root, growing up */
    Vertex *waiting; /* for their component, growing down from the end of the same array */
    uint32_t found;
    uint32_t first, last; /* the orders of the part in which the tour must end */
} Tarjan;

static INLINE Vertex run_of(const Graph *graph, Vertex tip)
{
    return lesser(tip, graph->nodes[tip].tip);
}

static INLINE uint32_t ways_from(const Graph *graph, Vertex vertex, Pass pass)
{
    const Node *node = &graph->nodes[vertex];
    if (pass == CONTRACTED) {
        uint32_t other = node->tip == vertex ? 0 : graph->nodes[node->tip].open & MOVE_WAYS;
        return (node->open & MOVE_WAYS) | other << OTHER_TIP;
    }
    return has_last_colour(graph, vertex) ? unused_ways(graph, vertex) : loose_ways(graph, vertex);
}

static INLINE Vertex follow(const Graph *graph, Vertex vertex, Way way, Pass pass)
{
    if (pass == RESIDUAL)
        return vertex == graph->hub ? graph->end : neighbour(graph, vertex, way);
    Vertex tip = way < OTHER_TIP ? vertex : graph->nodes[vertex].tip;
    return run_of(graph, tip + graph->jumps[way % OTHER_TIP]);
}

static INLINE void finish_in_component(Tarjan *tarjan, Vertex vertex, const Vertex *end)
{
    uint32_t order = tarjan->orders[vertex];
    if (tarjan->lows[vertex] < order) {
        *--tarjan->waiting = vertex;
        return;
    }
    while (tarjan->waiting < end && tarjan->orders[*tarjan->waiting] > order)
        tarjan->orders[*tarjan->waiting++] = FINISHED + vertex;
    tarjan->orders[vertex] = FINISHED + vertex;
}

static INLINE void explore(Tarjan *tarjan, Vertex root, Pass pass)
{
    const Graph *graph = tarjan->graph;
    uint32_t *orders = tarjan->orders, *lows = tarjan->lows, depth = 0;
    Vertex vertex = root;
    uint32_t ways = ways_from(graph, root, pass), low = orders[root] = ++tarjan->found;
    for (;;) {
        if (ways) {
            Vertex next = follow(graph, vertex, first_way(ways), pass);
            ways &= ways - 1;
            if (orders[next] != 0) {
                low = lesser(low, orders[next]);
                continue;
            }
            lows[vertex] = low;
            tarjan->untried[depth] = ways;
            tarjan->path[depth++] = vertex;
            vertex = next;
            ways = ways_from(graph, vertex, pass);
            low = orders[vertex] = ++tarjan->found;
            continue;
        }
        lows[vertex] = low;
        if (pass == RESIDUAL)
            finish_in_component(tarjan, vertex, tarjan->path + graph->hub + 1);
        if (depth == 0)
            return;
        Vertex parent = tarjan->path[--depth];
        if (pass == CONTRACTED && low >= orders[parent]) { /* only the parent leads here */
            tarjan->first = greater(tarjan->first, orders[vertex]);
            tarjan->last = lesser(tarjan->last, tarjan->found);
        }
        vertex = parent;
        ways = tarjan->untried[depth];
        low = lesser(low, lows[parent]);
    }
}

static Tarjan tarjan_begin(Graph *graph)
{
    uint32_t **arrays = graph->scratch, vertices = graph->hub + 1;
    memset(arrays[0], 0, vertices * sizeof **arrays);
    graph->steps += graph->size;
    return (Tarjan){graph,
                    arrays[0],
                    arrays[1],
                    arrays[2],
                    arrays[3],
                    arrays[3] + vertices,
                    .last = UINT32_MAX};
}

static bool prune_by_covers(Graph *graph)
{
    Tarjan tarjan = tarjan_begin(graph);
    const Node *nodes = graph->nodes;
    for (Vertex vertex = 0; vertex <= graph->hub; vertex++)
        if (nodes[vertex].need > 0 && tarjan.orders[vertex] == 0)
            explore(&tarjan, vertex, RESIDUAL);
    for (Vertex vertex = first_of_last_colour(graph); vertex < graph->hub; vertex += 2)
        for (uint32_t ways = nodes[vertex].open; ways; ways &= (ways - 1) & nodes[vertex].open) {
            Edge edge = edge_from(vertex, first_way(ways));
            if (tarjan.orders[vertex] == tarjan.orders[head_of(graph, edge)])
                continue;
            if (!(nodes[vertex].cover & way_out(edge)))
                graph_drop(graph, edge);
            else if (!graph_take(graph, edge))
                return false;
        }
    return graph_settle(graph);
}

static bool prune_by_cuts(Graph *graph)
{
    const Node *nodes = graph->nodes;
    if (graph->edges_needed <= 1)
        return true;
    /* The knight's run leads to the hub. Once the tour has its end, any run serves as the root. */
    Vertex root = nodes[graph->hub].tip;
    if (nodes[graph->hub].need == 0)
        for (root = 0; nodes[root].need == 0;)
            root++;
    Tarjan tarjan = tarjan_begin(graph);
    explore(&tarjan, root, CONTRACTED);
    /* There are as many runs as edges are needed to join them into a cycle. */
    if (tarjan.found < graph->edges_needed)
        return false;
    if (tarjan.first == 2 && tarjan.last == tarjan.found) /* all but the root */
        return true;
    if (nodes[graph->hub].need == 0)
        return false;
    for (Vertex vertex = 0; vertex < graph->hub; vertex++)
        if (nodes[vertex].open & HUB_WAY) {
            uint32_t order = tarjan.orders[run_of(graph, vertex)];
            if (order < tarjan.first || order > tarjan.last)
                graph_drop(graph, edge_from(vertex, TO_HUB));
        }
    return graph_settle(graph);
}

bool prune(Graph *graph)
{
    return prune_by_covers(graph) && prune_by_cuts(graph);
}
