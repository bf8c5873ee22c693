/* Warnsdorff-ordered depth-first search, without recursion: the path is its only stack. */
#ifndef KTOUR_WALK_H
#define KTOUR_WALK_H

#include "quick/field.h"

/* One step waits for the one before, so a core is kept busy by walking this many at once. */
constexpr uint32_t MAX_WALKS = 8;

typedef struct {
    Board board;
    Cell *cells;        /* a field in which the squares of the path are taken */
    Square *path;       /* room for a whole tour */
    uint32_t length;    /* squares in the path */
    Square next;        /* where the next descent begins; NO_SQUARE sits it out */
    uint32_t head;      /* so many squares at the front are given, and stay */
    Square end;         /* kept free for the last step, or NO_SQUARE */
    bool promised;      /* the rules say that there is a tour */
    uint32_t rotations; /* that it may still make if not */
    Random random;
} Walk;

static inline bool walk_is_free(const Walk *walk, Square square)
{
    return walk->cells[field_offset(walk->board, square)] < TAKEN;
}

/* The best free square a move away from the visited square `from`, or NO_SQUARE. */
Square walk_best_exit(const Walk *walk, Square from);

/* Steps each of up to MAX_WALKS walks on one board onto its `next` square, and then onto the
 * best exit until there is none. */
void walks_descend(Walk *walks, uint32_t count);

/* From a dead end, backtracks until the path has `goal` squares. Returns false, with a shorter
 * path, if that takes more than `retreats` steps back or would leave fewer than `floor` squares. */
bool walk_backtrack(Walk *walk, uint32_t floor, uint32_t goal, uint32_t retreats);

#endif
