/* Which tours a table has room for, and how each start is answered from them. That is computed from
 * the board and the demands, so stored tables rely on these rules: see data/README.md. */
#ifndef KTOUR_LAYOUT_H
#define KTOUR_LAYOUT_H

#include "base/failure.h"
#include "board/request.h"
#include "board/symmetry.h"

/* The values are stored. */
typedef enum {
    LAYOUT_FULL,   /* a tour for each start */
    LAYOUT_CYCLE,  /* compact: one closed tour, turned to each start */
    LAYOUT_CLASSES /* compact: a tour for each class of mirrored or turned starts */
} LayoutKind;

typedef struct {
    Board board;
    Demands demands;
    LayoutKind kind;
    Symmetries symmetries; /* that make the classes; a full table has a class for each start */
    uint32_t slots;        /* one for each class that passes_rules() */
    Square *starts;        /* of the slots, in reading order */
    bool *filled;          /* has the slot a tour? True until a search says otherwise */
} Layout;

/* The slot that answers a start, and the symmetry to apply to its tour. */
typedef struct {
    uint32_t slot;
    Symmetry symmetry;
} Source;

/* A cycle, unless the rules exclude that. */
LayoutKind compact_kind(Board board, Demands demands);

/* Fails with FAILED_NO_TOUR if no start passes the rules, and FAILED_TOO_LARGE if there are too
 * many moves. It has a board of its own. layout_free() is safe after a failure too. */
bool layout_plan(Layout *layout, Board board, Demands demands, LayoutKind kind, Failure *failure);
void layout_free(Layout *layout);

/* What the tour in a slot must be. */
Request slot_request(const Layout *layout, uint32_t slot);

/* Has this square or hole a tour? Only then has it a source. */
bool layout_answers(const Layout *layout, Square start);
Source layout_source(const Layout *layout, Square start);

uint32_t layout_tours(const Layout *layout);
uint32_t layout_answered_starts(const Layout *layout);

#endif
