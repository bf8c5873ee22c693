#include "exact/merge.h"

#include "exact/cover.h"

#include <stdlib.h>
#include <string.h>

/* A cycle of the cover as it was found. Merged ones form a union-find tree. */
typedef struct {
    uint32_t first;        /* its squares are members[first] up to the next cycle's first */
    uint32_t parent, size; /* the size of a root counts its whole tree */
} Cycle;

typedef struct {
    Graph *graph;
    uint32_t *labels; /* the cycle of each vertex, from 1 */
    Vertex *members;
    Cycle *cycles; /* a cycle has four squares or more, so these fit where the vertices do */
    uint32_t count, largest;
} Cycles;

static uint32_t root_of(const Cycles *all, uint32_t cycle)
{
    Cycle *cycles = all->cycles;
    while (cycles[cycle].parent != cycle)
        cycle = cycles[cycle].parent = cycles[cycles[cycle].parent].parent;
    return cycle;
}

static void label_cycle(Cycles *all, Vertex origin)
{
    const Graph *graph = all->graph;
    uint32_t label = ++all->count, first = all->cycles[label].first, end = first;
    Ways behind = 0;
    Vertex vertex = origin;
    do {
        Edge edge = edge_from(vertex, first_way(graph->nodes[vertex].cover ^ behind));
        all->labels[vertex] = label;
        all->members[end++] = vertex;
        behind = way_back(edge);
        vertex = head_of(graph, edge);
    } while (vertex != origin && vertex != graph->hub);
    all->cycles[label] = (Cycle){first, label, end - first};
    all->cycles[label + 1].first = end;
    if (end - first > all->cycles[all->largest].size)
        all->largest = label;
}

static Cycles label_cycles(Graph *graph)
{
    Cycles all = {graph, graph->scratch[0], graph->scratch[1], (Cycle *)graph->scratch[2],
                  .largest = 1};
    memset(all.labels, 0, graph->hub * sizeof *all.labels);
    all.cycles[1].first = 0;
    label_cycle(&all, graph->knight);
    for (Vertex vertex = 0; vertex < graph->hub; vertex++)
        if (graph->nodes[vertex].cover && !all.labels[vertex])
            label_cycle(&all, vertex);
    all.labels[graph->hub] = 1;
    graph->steps += graph->size / 2;
    return all;
}

/* Puts `bridge` into the cover, if its ends have neighbours there that an open edge joins. */
static bool exchange(Graph *graph, Edge bridge)
{
    Vertex here = tail_of(bridge), there = head_of(graph, bridge);
    for (uint32_t near = loose_ways(graph, here); near; near &= near - 1)
        for (uint32_t far = loose_ways(graph, there); far; far &= far - 1) {
            Edge ours = edge_from(here, first_way(near));
            Edge theirs = cover_edge(graph, there, first_way(far));
            Edge other_bridge =
                open_edge(graph, head_of(graph, ours), other_end(graph, theirs, there));
            if (other_bridge == NO_EDGE)
                continue;
            cover_toggle(graph, ours);
            cover_toggle(graph, theirs);
            cover_toggle(graph, bridge);
            cover_toggle(graph, other_bridge);
            return true;
        }
    return false;
}

/* Joins a cycle to some other, by an edge from one of its own squares. */
static bool merge_cycle(Cycles *all, uint32_t cycle)
{
    Graph *graph = all->graph;
    uint32_t root = root_of(all, cycle);
    for (uint32_t at = all->cycles[cycle].first; at < all->cycles[cycle + 1].first; at++) {
        graph->steps++;
        for (uint32_t ways = unused_ways(graph, all->members[at]); ways; ways &= ways - 1) {
            Edge bridge = edge_from(all->members[at], first_way(ways));
            uint32_t other = root_of(all, all->labels[head_of(graph, bridge)]);
            if (other == root || !exchange(graph, bridge))
                continue;
            all->cycles[root].parent = other;
            all->cycles[other].size += all->cycles[root].size;
            if (all->cycles[other].size > all->cycles[all->largest].size)
                all->largest = other;
            return true;
        }
    }
    return false;
}

/* Keeps, for the cycle's root, each of the edges that leave it with the same chance. */
static void draw_escape(const Cycles *all, uint32_t cycle, Escape *escape, Random *random)
{
    const Graph *graph = all->graph;
    uint32_t root = root_of(all, cycle);
    for (uint32_t at = all->cycles[cycle].first; at < all->cycles[cycle + 1].first; at++)
        for (uint32_t ways = graph->nodes[all->members[at]].open & MOVE_WAYS; ways;
             ways &= ways - 1) {
            Edge edge = edge_from(all->members[at], first_way(ways));
            if (root_of(all, all->labels[head_of(graph, edge)]) != root &&
                random_below(random, ++escape->count) == 0)
                escape->edge = edge;
        }
}

static int compare_escapes(const void *one, const void *other)
{
    const Escape *a = one, *b = other;
    return a->count != b->count ? (a->count > b->count) - (a->count < b->count)
                                : (a->edge > b->edge) - (a->edge < b->edge);
}

static uint32_t list_escapes(const Cycles *all, Random *random, Escape *escapes)
{
    for (uint32_t cycle = 1; cycle <= all->count; cycle++)
        escapes[cycle] = (Escape){NO_EDGE, 0};
    for (uint32_t cycle = 1; cycle <= all->count; cycle++)
        if (root_of(all, cycle) != all->largest)
            draw_escape(all, cycle, &escapes[root_of(all, cycle)], random);
    uint32_t count = 0;
    for (uint32_t cycle = 1; cycle <= all->count; cycle++)
        if (all->cycles[cycle].parent == cycle && cycle != all->largest)
            escapes[count++] = escapes[cycle];
    qsort(escapes, count, sizeof *escapes, compare_escapes);
    return count;
}

uint32_t merge_cycles(Graph *graph, Random *random, const Escape **escapes)
{
    Cycles all = label_cycles(graph);
    for (bool merged = true; merged;) {
        merged = false;
        for (uint32_t cycle = 1; cycle <= all.count; cycle++)
            merged |= root_of(&all, cycle) != all.largest && merge_cycle(&all, cycle);
    }
    *escapes = (Escape *)graph->scratch[3];
    return list_escapes(&all, random, (Escape *)graph->scratch[3]);
}
