/* Fails each allocation of a job in turn. The job must say so or give its usual answer, and free
 * all that it took. The linker's --wrap sends the library's allocations here.
 * Usage: starve solve|count BOARD SQUARE..., or starve lookup TABLE START. A last 0 asks for closed
 * tours. */
#include <ktour.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static long allocations, doomed, live;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names. */
void *__real_malloc(size_t size), *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size), *__real_aligned_alloc(size_t unit, size_t size);
void __real_free(void *memory);

static bool granted(void)
{
    return ++allocations != doomed;
}

static void *counted(void *memory)
{
    live += memory != nullptr;
    return memory;
}

void *__wrap_malloc(size_t size)
{
    return granted() ? counted(__real_malloc(size)) : nullptr;
}

void *__wrap_calloc(size_t count, size_t size)
{
    return granted() ? counted(__real_calloc(count, size)) : nullptr;
}

void *__wrap_aligned_alloc(size_t unit, size_t size)
{
    return granted() ? counted(__real_aligned_alloc(unit, size)) : nullptr;
}

void *__wrap_realloc(void *old, size_t size)
{
    if (!old)
        return __wrap_malloc(size);
    return granted() ? __real_realloc(old, size) : nullptr;
}

void __wrap_free(void *memory)
{
    live -= memory != nullptr;
    __real_free(memory);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

typedef struct {
    ktour_status status;
    uint32_t keep, tour[4096];
    char total[100];
} Answer;

static void run(const char *job, const char *text, const ktour_request *request, Answer *answer)
{
    ktour_board *board = nullptr;
    ktour_table *table = nullptr;
    ktour_counts *counts = nullptr;
    ktour_details details = {};
    ktour_status status = strcmp(job, "lookup") == 0
                              ? ktour_table_open(text, &table, nullptr)
                              : ktour_board_parse(text, nullptr, nullptr, 0, &board, nullptr);
    memset(answer, 0, sizeof *answer);
    if (table) {
        status = ktour_table_lookup(table, request->opening[0], answer->tour, nullptr);
    } else if (board && strcmp(job, "count") == 0) {
        status = ktour_count(board, request, 0, &counts, nullptr);
    } else if (board) {
        status = ktour_solve(board, request, answer->tour, &details);
        if (status == KTOUR_OK)
            status = ktour_check(board, request, answer->tour, ktour_board_length(board), nullptr);
    }
    answer->status = status;
    answer->keep = details.keep;
    snprintf(answer->total, sizeof answer->total, "%s", counts ? counts->total : "");
    ktour_counts_free(counts);
    ktour_table_close(table);
    ktour_board_free(board);
}

int main(int argc, char **argv)
{
    static Answer usual, starved;
    uint32_t opening[100] = {};
    ktour_request request = {.opening = opening};
    if (argc < 3 || argc > 100)
        return 2;
    for (int i = 3; i < argc; i++) {
        uint32_t square = (uint32_t)strtoul(argv[i], nullptr, 10);
        if (square != 0)
            opening[request.opening_length++] = square;
        else
            request.closed = true;
    }
    run(argv[1], argv[2], &request, &usual);
    long total = allocations, refusals = 0;
    for (doomed = 1; doomed <= total; doomed++) {
        allocations = 0;
        run(argv[1], argv[2], &request, &starved);
        refusals += starved.status == KTOUR_NO_MEMORY;
        if (live != 0 ||
            (starved.status != KTOUR_NO_MEMORY && memcmp(&starved, &usual, sizeof usual) != 0)) {
            printf("allocation %ld: status %d, %ld leaked\n", doomed, starved.status, live);
            return 1;
        }
    }
    printf("%ld allocations, %ld refusals, status %d\n", total, refusals, usual.status);
    return refusals == 0;
}
