/* Joins a program of src/judge/ and its data into one C file. */
#ifndef KTOUR_JUDGE_H
#define KTOUR_JUDGE_H

#include "table/reader.h"

/* The files of src/judge/, line by line up to a null, as scripts/embed.sh writes them. */
extern const char *const judge_io[];
extern const char *const judge_sicily[];
extern const char *const judge_cses1689[];
extern const char *const judge_uva10255[];

/* Writes `program`, with io.h spliced in, up to its #include of generated data, and returns the
 * lines after that. The caller writes the data, and then those lines with judge_write_rest(). */
const char *const *judge_write_opening(FILE *file, const char *purpose, const char *const *program);
void judge_write_rest(FILE *file, const char *const *lines);

/* A whole program whose data is the header of a table. */
bool judge_write(FILE *file, const char *purpose, const char *const *program, const Table *table,
                 Failure *failure);

#endif
