#include "library/convert.h"

#include "search/count.h"

#include <stdlib.h>

/* The public result, and the memory behind it. */
typedef struct {
    ktour_counts counts; /* first, so that it leads to the rest */
    char **digits;       /* of each class of starts, then of the total and of the cycles */
    size_t digit_count;
    ktour_start_count starts[];
} Result;

static void result_free(Result *result)
{
    if (!result)
        return;
    for (size_t i = 0; i < result->digit_count; i++)
        free(result->digits[i]);
    free(result->digits);
    free(result);
}

static bool add_digits(Result *result, Big number)
{
    char *digits = big_digits(number);
    result->digits[result->digit_count++] = digits;
    return digits != nullptr;
}

/* Null if memory runs out. */
static Result *result_of(const CountSpec *spec, const Counts *counts)
{
    size_t classes = counts->class_count;
    Result *result = calloc(1, sizeof *result + spec->start_count * sizeof *result->starts);
    if (!result)
        return nullptr;
    char **digits = result->digits = calloc(classes + 2, sizeof *digits);
    bool spelled = digits != nullptr;
    for (size_t i = 0; spelled && i < classes; i++)
        spelled = add_digits(result, counts->classes[i].tours);
    if (!spelled || !add_digits(result, counts->total.tours) ||
        !add_digits(result, counts->cycles)) {
        result_free(result);
        return nullptr;
    }
    for (uint32_t i = 0; i < spec->start_count; i++)
        result->starts[i] = (ktour_start_count){digits[counts->class_of[i]],
                                                number_of(spec->request.board, spec->starts[i]),
                                                count_of(counts, i).exact};
    result->counts =
        (ktour_counts){result->starts, spec->start_count, digits[classes],
                       counts->has_cycles ? digits[classes + 1] : nullptr, counts->total.exact};
    return result;
}

static bool count(Call *call, uint64_t limit, ktour_counts **public, Failure *failure)
{
    Board board = call->request.board;
    Square *all = calloc(board.length, sizeof *all);
    if (!all)
        return no_memory(failure);
    list_squares(board, all);
    CountSpec spec = {call->request, call->path ? call->path : all, call->path ? 1 : board.length,
                      limit};
    spec.request.demands.seed = 0; /* it changes no count */
    Counts counts;
    bool counted = count_tours(&call->team, &spec, &counts, failure);
    Result *result = counted ? result_of(&spec, &counts) : nullptr;
    *public = result ? &result->counts : nullptr;
    counts_free(&counts);
    free(all);
    return counted && (result || no_memory(failure));
}

ktour_status ktour_count(const ktour_board *board, const ktour_request *request, uint64_t limit,
                         ktour_counts **counts, ktour_details *details)
{
    Call call;
    Failure failure;
    if (counts)
        *counts = nullptr;
    bool counted =
        begin_call(&call, board, request, &failure) && has_arguments(counts != nullptr, &failure) &&
        (limit <= MAX_LIMIT ||
         FAIL(&failure, FAILED_TROUBLE, "the limit of a count is at most 10^13")) &&
        fits_exact_search(board->board, "count", &failure) && count(&call, limit, counts, &failure);
    free(call.path);
    return conclude_call(counted, &failure, KTOUR_BAD_ARGUMENT, details);
}

void ktour_counts_free(ktour_counts *counts)
{
    result_free((Result *)counts);
}
