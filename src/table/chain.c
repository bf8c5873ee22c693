#include "table/chain.h"

#include "base/numbers.h"

Square chain_rotate(const Chain *chain, uint32_t skipped, const Square *stored)
{
    assert(skipped < chain->depth);
    uint32_t old_start = 0, pivot = chain->cuts[skipped], new_start = pivot - 1;
    for (uint32_t i = skipped + 1; i < chain->depth; i++) {
        old_start = mirrored(old_start, chain->cuts[i]);
        pivot = mirrored(pivot, chain->cuts[i]);
        new_start = mirrored(new_start, chain->cuts[i]);
    }
    return is_knight_move(stored[old_start], stored[pivot]) ? stored[new_start] : NO_SQUARE;
}

/* Each rotation splits one run of the stored tour in two, so there are at most depth + 1 runs. */
void chain_derive(const Chain *chain, const Square *stored, uint32_t length, Square *tour)
{
    for (uint32_t step = 0; step < length;) {
        uint32_t at = step, run = length - step;
        bool forwards = true;
        for (const uint32_t *cut = chain->cuts; cut < chain->cuts + chain->depth; cut++) {
            bool below = at < *cut;
            if (below == forwards) /* the run heads for the cut, and ends there */
                run = lesser(run, forwards ? *cut - at : at - *cut + 1);
            forwards ^= below;
            at = mirrored(at, *cut);
        }
        for (uint32_t i = 0; i < run; i++)
            tour[step + i] = stored[forwards ? at + i : at - i];
        step += run;
    }
}
