#include "search/search.h"

#include "base/alloc.h"
#include "board/obstacles.h"
#include "exact/cover.h"
#include "exact/enumerate.h"
#include "quick/quick.h"
#include "search/narrow.h"

#include <stdlib.h>
#include <string.h>

static_assert(SEARCH_BATCH <= MAX_WALKS, "a batch is walked at once");

enum {
    /* The monitor hears from the exact search after so many steps: some tens of milliseconds. */
    STEPS_FOR_A_REPORT = 1 << 20,
    TOURS_FOR_A_REPORT = 1 << 12,
    /* The exact search has stalled after so many steps for each square, and so many more. */
    STALL_FOR_A_SQUARE = 400,
    LEAST_STALL = 1 << 16,
    /* A sweep is tried then, and again each time that the steps have grown by this factor. */
    STALL_GROWTH = 8
};

/* Each part is made when it is first needed. */
struct Search {
    Board board;
    uint32_t seed;
    uint64_t most_steps;
    Monitor monitor;
    Narrow narrow;
    Quick *quick;
    Graph *graph;
    Square *cycle;    /* one closed tour serves every start of a batch, and of later ones */
    bool lacks_cycle; /* and one proof does */
    Failure why_no_cycle;
};

Search *search_new(Board board, uint32_t seed, uint64_t most_steps)
{
    Search *search = calloc(1, sizeof *search);
    if (search)
        *search = (Search){board, seed, .most_steps = most_steps};
    return search;
}

void search_free(Search *search)
{
    if (!search)
        return;
    if (search->quick)
        quick_free(search->quick);
    if (search->graph)
        graph_free(search->graph);
    free(search->narrow.has_tour);
    free(search->cycle);
    free(search);
}

void search_watch(Search *search, Monitor monitor)
{
    search->monitor = monitor;
}

/* Fails with FAILED_NO_TOUR if the graph shows at once that there is none. */
static bool load(Search *search, const Request *request, Failure *failure)
{
    if (!search->graph) {
        search->graph = graph_new(search->board);
        if (!search->graph)
            return no_memory(failure);
        cover_blank(search->graph, search->seed);
    }
    return graph_load(search->graph, request) || ruled_out(search->board, failure);
}

static bool conclude(Answer answer, const Request *request, Failure *failure)
{
    if (answer == ANSWER_UNDECIDED)
        return FAIL(failure, FAILED_UNDECIDED,
                    "undecided from square %u: the search used up its steps",
                    number_of(request->board, request->start));
    return answer == ANSWER_TOUR || ruled_out(request->board, failure);
}

static bool confirm(const Request *request, const Square *tour, Failure *failure)
{
    Board board = request->board;
    FaultKind fault = tour_check(request, tour).kind;
    if (fault == FAULT_NO_MEMORY)
        return no_memory(failure);
    return fault == FAULT_NONE ||
           FAIL(failure, FAILED_TROUBLE,
                "internal error: the search made a wrong tour from square %u of %ux%u; please "
                "report this",
                number_of(board, request->start), board.rows, board.cols);
}

/* Runs the exact search, and lets the sweep cut it short where there is no tour. Where there is
 * one, the exact search still has all its steps to find it, so that a tour depends on no sweep's
 * limits. */
static bool run_exact(Search *search, const Request *request, Answer *answer, Failure *failure)
{
    Exact exact = exact_begin(search->graph, search->seed);
    uint64_t stall = LEAST_STALL + (uint64_t)STALL_FOR_A_SQUARE * search->board.length;
    Answer swept = ANSWER_UNDECIDED;
    bool sound = true;
    *answer = ANSWER_UNDECIDED;
    while (sound && *answer == ANSWER_UNDECIDED && search->graph->steps <= search->most_steps) {
        uint64_t pause = search->graph->steps + STEPS_FOR_A_REPORT;
        pause = swept == ANSWER_UNDECIDED && stall < pause ? stall : pause;
        *answer = exact_go_on(&exact, pause < search->most_steps ? pause : search->most_steps);
        if (*answer != ANSWER_UNDECIDED)
            break;
        sound = may_go_on(search->monitor, search->graph->steps, search->most_steps, failure);
        if (sound && swept == ANSWER_UNDECIDED && search->graph->steps > stall) {
            sound =
                narrow_decide(&search->narrow, request, stall, search->monitor, &swept, failure);
            *answer = swept == ANSWER_NONE ? ANSWER_NONE : ANSWER_UNDECIDED;
            stall *= STALL_GROWTH;
        }
    }
    exact_end(&exact);
    return sound;
}

/* The last two rungs. Fails with FAILED_NO_TOUR if there is none. */
static bool decide(Search *search, const Task *task, Failure *failure)
{
    Answer answer = ANSWER_NONE;
    if (narrow_rules_out(&search->narrow, task->asked))
        return ruled_out(search->board, failure);
    if (!load(search, &task->request, failure) || !run_exact(search, task->asked, &answer, failure))
        return false;
    if (answer == ANSWER_TOUR)
        trace_tour(search->graph, &task->request, true, task->tour);
    else if (answer == ANSWER_UNDECIDED &&
             !narrow_find(task->asked, search->most_steps, search->monitor, task->tour, &answer,
                          failure))
        return false;
    return conclude(answer, task->asked, failure);
}

