/* The verdicts: which attempts stand, with what is at their edges and what JSON says of them. */
#include "find/findings.h"

#include "base/memory.h"
#include "find/separators.h"

#include <stdlib.h>
#include <string.h>

/* Moves those that stand to the end, and returns their number: the whole tours and the wrong ones
 * that are no part of a log, or else the best beginning. */
static size_t select_attempts(Attempt *attempts, size_t count)
{
    Attempt *end = attempts + count, *kept = end, best = end[-1];
    bool from_one = false; /* a grid with one 0 is on the way to such a tour, or is wrong from 0 */
    for (uint32_t taken = best.high; count-- > 0;) {
        Attempt one = attempts[count];
        uint32_t length = one.board.length;
        best = one.rank >= best.rank ? one : best;
        if (one.view[one.last] >= taken)
            continue;
        one.high = kept < end ? kept->view[kept->first] : one.high;
        taken = one.view[one.first];
        from_one |= is_whole(&one) && one.notation == GRID && one.base;
        bool full = one.count >= length ||
                    (one.count + 1 == length && one.zeros && !(from_one && one.sound == one.count));
        if (is_whole(&one) ||
            (full && 4 * one.squares >= 3 * length && edge_of(&one, 1) != RUNS_ON))
            *--kept = one;
    }
    if (kept == end)
        *--kept = best;
    return (size_t)(end - kept);
}

static bool check_claim(const Attempt *attempt, const Square *tour, Value claim, Failure *failure)
{
    Board board = attempt->board;
    Square hole = square_numbered(board, claim.number);
    int32_t start = (int32_t)number_of(board, tour[0]), own = start - !attempt->base;
    if (claim.key == START) /* only a list says how it counts squares */
        return claim.number == own || (claim.number == start && attempt->notation != LIST) ||
               FAIL(failure, FAILED_WRONG, "\"start\" is %d, but step 1 is square %d", claim.number,
                    own);
    if (claim.key == CLOSED)
        return claim.number == tour_is_closed(board, tour) ||
               FAIL(failure, FAILED_WRONG, "\"closed\" is %s, but the tour is %s",
                    claim.number ? "true" : "false", claim.number ? "open" : "closed");
    bool fits = claim.key == HOLES
                    ? hole != NO_SQUARE && !on_board(board, hole)
                    : (uint32_t)claim.number == (claim.key == ROWS ? board.rows : board.cols);
    return fits || FAIL(failure, FAILED_MALFORMED, "this JSON is for another board than %ux%u",
                        board.rows, board.cols);
}

/* JSON is held to what the objects around a tour say, on the side that `way` leads to. */
static bool check_claims(const Attempt *attempt, int way, Finding *finding, Failure *failure)
{
    uint32_t depth = 0, at = attempt->view[way < 0 ? attempt->first : attempt->last];
    while ((at += (uint32_t)way) >= attempt->low && at < attempt->high) {
        Value claim = attempt->values[at];
        uint32_t key = claim.traits & JSON ? claim.key : 0;
        depth += key == (way < 0 ? CLOSE_BRACE : OPEN_BRACE);
        depth -= key == (way < 0 ? OPEN_BRACE : CLOSE_BRACE) && depth > 0;
        if (depth > 0 || key == 0 || key > HOLES)
            continue;
        finding->last_line = claim.line;
        finding->is_json = attempt->notation == LIST && attempt->base;
        if (!check_claim(attempt, finding->path, claim, failure))
            return false;
    }
    return true;
}

static bool check_edge(const Attempt *attempt, Edge edge, int way, Finding *finding,
                       Failure *failure)
{
    uint32_t place = way < 0 ? attempt->first : attempt->last;
    place += edge > SET_OFF ? (uint32_t)way * attempt->stride : 0;
    finding->last_line = value_at(attempt, place)->line;
    return edge <= EXCUSED ||
           FAIL(failure, FAILED_MALFORMED,
                "there is a tour, but a value on this line may be one square too many, or no part "
                "of it; set the tour apart");
}

