/* A search for one thread of a team; null if memory runs out. */
#ifndef KTOUR_TEAMWORK_H
#define KTOUR_TEAMWORK_H

#include "base/team.h"
#include "search/search.h"

static inline Search *search_for(const Team *team, Board board, uint32_t seed)
{
    Search *search = search_new(board, seed, team->most_steps);
    if (search)
        search_watch(search, team->search_monitor);
    return search;
}

#endif
