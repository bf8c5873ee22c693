#include "read/names.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static void skip_spaces(const char **text)
{
    while (isspace((unsigned char)**text))
        ++*text;
}

/* Each of these moves `text` on if what it looks for is there. */
static bool take(const char **text, const char *wanted)
{
    skip_spaces(text);
    if (strncmp(*text, wanted, strlen(wanted)) != 0)
        return false;
    *text += strlen(wanted);
    return true;
}

/* A number too large for int64_t becomes its maximum, which is just as far out of range. */
static bool take_number(const char **text, int64_t *number)
{
    skip_spaces(text);
    if (!isdigit((unsigned char)**text))
        return false;
    char *end = NULL;
    *number = strtoll(*text, &end, 10);
    *text = end;
    return true;
}

static bool at_end(const char *text)
{
    skip_spaces(&text);
    return *text == '\0';
}

bool parse_board(const char *text, Board *board, Failure *failure)
{
    const char *rest = text;
    int64_t rows = 0;
    bool readable = take_number(&rest, &rows);
    int64_t cols = rows;
    if (take(&rest, "x") || take(&rest, "X") || take(&rest, "*") || take(&rest, "\xC3\x97"))
        readable = readable && take_number(&rest, &cols);
    if (!readable || !at_end(rest))
        return FAIL(failure, FAILED_MALFORMED,
                    "'%.40s' is not a board; write ROWSxCOLS, such as 5x6, or 8 for 8x8", text);
    if (rows < 1 || cols < 1 || rows > MAX_SIDE || cols > MAX_SIDE)
        return FAIL(failure, FAILED_TROUBLE,
                    "board '%.40s' is past the limit: rows and columns are 1 to %d each", text,
                    MAX_SIDE);
    *board = (Board){(uint32_t)rows, (uint32_t)cols};
    return true;
}

bool require_chess_names(Board board, Failure *failure)
{
    return board.cols <= CHESS_FILES ||
           FAIL(failure, FAILED_TROUBLE,
                "chess names cover %d columns and %ux%u has more; use square numbers", CHESS_FILES,
                board.rows, board.cols);
}

Square chess_square(Board board, char letter, int64_t rank)
{
    return square_in(board, board.rows - rank + 1, tolower((unsigned char)letter) - 'a' + 1);
}

bool parse_square(const char *text, Board board, Square *square, Failure *failure)
{
    const char *rest = text;
    skip_spaces(&rest);
    const char *letter = isalpha((unsigned char)*rest) ? rest++ : NULL;
    int64_t first = 0, second = 0;
    bool readable = take_number(&rest, &first), pair = !letter && take(&rest, ",");
    if (!readable || (pair && !take_number(&rest, &second)) || !at_end(rest))
        return FAIL(failure, FAILED_MALFORMED,
                    "'%.40s' is not a square; write its number, ROW,COL or a chess name, such as "
                    "1, 1,1 or a1",
                    text);
    if (letter && !require_chess_names(board, failure))
        return false;
    *square = letter ? chess_square(board, *letter, first)
              : pair ? square_in(board, first, second)
                     : square_numbered(board, first);
    return *square != NO_SQUARE ||
           FAIL(failure, FAILED_TROUBLE,
                "'%.40s' is off the board: %ux%u has squares 1 to %u, in rows 1 to %u and columns "
                "1 to %u",
                text, board.rows, board.cols, board_squares(board), board.rows, board.cols);
}
