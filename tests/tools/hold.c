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
    return system(argv[2]) != 0; /* NOLINT(cert-env33-c): running it is this tool's job */
}
