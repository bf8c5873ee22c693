#include "generate/arrays.h"

#include <inttypes.h>
#include <string.h>

/* gcc takes about a second and 110 MiB for each million entries. */
enum { MAX_ENTRIES = 1 << 22 };

uint32_t arrays_for(const Layout *layout, Array arrays[MAX_ARRAYS])
{
    uint32_t area = board_area(layout->board), length = layout->board.length;
    uint32_t tours = layout_tours(layout);
    switch (layout->kind) {
    case LAYOUT_FULL:
        arrays[0] = (Array){ARRAY_TABLE,
                            "table",
                            "The tour from each start, or zeros.",
                            "[@_SQUARES][@_LENGTH]",
                            area,
                            length,
                            area};
        return 1;
    case LAYOUT_CYCLE:
        arrays[0] = (Array){ARRAY_CYCLE,  "cycle", "One closed tour, which serves every start.",
                            "[@_LENGTH]", 1,       length,
                            area};
        arrays[1] =
            (Array){ARRAY_PLACE,   "place", "Where each square is in it, from 1; 0 for a hole.",
                    "[@_SQUARES]", 1,       area,
                    length};
        return 2;
    default:
        arrays[0] = (Array){ARRAY_STORED,
                            "stored",
                            "One tour for each class of mirrored or turned starts.",
                            "[][@_LENGTH]",
                            tours,
                            length,
                            area};
        arrays[1] = (Array){ARRAY_SOURCE,
                            "source",
                            "For each start, 0 or 8 * its tour, from 1, + 1 to flip rows, 2 "
                            "columns, 4 to transpose.",
                            "[@_SQUARES]",
                            1,
                            area,
                            SYMMETRIES * (tours + 1) - 1};
        return 2;
    }
}

bool arrays_fit(const Layout *layout, Failure *failure)
{
    Array arrays[MAX_ARRAYS];
    uint64_t entries = 0;
    for (uint32_t i = arrays_for(layout, arrays); i-- > 0;)
        entries += (uint64_t)arrays[i].rows * arrays[i].row_length;
    return entries <= MAX_ENTRIES ||
           FAIL(failure, layout->kind == LAYOUT_FULL ? FAILED_TOO_LARGE : FAILED_TROUBLE,
                "as source code, this table of %ux%u has %" PRIu64
                " array entries and the limit is "
                "2^22; a full table fits up to 45x45, and a compact one up to 1448x1448, or 87x87 "
                "if odd; larger tables can only be looked up",
                layout->board.rows, layout->board.cols, entries);
}

static bool is_stored(const Layout *layout, Square start)
{
    return layout_answers(layout, start) && layout_source(layout, start).symmetry == 0;
}

Square array_next_start(const Layout *layout, const Array *array, Square previous)
{
    if (array->kind != ARRAY_TABLE && array->kind != ARRAY_STORED)
        return NO_SQUARE;
    Square start = previous == NO_SQUARE ? square_at(0, 0) : square_after(layout->board, previous);
    while (array->kind == ARRAY_STORED && !is_stored(layout, start))
        start = square_after(layout->board, start);
    return start;
}

static void fill_sources(const Layout *layout, uint32_t *entries)
{
    Board board = layout->board;
    uint32_t tours = 0;
    for (Square start = 0; in_bounds(board, start); start = square_after(board, start)) {
        if (!layout_answers(layout, start))
            continue;
        /* A stored start comes before its images. */
        Source source = layout_source(layout, start);
        entries[index_of(board, start)] =
            source.symmetry == 0
                ? SYMMETRIES * ++tours
                : entries[index_of(board, layout->starts[source.slot])] + source.symmetry;
    }
}

bool array_fill(const Layout *layout, const Array *array, Probe *probe, Square start,
                uint32_t *entries, Failure *failure)
{
    Board board = layout->board;
    memset(entries, 0, array->row_length * sizeof *entries);
    if (array->kind == ARRAY_SOURCE) {
        fill_sources(layout, entries);
        return true;
    }
    start = start == NO_SQUARE ? layout->starts[0] : start;
    if (!layout_answers(layout, start))
        return true;
    const Square *tour = probe_tour(probe, start, failure);
    for (uint32_t step = 0; tour && step < board.length; step++)
        if (array->kind == ARRAY_PLACE)
            entries[index_of(board, tour[step])] = step + 1;
        else
            entries[step] = number_of(board, tour[step]);
    return tour != NULL;
}
