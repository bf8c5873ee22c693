/* Turns the options that several commands share into their values. */
#ifndef KTOUR_SETTINGS_H
#define KTOUR_SETTINGS_H

#include "base/team.h"
#include "board/request.h"
#include "cli/command.h"
#include "generate/header.h"
#include "print/formats.h"

/* A whole number from 1 to `most`. Leaves `*number` as it is if the option is not given. */
bool parse_number(const Arguments *arguments, Option option, uint64_t most, uint64_t *number,
                  Failure *failure);

/* A file, or standard input for "-", which may be asked for only once. Close it. */
FILE *open_input(const char *path, Failure *failure);
const char *input_name(const char *path);

/* A size or the path of a drawing, with --squares and --holes. Call board_free() in any case. */
bool parse_board(const Arguments *arguments, const char *text, Board *board, Failure *failure);

/* Also fails if the request, unless that is null, is past the search's limit. */
bool parse_team(const Arguments *arguments, const Request *request, Team *team, Failure *failure);

bool parse_look(const Arguments *arguments, Board board, Look *look, Failure *failure);

/* Of the header that --header names or, if `implied`, that the command writes anyway. */
bool parse_style(const Arguments *arguments, bool implied, Style *style, Failure *failure);

/* Runs a command on the board of its first operand, or 8x8, and the demands of its options. The
 * start is NO_SQUARE. Returns the status. */
int run_on_request(const Arguments *arguments, int (*run)(const Arguments *, Request *));

#endif
