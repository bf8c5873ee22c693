/* Runs a command, signals it once it has begun to fill a temporary file in this folder, and prints
 * what ended it. A shell cannot do this: its background jobs ignore SIGINT.
 * Usage: interrupt SIGNAL_NUMBER COMMAND... */
#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static bool is_writing(void)
{
    glob_t found;
    struct stat status;
    if (glob(".ktour-*", 0, nullptr, &found) != 0)
        return false;
    bool writing = stat(found.gl_pathv[0], &status) == 0 && status.st_size > 0;
    globfree(&found);
    return writing;
}

int main(int argc, char **argv)
{
    if (argc < 3)
        return 2;
    int number = (int)strtol(argv[1], nullptr, 10), status = 0;
    pid_t child = fork();
    if (child < 0)
        return 2;
    if (child == 0) {
        signal(number, SIG_DFL);
        execv(argv[2], argv + 2);
        _exit(127);
    }
    for (bool sent = false; waitpid(child, &status, WNOHANG) == 0;) {
        if (!sent && is_writing())
            sent = kill(child, number) == 0;
        nanosleep(&(struct timespec){0, 1000000}, nullptr);
    }
    if (WIFSIGNALED(status))
        printf("signal %d\n", WTERMSIG(status));
    else
        printf("status %d\n", WEXITSTATUS(status));
    return 0;
}
