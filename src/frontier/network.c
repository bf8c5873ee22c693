#include "frontier/network.h"

#include "base/numbers.h"

#include <stdlib.h>

constexpr uint32_t ABSENT = UINT32_MAX;

static Ending ending_of(const Request *request, Square square)
{
    Board board = request->board;
    Demands demands = request->demands;
    Square knight =
        request->start == NO_SQUARE ? NO_SQUARE : opening_square(request, request->moves);
    if (square == knight || square == demands.end)
        return MUST_END;
    if (knight != NO_SQUARE)
        return may_end_on(request, square) ? MAY_END : NO_HUB_EDGE;
    /* With an odd number of squares, both ends have the colour that there is more of. */
    bool right_colour = board.balance == 0 || (board.balance > 0) == (colour_of(square) == 0);
    return right_colour && (!demands.closed || is_knight_move(square, demands.end)) ? MAY_END
                                                                                    : NO_HUB_EDGE;
}

bool network_of(const Request *request, Network *network, Failure *failure)
{
    Board board = request->board;
    *network = (Network){calloc(board.length, sizeof(Site)), 0,
                         !asks_for_any_cycle(request->demands) || request->moves > 0};
    uint32_t *numbers = calloc(board_area(board), sizeof *numbers);
    if (!network->sites || !numbers) {
        free(numbers);
        return no_memory(failure);
    }
    for (uint32_t step = 0; step < request->moves; step++)
        numbers[index_of(board, opening_square(request, step))] = ABSENT;
    for (Square square = 0; in_bounds(board, square); square = square_after(board, square))
        if (on_board(board, square) && numbers[index_of(board, square)] != ABSENT) {
            numbers[index_of(board, square)] = network->count;
            network->sites[network->count++] = (Site){
                square, .ending = network->has_hub ? ending_of(request, square) : NO_HUB_EDGE};
        }
    for (Site *site = network->sites; site < network->sites + network->count; site++)
        for (uint32_t direction = 0; direction < DIRECTIONS; direction++) {
            Square next = site->square + move_towards(direction);
            if (on_board(board, next) && numbers[index_of(board, next)] != ABSENT)
                site->neighbours[site->degree++] = numbers[index_of(board, next)];
        }
    free(numbers);
    return true;
}

uint32_t site_on(const Network *network, Square square)
{
    const Site *site =
        bsearch(&square, network->sites, network->count, sizeof *site, compare_numbers);
    assert(site);
    return (uint32_t)(site - network->sites);
}
