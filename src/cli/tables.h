/* What the commands that read a table share. */
#ifndef KTOUR_TABLES_H
#define KTOUR_TABLES_H

#include "cli/command.h"
#include "table/reader.h"

/* After success, call table_close(). */
bool open_table(const char *path, Table *table, Failure *failure);

/* Prints "8x8, full, 64 tours, 0 starts without a tour, 700 bytes". */
void describe_table(FILE *file, const Layout *layout, uint64_t size);

typedef bool Generate(FILE *file, const Table *table, const Arguments *arguments, Failure *failure);

/* Verifies the table of the first operand, and writes C source from it to the -o file. Returns
 * the exit status. */
int generate_from_table(const Arguments *arguments, Generate *generate);

#endif
