/* The tour reader of "ktour check", and the grader's. The first byte picks board and demands. */
#include "fuzz.h"

#include "base/xalloc.h"
#include "contest/grade.h"
#include "find/findings.h"

#include <stdlib.h>
#include <string.h>

static void recognize(FILE *file, uint8_t choice)
{
    static const uint32_t sides[][2] = {{3, 4}, {4, 3}, {1, 1},  {6, 6},
                                        {5, 5}, {3, 3}, {1, 27}, {2, 1}};
    Request request = request_for(rectangle(sides[choice % 8][0], sides[choice % 8][1]),
                                  choice & 8 ? square_at(0, 0) : NO_SQUARE,
                                  (Demands){NO_SQUARE, .closed = choice & 16});
    if (choice & 32 && request.board.rows > 1)
        board_punch(&request.board, square_at(1, 0));
    Findings findings;
    Failure failure;
    Notation notation = choice & 64 ? (Notation)(choice % ANY_NOTATION) : ANY_NOTATION;
    find_tours(file, (Wanted){&request, notation, choice & 128}, &findings, &failure);
    for (const Finding *one = findings.all; one && one < findings.all + findings.count; one++)
        if ((one->verdict == VALID ? tour_check(&request, one->path)
                                   : path_check(request.board, one->path, one->length))
                .kind != FAULT_NONE)
            abort();
    findings_free(findings);
    board_free(request.board);
}

/* The input and the output are the same text, the output from its second line on. */
static void grade_text(FILE *output, FILE *input, uint8_t choice)
{
    static const char *const names[] = {"sicily1152", "cses1689", "uva10255"};
    Failure failure;
    uint64_t answers = 0;
    for (int next = 0; next != '\n' && next != EOF;)
        next = getc(output);
    grade(problem_named(names[choice % 3], &failure), input, output, &answers, &failure);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < 2)
        return 0;
    char *text = memcpy(allocate(size - 1, 1), data + 1, size - 1);
    FILE *file = fmemopen(text, size - 1, "r"), *again = fmemopen(text, size - 1, "r");
    recognize(file, data[0]);
    rewind(file);
    grade_text(file, again, data[0]);
    fclose(file);
    fclose(again);
    free(text);
    return 0;
}
