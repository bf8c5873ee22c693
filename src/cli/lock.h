/* Lets runs that replace the same pair of files take turns. */
#ifndef KTOUR_LOCK_H
#define KTOUR_LOCK_H

#include <limits.h>

typedef struct {
    int descriptor; /* -1 if nothing is locked */
    char path[PATH_MAX];
} Lock;

/* Locks a file of ktour's own in `folder`, and says so if it has to wait. Locking the folder itself
 * would wait for ever under "flock FOLDER ktour". Where locks do not work, as on some network file
 * systems, it goes on without one. */
void lock_folder(Lock *lock, const char *folder);
void unlock_folder(const Lock *lock);

#endif
