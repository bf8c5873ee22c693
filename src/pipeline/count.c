#include "pipeline/count.h"

#include "base/memory.h"
#include "board/symmetry.h"
#include "search/search.h"

#include <stdlib.h>

/* A piece of work is a class of starts. */
typedef struct {
    const Census *census;
    uint64_t most_steps;
    Square *classes; /* the start that stands for each */
    uint64_t *counts;
} Job;

static void *hire(void *shared)
{
    const Job *job = shared;
    return search_new(job->census->board, 0, job->most_steps);
}

static void dismiss(void *search)
{
    search_free(search);
}

static bool count_class(void *shared, void *search, uint32_t piece, Failure *failure)
{
    const Job *job = shared;
    Request request = request_for(job->census->board, job->classes[piece], job->census->demands);
    uint64_t count = 0; /* not in place: neighbouring counts share a cache line */
    bool counted = search_all(search, &request, job->census->limit, NULL, NULL, &count, failure);
    job->counts[piece] = count;
    return counted || failure->kind == FAILED_NO_TOUR;
}

static Square class_of(const Census *census, Symmetries symmetries, Square start)
{
    if (asks_for_any_cycle(census->demands))
        return square_from(census->board, square_at(0, 0));
    return symmetry_first_image(census->board, symmetries, start);
}

bool count_tours(Team *team, const Census *census, uint64_t *counts, Failure *failure)
{
    Board board = census->board;
    Symmetries symmetries = symmetries_of(board, census->demands.end);
    Job job = {census, team->most_steps, allocate(census->start_count, sizeof(Square)),
               allocate(census->start_count, sizeof(uint64_t))};
    Work work = {&job, 0, hire, count_class, dismiss};
    uint32_t *pieces = allocate(board_area(board), sizeof *pieces); /* from 1 */
    for (uint32_t i = 0; i < census->start_count; i++) {
        Square first = class_of(census, symmetries, census->starts[i]);
        uint32_t *piece = &pieces[index_of(board, first)];
        if (*piece == 0) {
            job.classes[work.pieces] = first;
            *piece = ++work.pieces;
        }
        counts[i] = *piece - 1;
    }
    bool counted = share_work(team, work, failure);
    for (uint32_t i = 0; i < census->start_count; i++)
        counts[i] = job.counts[counts[i]];
    free(pieces);
    free(job.classes);
    free(job.counts);
    return counted;
}
