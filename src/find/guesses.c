#include "find/guesses.h"

#include "base/xalloc.h"

#include <stdlib.h>

static const struct {
    uint32_t kinds, without;
    uint32_t needs; /* a trait without which the text has no use for this view */
} plans[VIEWS] = {
    {NUMBER, 0, NUMBER},
    {NAME, 0, NAME},
    {NUMBER | BLANK, 0, BLANK},           /* for a grid with holes or empty cells */
    {NUMBER | BLANK | LETTER, 0, LETTER}, /* for one with "S" or "K" on a square */
    {NUMBER, WORD_BEFORE, WORD_AFTER} /* for a grid with remarks beside it, such as "Moves: 11" */
};

static void add(Guesses *guesses, Reading reading)
{
    assert(guesses->count < MAX_READINGS);
    guesses->readings[guesses->count++] = reading;
}

static Reading packed_form(Reading reading)
{
    Board board = reading.board;
    uint32_t last = board_area(board);
    while (!on_board(board, square_numbered(board, last)))
        last--;
    reading.packed = true;
    reading.blank_above = (uint16_t)row_of(square_from(board, square_at(0, 0)));
    reading.blank_below = (uint16_t)(board.rows - 1 - row_of(square_numbered(board, last)));
    return reading;
}

static void add_grid_forms(Guesses *guesses, Reading plain)
{
    for (uint32_t labels = 0; labels <= EXTRAS; labels++) {
        Reading reading = plain;
        reading.margin = labels;
        add(guesses, reading);
        if (reading.board.holes && guesses->kinds & BLANK)
            add(guesses, packed_form(reading));
    }
    plain.stride = 2; /* with decimal commas */
    add(guesses, plain);
}

static void add_path_forms(Guesses *guesses, Reading plain)
{
    for (uint32_t extras = 0; extras <= EXTRAS; extras++) {
        Reading reading = plain;
        reading.stride += extras;
        add(guesses, reading);
        reading.chained = true;
        reading.stride += reading.width;
        add(guesses, reading);
    }
    plain.margin = 1;            /* with a label before each line */
    if (plain.notation != CHESS) /* its view has no numbers that could be labels */
        add(guesses, plain);
}

static void add_readings(Guesses *guesses, const Text *text, Board board, Notation wanted)
{
    for (Notation notation = GRID; notation < ANY_NOTATION; notation++) {
        uint32_t kind = notation == CHESS ? NAME : NUMBER, width = notation >= PAIRS ? 2 : 1;
        bool allowed = wanted == ANY_NOTATION ? notation < ROW_COL : notation == wanted;
        bool fits =
            notation == GRID ? guesses->kinds & kind : guesses->kinds == kind && !guesses->without;
        if (!allowed || !fits)
            continue;
        void (*add_forms)(Guesses *, Reading) = notation == GRID ? add_grid_forms : add_path_forms;
        /* The likelier base comes first. If that gives a whole tour, the other is never tried. */
        Reading reading = {board,
                           guesses->view,
                           notation,
                           .base = kind == NAME || !text->has_zero,
                           .width = width,
                           .stride = width,
                           .lettered = guesses->kinds & LETTER};
        add_forms(guesses, reading);
        reading.base = !reading.base;
        if (kind == NUMBER)
            add_forms(guesses, reading);
    }
}

static View view_of(const Guesses *guesses, const Text *text)
{
    View view = {text->values, allocate_dirty(text->count, sizeof *view.indices), 0};
    for (uint32_t index = 0; index < text->count; index++) {
        view.indices[view.size] = index; /* written in any case, which spares a branch */
        view.size += is_in_view(guesses, text->values[index]);
    }
    return view;
}

Guesses *guesses_new(const Text *text, Board board, Notation notation)
{
    Guesses *all = allocate(VIEWS, sizeof *all);
    uint32_t traits = text->traits | (board.holes ? BLANK : 0); /* holes may be left empty */
    for (uint32_t i = 0; i < VIEWS; i++) {
        Guesses *guesses = &all[i];
        guesses->kinds = plans[i].kinds;
        guesses->without = plans[i].without;
        if (traits & plans[i].needs)
            guesses->view = view_of(guesses, text);
        if (guesses->view.size == 0)
            continue;
        add_readings(guesses, text, board, notation);
        if (!board.holes && board.rows != board.cols) /* so that this mistake can be named */
            add_readings(guesses, text, rectangle(board.cols, board.rows), notation);
    }
    return all;
}

void guesses_free(Guesses *guesses)
{
    for (uint32_t i = 0; i < VIEWS; i++)
        free(guesses[i].view.indices);
    free(guesses);
}
