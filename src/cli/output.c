#include "cli/output.h"

#include "cli/cleanup.h"
#include "cli/lock.h"
#include "cli/report.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool failed(const Output *output)
{
    report_errno(output->name);
    return false;
}

static bool is_open_as(const struct stat *status, FILE *file)
{
    struct stat other;
    return file && fstat(fileno(file), &other) == 0 && status->st_dev == other.st_dev &&
           status->st_ino == other.st_ino;
}

static bool join_path(char path[PATH_MAX], const char *folder, const char *name)
{
    errno = ENAMETOOLONG;
    return snprintf(path, PATH_MAX, "%s%s%s", folder, *folder ? "/" : "", name) < PATH_MAX;
}

/* Like realpath(), but the file that the links lead to need not exist yet. */
static bool resolve(const char *path, char target[PATH_MAX])
{
    char next[PATH_MAX], folder[PATH_MAX], link[PATH_MAX];
    if (!join_path(next, "", path))
        return false;
    for (;;) { /* stat() has ruled out a loop */
        const char *slash = strrchr(next, '/'), *name = slash ? slash + 1 : next;
        if (!*name) {
            errno = ENOENT;
            return false;
        }
        if (!realpath(dirname(memcpy(link, next, PATH_MAX)), folder) ||
            !join_path(target, folder, name))
            return false;
        ssize_t length = readlink(target, link, PATH_MAX - 1);
        if (length < 0)
            return true;
        link[length] = '\0';
        if (!join_path(next, *link == '/' ? "" : folder, link))
            return false;
    }
}

static mode_t new_file_mode(void)
{
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* `old` is the file to replace, or null. */
static bool open_beside(Output *output, const char *path, const struct stat *old)
{
    if (!resolve(path, output->target) || (old && access(path, W_OK) != 0))
        return false;
    int descriptor = temporary_create(output->target, &output->temporary);
    /* Only root may keep another's ownership; others keep the group, if it is one of theirs. */
    bool owned = descriptor >= 0 && (!old || fchown(descriptor, old->st_uid, old->st_gid) == 0 ||
                                     fchown(descriptor, (uid_t)-1, old->st_gid) == 0 ||
                                     errno == EPERM || errno == EINVAL || errno == ENOTSUP);
    if (!owned || fchmod(descriptor, old ? old->st_mode & 0777 : new_file_mode()) != 0)
        return false;
    output->file = fdopen(descriptor, "wb");
    return output->file != nullptr;
}

bool output_open(Output *output, const char *path, FILE *input)
{
    bool standard = strcmp(path, "-") == 0;
    *output = (Output){.name = standard ? "standard output" : path};
    struct stat old;
    bool exists = (standard ? fstat(STDOUT_FILENO, &old) : stat(path, &old)) == 0;
    if (!exists && errno != ENOENT)
        return failed(output);
    if (exists && is_open_as(&old, input)) {
        report(output->name, "this is also the input; choose another output");
        return false;
    }
    /* Renaming over what /dev/stdout leads to would lose what ">>" meant to keep. */
    if (exists && is_open_as(&old, stdout))
        output->file = stdout;
    else if (exists && !S_ISREG(old.st_mode))
        output->file = fopen(path, "wb");
    else if (!open_beside(output, path, exists ? &old : nullptr))
        return failed(output);
    return output->file || failed(output);
}

bool outputs_collide(const Output *one, const Output *other)
{
    return one->file == other->file || (one->temporary && strcmp(one->target, other->target) == 0);
}

static bool finish(const Output *output)
{
    FILE *file = output->file;
    return (fflush(file) == 0 && !ferror(file) &&
            (!output->temporary || fsync(fileno(file)) == 0) &&
            (file == stdout || fclose(file) == 0)) ||
           failed(output);
}

static bool put_in_place(const Output *output)
{
    return !output->temporary || rename(output->temporary, output->target) == 0 || failed(output);
}

static const char *folder_of(const Output *output, char room[PATH_MAX])
{
    return dirname(memcpy(room, output->target, PATH_MAX));
}

/* A rename outlasts a power cut only once its folder is on disk. Some folders cannot be read or
 * synced, and the file is in place by now, so only a fault of the disk is a failure. */
static bool sync_folder(const Output *output)
{
    char room[PATH_MAX];
    int folder = output->temporary ? open(folder_of(output, room), O_RDONLY) : -1;
    if (folder < 0)
        return true;
    bool synced = fsync(folder) == 0 || errno != EIO || failed(output);
    close(folder);
    return synced;
}

/* The old `second` is set aside, which fails if it cannot be replaced, and comes back if `first`
 * cannot. `first` is never missing, so it should be the one that the other can be made from. */
static bool put_both_in_place(const Output *first, const Output *second)
{
    const char *aside = nullptr;
    int descriptor = temporary_create(second->target, &aside);
    if (descriptor < 0 || close(descriptor) != 0)
        return failed(second);
    bool existed = rename(second->target, aside) == 0;
    if (!existed && errno != ENOENT)
        return failed(second);
    if (put_in_place(second) && put_in_place(first))
        return true;
    if (!existed)
        unlink(second->target);
    else if (rename(aside, second->target) != 0)
        failed(second);
    return false;
}

bool outputs_commit(Output *outputs, int count)
{
    assert(count == 1 || count == 2);
    for (int i = 0; i < count; i++)
        if (!finish(&outputs[i]))
            return false;
    bool both = count == 2 && outputs[0].temporary && outputs[1].temporary;
    char room[PATH_MAX];
    Lock lock = {.descriptor = -1};
    if (both)
        lock_folder(&lock, folder_of(&outputs[0], room));
    cleanup_ignore_signals();
    bool placed = both ? put_both_in_place(&outputs[0], &outputs[1])
                       : put_in_place(&outputs[0]) && (count == 1 || put_in_place(&outputs[1]));
    unlock_folder(&lock);
    return placed && sync_folder(&outputs[0]) && (count == 1 || sync_folder(&outputs[1]));
}
