#include "cli/opening.h"

#include "base/xalloc.h"
#include "board/fault.h"
#include "cli/settings.h"
#include "find/findings.h"
#include "read/names.h"

/* Appends the path of a text, which may begin with the start or after it. */
static bool read_opening(const Request *request, Square *path, uint32_t *count, Failure *failure)
{
    FILE *file = open_input("-", failure);
    Findings findings = {};
    bool found =
        file && find_tours(file, (Wanted){request, ANY_NOTATION, true}, &findings, failure);
    const Finding *finding = findings.all;
    if (found && findings.count > 1)
        found = FAIL(failure, FAILED_MALFORMED, "there are %zu paths, and an opening is one",
                     findings.count);
    else if (found && finding->verdict > UNFINISHED && finding->length < request->board.length)
        found = FAIL(failure, FAILED_MALFORMED, "line %u: %s", finding->first_line, finding->fault);
    for (uint32_t step = 0; found && step < finding->length; step++)
        if (step > 0 || finding->path[0] != request->start)
            path[(*count)++] = finding->path[step];
    findings_free(findings);
    return found || FAIL(failure, FAILED_MALFORMED, "standard input: %s", failure->text);
}

bool parse_opening(const Arguments *arguments, Request *request, Square **path, Failure *failure)
{
    Board board = request->board;
    uint32_t operands = (uint32_t)arguments->count - 1, count = 0;
    bool piped = operands <= 2 && strcmp(arguments->operands[operands], "-") == 0;
    *path = allocate(operands + (piped ? board.length : 0), sizeof **path);
    if ((operands > 1 || piped) && !fits_exact_search(board, "an opening", failure))
        return false;
    for (; count < operands - piped; count++)
        if (!parse_square(arguments->operands[count + 1], board, &(*path)[count], failure))
            return count > 0 &&
                   FAIL(failure, failure->kind, "step %u: %s", count + 1, failure->text);
    request->start = count > 0 ? (*path)[0] : NO_SQUARE;
    if (piped && !read_opening(request, *path, &count, failure))
        return false;
    return set_opening(request, *path, count, failure);
}
