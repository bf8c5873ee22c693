/* The main job: searches every start in parallel, and writes the table. */
#ifndef KTOUR_PRECOMPUTE_H
#define KTOUR_PRECOMPUTE_H

#include "base/team.h"
#include "table/reader.h"

typedef struct {
    Board board;
    Demands demands;
    bool compact;
    bool for_source; /* it must be small enough to become source code, and stays open for that */
    FILE *file;      /* where it goes; with null it stays open too */
    bool disposable; /* the file is thrown away after a failure, so it may get a part of a table */
} TableSpec;

/* The bytes do not depend on the threads. After success `table` has the layout and the size, and
 * needs table_close(). Fails with FAILED_NO_TOUR if no start has one. */
bool precompute(Team *team, const TableSpec *spec, Table *table, Failure *failure);

#endif
