#include "exact/cover.h"

#include "base/numbers.h"
#include "base/random.h"

#include <string.h>

/* Exact heights cost a pass over the board, so they are worked out again only after about as much
 * work in pushes. That is one push for each vertex that the last pass reached, and one more for
 * each so many squares. */
enum { SQUARES_FOR_A_PUSH = 64 };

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
            cover_toggle(graph, edge_from(vertex, first_way(loose_ways(graph, vertex))));
}

/* Each vertex in turn takes the earliest neighbours that are short too, as those have the fewest
 * chances left. That leaves few vertices to the slower pushes. */
static void fill_greedily(Graph *graph, uint32_t seed)
{
    Node *nodes = graph->nodes;
    Random random = random_from(seed);
    for (Vertex vertex = 0; vertex < graph->hub; vertex++) {
        uint32_t ways = unused_ways(graph, vertex) & MOVE_WAYS;
        for (; ways && nodes[vertex].lack > 0; ways &= ways - 1) {
            Edge edge = edge_from(vertex, first_way(ways));
            if (nodes[head_of(graph, edge)].lack > 0 &&
                (seed == 0 || random_below(&random, 4) != 0))
                cover_toggle(graph, edge);
        }
    }
}

/* Push and relabel. A short vertex of the last colour takes an edge to a neighbour, which lets go
 * of another; so the shortage moves on, until it meets one of the other colour. It goes downhill,
 * by heights that are never above the true number of such moves left. */
typedef struct {
    Graph *graph;
    uint32_t *heights; /* of the last colour; for the other, whether relabel_all() has been there */
    Vertex *queue;
    uint32_t queued;
    uint32_t patience; /* pushes until the next relabel_all() */
} Slope;

constexpr uint32_t UNREACHABLE = UINT32_MAX;

static inline void reach(Slope *slope, Vertex vertex, uint32_t height)
{
    if (slope->heights[vertex] == UNREACHABLE) {
        slope->heights[vertex] = height;
        slope->queue[slope->queued++] = vertex;
    }
}

/* Reaches those that could take an edge to `middle`. */
static inline void reach_through(Slope *slope, Vertex middle, uint32_t height)
{
    const Graph *graph = slope->graph;
    if (slope->heights[middle] != UNREACHABLE)
        return;
    slope->heights[middle] = 0;
    for (uint32_t ways = unused_ways(graph, middle); ways; ways &= ways - 1)
        reach(slope, middle + graph->jumps[first_way(ways)], height);
    for (Vertex end = first_of_last_colour(graph); middle == graph->hub && end < middle; end += 2)
        if (unused_ways(graph, end) & HUB_WAY)
            reach(slope, end, height);
}

/* Makes the heights exact, breadth first from the short vertices of the other colour, as far as the
 * last of the `shortages`. That keeps repairs local, and so most cycles whole. */
static void relabel_all(Slope *slope, uint32_t shortages)
{
    Graph *graph = slope->graph;
    const Node *nodes = graph->nodes;
    memset(slope->heights, 0xFF, (graph->hub + 1) * sizeof *slope->heights);
    slope->queued = 0;
    for (Vertex middle = graph->hub % 2; middle <= graph->hub; middle += 2)
        if (nodes[middle].lack > 0)
            reach_through(slope, middle, 0);
    uint32_t at = 0;
    for (; at < slope->queued && shortages > 0; at++) {
        Vertex vertex = slope->queue[at];
        shortages -= (uint8_t)nodes[vertex].lack;
        for (uint32_t ways = loose_ways(graph, vertex); ways; ways &= ways - 1)
            reach_through(slope, neighbour(graph, vertex, first_way(ways)),
                          slope->heights[vertex] + 1);
    }
    uint32_t beyond = at < slope->queued ? slope->heights[slope->queue[at]] + 1 : UNREACHABLE;
    for (Vertex vertex = first_of_last_colour(graph); vertex < graph->hub; vertex += 2)
        slope->heights[vertex] = lesser(slope->heights[vertex], beyond);
    slope->patience = graph->size / SQUARES_FOR_A_PUSH + at;
    graph->steps += graph->size / 8 + at;
}

/* Returns the vertex that is short now, or the hub if none is. */
static Vertex push(Slope *slope, Vertex from)
{
    Graph *graph = slope->graph;
    const Node *nodes = graph->nodes;
    uint32_t lowest = UNREACHABLE;
    Edge best_out = NO_EDGE, best_back = NO_EDGE;
    Vertex next = from;
    for (uint32_t ways = unused_ways(graph, from); ways; ways &= ways - 1) {
        Edge out = edge_from(from, first_way(ways));
        Vertex middle = head_of(graph, out);
        if (nodes[middle].lack > 0) {
            cover_toggle(graph, out);
            return graph->hub;
        }
        for (uint32_t on = loose_ways(graph, middle); on; on &= on - 1) {
            Edge back = cover_edge(graph, middle, first_way(on));
            Vertex beyond = other_end(graph, back, middle);
            if (slope->heights[beyond] < lowest) {
                lowest = slope->heights[beyond];
                best_out = out;
                best_back = back;
                next = beyond;
            }
        }
    }
    slope->heights[from] = lowest + (lowest != UNREACHABLE);
    if (lowest != UNREACHABLE) {
        cover_toggle(graph, best_back);
        cover_toggle(graph, best_out);
    }
    return next;
}

/* Returns whether the cover is whole. Unless `thorough`, it stops once that cannot be. */
static bool push_all(Graph *graph, bool thorough)
{
    Slope slope = {graph, graph->scratch[0], graph->scratch[1], .patience = 0};
    Vertex *short_ones = graph->scratch[2];
    uint32_t count = 0;
    for (Vertex vertex = first_of_last_colour(graph); vertex < graph->hub; vertex += 2)
        for (int8_t lack = graph->nodes[vertex].lack; lack > 0; lack--)
            short_ones[count++] = vertex;
    graph->steps += graph->size / 2;
    bool whole = true;
    while (count > 0 && (whole || thorough)) {
        uint32_t left = 0;
        for (uint32_t i = 0; i < count; i++) {
            if (slope.patience-- == 0)
                relabel_all(&slope, left + count - i);
            bool stuck = slope.heights[short_ones[i]] == UNREACHABLE;
            whole &= !stuck;
            short_ones[left] = stuck ? graph->hub : push(&slope, short_ones[i]);
            left += short_ones[left] != graph->hub;
        }
        graph->steps += count;
        count = left;
    }
    return whole;
}

void cover_blank(Graph *graph, uint32_t seed)
{
    Graph blank = *graph;
    blank.nodes = graph->blank;
    blank.hub = graph->size;
    fill_greedily(&blank, seed);
    push_all(&blank, true);
}

bool cover_repair(Graph *graph)
{
    follow_decisions(graph);
    return push_all(graph, false);
}
