#include "quick/walk.h"

#include "quick/exits.h"

static Cell *cell_of(const Walk *walk, Square square)
{
    return walk->cells + field_offset(walk->board, square);
}

/* The best exit of a visited square whose priority is `least` or higher, or NO_SQUARE. */
static Square exit_from(const Walk *walk, Square from, Priority least)
{
    const Cell *cell = cell_of(walk, from);
    Priority best = TAKEN;
    for (uint32_t lane = 0; lane < LANES; lane++) {
        Priority priority = cell[lane_jump(lane, field_width(walk->board))] | lane;
        if (priority >= least)
            best = lesser(best, priority);
    }
    return best < TAKEN ? from + lane_move(best % LANES) : NO_SQUARE;
}

Square walk_best_exit(const Walk *walk, Square from)
{
    return exit_from(walk, from, 0);
}

/* A walk under way, about to step onto `square`. */
typedef struct {
    Cell *cell;
    Square *end;
    Square square;
    Walk *walk;
} Knight;

typedef struct {
    ptrdiff_t width, jumps[LANES];
    Square moves[LANES];
} Geometry;

typedef Priority TakeExits(Cell *cell, ptrdiff_t width);

/* Returns false at a dead end. */
static INLINE bool step(Knight *knight, const Geometry *geometry, TakeExits *take)
{
    *knight->end++ = knight->square;
    *knight->cell ^= TAKEN;
    Priority best = take(knight->cell, geometry->width);
    if (best >= TAKEN) {
        knight->walk->length = (uint32_t)(knight->end - knight->walk->path);
        return false;
    }
    knight->cell += geometry->jumps[best % LANES];
    knight->square += geometry->moves[best % LANES];
    return true;
}

static INLINE void descend(Knight *knights, Knight *last, ptrdiff_t width, TakeExits *take)
{
    Geometry geometry = {.width = width};
    for (uint32_t lane = 0; lane < LANES; lane++) {
        geometry.jumps[lane] = lane_jump(lane, width);
        geometry.moves[lane] = lane_move(lane);
    }
    while (last - knights > 1)
        for (Knight *knight = knights; knight < last; knight++)
            if (!step(knight, &geometry, take))
                *knight = *--last;
    /* A lone knight has nobody to hide its delays behind, so it runs from registers. */
    if (last > knights)
        for (Knight knight = *knights; step(&knight, &geometry, take);)
            continue;
}

#ifdef X86_SIMD
TARGET("sse4.1") static void descend_sse41(Knight *knights, Knight *last, ptrdiff_t width)
{
    descend(knights, last, width, take_exits_sse41);
}
#endif

void walks_descend(Walk *walks, uint32_t count)
{
    assert(count >= 1 && count <= MAX_WALKS);
    Knight knights[MAX_WALKS], *last = knights;
    for (Walk *walk = walks; walk < walks + count; walk++)
        if (walk->next != NO_SQUARE)
            *last++ =
                (Knight){cell_of(walk, walk->next), walk->path + walk->length, walk->next, walk};
#ifdef X86_SIMD
    if (CPU_HAS("sse4.1")) {
        descend_sse41(knights, last, field_width(walks->board));
        return;
    }
#endif
    descend(knights, last, field_width(walks->board), take_exits);
}

/* Takes the last step back, and returns the priority that it had. */
static Priority retreat(Walk *walk)
{
    Square square = walk->path[--walk->length], from = walk->path[walk->length - 1];
    Cell *cell = cell_of(walk, square);
    *cell ^= TAKEN;
    Priority priority = *cell;
    for (uint32_t lane = 0; lane < LANES; lane++) {
        cell[lane_jump(lane, field_width(walk->board))] += ONE_EXIT;
        if (from + lane_move(lane) == square)
            priority |= lane;
    }
    return priority;
}

bool walk_backtrack(Walk *walk, uint32_t floor, uint32_t goal, uint32_t retreats)
{
    assert(floor >= 1);
    for (; walk->length < goal && walk->length > floor && retreats > 0; retreats--) {
        Priority tried = retreat(walk);
        /* A square without exits would be cut off by any other choice here. */
        if (tried < ONE_EXIT)
            continue;
        walk->next = exit_from(walk, walk->path[walk->length - 1], tried + 1);
        walks_descend(walk, 1);
    }
    return walk->length == goal;
}
