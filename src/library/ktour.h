/* libktour: knight's tours on rectangles and on boards with holes. This header is its manual.
 * Compile and link with the flags of "pkg-config --cflags --libs ktour". It is C99 and C++.
 *
 * Squares count from 1, row by row from the top left, holes included.
 *
 * Each call that can fail returns a ktour_status. Its last argument, `details`, gets a message
 * unless it is NULL. After a failure there is nothing to free, and an object that was asked for is
 * NULL. No call keeps a pointer that it is given.
 *
 * The library never exits, aborts or prints, reads no environment, and has no global state. A call
 * runs on the caller's thread. A board never changes, so any number of threads may use one at once.
 * A table is for one thread at a time. The answers are those of the command ktour, on every
 * machine. */
#ifndef KTOUR_H
#define KTOUR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define KTOUR_VERSION "3.0.0"

#ifdef __GNUC__
#define KTOUR_API __attribute__((visibility("default")))
#else
#define KTOUR_API
#endif

typedef enum {
    KTOUR_OK,
    KTOUR_NO_TOUR,      /* it is proved that there is none */
    KTOUR_UNDECIDED,    /* the search used up its work; a higher effort may decide */
    KTOUR_INVALID,      /* ktour_check() was given something other than a tour */
    KTOUR_BAD_ARGUMENT, /* such as NULL, a start on a hole, or a board past a limit */
    KTOUR_BAD_TABLE,    /* a table cannot be read, or is damaged or wrong */
    KTOUR_NO_MEMORY,
    KTOUR_STOPPED /* by the request's callback */
} ktour_status;

typedef struct {
    char message[400];  /* in English; empty after KTOUR_OK */
    const char *reason; /* after KTOUR_NO_TOUR a constant word, and else NULL: "colours",
                           "unreachable", "deadend", "four", "cramped", "end" or "search" */
    uint32_t keep;      /* after KTOUR_NO_TOUR from ktour_solve(): the most squares of the opening
                           with which a tour does begin, or 0 */
    uint32_t step;      /* after KTOUR_INVALID: the step that is at fault, from 1 */
} ktour_details;

/* Boards */

typedef struct ktour_board ktour_board;

/* Makes a board of 1 to 4096 rows and columns, less `hole_count` holes. With holes, rows times
 * columns may be 2^20. `holes` may be NULL if there are none. Free it with ktour_board_free(). */
KTOUR_API ktour_status ktour_board_new(uint32_t rows, uint32_t cols, const uint32_t *holes,
                                       size_t hole_count, ktour_board **board,
                                       ktour_details *details);

/* The same from UTF-8 text: a size such as "8x8", or a drawing with a line for each row. If
 * `squares` is NULL, "." is a square and "#" a hole. Otherwise its characters are the squares, and
 * all other cells are holes. */
KTOUR_API ktour_status ktour_board_parse(const char *text, const char *squares,
                                         const uint32_t *holes, size_t hole_count,
                                         ktour_board **board, ktour_details *details);

/* NULL is ignored. No other call may be using the board. */
KTOUR_API void ktour_board_free(ktour_board *board);

/* Each returns 0 for NULL. The length is that of a tour: all squares but the holes. */
KTOUR_API uint32_t ktour_board_rows(const ktour_board *board);
KTOUR_API uint32_t ktour_board_cols(const ktour_board *board);
KTOUR_API uint32_t ktour_board_length(const ktour_board *board);

/* Is this the number of a square that is no hole? */
KTOUR_API bool ktour_board_has(const ktour_board *board, uint32_t square);

/* Writes the squares that are a knight's move from `square`, in rising order, and their number. */
KTOUR_API ktour_status ktour_board_moves(const ktour_board *board, uint32_t square,
                                         uint32_t moves[8], uint32_t *count,
                                         ktour_details *details);

