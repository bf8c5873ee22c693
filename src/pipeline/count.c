#include "pipeline/count.h"

#include "base/memory.h"
#include "board/symmetry.h"
#include "search/search.h"

#include <stdlib.h>

/* A piece of work is a class of starts. */
typedef struct {
    const CountSpec *spec;
    uint64_t most_steps;
    Square *classes; /* the start that stands for each */
    uint64_t *counts;
} Job;

static void *new_worker(void *shared)
{
    const Job *job = shared;
    return search_new(job->spec->board, 0, job->most_steps);
}

static void free_worker(void *search)
{
    search_free(search);
}

static bool count_class(void *shared, void *search, uint32_t piece, Failure *failure)
{
    const Job *job = shared;
    Request request = request_for(job->spec->board, job->classes[piece], job->spec->demands);
    uint64_t count = 0; /* not in place: neighbouring counts share a cache line */
    bool counted = search_all(search, &request, job->spec->limit, NULL, NULL, &count, failure);
    job->counts[piece] = count;
    return counted || failure->kind == FAILED_NO_TOUR;
}

static Square class_of(const CountSpec *spec, Symmetries symmetries, Square start)
{
    if (asks_for_any_cycle(spec->demands))
        return square_from(spec->board, square_at(0, 0));
    return symmetry_first_image(spec->board, symmetries, start);
}

bool count_tours(Team *team, const CountSpec *spec, uint64_t *counts, Failure *failure)
{
    Board board = spec->board;
    Symmetries symmetries = symmetries_of(board, spec->demands.end);
    Job job = {spec, team->most_steps, allocate(spec->start_count, sizeof(Square)),
               allocate(spec->start_count, sizeof(uint64_t))};
    Work work = {&job, 0, new_worker, count_class, .free_worker = free_worker};
    uint32_t *pieces = allocate(board_area(board), sizeof *pieces); /* from 1 */
    for (uint32_t i = 0; i < spec->start_count; i++) {
        Square first = class_of(spec, symmetries, spec->starts[i]);
        uint32_t *piece = &pieces[index_of(board, first)];
        if (*piece == 0) {
            job.classes[work.pieces] = first;
            *piece = ++work.pieces;
        }
        counts[i] = *piece - 1;
    }
    bool counted = share_work(team, work, failure);
    for (uint32_t i = 0; i < spec->start_count; i++)
        counts[i] = job.counts[counts[i]];
    free(pieces);
    free(job.classes);
    free(job.counts);
    return counted;
}
