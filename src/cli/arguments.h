/* Turns a command line into Arguments. */
#ifndef KTOUR_ARGUMENTS_H
#define KTOUR_ARGUMENTS_H

#include "base/failure.h"
#include "cli/command.h"

/* argv[0] is the command's name. Call arguments_free() whatever the result. */
bool parse_arguments(const Command *command, int argc, char **argv, Arguments *arguments,
                     Failure *failure);
void arguments_free(Arguments *arguments);

/* Without its dashes. */
const char *option_name(Option option);

#endif
