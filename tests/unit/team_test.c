#include "test.h"

#include "base/xalloc.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { PIECES = 1000 }; /* several waves, on any number of threads here */

typedef struct {
    atomic_int done[PIECES];
    uint32_t first_bad;
} Job;

static void *new_worker([[maybe_unused]] void *job)
{
    return allocate(1, 1);
}

static bool work(void *shared, void *worker, uint32_t piece, Failure *failure)
{
    Job *job = shared;
    job->done[piece] += worker != nullptr;
    return piece < job->first_bad || FAIL(failure, FAILED_WRONG, "%u", piece);
}

static void each_piece_is_done_once_up_to_the_first_failure(void)
{
    for (uint32_t threads = 1; threads <= 3; threads++)
        for (uint32_t first_bad = 0; first_bad <= PIECES; first_bad += 125) {
            Job job = {.first_bad = first_bad};
            Failure failure = {.text = "1000"};
            Work all = {&job, PIECES, new_worker, work, .free_worker = free};
            EXPECT(share_work(&(Team){.threads = threads}, all, &failure) == (first_bad == PIECES));
            EXPECT(strtoul(failure.text, nullptr, 10) == first_bad);
            for (uint32_t piece = 0; piece < first_bad; piece++)
                EXPECT(job.done[piece] == 1);
        }
}

void team_tests(void)
{
    RUN(each_piece_is_done_once_up_to_the_first_failure);
}
