/* A request as a graph whose Hamiltonian cycles are its tours.
 *
 * The vertices are the squares that the opening leaves. Unless any closed tour will do, there is
 * also a hub, which is joined to each square on which a tour may begin or end. */
#ifndef KTOUR_NETWORK_H
#define KTOUR_NETWORK_H

#include "board/request.h"

typedef enum { NO_HUB_EDGE, MAY_END, MUST_END } Ending;

typedef struct {
    Square square;
    Ending ending;
    uint32_t degree; /* without the hub */
    uint32_t neighbours[DIRECTIONS];
} Site;

typedef struct {
    Site *sites; /* in reading order; free them */
    uint32_t count;
    bool has_hub;
} Network;

/* The request's start may be NO_SQUARE, for all starts. Fails only if memory runs out. */
bool network_of(const Request *request, Network *network, Failure *failure);

/* The number of the site on a square that the network has. */
uint32_t site_on(const Network *network, Square square);

#endif
