#include "generate/arrays.h"

#include "base/xalloc.h"
#include "board/tour.h"
#include "table/forest.h"

#include <inttypes.h>
#include <stdlib.h>

/* gcc takes about a second and 110 MiB for each million entries. */
enum { MAX_ENTRIES = 1 << 22 };

/* The places of the arrays, for each kind of layout. */
enum { TABLE = 0, CYCLE = 0, PLACE = 1, STORED = 0, PARENT = 1, CUT = 2, SOURCE = 3 };

static uint32_t stored_tours(const Layout *layout)
{
    uint32_t tours = 0;
    for (uint32_t index = 0; index < layout->stored; index++)
        tours += layout->filled[layout->stored_slots[index]];
    return tours;
}

/* In source code the tours count from 1: first the stored ones, and then the derived ones. */
static Arrays plan_classes(const Layout *layout)
{
    uint32_t area = board_area(layout->board), length = layout->board.length;
    uint32_t stored = greater(1, stored_tours(layout)), derived = 0;
    if (layout->links > 0)
        derived = layout_tours(layout) - stored + layout->links - layout->slots;
    uint32_t links = greater(1, derived); /* C has no empty arrays */
    return (Arrays){
        {[STORED] = {"stored", "The first tours, whole.", "[][@_LENGTH]", stored, length, area,
                     .of_tours = true},
         [PARENT] = {"parent", "Each later tour is this tour, from 1, with its beginning reversed.",
                     "[]", 1, links, .largest = stored + derived},
         [CUT] = {"cut", "So many squares are reversed.", "[]", 1, links, .largest = length},
         [SOURCE] =
             {"source",
              "For each start, 0 or 8 * its tour + 1 to flip rows, 2 columns, 4 to transpose.",
              "[@_SQUARES]", 1, area, .largest = SYMMETRIES * (stored + derived + 1) - 1}},
        4};
}

static Arrays plan_arrays(const Layout *layout)
{
    uint32_t area = board_area(layout->board), length = layout->board.length;
    if (layout->kind == LAYOUT_FULL)
        return (Arrays){{[TABLE] = {"table", "The tour from each start, or zeros.",
                                    "[@_SQUARES][@_LENGTH]", area, length, area, .of_tours = true}},
                        1};
    if (layout->kind == LAYOUT_CYCLE)
        return (Arrays){{[CYCLE] = {"cycle", "One closed tour, which serves every start.",
                                    "[@_LENGTH]", 1, length, .largest = area},
                         [PLACE] = {"place", "Where each square is in it, from 1; 0 for a hole.",
                                    "[@_SQUARES]", 1, area, .largest = length}},
                        2};
    return plan_classes(layout);
}

bool arrays_fit(const Layout *layout, Failure *failure)
{
    Arrays arrays = plan_arrays(layout);
    uint64_t entries = 0;
    for (uint32_t i = 0; i < arrays.count; i++)
        entries += (uint64_t)arrays.all[i].rows * arrays.all[i].row_length;
    return entries <= MAX_ENTRIES ||
           FAIL(
               failure, layout->kind == LAYOUT_FULL ? FAILED_TOO_LARGE : FAILED_TROUBLE,
               "as source code, this table of %ux%u has at least %" PRIu64
               " array entries and the limit is 2^22; a full table fits up to 45x45, and a compact "
               "one up to 1448x1448, or 1001x1001 if odd; larger tables can only be looked up",
               layout->board.rows, layout->board.cols, entries);
}

static bool fill_table(Array *all, const Layout *layout, Probe *probe, Failure *failure)
{
    Board board = layout->board;
    for (uint32_t slot = 0; slot < layout->slots; slot++) {
        if (!layout->filled[slot])
            continue;
        const Square *tour = probe_stored(probe, slot, failure);
        if (!tour)
            return false;
        tour_numbers(board, tour,
                     all[TABLE].entries + (size_t)index_of(board, tour[0]) * board.length);
    }
    return true;
}

static bool fill_cycle(Array *all, Board board, Probe *probe, Failure *failure)
{
    const Square *tour = probe_stored(probe, 0, failure);
    if (!tour)
        return false;
    tour_numbers(board, tour, all[CYCLE].entries);
    for (uint32_t step = 0; step < board.length; step++)
        all[PLACE].entries[index_of(board, tour[step])] = step + 1;
    return true;
}

/* Gives each node its number in the source code. */
static bool fill_stored(Array *all, Forest *forest, Probe *probe, uint32_t *numbers,
                        Failure *failure)
{
    const Layout *layout = forest->layout;
    uint32_t count = 0;
    for (uint32_t index = 0; index < layout->stored; index++) {
        if (!layout->filled[layout->stored_slots[index]])
            continue;
        const Square *tour = probe_stored(probe, index, failure);
        if (!tour || !forest_check_tree(forest, index, tour, failure))
            return false;
        tour_numbers(layout->board, tour,
                     all[STORED].entries + (size_t)count * layout->board.length);
        numbers[layout->stored_slots[index]] = ++count;
    }
    for (uint32_t node = 0; node < layout->links; node++)
        if (forest->links[node].cut != 0)
            numbers[node] = ++count;
    return true;
}

static void fill_links(Array *all, const Forest *forest, const uint32_t *numbers)
{
    const Layout *layout = forest->layout;
    Board board = layout->board;
    for (uint32_t node = 0, count = 0; node < layout->links; node++)
        if (forest->links[node].cut != 0) {
            all[PARENT].entries[count] = numbers[forest->links[node].parent];
            all[CUT].entries[count++] = forest->links[node].cut;
        }
    for (Square start = 0; in_bounds(board, start); start = square_after(board, start))
        if (layout_answers(layout, start)) {
            uint32_t slot = slot_of(layout, start);
            Symmetry symmetry =
                symmetry_between(board, layout->symmetries, forest->starts[slot], start);
            all[SOURCE].entries[index_of(board, start)] = SYMMETRIES * numbers[slot] + symmetry;
        }
}

static bool fill_classes(Array *all, const Table *table, Probe *probe, Failure *failure)
{
    Forest forest;
    uint32_t *numbers =
        allocate(greater(table->layout.slots, table->layout.links), sizeof *numbers);
    bool sound =
        forest_read(&forest, table, failure) && fill_stored(all, &forest, probe, numbers, failure);
    if (sound)
        fill_links(all, &forest, numbers);
    forest_free(&forest);
    free(numbers);
    return sound;
}

bool arrays_read(Arrays *arrays, const Table *table, Failure *failure)
{
    const Layout *layout = &table->layout;
    *arrays = plan_arrays(layout);
    for (Array *array = arrays->all; array < arrays->all + arrays->count; array++)
        array->entries = allocate((size_t)array->rows * array->row_length, sizeof *array->entries);
    Probe *probe = or_exit(probe_new(table));
    bool sound = false;
    if (layout->kind == LAYOUT_FULL)
        sound = fill_table(arrays->all, layout, probe, failure);
    else if (layout->kind == LAYOUT_CYCLE)
        sound = fill_cycle(arrays->all, layout->board, probe, failure);
    else
        sound = fill_classes(arrays->all, table, probe, failure);
    probe_free(probe);
    return sound;
}

void arrays_free(Arrays *arrays)
{
    for (uint32_t i = 0; i < arrays->count; i++)
        free(arrays->all[i].entries);
}
