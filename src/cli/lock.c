#include "cli/lock.h"

#include "cli/report.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static bool wait_for(const Lock *lock)
{
    struct flock whole_file = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    if (fcntl(lock->descriptor, F_SETLK, &whole_file) == 0)
        return true;
    if (errno != EACCES && errno != EAGAIN)
        return false;
    report(lock->path, "waiting for another ktour that writes to this folder");
    return fcntl(lock->descriptor, F_SETLKW, &whole_file) == 0;
}

/* The run before has removed the file if it no longer has its name. */
static bool is_still_there(const Lock *lock)
{
    struct stat held, named;
    return fstat(lock->descriptor, &held) == 0 && lstat(lock->path, &named) == 0 &&
           held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

void lock_folder(Lock *lock, const char *folder)
{
    lock->descriptor = -1;
    if (snprintf(lock->path, sizeof lock->path, "%s/.ktour-lock", folder) >= PATH_MAX)
        return;
    for (;;) {
        mode_t mask = umask(0); /* other users' runs must open it too, and it stays empty */
        lock->descriptor = open(lock->path, O_RDWR | O_CREAT | O_NOFOLLOW, 0666);
        umask(mask);
        if (lock->descriptor < 0 || !wait_for(lock) || is_still_there(lock))
            return;
        close(lock->descriptor);
    }
}

void unlock_folder(const Lock *lock)
{
    if (lock->descriptor >= 0) {
        unlink(lock->path);
        close(lock->descriptor);
    }
}
