/* What the commands that read a table share. */
#ifndef KTOUR_TABLES_H
#define KTOUR_TABLES_H

#include "cli/command.h"
#include "generate/header.h"

/* After success, call table_close(). */
bool open_table(const char *path, Table *table, Failure *failure);

/* Prints "8x8, full, 64 tours, 0 starts without a tour, 700 bytes", with any holes and demands. */
void describe_table(FILE *file, const Table *table);

typedef bool Generate(FILE *file, const Table *table, Style style, Failure *failure);

/* Verifies the table of the first operand, and writes source code from it to the -o file. Returns
 * the exit status. */
int generate_from_table(const Arguments *arguments, Generate *generate);

#endif
