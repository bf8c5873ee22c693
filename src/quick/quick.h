/* The search's quick rungs: the Warnsdorff descent and its repairs. They cannot say "none". */
#ifndef KTOUR_QUICK_H
#define KTOUR_QUICK_H

#include "board/request.h"
#include "quick/walk.h"

/* A request that has passed its obstacles, on its way up the rungs. */
typedef struct {
    const Request *asked;
    Request request; /* the same, with any end that a dead end forces */
    Square *tour;    /* room for it */
    bool solved;
} Task;

/* Working memory for one board, one seed and one thread. */
typedef struct Quick Quick;

/* Null if memory runs out. */
Quick *quick_new(Board board, uint32_t seed);
void quick_free(Quick *quick);

/* Tries up to MAX_WALKS tasks at once. Fails only if memory runs out. */
bool quick_search(Quick *quick, Task *tasks, uint32_t count);

#endif
