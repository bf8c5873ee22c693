/* The OpenMP driver: searches every stored tour of a layout and writes the table. */
#ifndef KTOUR_PRECOMPUTE_H
#define KTOUR_PRECOMPUTE_H

#include "pipeline/job.h"
#include "table/reader.h"

typedef struct {
    int threads;        /* 0 for OpenMP's choice */
    Progress *progress; /* or NULL */

    /* Results */
    int searchers; /* threads that searched */
    uint64_t size;
} Precompute;

/* The bytes do not depend on the threads, and memory does not grow with the table. */
bool precompute(Precompute *job, const Layout *layout, FILE *file, Failure *failure);

/* A table that is never a file, for layouts small enough to become C source. */
typedef struct {
    char *bytes;
    Table table;
} MemoryTable;

/* After success, call memory_table_close(). */
bool precompute_in_memory(Precompute *job, const Layout *layout, MemoryTable *memory,
                          Failure *failure);
void memory_table_close(MemoryTable *memory);

#endif
