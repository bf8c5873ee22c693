/* Between the library's public types and the core's. */
#ifndef KTOUR_CONVERT_H
#define KTOUR_CONVERT_H

#include "base/team.h"
#include "board/request.h"
#include "library/ktour.h"

struct ktour_board {
    Board board;
};

/* Fills in the details, and returns KTOUR_OK if the call `worked`. A failure that has no status of
 * its own gets `otherwise`. */
ktour_status conclude_call(bool worked, const Failure *failure, ktour_status otherwise,
                           ktour_details *details);

/* Fails unless `given`, which says that no needed argument is null. */
static inline bool has_arguments(bool given, Failure *failure)
{
    return given || FAIL(failure, FAILED_TROUBLE, "an argument is NULL");
}

/* Fails in the command's words for a hole, or a number off the board. */
bool square_from_number(Board board, uint32_t number, Square *square, Failure *failure);

/* A public request in the core's terms. It points into itself, so it must stay where it is. */
typedef struct {
    Request request; /* the start is NO_SQUARE if the opening is empty */
    Square *path;    /* the start and the opening; free it in any case */
    Team team;       /* of one thread */
    ktour_request given;
} Call;

/* `given` may be null. */
bool begin_call(Call *call, const ktour_board *board, const ktour_request *given, Failure *failure);

#endif
