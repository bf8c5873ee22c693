#include "cli/cleanup.h"

#include <assert.h>
#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_TEMPORARIES = 2 };

static const int fatal_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU, SIGABRT};
enum { FATAL_SIGNALS = sizeof fatal_signals / sizeof *fatal_signals };

static char names[MAX_TEMPORARIES][PATH_MAX];
static atomic_int created, status_of_trouble;
static bool planned;

/* Those that were renamed are gone already. */
static void remove_temporaries(void)
{
    for (int i = 0; i < created; i++)
        unlink(names[i]);
}

static void on_signal(int number)
{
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

/* A signal that the caller ignores, as nohup does, stays ignored. */
static void handle_fatal_signals(void (*handler)(int))
{
    for (int i = 0; i < FATAL_SIGNALS; i++) {
        struct sigaction old, fresh = {.sa_handler = handler};
        if (sigaction(fatal_signals[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
            sigaction(fatal_signals[i], &fresh, NULL);
    }
}

void cleanup_install(int trouble)
{
    status_of_trouble = trouble;
    atexit(at_exit);
    handle_fatal_signals(on_signal);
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
    handle_fatal_signals(SIG_IGN);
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
    sigset_t all, old;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &old); /* until the file is on the list */
    int descriptor = mkstemp(fresh);
    created += descriptor >= 0;
    pthread_sigmask(SIG_SETMASK, &old, NULL);
    *name = fresh;
    return descriptor;
}
