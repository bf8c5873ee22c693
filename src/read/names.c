#include "read/names.h"

#include "base/numbers.h"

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
    char *end = nullptr;
    *number = strtoll(*text, &end, 10);
    *text = end;
    return true;
}

static bool at_end(const char *text)
{
    skip_spaces(&text);
    return *text == '\0';
}

static bool take_size(const char *text, int64_t *rows, int64_t *cols)
{
    bool readable = take_number(&text, rows);
    *cols = *rows;
    if (take(&text, "x") || take(&text, "X") || take(&text, "*") || take(&text, "\xC3\x97"))
        readable = readable && take_number(&text, cols);
    return readable && at_end(text);
}

bool is_board_size(const char *text)
{
    int64_t rows = 0, cols = 0;
    return take_size(text, &rows, &cols);
}

bool parse_board_size(const char *text, Board *board, Failure *failure)
{
    int64_t rows = 0, cols = 0;
    if (!take_size(text, &rows, &cols))
        return FAIL(failure, FAILED_MALFORMED,
                    "'%.200s' is not a board; write ROWSxCOLS, such as 5x6, 8 for 8x8, or the path "
                    "of a drawing that exists",
                    text);
    if (rows < 1 || cols < 1 || rows > MAX_SIDE || cols > MAX_SIDE)
        return FAIL(failure, FAILED_TROUBLE,
                    "board '%.40s' is past the limit: rows and columns are 1 to %d each", text,
                    MAX_SIDE);
    *board = rectangle((uint32_t)rows, (uint32_t)cols);
    return true;
}

static bool not_a_square(const char *text, Failure *failure)
{
    return FAIL(failure, FAILED_MALFORMED,
                "'%.40s' is not a square; write its number, ROW,COL or a chess name, such as 1, "
                "1,1 or a1",
                text);
}

/* Reads a square or a hole. */
static bool take_square(const char **rest, bool in_list, Board board, Square *square,
                        Failure *failure)
{
    skip_spaces(rest);
    const char *text = *rest, *letter = isalpha((unsigned char)**rest) ? (*rest)++ : nullptr;
    int64_t first = 0, second = 0;
    bool readable = take_number(rest, &first), pair = !letter && take(rest, ",");
    /* In "1,2,3" the pair could be either, and "17, 20" could be two squares. */
    if (pair && in_list && **rest == ' ')
        readable = false;
    if (!readable || (pair && (!take_number(rest, &second) ||
                               (**rest == ',' && isdigit((unsigned char)(*rest)[1])))))
        return not_a_square(text, failure);
    size_t length = (size_t)(*rest - text);
    while (isspace((unsigned char)text[length - 1]))
        length--;
    if (letter && !has_chess_names(board, failure))
        return false;
    if (letter)
        *square = chess_square(board, *letter, first);
    else
        *square = pair ? square_in(board, first, second) : square_numbered(board, first);
    return *square != NO_SQUARE ||
           FAIL(failure, FAILED_TROUBLE,
                "'%.*s' is off the board: %ux%u has squares 1 to %u, in rows 1 to %u and columns "
                "1 to %u",
                (int)lesser(40, (uint32_t)length), text, board.rows, board.cols, board_area(board),
                board.rows, board.cols);
}

bool parse_square(const char *text, Board board, Square *square, Failure *failure)
{
    const char *rest = text;
    if (!take_square(&rest, false, board, square, failure))
        return false;
    return (at_end(rest) || not_a_square(text, failure)) &&
           (on_board(board, *square) || FAIL(failure, FAILED_TROUBLE, "'%.40s' is a hole", text));
}

static void take_separator(const char **text)
{
    if (!take(text, ";"))
        take(text, ",");
}

bool parse_holes(const char *text, Board *board, Failure *failure)
{
    while (!at_end(text)) {
        Square hole = NO_SQUARE;
        if (!take_square(&text, true, *board, &hole, failure) ||
            !board_take_out(board, hole, failure))
            return false;
        take_separator(&text);
    }
    return has_a_square(*board, failure);
}

bool parse_squares(const char *text, Board board, Square *squares, uint32_t *count,
                   Failure *failure)
{
    for (*count = 0; !at_end(text); ++*count) {
        if (*count == board.length)
            return FAIL(failure, FAILED_MALFORMED, "these are more squares than the board has");
        if (!take_square(&text, true, board, &squares[*count], failure))
            return false;
        take_separator(&text);
    }
    return *count > 0 || not_a_square("", failure);
}
