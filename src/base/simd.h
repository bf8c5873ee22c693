/* Hot loops are written once and compiled twice: for any processor, and for the wider vectors that
 * an x86-64 may turn out to have. CPPFLAGS=-DKTOUR_NO_SIMD leaves the second out. */
#ifndef KTOUR_SIMD_H
#define KTOUR_SIMD_H

#include "base/compiler.h"

#if defined(__x86_64__) && !defined(KTOUR_NO_SIMD)
#define X86_SIMD
#define TARGET(extension) [[gnu::target(extension)]]
#define CPU_HAS(extension) __builtin_cpu_supports(extension)
#else
#define TARGET(extension)
#define CPU_HAS(extension) 0
#endif

#endif
