#include "library/convert.h"

#include "board/obstacles.h"
#include "board/tour.h"
#include "pipeline/absence.h"
#include "table/probe.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

struct ktour_table {
    Table table;
    Probe *probe;
    ktour_board board; /* shares the table's holes */
};

/* Takes over the file, and the bytes behind it unless those are null. */
static bool open_table(FILE *file, char *bytes, ktour_table **table, Failure *failure)
{
    if (!file) {
        int error = errno;
        free(bytes);
        return error == ENOMEM ? no_memory(failure)
                               : FAIL(failure, FAILED_TROUBLE, "%s", strerror(error));
    }
    Table opened;
    if (!table_open(&opened, file, failure)) {
        free(bytes);
        return false;
    }
    opened.bytes = bytes;
    ktour_table *made = calloc(1, sizeof *made);
    if (made) {
        *made = (ktour_table){opened, nullptr, {opened.layout.board}};
        made->probe = probe_new(&made->table);
    }
    if (!made || !made->probe) {
        table_close(&opened);
        free(made);
        return no_memory(failure);
    }
    *table = made;
    return true;
}

ktour_status ktour_table_open(const char *path, ktour_table **table, ktour_details *details)
{
    Failure failure;
    if (table)
        *table = nullptr;
    bool given = has_arguments(path && table, &failure);
    bool opened = given && open_table(fopen(path, "rbe"), nullptr, table, &failure);
    return conclude_call(opened, &failure, given ? KTOUR_BAD_TABLE : KTOUR_BAD_ARGUMENT, details);
}

static bool open_copy(const void *bytes, size_t size, ktour_table **table, Failure *failure)
{
    if (size == 0) /* which fmemopen() may refuse */
        return FAIL(failure, FAILED_WRONG, "the table is empty");
    char *copy = malloc(size);
    if (!copy)
        return no_memory(failure);
    return open_table(fmemopen(memcpy(copy, bytes, size), size, "r"), copy, table, failure);
}

ktour_status ktour_table_open_memory(const void *bytes, size_t size, ktour_table **table,
                                     ktour_details *details)
{
    Failure failure;
    if (table)
        *table = nullptr;
    bool given = has_arguments(bytes && table, &failure);
    bool opened = given && open_copy(bytes, size, table, &failure);
    return conclude_call(opened, &failure, given ? KTOUR_BAD_TABLE : KTOUR_BAD_ARGUMENT, details);
}

void ktour_table_close(ktour_table *table)
{
    if (!table)
        return;
    probe_free(table->probe);
    table_close(&table->table);
    free(table);
}

const ktour_board *ktour_table_board(const ktour_table *table)
{
    return table ? &table->board : nullptr;
}

static bool look_up(ktour_table *table, Square start, uint32_t *numbers, Failure *failure)
{
    const Layout *layout = &table->table.layout;
    if (layout_answers(layout, start)) {
        const Square *tour = probe_tour(table->probe, start, failure);
        if (tour)
            tour_numbers(layout->board, tour, numbers);
        return tour != nullptr;
    }
    Search *search = brief_search_for(layout);
    Request request = request_for(layout->board, start, layout->demands);
    if ((search || no_memory(failure)) && confirm_absence(layout, search, start, failure))
        explain_no_tour(&request, failure);
    search_free(search);
    return false;
}

ktour_status ktour_table_lookup(ktour_table *table, uint32_t start, uint32_t *tour,
                                ktour_details *details)
{
    Failure failure;
    Square square = NO_SQUARE;
    bool given = has_arguments(table && tour, &failure) &&
                 square_from_number(table->board.board, start, &square, &failure);
    bool found = given && look_up(table, square, tour, &failure);
    return conclude_call(found, &failure, given ? KTOUR_BAD_TABLE : KTOUR_BAD_ARGUMENT, details);
}
