/* Sets how OpenMP's threads wait, before the program begins. */
#include <stdlib.h>

/* By default a thread that waits spins, and keeps the one it waits for off its core: that makes
 * small jobs five times slower. GNU's runtime reads this in a constructor of its own, so the
 * Makefile links it statically, which lets this one run first. A user's setting stays. */
#ifdef __ELF__
#define RUNS_FIRST [[gnu::constructor(101)]]
#else /* other formats have no priorities */
#define RUNS_FIRST [[gnu::constructor]]
#endif

RUNS_FIRST static void prefer_sleeping(void)
{
    setenv("OMP_WAIT_POLICY", "passive", 0);
}
