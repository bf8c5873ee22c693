#include "test.h"

#include "cli/progress.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* What arrives at `from` when a long job shows its progress on `to`. */
static const char *shown_on(int to, int from, bool (*show)(void *, uint64_t, uint64_t))
{
    static char text[256];
    int saved = dup(STDERR_FILENO);
    dup2(to, STDERR_FILENO);
    progress_begin();
    nanosleep(&(struct timespec){0, 550000000}, nullptr);
    show(nullptr, 1, 10);
    progress_clear();
    dup2(saved, STDERR_FILENO);
    close(saved);

    EXPECT(write(to, "$", 1) == 1);
    memset(text, 0, sizeof text);
    for (size_t length = 0; !strchr(text, '$') && length < sizeof text - 1; length++)
        EXPECT(read(from, text + length, 1) == 1);
    close(to);
    close(from);
    return text;
}

static void a_terminal_gets_a_bar_with_the_time_left(void)
{
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    if (!EXPECT(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0))
        return;
    const char *text =
        shown_on(open(ptsname(terminal), O_RDWR | O_NOCTTY), terminal, progress_show);
    EXPECT(strstr(text, "\r[###   ") && strstr(text, " 10%, ") && strstr(text, " s left"));
    EXPECT(strstr(text, "   \r$") != nullptr);
}

static void a_stalled_search_shows_its_share_of_the_work(void)
{
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    if (EXPECT(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0))
        EXPECT(strstr(shown_on(open(ptsname(terminal), O_RDWR | O_NOCTTY), terminal,
                               progress_show_search),
                      " 10% of the work") != nullptr);
}

static void a_pipe_gets_nothing(void)
{
    int ends[2];
    if (EXPECT(pipe(ends) == 0))
        EXPECT(strcmp(shown_on(ends[1], ends[0], progress_show), "$") == 0);
}

void progress_tests(void)
{
    RUN(a_terminal_gets_a_bar_with_the_time_left);
    RUN(a_stalled_search_shows_its_share_of_the_work);
    RUN(a_pipe_gets_nothing);
}
