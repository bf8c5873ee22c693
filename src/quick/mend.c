#include "quick/mend.h"

#include "base/numbers.h"

#include <stdlib.h>

/* These decide which tour a request gets, and so are frozen. */
enum {
    FIRST_RADIUS = 4, /* the nearest free square is mostly within two moves */
    /* A square's distance outweighs noise at first, by half; then each stalled rotation adds. */
    DISTANCE_WEIGHT = 4,
    FIRST_NOISE = 8,
    /* A new attempt costs time in proportion to the board, so a larger board may stall longer. */
    LEAST_PATIENCE = 32,
    SQUARES_FOR_PATIENCE = 16,
    MOST_PATIENCE = 1024 /* where there may be no tour, and the exact search comes next */
};

static uint32_t distance(Square from, Square to)
{
    return (uint32_t)(abs(rows_between(from, to)) + abs(cols_between(from, to)));
}

/* A free square near `end` that the walk could step onto. Rotations keep the end's colour. */
static Square nearby_free_square(const Walk *walk, Square end)
{
    Board board = walk->board;
    for (uint32_t radius = FIRST_RADIUS;; radius *= 2) {
        uint32_t top = row_of(end) > radius ? row_of(end) - radius : 0;
        uint32_t left = col_of(end) > radius ? col_of(end) - radius : 0;
        Square nearest = NO_SQUARE;
        for (uint32_t row = top; row < board.rows && row <= row_of(end) + radius; row++)
            for (uint32_t col = left; col < board.cols && col <= col_of(end) + radius; col++) {
                Square square = square_at(row, col);
                if (walk_is_free(walk, square) && colour_of(square) != colour_of(end) &&
                    distance(end, square) < distance(end, nearest))
                    nearest = square;
            }
        if (nearest != NO_SQUARE || radius >= MAX_SIDE)
            return nearest;
    }
}

/* The end and its way so far, on a run of rotations. */
typedef struct {
    Square target, end, previous_end;
    uint32_t stalled; /* rotations since the end came closer than ever before */
} Course;

/* Lower is better. Noise grows while the end is stalled, and shakes it out of cycles. */
static uint32_t rotation_cost(const Course *course, Square new_end, Random *random)
{
    if (is_knight_move(new_end, course->target))
        return 0;
    if (new_end == course->previous_end)
        return UINT32_MAX - 1;
    return DISTANCE_WEIGHT * distance(new_end, course->target) +
           random_below(random, FIRST_NOISE + course->stalled / 2);
}

/* For an end that has no free square beside it. */
static bool is_pivot(const Walk *walk, const Rope *rope, Square end, Square square)
{
    Board board = walk->board;
    return on_board(board, square) && square != walk->end &&
           half_of(board, square) == half_of(board, end) &&
           !rope_begins_with(rope, walk->head - 1, square);
}

static Square best_pivot(Walk *walk, const Rope *rope, const Course *course)
{
    Square best = NO_SQUARE;
    uint32_t lowest = UINT32_MAX;
    for (uint32_t direction = 0; direction < DIRECTIONS; direction++) {
        Square pivot = course->end + move_towards(direction);
        if (!is_pivot(walk, rope, course->end, pivot))
            continue;
        Square new_end = rope_after(rope, pivot);
        if (new_end == course->end)
            continue;
        uint32_t cost = rotation_cost(course, new_end, &walk->random);
        if (cost < lowest) {
            lowest = cost;
            best = pivot;
        }
    }
    return best;
}

/* Rotates until the end is a move from `target` or from any free square. */
static bool steer(Walk *walk, Rope *rope, Square target)
{
    uint32_t patience = LEAST_PATIENCE + walk->board.length / SQUARES_FOR_PATIENCE,
             closest = UINT32_MAX;
    if (!walk->promised)
        patience = lesser(patience, MOST_PATIENCE);
    Course course = {target, rope_end(rope), NO_SQUARE, 0};
    while (!is_knight_move(course.end, target) && walk_best_exit(walk, course.end) == NO_SQUARE) {
        Square pivot = best_pivot(walk, rope, &course);
        if (pivot == NO_SQUARE || ++course.stalled > patience ||
            (!walk->promised && walk->rotations == 0))
            return false;
        walk->rotations -= !walk->promised;
        rope_reverse_after(rope, pivot);
        course.previous_end = course.end;
        course.end = rope_end(rope);
        if (distance(course.end, target) < closest) {
            closest = distance(course.end, target);
            course.stalled = 0;
        }
    }
    return true;
}

static void stir(Walk *walk, Rope *rope, uint32_t stirs)
{
    for (; stirs > 0; stirs--) {
        Square end = rope_end(rope),
               pivot = end + move_towards(random_below(&walk->random, DIRECTIONS));
        if (is_pivot(walk, rope, end, pivot))
            rope_reverse_after(rope, pivot);
    }
}

bool mend(Walk *walk, uint32_t goal, uint32_t stirs, Square target, Rope *rope)
{
    rope_hold(rope, walk->path, walk->length);
    while (walk->length < goal) {
        Square unvisited = nearby_free_square(walk, rope_end(rope));
        if (unvisited == NO_SQUARE || !steer(walk, rope, unvisited))
            return false;
        walk->next = walk_best_exit(walk, rope_end(rope));
        walks_descend(walk, 1);
        rope_extend(rope, walk->length);
    }
    stir(walk, rope, stirs);
    if (target != NO_SQUARE && !steer(walk, rope, target))
        return false;
    rope_release(rope);
    return true;
}
