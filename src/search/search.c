#include "search/search.h"

#include "base/memory.h"
#include "board/existence.h"
#include "search/mend.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static_assert((int)SEARCH_BATCH <= (int)MAX_WALKS, "a batch is walked at once");

enum {
    /* Backtracking mends a slip near the end of the path; a deeper one takes exponential time. */
    RETREATS = 16,
    /* The hardest starts, on 3 rows, need tens of attempts. */
    MAX_ATTEMPTS = 1000
};

struct Search {
    Board board;
    uint32_t halves;
    Cell *empty[2]; /* a fresh field for each half_of() the board */
    Cell *fields[SEARCH_BATCH];
    Rope *rope;
};

Search *search_new(Board board)
{
    Search *search = allocate(1, sizeof *search);
    *search = (Search){board, has_side_of_four(board) ? 2 : 1, .rope = rope_new(board)};
    for (uint32_t half = 0; half < search->halves; half++) {
        search->empty[half] = allocate_dirty(field_size(board), sizeof(Cell));
        field_fill(search->empty[half], board);
        if (search->halves > 1)
            field_keep_half(search->empty[half], board, half);
    }
    return search;
}

void search_free(Search *search)
{
    for (uint32_t i = 0; i < SEARCH_BATCH; i++)
        free(search->fields[i]);
    for (uint32_t half = 0; half < search->halves; half++)
        free(search->empty[half]);
    rope_free(search->rope);
    free(search);
}

/* Gives a walk a fresh field for its next stage: the whole board, or one half of it. */
static void begin_stage(const Search *search, Walk *walk, uint32_t stage, bool shuffled)
{
    Board board = search->board;
    const Cell *empty = search->empty[half_of(board, walk->path[0]) ^ stage];
    memcpy(walk->cells, empty, field_size(board) * sizeof *empty);
    if (shuffled)
        field_shuffle(walk->cells, board, &walk->random);
    walk->length = stage * board_squares(board) / 2;
    walk->next = stage == 0 ? walk->path[0] : walk_best_exit(walk, walk->path[walk->length - 1]);
}

static bool finish_stage(const Search *search, Walk *walk, uint32_t stage, bool closed)
{
    uint32_t size = board_squares(search->board) / search->halves, goal = (stage + 1) * size;
    if (walk->next == NO_SQUARE) /* the first half ended where no move crosses to the second */
        return false;
    return (walk_backtrack(walk, stage * size + 1, goal, RETREATS) && !closed) ||
           mend(walk, goal, closed, search->rope);
}

/* One attempt at each walk, from its path[0]. Leaves those that failed, and returns how many. */
static uint32_t attempt(const Search *search, Walk *walks, uint32_t count, bool closed,
                        bool shuffled)
{
    Walk failed[SEARCH_BATCH];
    uint32_t failures = 0;
    for (uint32_t stage = 0; stage < search->halves && count > 0; stage++) {
        for (uint32_t i = 0; i < count; i++)
            begin_stage(search, &walks[i], stage, shuffled);
        walks_descend(walks, count);
        for (uint32_t i = count; i-- > 0;)
            if (!finish_stage(search, &walks[i], stage, closed)) {
                failed[failures++] = walks[i];
                walks[i] = walks[--count];
            }
    }
    memcpy(walks, failed, failures * sizeof *walks);
    return failures;
}

static bool internal_error(Failure *failure, const char *what, Board board, Square start)
{
    return FAIL(failure, FAILED_TROUBLE,
                "internal error: %s from square %u of %ux%u; please report this", what,
                index_of(board, start) + 1, board.rows, board.cols);
}

bool search_tours(Search *search, const Square *starts, uint32_t count, bool closed, Square *tours,
                  Failure *failure)
{
    assert(count >= 1 && count <= SEARCH_BATCH);
    Board board = search->board;
    size_t squares = board_squares(board);
    Walk walks[SEARCH_BATCH];
    for (uint32_t i = 0; i < count; i++) {
        if (!search->fields[i])
            search->fields[i] = allocate_dirty(field_size(board), sizeof(Cell));
        /* A walk ends near the centre, so a closed one does best to begin there. */
        Square origin = closed ? square_at(board.rows / 2, board.cols / 2) : starts[i];
        Random seed = (Random)square_at(board.rows, board.cols) << 32 | origin;
        walks[i] = (Walk){board, search->fields[i], tours + i * squares, .random = seed};
        walks[i].path[0] = origin;
    }
    for (uint32_t attempts = 0, pending = count; pending > 0; attempts++) {
        if (attempts == MAX_ATTEMPTS)
            return internal_error(failure, "the search gave up", board, walks->path[0]);
        pending = attempt(search, walks, pending, closed, attempts > 0);
    }
    for (uint32_t i = 0; i < count; i++) {
        Square *tour = tours + i * squares;
        if (closed)
            tour_turn_to(board, tour, starts[i]);
        if (tour_check(board, tour, (Demand){starts[i], closed}).kind != FAULT_NONE)
            return internal_error(failure, "the search made a wrong tour", board, starts[i]);
    }
    return true;
}
