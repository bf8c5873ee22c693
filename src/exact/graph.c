#include "exact/graph.h"

#include "base/alloc.h"
#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

/* On narrower lines, two moves would be the same jump. */
enum { LEAST_WIDTH = 5 };

/* The direction of each way, on a board whose lines are its rows. */
static const uint8_t way_direction[DIRECTIONS] = {7, 0, 6, 1, 5, 2, 4, 3};

/* Rows are the lines, unless columns are shorter. */
static Square upright(Board board, Square square)
{
    return board.cols <= board.rows ? square : square_at(col_of(square), row_of(square));
}

static Vertex vertex_of(const Graph *graph, Square square)
{
    Square turned = upright(graph->board, square);
    return row_of(turned) * graph->width + col_of(turned);
}

Square square_of_vertex(const Graph *graph, Vertex vertex)
{
    return upright(graph->board, square_at(vertex / graph->width, vertex % graph->width));
}

static void fill_blank(Graph *graph)
{
    Board board = graph->board;
    memset(graph->blank, 0, (graph->size + 2) * sizeof(Node));
    for (Square square = 0; in_bounds(board, square); square = square_after(board, square)) {
        if (!on_board(board, square))
            continue;
        Node node = {vertex_of(graph, square), .need = 2, .lack = 2};
        for (Way way = 0; way < DIRECTIONS; way++) {
            Square next = upright(board, square) + move_towards(way_direction[way]);
            uint32_t open = on_board(board, upright(board, next));
            node.open |= (Ways)(open << way);
            node.open_count += open;
        }
        graph->blank[node.tip] = node;
    }
}

static bool allocate_arrays(Graph *graph)
{
    size_t vertices = graph->size + 2; /* the hub takes the next number of its colour */
    size_t squares = graph->board.length;
    graph->way_by_jump = calloc(2 * graph->width + 2, sizeof(Ways));
    graph->blank = malloc_array(vertices, sizeof(Node));
    graph->nodes = malloc_array(vertices, sizeof(Node));
    graph->history = malloc_array((squares / 2 + 1) * (DIRECTIONS + 1), sizeof(Edge));
    graph->chosen = malloc_array(squares + 1, sizeof *graph->chosen);
    bool allocated =
        graph->way_by_jump && graph->blank && graph->nodes && graph->history && graph->chosen;
    for (size_t i = 0; allocated && i < COUNT_OF(graph->scratch); i++) {
        graph->scratch[i] = malloc_array(vertices, sizeof(uint32_t));
        allocated = graph->scratch[i] != nullptr;
    }
    return allocated;
}

Graph *graph_new(Board board)
{
    Graph *graph = calloc(1, sizeof *graph);
    if (!graph)
        return nullptr;
    graph->board = board;
    graph->width = greater(LEAST_WIDTH, lesser(board.rows, board.cols) | 1);
    graph->size = graph->width * greater(board.rows, board.cols);
    if (!allocate_arrays(graph)) {
        graph_free(graph);
        return nullptr;
    }
    for (Way way = 0; way < DIRECTIONS; way++) {
        int32_t along = rows_towards(way_direction[way]), across = cols_towards(way_direction[way]);
        graph->jumps[way] = (uint32_t)(along * (int32_t)graph->width + across);
        if (along > 0)
            graph->way_by_jump[graph->jumps[way]] = (Ways)(1 << way);
    }
    fill_blank(graph);
    return graph;
}

void graph_free(Graph *graph)
{
    for (size_t i = 0; i < COUNT_OF(graph->scratch); i++)
        free(graph->scratch[i]);
    free(graph->history);
    free(graph->chosen);
    free(graph->nodes);
    free(graph->blank);
    free(graph->way_by_jump);
    free(graph);
}

static inline void close_edge(Graph *graph, Edge edge, Node *tail, Node *head)
{
    assert(tail->open & way_out(edge));
    tail->open ^= way_out(edge);
    head->open ^= way_back(edge);
    tail->open_count--;
    head->open_count--;
    graph->history[graph->decided++] = edge;
}

void graph_drop(Graph *graph, Edge edge)
{
    close_edge(graph, edge, &graph->nodes[tail_of(edge)], &graph->nodes[head_of(graph, edge)]);
}

bool graph_take(Graph *graph, Edge edge)
{
    Node *tail = &graph->nodes[tail_of(edge)], *head = &graph->nodes[head_of(graph, edge)];
    if (tail->need == 0 || head->need == 0)
        return false;
    close_edge(graph, edge, tail, head);
    tail->taken ^= way_out(edge);
    head->taken ^= way_back(edge);
    tail->need--;
    head->need--;
    Vertex one = tail->tip, other = head->tip;
    graph->nodes[one].tip = other;
    graph->nodes[other].tip = one;
    Edge closing = --graph->edges_needed > 1 ? open_edge(graph, one, other) : NO_EDGE;
    if (closing != NO_EDGE)
        graph_drop(graph, closing);
    return true;
}

