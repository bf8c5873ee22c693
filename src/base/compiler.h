/* What the code asks of its compiler: C23 with GNU's attributes and built-in functions. */
#ifndef KTOUR_COMPILER_H
#define KTOUR_COMPILER_H

#if !defined(__clang__) && __GNUC__ < 16
#error "ktour needs GCC 16 or later, or else a clang with C23"
#endif

/* For a body that each caller must get its own copy of. */
#define INLINE inline __attribute__((always_inline))

#endif
