/* Which tours a table has room for, and how each start is answered from them.
 *
 * A slot stands for a start, or for a class of starts that mirror each other. The slots are
 * computed from the board and the demands, so stored tables rely on these rules: see
 * data/README.md. A slot's tour is stored whole, or else derived from another by a link. A node is
 * a slot, or a helper: a derived tour that only serves to derive others. */
#ifndef KTOUR_LAYOUT_H
#define KTOUR_LAYOUT_H

#include "base/failure.h"
#include "board/request.h"
#include "board/symmetry.h"

/* The values are stored. */
typedef enum {
    LAYOUT_FULL,   /* a slot for each start */
    LAYOUT_CYCLE,  /* compact: one slot, whose closed tour is turned to each start */
    LAYOUT_CLASSES /* compact: a slot for each class of starts */
} LayoutKind;

typedef struct {
    Board board;
    Demands demands;
    LayoutKind kind;
    Symmetries symmetries;  /* that make the classes */
    uint32_t slots;         /* one for each class that passes_rules() */
    Square *starts;         /* of the slots: the first of each class, in reading order */
    bool *filled;           /* has the slot a tour? True until a search says otherwise */
    uint32_t stored;        /* the slots that the blocks have room for */
    uint32_t *stored_slots; /* in rising order */
    uint32_t links;         /* one for each node, or none if all slots are stored */
} Layout;

constexpr uint32_t NOT_STORED = UINT32_MAX;

/* A cycle, unless the rules exclude that. */
LayoutKind compact_kind(Board board, Demands demands);

/* Lists the slots, and stores none yet. Fails with FAILED_NO_TOUR if no start passes the rules, and
 * FAILED_TOO_LARGE if a full table would have too many moves. The layout has a board of its own.
 * layout_free() is safe after a failure too. */
bool layout_plan(Layout *layout, Board board, Demands demands, LayoutKind kind, Failure *failure);
void layout_free(Layout *layout);

/* Are so many whole tours within the limit of 2^32 moves? */
bool can_store(Board board, uint32_t tours);

/* Makes the first `count` slots the stored ones. A caller that stores others overwrites the list.
 * Fails only if memory runs out. */
bool layout_store(Layout *layout, uint32_t count);

/* What the tour in a slot must be. */
Request slot_request(const Layout *layout, uint32_t slot);

/* Has this square or hole a slot? Has that a tour? */
bool has_slot(const Layout *layout, Square start);
bool layout_answers(const Layout *layout, Square start);

/* For a start that has a slot. */
uint32_t slot_of(const Layout *layout, Square start);

/* The place of a node among the stored tours, or NOT_STORED. */
uint32_t stored_index(const Layout *layout, uint32_t node);

uint32_t layout_tours(const Layout *layout);
uint32_t layout_answered_starts(const Layout *layout);

#endif
