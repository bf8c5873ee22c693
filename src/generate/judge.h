/* Joins a program of src/judge/ and its data into one C file. */
#ifndef KTOUR_JUDGE_H
#define KTOUR_JUDGE_H

#include "generate/header.h"

/* The texts of the programs in src/judge/. */
extern const char judge_sicily[], judge_cses1689[], judge_uva10255[];

/* Writes `program`, with io.h spliced in, up to its #include of generated data, and returns the
 * text after that. The caller writes the data, and then that text. */
const char *judge_write_opening(FILE *file, const char *purpose, const char *program);

/* A whole program whose data is the header of a table. */
bool judge_write(FILE *file, const char *purpose, const char *program, const Table *table,
                 Failure *failure);

#endif
