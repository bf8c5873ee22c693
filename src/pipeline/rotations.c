/* The rotations of a tour are explored breadth first, and each slot keeps the first way that
 * reaches it. That leaves a few starts out, mostly beside holes. Each would cost a whole tour, so a
 * small search around it first tries other ways there, through helpers. */
#include "pipeline/rotations.h"

#include "base/numbers.h"
#include "base/xalloc.h"
#include "board/tour.h"
#include "table/forest.h"

#include <stdlib.h>

enum {
    /* The first way to a slot may be so deep. The rest of MAX_DEPTH is kept for detours. */
    FLOOD_DEPTH = MAX_DEPTH - 15,
    /* A rotation takes the start two moves on, and so at most this far along a row or column. */
    REACH = 4,
    /* A detour tries at most so many tours. On a small board a search costs less, so it tries one
     * for each so many squares. */
    MOST_TRIALS = 2048,
    SQUARES_FOR_A_TRIAL = 8
};

constexpr uint32_t NO_SLOT = UINT32_MAX;

Rotations rotations_for(const Layout *layout)
{
    Rotations rotations = {layout, .nodes = layout->slots, .room = layout->slots,
                           .open = layout->slots};
    rotations.links = allocate(layout->slots, sizeof *rotations.links);
    rotations.settled = allocate(layout->slots, sizeof *rotations.settled);
    rotations.stamps = allocate(layout->slots, sizeof *rotations.stamps);
    rotations.served = allocate(layout->slots, sizeof *rotations.served);
    rotations.slots = allocate(board_area(layout->board), sizeof *rotations.slots);
    for (uint32_t slot = 0; slot < layout->slots; slot++) {
        rotations.slots[index_of(layout->board, layout->starts[slot])] = slot + 1;
        rotations.links[slot].parent = slot;
    }
    return rotations;
}

void rotations_free(Rotations *rotations)
{
    free(rotations->links);
    free(rotations->settled);
    free(rotations->stamps);
    free(rotations->served);
    free(rotations->slots);
}

void rotations_settle(Rotations *rotations, uint32_t slot)
{
    assert(!rotations->settled[slot]);
    rotations->settled[slot] = true;
    rotations->stamps[slot] = 0;
    rotations->open--;
}

static void serve(Rotations *rotations, uint32_t slot, Link link)
{
    rotations_settle(rotations, slot);
    rotations->links[slot] = link;
    rotations->stamps[slot] = rotations->number;
    rotations->served[rotations->served_count++] = slot;
}

static Square first_image(const Rotations *rotations, Square square)
{
    return symmetry_first_image(rotations->layout->board, rotations->layout->symmetries, square);
}

/* The slot that begins on a square, which may be out of bounds, or NO_SLOT. */
static uint32_t slot_on(const Rotations *rotations, Square square)
{
    Board board = rotations->layout->board;
    return in_bounds(board, square) ? rotations->slots[index_of(board, square)] - 1 : NO_SLOT;
}

/* One rotation of a node's tour. */
typedef struct {
    uint32_t cut;
    Square start; /* the first image of where the new tour begins */
} Rotation;

/* The same as mirrored(), for a step in each direction.
 * The numbers are signed, since every x86 can compare those as vectors. */
static inline void mirror_all(int32_t steps[DIRECTIONS], uint32_t cut)
{
#pragma omp simd
    for (int i = 0; i < DIRECTIONS; i++)
        steps[i] = steps[i] < (int32_t)cut ? (int32_t)cut - 1 - steps[i] : steps[i];
}

/* Lists the rotations of a node's tour, unless it is `most_depth` deep. Returns their number. */
static uint32_t list_rotations(const Rotations *rotations, uint32_t node, uint32_t most_depth,
                               Rotation found[DIRECTIONS])
{
    Board board = rotations->layout->board;
    Chain chain;
    chain_of(rotations->links, node, &chain);
    if (chain.depth >= most_depth)
        return 0;
    uint32_t first = 0;
    for (uint32_t i = 0; i < chain.depth; i++)
        first = mirrored(first, chain.cuts[i]);
    /* The step of each neighbour of the start is a cut. For a missing neighbour the start itself
     * stands in, which gives a cut of 0. */
    int32_t cuts[DIRECTIONS], starts[DIRECTIONS];
    for (uint32_t direction = 0; direction < DIRECTIONS; direction++) {
        Square pivot = rotations->tour[first] + move_towards(direction);
        cuts[direction] =
            (int32_t)(on_board(board, pivot) ? rotations->steps[index_of(board, pivot)] : first);
    }
    for (uint32_t i = chain.depth; i-- > 0;)
        mirror_all(cuts, chain.cuts[i]);
    for (uint32_t direction = 0; direction < DIRECTIONS; direction++)
        starts[direction] = cuts[direction] > 0 ? cuts[direction] - 1 : 0;
    for (uint32_t i = 0; i < chain.depth; i++)
        mirror_all(starts, chain.cuts[i]);
    uint32_t count = 0;
    for (uint32_t direction = 0; direction < DIRECTIONS; direction++) {
        uint32_t cut = (uint32_t)cuts[direction];
        if (cut >= LEAST_CUT && cut != rotations->links[node].cut) /* that only leads back */
            found[count++] =
                (Rotation){cut, first_image(rotations, rotations->tour[starts[direction]])};
    }
    return count;
}