void graph_undo(Graph *graph, uint32_t decided)
{
    Node *nodes = graph->nodes;
    for (uint32_t at = graph->decided; at > decided;) {
        Edge edge = graph->history[--at];
        Vertex from = tail_of(edge), to = head_of(graph, edge);
        Node *tail = &nodes[from], *head = &nodes[to];
        tail->open ^= way_out(edge);
        head->open ^= way_back(edge);
        tail->open_count++;
        head->open_count++;
        if (tail->taken & way_out(edge)) {
            tail->taken ^= way_out(edge);
            head->taken ^= way_back(edge);
            /* A vertex that got its last edge has kept its tip; any other was alone. */
            Vertex one = tail->need++ == 0 ? tail->tip : from;
            Vertex other = head->need++ == 0 ? head->tip : to;
            nodes[one].tip = from;
            nodes[other].tip = to;
            graph->edges_needed++;
        }
    }
    graph->steps += (graph->decided - decided) / 2;
    graph->decided = graph->settled = decided;
}

/* The first open edge of a square. For the hub, the last one below `*bound`, which it lowers. */
static inline Edge any_open_edge(const Graph *graph, Vertex vertex, Vertex *bound)
{
    if (vertex != graph->hub)
        return edge_from(vertex, first_way(graph->nodes[vertex].open));
    while (!(graph->nodes[--*bound].open & HUB_WAY))
        continue;
    return edge_from(*bound, TO_HUB);
}

static inline bool settle_vertex(Graph *graph, Vertex vertex)
{
    const Node *node = &graph->nodes[vertex];
    Vertex bound = graph->hub;
    while (node->need > 0 && node->open_count == node->need)
        if (!graph_take(graph, any_open_edge(graph, vertex, &bound)))
            return false;
    while (node->need == 0 && node->open_count > 0)
        graph_drop(graph, any_open_edge(graph, vertex, &bound));
    return node->open_count >= node->need;
}

bool graph_settle(Graph *graph)
{
    while (graph->settled < graph->decided) {
        Edge edge = graph->history[graph->settled++];
        if (!settle_vertex(graph, tail_of(edge)) || !settle_vertex(graph, head_of(graph, edge)))
            return false;
    }
    return true;
}

static void set_need(Node *node, uint8_t need)
{
    node->lack = (int8_t)(node->lack + need - node->need);
    node->need = need;
}

/* Returns the balance of the squares that are left. */
static int32_t remove_opening(Graph *graph, const Request *request)
{
    int32_t balance = graph->board.balance;
    for (uint32_t step = 0; step < request->moves; step++) {
        Vertex vertex = vertex_of(graph, opening_square(request, step));
        while (graph->nodes[vertex].open)
            graph_drop(graph, edge_from(vertex, first_way(graph->nodes[vertex].open)));
        set_need(&graph->nodes[vertex], 0);
        balance += vertex % 2 == 0 ? -1 : 1;
    }
    return balance;
}

static void join_hub(Graph *graph, const Request *request)
{
    Node *nodes = graph->nodes, *hub = &nodes[graph->hub];
    set_need(hub, 1);
    set_need(&nodes[graph->knight], 1);
    hub->tip = graph->knight;
    nodes[graph->knight].tip = graph->hub;
    bool anywhere = request->demands.end == NO_SQUARE && !request->demands.closed;
    for (Vertex vertex = first_of_last_colour(graph); vertex < graph->hub; vertex += 2)
        if (nodes[vertex].need > 0 && (vertex != graph->knight || graph->edges_needed == 1) &&
            (anywhere || may_end_on(request, square_of_vertex(graph, vertex)))) {
            nodes[vertex].open |= HUB_WAY;
            nodes[vertex].open_count++;
            hub->open_count++;
        }
}

bool graph_load(Graph *graph, const Request *request)
{
    uint32_t squares = graph->edges_needed = request->board.length - request->moves;
    graph->knight = vertex_of(graph, opening_square(request, request->moves));
    /* The hub comes after the last square, `squares` moves from the knight. Each move changes the
     * colour, so the hub takes the first free number that has the parity of that sum. */
    uint32_t hub_colour = (graph->knight + squares) % 2;
    graph->hub = graph->size % 2 == hub_colour ? graph->size : graph->size + 1;
    graph->decided = graph->settled = graph->chosen_count = 0;
    graph->steps = graph->size / 2;
    memcpy(graph->nodes, graph->blank, (graph->hub + 1) * sizeof(Node));
    int32_t balance = remove_opening(graph, request);
    /* With an odd number of squares, the last colour must have one more than the other.
     * With an even number, both must have as many. */
    int32_t surplus = has_last_colour(graph, 0) ? balance : -balance;
    if (surplus != (int32_t)(squares % 2))
        return false;
    join_hub(graph, request);
    for (Vertex vertex = 0; vertex <= graph->hub; vertex++)
        if (!settle_vertex(graph, vertex))
            return false;
    return graph_settle(graph);
}
