#include "pipeline/verify.h"

#include "table/probe.h"

static bool verify_block(const Table *table, Probe *probe, uint32_t block, Failure *failure)
{
    const Square *starts = table->layout.starts + (size_t)block * table->blocking.per_block;
    for (uint32_t i = 0; i < tours_in_block(table->blocking, block); i++)
        if (!probe_tour(probe, starts[i], failure))
            return false;
    return true;
}

bool verify_table(const Table *table, Progress *progress, Failure *failure)
{
    uint32_t blocks = block_count(table->blocking), first_bad = blocks, done = 0;
#pragma omp parallel num_threads(team_size(0, blocks))
    {
        Probe *probe = probe_new(table);
        uint32_t known_bad = blocks; /* this thread's latest sight of first_bad */
#pragma omp for schedule(dynamic)
        for (uint32_t block = 0; block < blocks; block++) {
            if (block > known_bad)
                continue;
            Failure found;
            bool sound = verify_block(table, probe, block, &found);
#pragma omp critical
            {
                if (!sound && block < first_bad) {
                    first_bad = block;
                    *failure = found;
                }
                known_bad = first_bad;
                if (progress)
                    progress(++done, blocks);
            }
        }
        probe_free(probe);
    }
    return first_bad == blocks;
}
