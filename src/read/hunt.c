#include "read/hunt.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "read/reading.h"

#include <stdlib.h>

enum {
    EXTRAS = 4,              /* up to one less than so many values stand beside each step or row */
    WORDY = EXTRAS * EXTRAS, /* see look_at() */
    MAX_READS = 64,          /* of each value, in search of half-filled grids */
    FREE_READS = 1 << 18
};

bool hunt_claim(Hunt *hunt, Attempt *attempt)
{
    /* Names and numbers may stand side by side, each a tour of its own. */
    bool names = attempt->notation == CHESS;
    Value *first = hunt->values + attempt->first, *last = hunt->values + attempt->last;
    for (const Value *at = first; hunt->claimed > 0 && at <= last; at++)
        if ((at->kind == NAME) == names && at->flags & CLAIMED)
            return attempt->claimed;
    uint32_t count = 0;
    for (Value *at = first; at <= last; at++)
        if ((at->kind == NAME) == names) {
            at->flags |= CLAIMED;
            count++;
        }
    hunt->claimed += count;
    return attempt->claimed = true;
}

/* Views the unclaimed values of one kind, or for BLANK all cells. Each line loses trim % EXTRAS at
 * its front and trim / EXTRAS at its back or, for WORDY, those that follow a word. */
static void look_at(Reading *reading, ValueKind kind, uint32_t trim)
{
    const Hunt *hunt = reading->hunt;
    uint32_t skipped = CLAIMED | (trim == WORDY ? WORD_BEFORE : 0), size = 0;
    for (uint32_t at = 0; at < hunt->value_count && has_enough_left(reading);) {
        uint32_t line = hunt->values[at].line, seen = 0, before = size;
        for (; at < hunt->value_count && hunt->values[at].line == line; at++) {
            Value value = hunt->values[at];
            bool wanted = (value.kind == kind || (kind == BLANK && value.kind == NUMBER)) &&
                          !(value.flags & skipped);
            if (wanted && seen++ >= trim % EXTRAS)
                reading->view[size++] = at;
        }
        size -= lesser(trim / EXTRAS % EXTRAS, size - before);
    }
    reading->size = size;
    reading->trimmed = trim > 0;
}

/* From each offset and base. A grid of a shape may leave out its holes, if it shows no marks. */
static void read_notation(Reading *reading, ValueKind kind, Notation notation, uint32_t extras)
{
    Attempt *model = &reading->model;
    bool grid = notation == GRID;
    reading->width = notation >= PAIRS ? 2 : 1;
    reading->lines = !grid || extras > 1 ? ANY_LINES : extras == 0 ? AS_ROWS : NOT_AS_ROWS;
    uint32_t stride = reading->width + (grid ? extras / 2 : extras);
    bool has_variant = grid ? kind == BLANK && model->board.holes : extras >= reading->width;
    for (int32_t base = 1; base >= (notation == CHESS); base--)
        for (int variant = has_variant; variant >= 0; variant--)
            for (uint32_t offset = 0; offset < stride; offset++) {
                *model = (Attempt){model->board, model->values, notation, .base = base};
                reading->chain = variant && !grid;
                reading->window = grid && !variant ? board_area(model->board) : model->board.length;
                read_items(reading, offset, stride);
            }
}

static bool suits(Notation notation, ValueKind kind, uint32_t trim, uint32_t extras)
{
    if (notation == GRID)
        return kind != NAME &&
               extras <= (trim <= 1 ? 2U : 0); /* in rows; any lines; decimal commas */
    return kind == (notation == CHESS ? NAME : NUMBER) && (trim == 0 || (trim == 1 && extras == 0));
}

/* Returns the size of the view. */
static uint32_t read_view(Reading *reading, ValueKind kind, uint32_t trim)
{
    Hunt *hunt = reading->hunt;
    look_at(reading, kind, trim);
    for (uint32_t extras = 0; extras < EXTRAS; extras++)
        for (Notation notation = GRID; notation < ANY_NOTATION && reading->size > 0; notation++) {
            uint32_t claimed = hunt->claimed;
            if ((hunt->pinned == ANY_NOTATION ? notation < ROW_COL : notation == hunt->pinned) &&
                suits(notation, kind, trim, extras))
                read_notation(reading, kind, notation, extras);
            if (hunt->claimed > claimed)
                look_at(reading, kind, trim);
        }
    return reading->size;
}

void hunt_pass(Hunt *hunt, Board board, Pass pass)
{
    size_t room = (size_t)hunt->value_count + 1;
    Reading reading = {hunt, pass, .model = {board, .values = hunt->values},
                       .budget = MAX_READS * room + FREE_READS};
    reading.view = allocate_dirty(room, sizeof *reading.view);
    reading.places = allocate_dirty(room, sizeof *reading.places);
    /* The likeliest readings come first, as a whole tour spares the others its values. */
    for (ValueKind kind = NUMBER; kind <= BLANK; kind++) {
        if (!has_enough_left(&reading) ||
            !(hunt->kinds >> kind & 1 || (kind == BLANK && board.holes)))
            continue;
        bool labels_fit = read_view(&reading, kind, 0) > board.length && kind != NAME;
        for (uint32_t trim = 1; labels_fit && trim <= WORDY; trim++)
            read_view(&reading, kind, trim);
    }
    free(reading.view);
    free(reading.places);
}
