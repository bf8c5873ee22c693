/* A request as a graph whose edges get decided, with what follows from each decision.
 *
 * The vertices are the squares that the opening leaves, and a hub that is joined to each square on
 * which the tour may end. The knight's square and the hub count as joined already, so a tour is one
 * cycle through everything. An edge is open, taken or dropped. */
#ifndef KTOUR_GRAPH_H
#define KTOUR_GRAPH_H

#include "board/request.h"

/* Numbered line by line across the board's shorter side. Lines have an odd width, so a vertex's
 * parity is its colour. The hub comes last. */
typedef uint32_t Vertex;

/* The eight moves, by rising neighbour, and the way to the hub. The hub has too many edges for
 * this, so an edge is always named from a square. */
typedef uint32_t Way;
typedef uint16_t Ways; /* a bit for each */
enum { TO_HUB = DIRECTIONS, HUB_WAY = 1 << TO_HUB, MOVE_WAYS = HUB_WAY - 1, WAY_BITS = 4 };

typedef uint32_t Edge; /* a vertex above a way */
constexpr Edge NO_EDGE = UINT32_MAX;

typedef struct {
    Vertex tip;          /* while it needs edges: the other end of its run of taken edges */
    uint32_t open_count; /* the hub has more open edges than its ways can show */
    Ways open, taken;
    Ways cover;   /* see cover.h */
    uint8_t need; /* edges still to take */
    int8_t lack;  /* edges that its cover is short of */
} Node;

typedef struct {
    Board board;
    uint32_t width, size;           /* of a line, and of all lines */
    uint32_t jumps[DIRECTIONS + 1]; /* what each way adds to a vertex */
    Ways *way_by_jump;              /* the reverse, for the ways that lead to a higher vertex */
    Node *blank;                    /* the board before any request: all edges open, and no hub */
    Node *nodes;                    /* the present request */
    Vertex knight, hub;             /* the knight is on the opening's last square */
    Vertex end;                     /* the hub's neighbour in the cover */
    uint32_t edges_needed;          /* to finish the tour */
    Edge *history;                  /* the decided edges, in order */
    uint32_t decided, settled; /* how many those are, and of how many the consequences are drawn */
    uint32_t *chosen;          /* where in that history each edge is that a search has chosen */
    uint32_t chosen_count;
    uint32_t *scratch[4]; /* a number for each vertex, for any one pass to use */
    uint64_t steps;       /* the work so far, in visits to a vertex */
} Graph;

/* Null if memory runs out. */
Graph *graph_new(Board board);
void graph_free(Graph *graph);

/* Begins anew from the blank nodes. Like each call below that returns a bool, it fails if no tour
 * agrees with the decisions. */
bool graph_load(Graph *graph, const Request *request);

/* Each decides an open edge. graph_settle() or graph_undo() must follow a run of them. */
bool graph_take(Graph *graph, Edge edge);
void graph_drop(Graph *graph, Edge edge);

/* Draws the consequences: a vertex with no edge to spare takes them all, one that has enough drops
 * the rest, and an edge that would close a short cycle is dropped. */
bool graph_settle(Graph *graph);

/* Goes back to a settled state, in which so many edges were decided. */
void graph_undo(Graph *graph, uint32_t decided);

Square square_of_vertex(const Graph *graph, Vertex vertex);

static inline Edge edge_from(Vertex vertex, Way way)
{
    return vertex << WAY_BITS | way;
}

static inline Vertex tail_of(Edge edge)
{
    return edge >> WAY_BITS;
}

static inline Way way_of(Edge edge)
{
    return edge & ((1 << WAY_BITS) - 1);
}

static inline Vertex neighbour(const Graph *graph, Vertex vertex, Way way)
{
    return way == TO_HUB ? graph->hub : vertex + graph->jumps[way];
}

static inline Vertex head_of(const Graph *graph, Edge edge)
{
    return neighbour(graph, tail_of(edge), way_of(edge));
}

static inline Vertex other_end(const Graph *graph, Edge edge, Vertex end)
{
    return end ^ tail_of(edge) ^ head_of(graph, edge);
}

static inline Ways way_out(Edge edge)
{
    return (Ways)(1 << way_of(edge));
}

/* The same edge as its head sees it; nothing for the hub. */
static inline Ways way_back(Edge edge)
{
    return (Ways)(1 << (DIRECTIONS - 1) >> way_of(edge));
}

static inline Way first_way(uint32_t ways)
{
    assert(ways != 0);
    return (Way)__builtin_ctz(ways);
}

static inline bool is_open(const Graph *graph, Edge edge)
{
    return graph->nodes[tail_of(edge)].open & way_out(edge);
}

/* The open edge between two vertices, or NO_EDGE. */
static inline Edge open_edge(const Graph *graph, Vertex one, Vertex other)
{
    Vertex low = one < other ? one : other, high = one ^ other ^ low;
    uint32_t jump = high - low;
    uint32_t way = 0;
    if (high == graph->hub)
        way = HUB_WAY;
    else if (jump <= graph->jumps[DIRECTIONS - 1])
        way = graph->way_by_jump[jump];
    return graph->nodes[low].open & way ? edge_from(low, first_way(way)) : NO_EDGE;
}

/* Has it the colour of the tour's last square? The hub has the other. */
static inline bool has_last_colour(const Graph *graph, Vertex vertex)
{
    return (vertex ^ graph->hub) & 1;
}

/* Every second vertex from here has it. */
static inline Vertex first_of_last_colour(const Graph *graph)
{
    return ~graph->hub & 1;
}

#endif
