/* Writes a table of classes to standard output, with right checksums and one change. On standard
 * error it names a start whose tour depends on that change.
 * Usage: relink KIND BOARD [HOLES], where KIND is
 *   none      no change, but it has classes even if there is a cycle; the start is the deepest
 *   loop      a tour is its own grandparent
 *   deepest   a tour is as deep as may be, by rotations that undo each other
 *   deep      it is two rotations deeper
 *   short, long  a cut is 1, or the length
 *   jump      a link is no move
 *   stranger  a link leads to another start
 *   orphan    a parent is past the last node
 *   hidden    a start is said to have no tour */
#include "base/xalloc.h"
#include "pipeline/compact.h"
#include "read/names.h"
#include "search/search.h"
#include "table/forest.h"

#include <stdlib.h>
#include <string.h>

static uint32_t depth_of(const Link *links, uint32_t node)
{
    Chain chain;
    chain_of(links, node, &chain);
    return chain.depth;
}

/* The same cut twice changes nothing, so pairs of helpers can make any chain longer. */
static void deepen(Layout *layout, Compact *compact, uint32_t slot, uint32_t depth)
{
    compact->links = or_exit(realloc(compact->links, (layout->links + depth) * sizeof(Link)));
    for (uint32_t pairs = (depth - depth_of(compact->links, slot)) / 2, i = 0; i < 2 * pairs; i++) {
        compact->links[layout->links] = compact->links[slot];
        compact->links[slot].parent = layout->links++;
    }
}

static void change(const char *kind, Layout *layout, Compact *compact, uint32_t slot)
{
    Link *link = &compact->links[slot];
    if (strcmp(kind, "loop") == 0)
        compact->links[link->parent].parent = slot;
    else if (strcmp(kind, "short") == 0)
        link->cut = 1;
    else if (strcmp(kind, "long") == 0)
        link->cut = layout->board.length;
    else if (strcmp(kind, "jump") == 0)
        link->cut ^= 1; /* a square of the start's own colour */
    else if (strcmp(kind, "stranger") == 0)
        *link = compact->links[link->parent];
    else if (strcmp(kind, "orphan") == 0)
        link->parent = layout->links;
    else if (strcmp(kind, "hidden") == 0)
        layout->filled[slot] = false;
    else if (strcmp(kind, "none") != 0)
        deepen(layout, compact, slot, strcmp(kind, "deep") == 0 ? MAX_DEPTH + 2 : MAX_DEPTH);
}

int main(int argc, char **argv)
{
    Board board;
    Layout layout;
    Compact compact;
    Failure failure;
    Team team = {.most_steps = STEPS_FOR_EFFORT};
    if (argc < 3 || !parse_board_size(argv[2], &board, nullptr) ||
        (argc > 3 && !parse_holes(argv[3], &board, nullptr)) ||
        !layout_plan(&layout, board, NO_DEMANDS, LAYOUT_CLASSES, nullptr) ||
        !compact_search(&team, &layout, &compact, &failure))
        return 2;
    uint32_t deepest = 0;
    for (uint32_t slot = 0; slot < layout.slots; slot++)
        if (depth_of(compact.links, slot) > depth_of(compact.links, deepest))
            deepest = slot;
    change(argv[1], &layout, &compact, deepest);
    fprintf(stderr, "%u\n", number_of(board, layout.starts[deepest]));
    uint64_t size = 0;
    bool written =
        compact_write(&team, &layout, &compact, stdout, &size, &failure) && fflush(stdout) == 0;
    compact_free(&compact);
    layout_free(&layout);
    board_free(board);
    return !written;
}