/* Leaves the line of a fault in `last_line`. */
static bool check_attempt(const Attempt *attempt, Request request, Finding *finding,
                          Failure *failure)
{
    Board board = attempt->board;
    Square *path = finding->path;
    uint32_t count = attempt->count;
    if (board.rows != request.board.rows)
        return FAIL(failure, FAILED_WRONG, "this is a tour of %ux%u, with rows and columns swapped",
                    board.rows, board.cols);
    if (attempt->notation != GRID && 4 * count <= 3 * board.length &&
        attempt->size / attempt->width - board.length <= 1)
        return FAIL(failure, FAILED_AMBIGUOUS,
                    "a path of %u steps begins here, but there are values for a whole tour; give "
                    "its steps in order, with no numbers between",
                    count);
    Edge end = edge_of(attempt, 1);
    if (attempt->notation != GRID && count == board.length && (end == NEAR || end == EXTRA)) {
        path[count] = square_named(attempt, place_of(attempt, count));
        bool closes = path[count] == path[0] && (end == EXTRA || tour_is_closed(board, path));
        request.demands.closed |= closes;
        count += !closes && end == EXTRA;
        end = closes ? FREE : end;
    }
    bool whole = is_whole(attempt) && count == board.length;
    Fault fault =
        whole ? (Fault){missed_demand(&request, path), count} : path_check(board, path, count);
    finding->length = fault.step;
    finding->culprit = fault.step < count ? path[fault.step] : NO_SQUARE;
    if (fault.kind != FAULT_NONE || !whole) {
        finding->last_line = attempt_explain(attempt, path, &request, fault, failure);
        finding->verdict = fault.kind == FAULT_NONE ? UNFINISHED : WRONG;
        return false;
    }
    if (attempt->ambiguous)
        return FAIL(failure, FAILED_AMBIGUOUS,
                    "the pairs are a tour in both orders, and the demands "
                    "hold only if the %s is first",
                    finding->notation == COL_ROW ? "column" : "row");
    Edge start = edge_of(attempt, -1);
    if (attempt->first > 0 && attempt->notation != GRID && tour_is_closed(board, path) &&
        joined_steps(attempt, path) < count)
        start =
            SET_OFF; /* the end of one path and the beginning of another can make a closed tour */
    return check_edge(attempt, start, -1, finding, failure) &&
           check_edge(attempt, end, 1, finding, failure) &&
           check_claims(attempt, -1, finding, failure) &&
           check_claims(attempt, 1, finding, failure);
}

/* The finding takes the trail's path. */
static Finding finding_of(const Attempt *attempt, Trail *trail, const Request *request)
{
    Attempt again = *attempt;
    if (attempt->stamp != trail->stamp++)
        attempt_follow(&again, trail, ANY_FAULTS);
    Finding finding = {VALID, trail->path, NO_SQUARE, .notation = attempt->notation,
                       .from_one = attempt->base};
    trail->path = allocate_dirty(board_area(attempt->board) + 1, sizeof(Square));
    if (attempt->width > 1)
        finding.notation = is_column_first(attempt, attempt->first) ? COL_ROW : ROW_COL;
    finding.first_line = finding.last_line = value_at(attempt, attempt->first)->line;
    Failure failure;
    if (check_attempt(attempt, *request, &finding, &failure)) {
        finding.last_line = value_at(attempt, attempt->last)->line;
        return finding;
    }
    if (finding.verdict == VALID)
        finding.verdict = failure.kind == FAILED_WRONG ? WRONG : DOUBTFUL;
    finding.first_line = finding.last_line;
    finding.fault = or_exit(strdup(failure.text));
    return finding;
}

Findings judge(Attempt *attempts, size_t count, Trail *trail, const Request *request)
{
    size_t kept = count > 0 ? select_attempts(attempts, count) : 0;
    Findings findings = {allocate(kept, sizeof(Finding)), kept};
    for (size_t i = 0; i < kept; i++) {
        Attempt *one = &attempts[count - kept + i];
        one->low = i > 0 ? one[-1].view[one[-1].last] + 1 : 0;
        findings.all[i] = finding_of(one, trail, request);
    }
    return findings;
}

void findings_free(Findings findings)
{
    for (size_t i = 0; i < findings.count; i++) {
        free(findings.all[i].path);
        free(findings.all[i].fault);
    }
    free(findings.all);
}
