/* Listing takes time for each tour, and a sweep for each state of its frontier. So listing is tried
 * first, but only for a few tours. If there are more, sweeps count them. If those pass their
 * allowance, listing goes on to the limit. */
#include "search/count.h"

#include "base/numbers.h"
#include "board/obstacles.h"
#include "board/symmetry.h"
#include "frontier/frontier.h"
#include "search/teamwork.h"

#include <stdlib.h>

enum {
    /* The first try lists so many tours of a start, with so many steps between two. */
    FEW_TOURS = 1000,
    FEW_STEPS = 1 << 16,
    FEW_STEPS_FOR_A_SQUARE = 100,
    /* Listing a tour takes about as long as sweeping so many states. */
    STATES_FOR_A_TOUR = 32
};

typedef struct {
    const CountSpec *spec;
    Counts *counts;
    Square *firsts; /* the start that stands for each class */
    /* For listing, whose pieces of work are the classes: */
    const Team *team;
    uint64_t limit;
    bool gives_up; /* at that limit */
    uint64_t *listed;
} Job;

static Request request_from(const Job *job, Square start)
{
    Request request = job->spec->request;
    request.start = start;
    return request;
}

static void *new_search(void *shared)
{
    const Job *job = shared;
    return search_for(job->team, job->spec->request.board, 0);
}

static void free_search(void *search)
{
    search_free(search);
}

static bool list_class(void *shared, void *search, uint32_t piece, Failure *failure)
{
    const Job *job = shared;
    Request request = request_from(job, job->firsts[piece]);
    uint64_t count = 0; /* not in place: neighbouring counts share a cache line */
    bool counted = search_all(search, &request, job->limit, nullptr, nullptr, &count, failure);
    job->listed[piece] = count;
    if (counted && job->gives_up && count == job->limit)
        return FAIL(failure, FAILED_UNDECIDED, "there are too many tours to list");
    return counted || failure->kind == FAILED_NO_TOUR;
}

static bool count_by_listing(Job *job, Team *team, uint64_t limit, bool gives_up, Failure *failure)
{
    job->team = team;
    job->limit = limit;
    job->gives_up = gives_up;
    Counts *counts = job->counts;
    if (!share_work(
            team,
            (Work){job, counts->class_count, new_search, list_class, .free_worker = free_search},
            failure))
        return false;
    for (uint32_t i = 0; i < counts->class_count; i++) {
        counts->classes[i].exact = job->listed[i] < limit;
        if (!big_add_number(&counts->classes[i].tours, job->listed[i]))
            return no_memory(failure);
    }
    return true;
}

static bool count_if_few(Job *job, const Team *team, Failure *failure)
{
    uint64_t limit = job->spec->limit;
    Team brief = *team;
    brief.most_steps =
        FEW_STEPS + (uint64_t)FEW_STEPS_FOR_A_SQUARE * board_area(job->spec->request.board);
    brief.most_steps = brief.most_steps < team->most_steps ? brief.most_steps : team->most_steps;
    bool low = limit > 0 && limit <= FEW_TOURS;
    return count_by_listing(job, &brief, low ? limit : FEW_TOURS, !low, failure);
}

/* A sweep for each start takes more work than one for all, but far less memory. */
static bool sweep_singly(const Job *job, const Square *starts, uint32_t count, Allowance *allowance,
                         Big *tours, Failure *failure)
{
    uint64_t spent_before = allowance->spent;
    for (uint32_t done = 0; done < count; done++) {
        uint64_t each = done > 0 ? (allowance->spent - spent_before) / done : 0;
        Request request = request_from(job, starts[done]);
        tours[done].size = 0; /* a sweep for all may have got as far as this one */
        if (!can_afford(allowance, each * (count - done), failure) ||
            !frontier_count(&request, false, allowance, &tours[done], failure))
            return false;
    }
    return true;
}

static bool sweep_starts(const Job *job, const Square *starts, uint32_t count, Allowance *allowance,
                         Big *tours, Failure *failure)
{
    if (count > 1) {
        Request request = request_from(job, NO_SQUARE);
        if (frontier_count_starts(&request, starts, count, false, allowance, tours, failure))
            return true;
        if (failure->kind != FAILED_UNDECIDED || allowance->needed > 0)
            return false;
    }
    return sweep_singly(job, starts, count, allowance, tours, failure);
}

