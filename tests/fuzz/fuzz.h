/* libFuzzer's entry point. A target aborts where ktour breaks a promise. */
#ifndef KTOUR_FUZZ_H
#define KTOUR_FUZZ_H

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
