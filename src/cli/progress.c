#include "cli/progress.h"

#include <math.h>
#include <stdatomic.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { BAR_WIDTH = 30, LINE_WIDTH = 70 };

static bool wanted, visible;
static double began, next_draw, last_advance;
static atomic_flag busy = ATOMIC_FLAG_INIT; /* a thread that finds it set draws nothing */

static double seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void progress_begin(void)
{
    wanted = isatty(STDERR_FILENO);
    began = last_advance = seconds();
    next_draw = began + 0.5;
}

static void draw(double share, const char *remark)
{
    int filled = (int)(fmin(share, 1) * (double)BAR_WIDTH);
    fprintf(stderr, "\r[%.*s%*s] %3.0f%%%-*s", filled, "##############################",
            BAR_WIDTH - filled, "", floor(100 * share), LINE_WIDTH - BAR_WIDTH - 7, remark);
    visible = true;
    next_draw = seconds() + 0.1;
}

bool progress_show([[maybe_unused]] void *context, uint64_t done, uint64_t total)
{
    if (!wanted || done == 0 || atomic_flag_test_and_set(&busy))
        return true;
    last_advance = seconds();
    double spent = last_advance - began, share = (double)done / (double)total;
    if (last_advance >= next_draw && spent / share >= 1) { /* or it would only flash by */
        char remark[32];
        snprintf(remark, sizeof remark, ", %.0f s left", ceil(spent / share - spent));
        draw(share, remark);
    }
    atomic_flag_clear(&busy);
    return true;
}

bool progress_show_search([[maybe_unused]] void *context, uint64_t done, uint64_t total)
{
    if (!wanted || atomic_flag_test_and_set(&busy))
        return true;
    if (seconds() >= fmax(next_draw, last_advance + 0.5))
        draw((double)done / (double)total, " of the work that a search may do");
    atomic_flag_clear(&busy);
    return true;
}

void progress_clear(void)
{
    if (visible)
        fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
    visible = false;
}
