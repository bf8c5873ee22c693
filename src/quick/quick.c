#include "quick/quick.h"

#include "base/alloc.h"
#include "base/numbers.h"
#include "board/obstacles.h"
#include "quick/mend.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* Backtracking mends a slip near the end of the path; a deeper one takes exponential time. */
    RETREATS = 16,
    /* Where the rules promise a tour. The hardest starts, on 3 rows, need tens of attempts. */
    ATTEMPTS = 1000,
    /* Elsewhere the exact search is not far off. An opening can trap the end, and a second or third
     * attempt then mostly gets by; holes that stop one attempt stop all. */
    ATTEMPTS_WITHOUT_PROMISE = 3,
    /* Together, their rotations cost about as much as the exact search. */
    LEAST_ROTATIONS = 16,
    SQUARES_FOR_A_ROTATION = 24,
    /* Warnsdorff's rule leaves a small board few tours, so a seed's is stirred: by this many
     * rotations, divided by the squares. */
    STIRRING = 4096
};

struct Quick {
    Board board;
    uint32_t legs, stirs; /* a leg for each half_of() the board */
    Cell *empty[2];       /* a fresh field for each half */
    Cell *fields[MAX_WALKS];
    Rope *rope;
};

Quick *quick_new(Board board, uint32_t seed)
{
    Quick *quick = calloc(1, sizeof *quick);
    if (!quick)
        return nullptr;
    *quick = (Quick){board, has_halves(board) ? 2 : 1, seed ? STIRRING / board.length : 0,
                     .rope = rope_new(board)};
    for (uint32_t half = 0; half < quick->legs; half++) {
        quick->empty[half] = malloc_array(field_size(board), sizeof(Cell));
        if (!quick->empty[half] || !quick->rope) {
            quick_free(quick);
            return nullptr;
        }
        field_fill(quick->empty[half], board, seed);
        if (quick->legs > 1)
            field_keep_half(quick->empty[half], board, half);
    }
    return quick;
}

void quick_free(Quick *quick)
{
    for (uint32_t i = 0; i < MAX_WALKS; i++)
        free(quick->fields[i]);
    for (uint32_t half = 0; half < quick->legs; half++)
        free(quick->empty[half]);
    rope_free(quick->rope);
    free(quick);
}

/* Gives a walk a fresh field for its next leg: the whole board, or one half of it. */
static void begin_leg(const Quick *quick, Walk *walk, uint32_t leg, bool again)
{
    Board board = quick->board;
    const Cell *empty = quick->empty[half_of(board, walk->path[0]) ^ leg];
    memcpy(walk->cells, empty, field_size(board) * sizeof *empty);
    if (again)
        (walk->promised ? field_shuffle : field_blur)(walk->cells, board, &walk->random);
    if (walk->end != NO_SQUARE)
        field_take(walk->cells, board, walk->end);
    for (walk->length = 0; walk->length + 1 < walk->head; walk->length++)
        field_take(walk->cells, board, walk->path[walk->length]);
    walk->next = walk->path[walk->length];
    if (leg > 0) {
        walk->length = board.length / 2;
        walk->next = walk_best_exit(walk, walk->path[walk->length - 1]);
    }
}

static bool finish_leg(const Quick *quick, Walk *walk, uint32_t leg, bool closed)
{
    if (walk->next == NO_SQUARE) /* it sat out, or no move crosses to its second half */
        return false;
    uint32_t size = quick->board.length / quick->legs;
    uint32_t goal = (leg + 1) * size - (walk->end != NO_SQUARE);
    Square target = walk->end == NO_SQUARE && closed ? walk->path[0] : walk->end;
    bool whole = walk_backtrack(walk, leg * size + walk->head, goal, RETREATS);
    return (whole && target == NO_SQUARE && quick->stirs == 0) ||
           mend(walk, goal, quick->stirs, target, quick->rope);
}

static uint32_t attempts_for(const Quick *quick, const Task *task)
{
    if (rules_decide(&task->request))
        return ATTEMPTS;
    if (quick->legs > 1) /* halves hold only for a tour that is free to end anywhere */
        return 0;
    return quick->board.holes ? 1 : ATTEMPTS_WITHOUT_PROMISE;
}

/* One attempt at each task that is due one; the others sit it out. Returns whether any was. */
static bool attempt(const Quick *quick, Walk *walks, Task *tasks, uint32_t count, uint32_t number)
{
    bool trying[MAX_WALKS], any = false;
    for (uint32_t i = 0; i < count; i++) {
        trying[i] = !tasks[i].solved && number < attempts_for(quick, &tasks[i]);
        any |= trying[i];
    }
    for (uint32_t leg = 0; any && leg < quick->legs; leg++) {
        for (uint32_t i = 0; i < count; i++)
            if (trying[i])
                begin_leg(quick, &walks[i], leg, number > 0);
            else
                walks[i].next = NO_SQUARE;
        walks_descend(walks, count);
        for (uint32_t i = 0; i < count; i++)
            trying[i] = finish_leg(quick, &walks[i], leg, tasks[i].request.demands.closed);
    }
    for (uint32_t i = 0; i < count; i++)
        tasks[i].solved |= trying[i];
    return any;
}

static Walk walk_for(const Task *task)
{
    const Request *request = &task->request;
    Board board = request->board;
    Walk walk = {board, .path = task->tour, .head = request->moves + 1,
                 .end = request->demands.end};
    walk.promised = rules_decide(request);
    walk.rotations = LEAST_ROTATIONS + board.length / SQUARES_FOR_A_ROTATION;
    walk.random = ((Random)square_at(board.rows, board.cols) << 32 | request->start) ^
                  random_from(request->demands.seed);
    for (uint32_t step = 0; step < walk.head; step++)
        walk.path[step] = opening_square(request, step);
    if (walk.head == board.length)
        walk.end = NO_SQUARE; /* the opening is there already */
    if (walk.end != NO_SQUARE)
        walk.path[board.length - 1] = walk.end;
    return walk;
}

bool quick_search(Quick *quick, Task *tasks, uint32_t count)
{
    assert(count >= 1 && count <= MAX_WALKS);
    Walk walks[MAX_WALKS];
    for (uint32_t i = 0; i < count; i++) {
        if (!quick->fields[i])
            quick->fields[i] = malloc_array(field_size(quick->board), sizeof(Cell));
        if (!quick->fields[i])
            return false;
        walks[i] = walk_for(&tasks[i]);
        walks[i].cells = quick->fields[i];
    }
    for (uint32_t number = 0; attempt(quick, walks, tasks, count, number);)
        number++;
    return true;
}