/* Sweeps the classes that pass their obstacles. `tours` has room for all. */
static bool sweep_classes(Job *job, Allowance *allowance, Square *starts, Big *tours,
                          Failure *failure)
{
    Counts *counts = job->counts;
    uint32_t count = 0;
    for (uint32_t i = 0; i < counts->class_count; i++) {
        Request request = request_from(job, job->firsts[i]);
        Square end = NO_SQUARE;
        if (counts->class_count == 1 ? passes_obstacles(&request, &end, failure)
                                     : passes_rules(&request, failure))
            starts[count++] = request.start;
        else if (failure->kind != FAILED_NO_TOUR)
            return false;
    }
    if (!sweep_starts(job, starts, count, allowance, tours, failure))
        return false;
    uint64_t limit = job->spec->limit;
    for (uint32_t i = 0, swept = 0; i < counts->class_count; i++) {
        Count *own = &counts->classes[i];
        Big found = swept < count && starts[swept] == job->firsts[i] ? tours[swept++] : (Big){};
        own->exact = limit == 0 || big_clamped(found) < limit;
        if (!(own->exact ? big_add(&own->tours, found) : big_add_number(&own->tours, limit)))
            return no_memory(failure);
    }
    return true;
}

static bool count_by_sweep(Job *job, Team *team, Failure *failure)
{
    Counts *counts = job->counts;
    Allowance allowance = allowance_of(team, team->most_steps);
    /* With a limit, a sweep is worth no more than the listing that it saves. */
    uint64_t limit = job->spec->limit > FEW_TOURS ? job->spec->limit : 0;
    if (limit > 0 && limit < allowance.work / STATES_FOR_A_TOUR / counts->class_count)
        allowance.work = limit * STATES_FOR_A_TOUR * counts->class_count;
    Square *starts = calloc(counts->class_count, sizeof *starts);
    Big *tours = calloc(counts->class_count, sizeof *tours);
    bool counted = starts && tours ? sweep_classes(job, &allowance, starts, tours, failure)
                                   : no_memory(failure);
    for (uint32_t i = 0; tours && i < counts->class_count; i++)
        free(tours[i].limbs);
    free(starts);
    free(tours);
    counts->steps_needed = allowance.needed / STATES_FOR_A_STEP;
    return counted;
}

static bool count_classes(Job *job, Team *team, Failure *failure)
{
    if (count_if_few(job, team, failure) ||
        (failure->kind == FAILED_UNDECIDED && count_by_sweep(job, team, failure)))
        return true;
    job->counts->why_not_exact = *failure;
    uint64_t limit = job->spec->limit ? job->spec->limit : DEFAULT_LIMIT;
    return failure->kind == FAILED_UNDECIDED && count_by_listing(job, team, limit, false, failure);
}

static bool sort_into_classes(Job *job)
{
    const Request *request = &job->spec->request;
    Board board = request->board;
    Symmetries symmetries =
        request->moves > 0 ? ONLY_IDENTITY : symmetries_of(board, request->demands.end);
    bool one_cycle = asks_for_any_cycle(request->demands) && request->moves == 0;
    uint32_t *numbers = calloc(board_area(board), sizeof *numbers); /* from 1 */
    for (uint32_t i = 0; numbers && i < job->spec->start_count; i++) {
        Square first = one_cycle ? square_from(board, square_at(0, 0))
                                 : symmetry_first_image(board, symmetries, job->spec->starts[i]);
        uint32_t *number = &numbers[index_of(board, first)];
        if (*number == 0) {
            job->firsts[job->counts->class_count] = first;
            *number = ++job->counts->class_count;
        }
        job->counts->class_of[i] = *number - 1;
    }
    bool sorted = numbers != nullptr;
    free(numbers);
    return sorted;
}

bool count_tours(Team *team, const CountSpec *spec, Counts *counts, Failure *failure)
{
    uint32_t starts = spec->start_count;
    *counts = (Counts){calloc(starts, sizeof(Count)), .class_of = calloc(starts, sizeof(uint32_t)),
                       .total.exact = true};
    Job job = {spec, counts, calloc(starts, sizeof(Square)),
               .listed = calloc(starts, sizeof(uint64_t))};
    bool counted =
        counts->classes && counts->class_of && job.firsts && job.listed && sort_into_classes(&job)
            ? count_classes(&job, team, failure)
            : no_memory(failure);
    for (uint32_t i = 0; counted && i < starts; i++) {
        counts->total.exact &= count_of(counts, i).exact;
        counted = big_add(&counts->total.tours, count_of(counts, i).tours) || no_memory(failure);
    }
    /* Each cycle passes through every start, in both directions. An odd lower bound rounds up. */
    counts->has_cycles = asks_for_any_cycle(spec->request.demands) && spec->request.moves == 0 &&
                         starts == spec->request.board.length;
    if (counted && counts->has_cycles) {
        counted = (big_add(&counts->cycles, counts->classes[0].tours) &&
                   big_add_number(&counts->cycles, 1)) ||
                  no_memory(failure);
        big_divide(&counts->cycles, 2);
    }
    free(job.firsts);
    free(job.listed);
    return counted;
}

void counts_free(Counts *counts)
{
    for (uint32_t i = 0; i < counts->class_count; i++)
        free(counts->classes[i].tours.limbs);
    free(counts->classes);
    free(counts->class_of);
    free(counts->total.tours.limbs);
    free(counts->cycles.limbs);
}
