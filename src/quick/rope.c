#include "quick/rope.h"

#include "base/alloc.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Places in the array, both included. It runs backwards if first > last. */
typedef struct {
    uint32_t first, last;
} Stretch;

struct Rope {
    Board board;
    Square *path, *spare;
    uint32_t length;
    uint32_t *places; /* where each square of the board is in `path` */
    Stretch *stretches;
    uint32_t count, capacity;
};

Rope *rope_new(Board board)
{
    Rope *rope = calloc(1, sizeof *rope);
    if (!rope)
        return nullptr;
    rope->board = board;
    rope->capacity = 4 + (uint32_t)sqrt(board_area(board));
    rope->spare = malloc_array(board.length, sizeof *rope->spare);
    rope->places = malloc_array(board_area(board), sizeof *rope->places);
    rope->stretches = calloc(rope->capacity, sizeof *rope->stretches);
    if (rope->spare && rope->places && rope->stretches)
        return rope;
    rope_free(rope);
    return nullptr;
}

void rope_free(Rope *rope)
{
    if (!rope)
        return;
    free(rope->spare);
    free(rope->places);
    free(rope->stretches);
    free(rope);
}

static void note_places(Rope *rope, uint32_t from)
{
    const Board board = rope->board;
    for (uint32_t place = from, length = rope->length; place < length; place++)
        rope->places[index_of(board, rope->path[place])] = place;
}

/* Makes the array the path again. Returns how many squares at its head did not move. */
static uint32_t straighten(Rope *rope)
{
    uint32_t head = rope->stretches[0].last + 1;
    Square *out = rope->spare;
    for (uint32_t i = 1; i < rope->count; i++) {
        Stretch stretch = rope->stretches[i];
        uint32_t place = stretch.first, step = stretch.first < stretch.last ? 1 : UINT32_MAX;
        for (; place != stretch.last; place += step)
            *out++ = rope->path[place];
        *out++ = rope->path[place];
    }
    memcpy(rope->path + head, rope->spare, (rope->length - head) * sizeof *out);
    rope->stretches[0].last = rope->length - 1;
    rope->count = 1;
    return head;
}

static void make_room(Rope *rope)
{
    if (rope->count == rope->capacity)
        note_places(rope, straighten(rope));
}

void rope_hold(Rope *rope, Square *path, uint32_t length)
{
    rope->path = path;
    rope->length = rope->count = 0;
    rope_extend(rope, length);
}

void rope_release(Rope *rope)
{
    straighten(rope);
}

void rope_extend(Rope *rope, uint32_t length)
{
    make_room(rope);
    uint32_t first = rope->length;
    rope->stretches[rope->count++] = (Stretch){first, length - 1};
    rope->length = length;
    note_places(rope, first);
}

Square rope_end(const Rope *rope)
{
    return rope->path[rope->stretches[rope->count - 1].last];
}

bool rope_begins_with(const Rope *rope, uint32_t count, Square square)
{
    return rope->places[index_of(rope->board, square)] < count;
}

static bool holds(Stretch stretch, uint32_t place)
{
    return ((int64_t)place - stretch.first) * ((int64_t)place - stretch.last) <= 0;
}

/* Looks from both ends: each reversal moves the stretches near the knight to one or the other. */
static Stretch *stretch_of(const Rope *rope, uint32_t place)
{
    for (Stretch *low = rope->stretches, *high = low + rope->count - 1;; low++, high--) {
        if (holds(*high, place))
            return high;
        if (holds(*low, place))
            return low;
    }
}

static uint32_t place_after(const Stretch *stretch, uint32_t place)
{
    if (place == stretch->last)
        return stretch[1].first;
    return place < stretch->last ? place + 1 : place - 1;
}

Square rope_after(const Rope *rope, Square square)
{
    uint32_t place = rope->places[index_of(rope->board, square)];
    return rope->path[place_after(stretch_of(rope, place), place)];
}

void rope_reverse_after(Rope *rope, Square pivot)
{
    make_room(rope);
    uint32_t place = rope->places[index_of(rope->board, pivot)];
    Stretch *cut = stretch_of(rope, place), *end = rope->stretches + rope->count;
    Stretch rest = {cut->last, place_after(cut, place)};
    for (Stretch *low = cut + 1, *high = end - 1; low <= high; low++, high--) {
        Stretch front = *low, back = *high;
        *low = (Stretch){back.last, back.first};
        *high = (Stretch){front.last, front.first};
    }
    if (place != cut->last) {
        cut->last = place;
        rope->stretches[rope->count++] = rest;
    }
}
