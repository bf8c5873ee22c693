/* The start and the opening moves of "ktour solve". */
#ifndef KTOUR_OPENING_H
#define KTOUR_OPENING_H

#include "board/request.h"
#include "cli/command.h"

/* Puts them into the request, from the operands after BOARD or, for "-", from standard input.
 * Fails unless they are a legal path. Free `*path`, which the request points into, in any case. */
bool parse_opening(const Arguments *arguments, Request *request, Square **path, Failure *failure);

#endif
