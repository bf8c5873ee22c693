/* Why a request has no tour: as data, and in the one place where that becomes words. */
#ifndef KTOUR_REASON_H
#define KTOUR_REASON_H

#include "board/board.h"

/* reason.c gives each its word and its sentence. */
typedef enum {
    NO_REASON,
    IS_A_HOLE,
    /* The rules for rectangles: */
    TOO_NARROW,
    CENTRE_OF_3X3,
    CRAMPED_BOARD,
    CRAMPED_START,
    CRAMPED_CYCLE,
    OFF_THE_CORNERS_COLOUR,
    ODD_CYCLE,
    INNER_LINE,
    CYCLE_WITH_SIDE_OF_4,
    /* Colours, with the squares of each in `counts`: */
    UNEQUAL_COLOURS,
    START_OF_RARER_COLOUR,
    END_OF_RARER_COLOUR,
    END_OF_THE_STARTS_COLOUR,
    /* Demands that clash: */
    END_IS_START,
    END_IS_NO_MOVE_AWAY,
    END_IN_OPENING, /* counts[0] is the step */
    NO_START_FITS,
    /* Found by going through the moves, with the squares in `squares`: */
    OUT_OF_REACH,
    DEAD_ENDS, /* counts[0] of them */
    DEAD_END_IN_CYCLE,
    DEAD_END_OF_WRONG_COLOUR,
    DEAD_END_IS_NOT_THE_END,
    RULED_OUT
} ReasonKind;

enum { NAMED_SQUARES = 3 };

typedef struct {
    ReasonKind kind;
    uint32_t counts[2];
    Square squares[NAMED_SQUARES];
    bool of_the_end; /* a rule for starts holds of the end, squares[0], as a tour can be reversed */
} Reason;

/* Passes for NO_REASON. Otherwise it fails with FAILED_NO_TOUR, and sets the failure's text and its
 * `reason`. `failure` may be null. Thread-safe. */
bool passes(Board board, Reason reason, Failure *failure);

#endif
