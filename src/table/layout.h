/* Which tours a table stores, and how each start is answered from them. It is computed from the
 * board, not stored, so stored tables rely on these rules: see data/README.md. */
#ifndef KTOUR_LAYOUT_H
#define KTOUR_LAYOUT_H

#include "base/failure.h"
#include "board/symmetry.h"

typedef enum {
    LAYOUT_FULL,   /* a tour for each start that has one */
    LAYOUT_CYCLE,  /* compact: one closed tour, turned to each start */
    LAYOUT_CLASSES /* compact: a tour for each class of mirrored or turned starts */
} LayoutKind;

typedef struct {
    Board board;
    LayoutKind kind;
    uint32_t tours;
    Square *starts;      /* of the stored tours, in reading order */
    uint32_t unanswered; /* starts without a tour */
} Layout;

/* The stored tour that answers a start, and the symmetry to apply to it. */
typedef struct {
    uint32_t tour;
    Symmetry symmetry;
} Source;

/* Fails with FAILED_WRONG if the board has no tour, and FAILED_TROUBLE if it has too many moves
 * for a table. Call layout_free() after success. */
bool layout_plan(Layout *layout, Board board, bool compact, Failure *failure);
void layout_free(Layout *layout);

/* `start` must have a tour. */
Source layout_source(const Layout *layout, Square start);

#endif