/* Writes the number of a square that is named as "12", "2,4" (row and column) or "d7". */
KTOUR_API ktour_status ktour_board_square(const ktour_board *board, const char *name,
                                          uint32_t *square, ktour_details *details);

/* Requests */

/* Set it to zeros, and then fill in what you need. With an end or a second square, and for a count,
 * rows times columns may be 2^20. */
typedef struct {
    const uint32_t *opening; /* the start, and then any moves so far: a legal path */
    size_t opening_length;
    uint32_t end;    /* the square on which the tour ends, or 0 for any */
    bool closed;     /* the end is a knight's move from the start */
    uint32_t seed;   /* chooses among the tours; 0 for the usual one */
    uint32_t effort; /* multiplies the work and memory allowed, up to 10^9; 0 is the same as 1,
                        which is about a minute and 1 GiB */
    bool (*stop)(void *context); /* or NULL. Long work calls it many times a second, or on a board
                                    of a million squares about once. True ends the call. */
    void *context;
} ktour_request;

/* Searches a tour that begins with the opening, which has at least the start. `tour` has room for
 * ktour_board_length() squares, and is written only for KTOUR_OK. It may be the opening's own
 * array. */
KTOUR_API ktour_status ktour_solve(const ktour_board *board, const ktour_request *request,
                                   uint32_t *tour, ktour_details *details);

/* Gives KTOUR_OK if the `count` squares are a tour, and else KTOUR_INVALID with the first fault.
 * `request` may be NULL. Otherwise the tour must have its end and be closed if it says so, and
 * begin on the first square of its opening if there is one. */
KTOUR_API ktour_status ktour_check(const ktour_board *board, const ktour_request *request,
                                   const uint32_t *squares, size_t count, ktour_details *details);

/* Counts are strings of decimal digits, as they have no upper limit. A tour and its reverse are
 * two. */
typedef struct {
    const char *tours;
    uint32_t start;
    bool exact; /* or else there are at least so many */
} ktour_start_count;

typedef struct {
    const ktour_start_count *starts;
    size_t start_count;
    const char *total;
    const char *cycles; /* of all closed tours, those without start or direction; else NULL */
    bool exact;         /* the total and the cycles are no mere lower bounds */
} ktour_counts;

/* Counts the tours that begin with the opening, or with an empty opening those from every start.
 * `request` may be NULL for that. Each count stops at `limit`, up to 10^13. With a limit of 0 it is
 * exact if the effort allows, and otherwise stops at a million. No tour is a count of "0", with
 * KTOUR_OK. The strings belong to the result; free it with ktour_counts_free(). */
KTOUR_API ktour_status ktour_count(const ktour_board *board, const ktour_request *request,
                                   uint64_t limit, ktour_counts **counts, ktour_details *details);

/* NULL is ignored. */
KTOUR_API void ktour_counts_free(ktour_counts *counts);

/* Tables, as "ktour precompute" writes them, of any format version */

typedef struct ktour_table ktour_table;

/* Opens a file, which stays open until ktour_table_close(). Lookups read only what they need. */
KTOUR_API ktour_status ktour_table_open(const char *path, ktour_table **table,
                                        ktour_details *details);

/* The same for the bytes of such a file. They are copied. */
KTOUR_API ktour_status ktour_table_open_memory(const void *bytes, size_t size, ktour_table **table,
                                               ktour_details *details);

/* NULL is ignored. */
KTOUR_API void ktour_table_close(ktour_table *table);

/* The table's board, which lasts as long as the table and must not be freed. NULL for NULL. */
KTOUR_API const ktour_board *ktour_table_board(const ktour_table *table);

/* Writes the tour from a start, after checking it, or gives KTOUR_NO_TOUR. `tour` has room for
 * ktour_board_length() squares. */
KTOUR_API ktour_status ktour_table_lookup(ktour_table *table, uint32_t start, uint32_t *tour,
                                          ktour_details *details);

#ifdef __cplusplus
}
#endif

#endif
