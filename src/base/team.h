/* The one way in which jobs share work among threads. Without OpenMP there is one thread, and the
 * results are the same. */
#ifndef KTOUR_TEAM_H
#define KTOUR_TEAM_H

#include "base/monitor.h"

#include <stdint.h>

enum { MAX_THREADS = 1024 };

typedef struct {
    uint32_t threads;       /* 0 for OpenMP's choice */
    uint64_t most_steps;    /* for each search */
    Monitor monitor;        /* of each job, told by one thread at a time */
    Monitor search_monitor; /* of the steps of each long search, told by any thread */
    uint32_t workers;       /* afterwards: the most threads that had work in any job */
} Team;

/* For progress, a job may be one part of a larger whole. All zeros say that it is the whole. */
typedef struct {
    uint64_t before, size, whole;
} Part;

/* A job in numbered pieces. Each thread makes a worker of its own before its first piece.
 * new_worker() returns null if memory runs out.
 * A job that needs no workers leaves new_worker and free_worker null. */
typedef struct {
    void *job;
    uint32_t pieces;
    void *(*new_worker)(void *job);
    bool (*work)(void *job, void *worker, uint32_t piece, Failure *failure);
    void (*free_worker)(void *worker);
    Part part;
} Work;

/* Does the pieces roughly in order. Fails as the lowest failing piece does, whatever the threads,
 * and skips those after it. */
bool share_work(Team *team, Work work, Failure *failure);

#endif
