/* Follows a reading through the text, and scores what comes out as a tour. */
#ifndef KTOUR_ATTEMPT_H
#define KTOUR_ATTEMPT_H

#include "board/tour.h"
#include "find/reading.h"

typedef struct {
    uint32_t steps;   /* legal or not */
    uint32_t squares; /* the different squares among them */
    uint32_t moves;   /* knight's moves onto a new square */
    uint32_t sound;   /* the steps before the first fault */
    uint32_t zeros;   /* the cells of a grid that hold 0 */
} Score;

typedef enum {
    NO_DOUBT,
    TOUR_IN_BOTH_ORDERS, /* its pairs are as asked only in the unusual one */
    MAY_BE_PADDED,       /* a beginning, and numbers of something else */
    MAY_BE_ON_THE_WAY    /* to the tour that follows it */
} Doubt;

typedef struct {
    Reading reading;
    uint32_t last; /* the place of its last item */
    Score score;
    uint32_t low, high; /* no other tour has the text's values from `low` to before `high` */
    uint32_t stamp;     /* the Workspace has its path as long as it has this stamp */
    uint32_t rank;      /* the higher of two that overlap is the better */
    Doubt doubt;        /* that another attempt casts on it */
} Attempt;

/* Memory that the attempts share. A square or step is visited if its mark equals the stamp, so
 * that a new stamp clears all marks at once. */
typedef struct {
    Square *path; /* a step that is on no square is NO_SQUARE */
    uint32_t *marks;
    uint32_t stamp;
    bool *seen; /* for is_tour() */
} Workspace;

Workspace workspace_for(Board board);
void workspace_free(Workspace workspace);

/* By how much faults may outweigh moves before an attempt ends. A move or a fault weighs
 * MOVE_CREDIT, and an empty cell 1. */
typedef int32_t Patience;
enum { MOVE_CREDIT = 8, NO_FAULTS = 0, FEW_FAULTS = 8 * MOVE_CREDIT, ANY_FAULTS = INT32_MAX };

static inline bool is_grid(const Attempt *attempt)
{
    return attempt->reading.notation == GRID;
}

/* Is it a right tour? */
static inline bool is_whole(const Attempt *attempt)
{
    Score score = attempt->score;
    return score.sound == attempt->reading.board.length && score.steps == score.sound;
}

/* Has it most of the board's squares? Numbers of some other kind have far fewer. */
static inline bool has_most_squares(const Attempt *attempt)
{
    return 4 * attempt->score.squares >= 3 * attempt->reading.board.length;
}

static inline bool has_full_length(const Attempt *attempt)
{
    return attempt->score.steps >= attempt->reading.board.length && has_most_squares(attempt);
}

/* The indices in the text of its outermost values. */
static inline uint32_t first_index(const Attempt *attempt)
{
    return index_at(&attempt->reading, attempt->reading.first);
}

static inline uint32_t last_index(const Attempt *attempt)
{
    return index_at(&attempt->reading, attempt->last);
}

/* A quick test before a path is followed: does it soon have a run of moves? `*searched` begins at
 * 0, and remembers how far there is no run. So the reading's `first` must only grow. */
bool is_promising(const Reading *reading, uint32_t *searched);

/* Reads while patience lasts, and leaves the path in the workspace. Only a whole tour has its full
 * score afterwards; attempt_weigh() completes that of any other. */
void attempt_follow(Attempt *attempt, Workspace *workspace, Patience patience);
void attempt_weigh(Attempt *attempt, Workspace *workspace);

#endif