/* Takes the tasks up the rungs, cheapest first. Fails on anything but "no tour". */
static bool climb(Search *search, Task *tasks, uint32_t count, Failure *failure)
{
    if (!search->quick)
        search->quick = quick_new(search->board, search->seed);
    if (!search->quick || !quick_search(search->quick, tasks, count))
        return no_memory(failure);
    for (Task *task = tasks; task < tasks + count; task++) {
        task->solved = task->solved || decide(search, task, failure);
        if (!task->solved && failure->kind != FAILED_NO_TOUR)
            return false;
    }
    return true;
}

static bool begin_task(Task *task, const Request *request, Square *tour, Failure *failure)
{
    *task = (Task){request, *request, .solved = false};
    task->tour = tour;
    return passes_obstacles(request, &task->request.demands.end, failure);
}

static bool find_cycle(Search *search, Demands demands, Square *cycle, Failure *failure)
{
    /* A walk ends near the centre, so a closed one does best to begin there. */
    Board board = search->board;
    Square centre = square_from(board, square_at(board.rows / 2, board.cols / 2));
    Request request = request_for(board, centre, demands);
    Task task;
    return begin_task(&task, &request, cycle, failure) && climb(search, &task, 1, failure) &&
           task.solved;
}

static bool turn_cycle(Search *search, const Request *request, bool keep, Square *tour,
                       Failure *failure)
{
    size_t size = search->board.length * sizeof *tour;
    if (!passes_rules(request, failure))
        return false;
    if (search->lacks_cycle) {
        *failure = search->why_no_cycle;
        return false;
    }
    if (search->cycle) {
        memcpy(tour, search->cycle, size);
    } else if (!find_cycle(search, request->demands, tour, failure)) {
        search->lacks_cycle = failure->kind == FAILED_NO_TOUR;
        search->why_no_cycle = *failure;
        return false;
    } else if (keep) {
        search->cycle = malloc_array(size, 1);
        if (!search->cycle)
            return no_memory(failure);
        memcpy(search->cycle, tour, size);
    }
    tour_turn_to(search->board, tour, request->start);
    return true;
}

bool search_tours(Search *search, const Request *requests, uint32_t count, Square *tours,
                  bool *found, Failure *failure)
{
    assert(count <= SEARCH_BATCH);
    size_t length = search->board.length;
    Task tasks[SEARCH_BATCH];
    uint32_t pending = 0;
    for (uint32_t i = 0; i < count; i++) {
        assert(requests[i].demands.seed == search->seed);
        Square *tour = tours + i * length;
        bool cycle = asks_for_any_cycle(requests[i].demands) && requests[i].moves == 0;
        found[i] = cycle ? turn_cycle(search, &requests[i], count > 1, tour, failure)
                         : begin_task(&tasks[pending], &requests[i], tour, failure);
        if (!found[i] && failure->kind != FAILED_NO_TOUR)
            return false;
        pending += found[i] && !cycle;
    }
    if (pending > 0 && !climb(search, tasks, pending, failure))
        return false;
    for (uint32_t i = 0, next = 0; i < count; i++) {
        if (next < pending && tasks[next].tour == tours + i * length)
            found[i] = tasks[next++].solved;
        if (found[i] && !confirm(&requests[i], tours + i * length, failure))
            return false;
    }
    return true;
}

bool search_tour(Search *search, const Request *request, Square *tour, Failure *failure)
{
    bool found = false;
    return search_tours(search, request, 1, tour, &found, failure) && found;
}

bool search_all(Search *search, const Request *request, uint64_t limit, Visit *visit, void *visitor,
                uint64_t *count, Failure *failure)
{
    *count = 0;
    Square forced_end = NO_SQUARE;
    if (!passes_obstacles(request, &forced_end, failure) || !load(search, request, failure))
        return false;
    Square *tour = malloc_array(search->board.length, sizeof *tour);
    if (!tour)
        return no_memory(failure);
    Enumeration enumeration = enumeration_of(search->graph, search->seed, search->most_steps);
    Answer answer = ANSWER_TOUR;
    bool sound = true, wanted = true;
    while (wanted && *count < limit && (answer = next_tour(&enumeration)) == ANSWER_TOUR) {
        if (++*count % TOURS_FOR_A_REPORT == 0)
            wanted = sound = may_go_on(search->monitor, *count, limit, failure);
        if (visit && sound) {
            trace_tour(search->graph, request, false, tour);
            sound = confirm(request, tour, failure);
            wanted = sound && visit(visitor, tour);
        }
    }
    free(tour);
    return sound && ((*count > 0 && answer == ANSWER_NONE) || conclude(answer, request, failure));
}
