#include "find/views.h"

#include "base/memory.h"

#include <stdlib.h>

static void add_layouts(View *view, Attempt reading)
{
    bool grid = reading.notation == GRID;
    for (uint32_t extras = 0; extras <= EXTRAS; extras++) {
        Attempt layout = reading;
        *(grid ? &layout.margin : &layout.stride) += extras;
        view->readings[view->count++] = layout;
        layout.packed = grid;
        layout.chained = !grid;
        layout.stride += layout.chained * layout.width;
        if (!grid || (layout.board.holes && view->kinds & BLANK))
            view->readings[view->count++] = layout;
    }
    *(grid ? &reading.stride : &reading.margin) += 1; /* decimal commas, or labelled lines */
    view->readings[view->count++] = reading;
}

/* The likelier base comes first, which spares a long tour the other. */
static void add_readings(View *view, const Text *text, Board board, Notation pinned)
{
    for (Notation notation = GRID; notation < ANY_NOTATION; notation++) {
        uint32_t kind = notation == CHESS ? NAME : NUMBER, width = notation >= PAIRS ? 2 : 1;
        bool allowed = pinned == ANY_NOTATION ? notation < ROW_COL : notation == pinned;
        bool fits = notation == GRID ? view->kinds & kind : view->kinds == kind && !view->without;
        for (uint32_t i = 0; allowed && fits && i <= (kind == NUMBER); i++)
            add_layouts(view, (Attempt){board, text->values, view->indices, view->size, notation,
                                        width, .base = i ^ !(text->traits & ZERO && kind == NUMBER),
                                        .stride = width, .high = text->count});
    }
}

View *open_views(const Text *text, Board board, Notation notation)
{
    static const struct {
        uint32_t kinds, without, needs;
    } plans[VIEWS] = {{NUMBER, 0, NUMBER},
                      {NAME, 0, NAME},
                      {NUMBER | BLANK, 0, BLANK},
                      {NUMBER, WORD_BEFORE, WORD_AFTER}};
    View *views = allocate(VIEWS, sizeof *views);
    for (uint32_t i = 0; i < VIEWS; i++) {
        View *view = &views[i];
        uint32_t count =
                     (text->traits | (board.holes ? BLANK : 0)) & plans[i].needs ? text->count : 0,
                 size = 0;
        view->kinds = plans[i].kinds;
        view->without = plans[i].without;
        view->indices = allocate_dirty(count, sizeof *view->indices);
        for (uint32_t at = 0; at < count; at++) {
            view->indices[size] = at;
            size += is_in_view(view, text->values[at]);
        }
        view->size = size;
        if (size > 0)
            add_readings(view, text, board, notation);
        if (size > 0 && !board.holes && board.rows != board.cols)
            add_readings(view, text, rectangle(board.cols, board.rows), notation);
    }
    return views;
}

void close_views(View *views)
{
    for (uint32_t i = 0; i < VIEWS; i++)
        free(views[i].indices);
    free(views);
}
