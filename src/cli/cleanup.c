#include "cli/cleanup.h"

#include <assert.h>
#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_TEMPORARIES = 3 }; /* two new files, and an old one set aside */

static char names[MAX_TEMPORARIES][PATH_MAX];
static atomic_int created, status_of_trouble;
static bool planned;
static atomic_bool ignoring;

/* Those that were renamed are gone already. */
static void remove_temporaries(void)
{
    for (int i = 0; i < created; i++)
        unlink(names[i]);
}

static bool is_fault(int number)
{
    return number == SIGSEGV || number == SIGBUS || number == SIGILL || number == SIGFPE;
}

static void on_signal(int number)
{
    if (ignoring && !is_fault(number)) /* a fault would only happen again */
        return;
    remove_temporaries();
    if (number == SIGABRT) /* LLVM's OpenMP aborts where GNU's exits */
        _exit(status_of_trouble);
    signal(number, SIG_DFL);
    raise(number);
}

static void at_exit(void)
{
    remove_temporaries();
    if (!planned)
        _exit(status_of_trouble);
}

static bool is_fatal(int number)
{
#ifdef SIGINFO
    if (number == SIGINFO || number == SIGIO) /* on the BSDs */
        return false;
#endif
    return number != SIGCHLD && number != SIGCONT && number != SIGTSTP && number != SIGTTIN &&
           number != SIGTTOU && number != SIGURG && number != SIGWINCH;
}

/* A signal that has other handling, as SIGHUP has under nohup, keeps it. */
static void catch_fatal_signals(void)
{
    for (int number = 1; number < NSIG; number++) {
        struct sigaction action;
        if (is_fatal(number) && sigaction(number, nullptr, &action) == 0 &&
            action.sa_handler == SIG_DFL)
            sigaction(number, &(struct sigaction){.sa_handler = on_signal, .sa_flags = SA_RESTART},
                      nullptr);
    }
}

void cleanup_install(int trouble)
{
    status_of_trouble = trouble;
    atexit(at_exit);
    sigaction(SIGABRT, &(struct sigaction){.sa_handler = on_signal}, nullptr);
    /* These become failed writes, and are reported as such. */
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGPIPE, SIG_IGN);
}

void cleanup_plan_exit(void)
{
    planned = true;
}

void cleanup_ignore_signals(void)
{
    ignoring = true;
}

int temporary_create(const char *path, const char **name)
{
    assert(created < MAX_TEMPORARIES);
    char *fresh = names[created];
    const char *slash = strrchr(path, '/');
    int folder_length = slash ? (int)(slash + 1 - path) : 0;
    if (snprintf(fresh, PATH_MAX, "%.*s.ktour-XXXXXX", folder_length, path) >= PATH_MAX) {
        errno = ENAMETOOLONG;
        return -1;
    }
    if (created == 0)
        catch_fatal_signals();
    sigset_t all, old;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &old); /* until the file is on the list */
    int descriptor = mkstemp(fresh);
    created += descriptor >= 0;
    pthread_sigmask(SIG_SETMASK, &old, nullptr);
    *name = fresh;
    return descriptor;
}
