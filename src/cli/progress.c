#include "cli/progress.h"

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { BAR_WIDTH = 30, LINE_WIDTH = 60 };

static bool wanted, visible;
static double began, next_draw;

static double seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void progress_begin(void)
{
    wanted = isatty(STDERR_FILENO);
    began = seconds();
    next_draw = began + 0.5;
}

void progress_show(uint64_t done, uint64_t total)
{
    if (!wanted || done == 0 || seconds() < next_draw)
        return;
    double spent = seconds() - began, share = (double)done / (double)total;
    next_draw = began + spent + 0.1;
    if (spent / share < 1) /* it would only flash by */
        return;
    int filled = (int)(share * (double)BAR_WIDTH);
    fprintf(stderr, "\r[%.*s%*s] %3.0f%%, %.0f s left   ", filled, "##############################",
            BAR_WIDTH - filled, "", floor(100 * share), ceil(spent / share - spent));
    visible = true;
}

void progress_clear(void)
{
    if (visible)
        fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
    visible = false;
}
