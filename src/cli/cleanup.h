/* Temporary files that vanish however the program ends, short of SIGKILL. */
#ifndef KTOUR_CLEANUP_H
#define KTOUR_CLEANUP_H

/* Call once. From then on an exit() that main() did not plan, such as OpenMP's when it
 * cannot start a thread, gets the status `trouble`. */
void cleanup_install(int trouble);
void cleanup_plan_exit(void);

/* mkstemp() in the folder of `path`, for at most three files. Returns the descriptor, or -1. */
int temporary_create(const char *path, const char **name);

/* Call before the first rename: once outputs are being replaced, finishing is the safe way out. */
void cleanup_ignore_signals(void);

#endif
