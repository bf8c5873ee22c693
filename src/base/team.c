#include "base/team.h"

#include "base/numbers.h"

#include <stdatomic.h>
#include <stdlib.h>

/* Threads meet after this many pieces each. That bounds the results that wait for a slow thread's,
 * without holding the fast ones to its pace as an "ordered" loop would. */
enum { WAVE = 128 };

#ifdef _OPENMP
#include <omp.h>

static uint32_t threads_for(const Team *team)
{
    /* A huge OMP_NUM_THREADS comes back wrapped round, to 0 or below. */
    uint32_t threads = team->threads ? team->threads : (uint32_t)omp_get_max_threads();
    return threads == 0 ? MAX_THREADS : lesser(threads, MAX_THREADS);
}
#else
static uint32_t threads_for([[maybe_unused]] const Team *team)
{
    return 1;
}
#endif

#if defined(_OPENMP) && defined(__linux__)
#include <sched.h>

static int present_core(void)
{
    return sched_getcpu();
}

/* In a virtual machine Linux starts a thread on its parent's core, and moves it milliseconds later:
 * after a small job is over. So the parent lets it run, and it moves itself. It is not pinned. */
static void leave_core(int parents_core)
{
    cpu_set_t allowed, others;
    if (omp_get_num_threads() == 1)
        return;
    if (omp_get_thread_num() == 0) {
        sched_yield();
    } else if (parents_core >= 0 && sched_getcpu() == parents_core &&
               sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        others = allowed;
        CPU_CLR((size_t)parents_core, &others);
        sched_setaffinity(0, sizeof others, &others);
        sched_setaffinity(0, sizeof allowed, &allowed);
    }
}
#else
static int present_core(void)
{
    return 0;
}

static void leave_core([[maybe_unused]] int parents_core)
{
}
#endif

typedef struct {
    Team *team;
    Work work;
    atomic_uint first_failed; /* or the number of pieces */
    uint32_t done;
    Failure *failure;
} Run;

static void do_piece(Run *run, void **worker, uint32_t piece)
{
    if (piece > run->first_failed)
        return;
    Work work = run->work;
    if (!*worker && work.new_worker)
        *worker = work.new_worker(work.job);
    Failure failure;
    bool worked = (*worker || !work.new_worker || no_memory(&failure)) &&
                  work.work(work.job, *worker, piece, &failure);
#pragma omp critical(run)
    {
        uint64_t done = work.part.before + work.part.size * ++run->done / work.pieces;
        worked = worked && may_go_on(run->team->monitor, done, work.part.whole, &failure);
        if (!worked && piece < run->first_failed) {
            run->first_failed = piece;
            *run->failure = failure;
        }
    }
}

bool share_work(Team *team, Work work, Failure *failure)
{
    if (work.part.whole == 0)
        work.part = (Part){0, work.pieces, work.pieces};
    Run run = {team, work, work.pieces, .failure = failure};
    uint32_t threads = lesser(threads_for(team), work.pieces), workers = 0;
    int core = present_core();
#pragma omp parallel num_threads((int)greater(threads, 1)) reduction(+ : workers)
    {
        leave_core(core);
        void *worker = nullptr;
        /* The first are dealt out, or one thread would finish 8x8 before the next woke up. */
#pragma omp for schedule(static, 1) nowait
        for (uint32_t piece = 0; piece < threads; piece++)
            do_piece(&run, &worker, piece);
        for (uint32_t first = threads; first < work.pieces; first += WAVE * threads) {
            uint32_t end = lesser(work.pieces, first + WAVE * threads);
#pragma omp for schedule(dynamic) nowait
            for (uint32_t piece = first; piece < end; piece++)
                do_piece(&run, &worker, piece);
            if (end < work.pieces) {
#pragma omp barrier
            }
        }
        if (worker) {
            work.free_worker(worker);
            workers++;
        }
    }
    team->workers = greater(team->workers, workers);
    return run.first_failed == work.pieces;
}
