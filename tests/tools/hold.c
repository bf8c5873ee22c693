/* Holds a POSIX lock on a file while a shell command runs, as another ktour would.
 * Usage: hold FILE COMMAND */
#include <fcntl.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    struct flock whole_file = {.l_type = F_WRLCK};
    int descriptor = argc == 3 ? open(argv[1], O_RDWR | O_CREAT | O_CLOEXEC, 0666) : -1;
    if (descriptor < 0 || fcntl(descriptor, F_SETLK, &whole_file) != 0)
        return 2;
    /* NOLINTNEXTLINE(cert-env33-c,bugprone-command-processor): running it is this tool's job */
    return system(argv[2]) != 0;
}
