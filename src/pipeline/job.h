/* What the parallel jobs share. Without OpenMP there is one thread, and the results are the same.
 */
#ifndef KTOUR_JOB_H
#define KTOUR_JOB_H

#include <stdint.h>
#ifdef _OPENMP
#include <omp.h>
#endif

enum { MAX_THREADS = 1024 };

/* Told how far a job has come, by one thread at a time. */
typedef void Progress(uint64_t done, uint64_t total);

/* How many threads to use: `wanted` or, if that is 0, OpenMP's choice, but no idle ones. */
static inline int team_size(int wanted, uint32_t pieces_of_work)
{
#ifdef _OPENMP
    int threads = wanted ? wanted : omp_get_max_threads();
    threads = threads < MAX_THREADS ? threads : MAX_THREADS;
    return (uint32_t)threads < pieces_of_work ? threads : (int)pieces_of_work;
#else
    (void)wanted;
    (void)pieces_of_work;
    return 1;
#endif
}

static inline int thread_number(void)
{
#ifdef _OPENMP
    return omp_get_thread_num();
#else
    return 0;
#endif
}

#endif