/* Serves what can be reached from the served slots, beginning with the one at `from`. */
static void flood(Rotations *rotations, uint32_t from)
{
    for (; from < rotations->served_count && rotations->open > 0; from++) {
        uint32_t node = rotations->served[from];
        Rotation found[DIRECTIONS];
        for (uint32_t i = 0, count = list_rotations(rotations, node, FLOOD_DEPTH, found); i < count;
             i++) {
            uint32_t slot = slot_on(rotations, found[i].start);
            if (slot != NO_SLOT && !rotations->settled[slot])
                serve(rotations, slot, (Link){node, found[i].cut});
        }
    }
}

static bool is_within_reach(Square one, Square other)
{
    return abs(rows_between(one, other)) <= REACH && abs(cols_between(one, other)) <= REACH;
}

/* Lists the slots within REACH of one. Returns their number. */
enum { MOST_NEARBY = (2 * REACH + 1) * (2 * REACH + 1) };
static uint32_t list_nearby(const Rotations *rotations, uint32_t slot, uint32_t nearby[MOST_NEARBY])
{
    uint32_t count = 0;
    for (int32_t down = -REACH; down <= REACH; down++)
        for (int32_t right = -REACH; right <= REACH; right++) {
            nearby[count] =
                slot_on(rotations, rotations->layout->starts[slot] + SHIFT(down, right));
            count += nearby[count] != NO_SLOT;
        }
    return count;
}

/* The trials stand after the nodes. This makes helpers of those that lead to `node`, and returns
 * its new number. */
static uint32_t keep_trials(Rotations *rotations, uint32_t node)
{
    Chain trials = {};
    for (; node >= rotations->nodes; node = rotations->links[node].parent)
        trials.cuts[trials.depth++] = rotations->links[node].cut;
    while (trials.depth > 0) {
        rotations->links[rotations->nodes] = (Link){node, trials.cuts[--trials.depth]};
        node = rotations->nodes++;
    }
    return node;
}

static uint32_t depth_of(const Rotations *rotations, uint32_t node)
{
    Chain chain;
    chain_of(rotations->links, node, &chain);
    return chain.depth;
}

/* Searches breadth first from the served slots around an open one, and stays near it. */
static void try_detour(Rotations *rotations, uint32_t slot)
{
    const Layout *layout = rotations->layout;
    uint32_t nearby[MOST_NEARBY], seeds = 0;
    for (uint32_t i = 0, count = list_nearby(rotations, slot, nearby); i < count; i++)
        if (rotations->settled[nearby[i]] && rotations->stamps[nearby[i]] == rotations->number) {
            if (depth_of(rotations, nearby[i]) >=
                FLOOD_DEPTH) /* it is only too far for this tour */
                return;
            nearby[seeds++] = nearby[i];
        }
    uint32_t most = lesser(MOST_TRIALS, layout->board.length / SQUARES_FOR_A_TRIAL), trials = 0;
    rotations->links =
        reserve(rotations->links, (size_t)rotations->nodes + most, &rotations->room, sizeof(Link));
    for (uint32_t at = 0; at < seeds + trials; at++) {
        uint32_t node = at < seeds ? nearby[at] : rotations->nodes + at - seeds;
        Rotation found[DIRECTIONS];
        for (uint32_t i = 0, count = list_rotations(rotations, node, MAX_DEPTH, found); i < count;
             i++) {
            if (found[i].start == layout->starts[slot]) {
                serve(rotations, slot, (Link){keep_trials(rotations, node), found[i].cut});
                return;
            }
            if (trials < most && is_within_reach(found[i].start, layout->starts[slot]))
                rotations->links[rotations->nodes + trials++] = (Link){node, found[i].cut};
        }
    }
}

void rotations_explore(Rotations *rotations, uint32_t slot, const Square *tour)
{
    const Square *starts = rotations->layout->starts;
    rotations->tour = tour;
    rotations->steps = or_exit(tour_steps(rotations->layout->board, tour));
    rotations->number++;
    rotations->served_count = 0;
    serve(rotations, slot, (Link){slot, 0});
    flood(rotations, 0);
    for (uint32_t at = 0; at < rotations->served_count && rotations->open > 0; at++) {
        uint32_t nearby[MOST_NEARBY], served = rotations->served[at];
        for (uint32_t i = 0, count = list_nearby(rotations, served, nearby); i < count; i++) {
            uint32_t other = nearby[i], before = rotations->served_count;
            /* A rotation keeps the colour of the start. */
            if (rotations->settled[other] || rotations->stamps[other] == rotations->number ||
                colour_of(starts[other]) != colour_of(starts[served]))
                continue;
            rotations->stamps[other] = rotations->number;
            try_detour(rotations, other);
            flood(rotations, before);
        }
    }
    free(rotations->steps);
}
