#include "read/findings.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "read/hunt.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const Hunt *hunt;
    Attempt *attempt;
    Finding *finding;
    Request request;
    uint32_t item; /* the value at which a fault shows */
    Failure failure;
} Trial;

/* Fails, unless the value belongs to another tour. */
static bool doubt(Trial *trial, uint32_t item)
{
    trial->item = item;
    bool outside = item < trial->attempt->first || item > trial->attempt->last;
    return (outside && trial->hunt->values[item].flags & CLAIMED) ||
           FAIL(&trial->failure, FAILED_MALFORMED,
                "there is a tour, but a value on this line may be one square too many, or no "
                "part of it; set the tour apart");
}

/* A start repeated at the end closes the tour. Any other surplus is a fault or, if it could be the
 * beginning of a remark, a doubt. */
static bool settle_surplus(Trial *trial)
{
    Attempt *attempt = trial->attempt;
    uint32_t length = attempt->board.length;
    for (uint32_t at = length; attempt->notation != GRID && at < attempt->count; at++) {
        const Value *value = &attempt->values[attempt->items[at]];
        bool beside = value->line == attempt->values[attempt->items[at - 1]].line;
        Square square = attempt->path[at];
        if (value->flags & CLAIMED)
            break;
        if (at == length && square == attempt->path[0])
            trial->request.demands.closed = true;
        else if (at == length && (is_knight_move(attempt->path[at - 1], square) ||
                                  (beside && !(value->flags & WORD_AFTER))))
            return true;
        else if (attempt->whole)
            return doubt(trial, attempt->items[at]);
    }
    attempt->count = attempt->notation == GRID ? attempt->count : lesser(attempt->count, length);
    return true;
}

static bool check_claim(Trial *trial, const Value *claim)
{
    const Attempt *attempt = trial->attempt;
    Board board = attempt->board;
    int32_t number = claim->number, start = (int32_t)number_of(board, attempt->path[0]);
    Square hole = square_numbered(board, number);

    trial->item = (uint32_t)(claim - attempt->values);
    if ((claim->kind == ROWS && number != (int32_t)board.rows) ||
        (claim->kind == COLS && number != (int32_t)board.cols) ||
        (claim->kind == HOLES && (hole == NO_SQUARE || on_board(board, hole))))
        return FAIL(&trial->failure, FAILED_MALFORMED,
                    "this JSON is for another board than %ux%u: its \"%s\" has %d", board.rows,
                    board.cols,
                    claim->kind == ROWS   ? "rows"
                    : claim->kind == COLS ? "cols"
                                          : "holes",
                    number);
    if (claim->kind == START && number != start - 1 + attempt->base &&
        (attempt->notation == LIST || number != start))
        return FAIL(&trial->failure, FAILED_WRONG, "\"start\" is %d, but step 1 is square %d",
                    number, start - 1 + attempt->base);
    return claim->kind != CLOSED || number == tour_is_closed(board, attempt->path) ||
           FAIL(&trial->failure, FAILED_WRONG, "\"closed\" is %s, but the tour is %s",
                number ? "true" : "false", number ? "open" : "closed");
}

/* JSON is held to what the nearest object around a tour says, on the side that `way` leads to. */
static bool check_claims(Trial *trial, int way)
{
    const Attempt *attempt = trial->attempt;
    const Value *values = attempt->values;
    uint32_t at = (way < 0 ? attempt->first : attempt->last) + (uint32_t)way, depth = 0;
    for (bool claims = false; at < trial->hunt->value_count && !(values[at].flags & CLAIMED);
         at += (uint32_t)way) {
        bool enters = values[at].kind == (way < 0 ? CLOSE : OPEN),
             leaves = values[at].kind == (way < 0 ? OPEN : CLOSE);
        if (leaves && depth == 0 && claims)
            break;
        depth = depth + enters - (leaves && depth > 0);
        if (depth > 0 || values[at].kind < ROWS)
            continue;
        claims = true;
        if (!check_claim(trial, &values[at]))
            return false;
        if (attempt->notation == LIST && attempt->base == 1)
            strcpy(trial->finding->notation, "JSON");
    }
    return true;
}

static bool holds_in_other_order(const Trial *trial)
{
    Attempt other = *trial->attempt;
    if (other.notation != PAIRS)
        return false;
    other.notation = OTHER_PAIRS;
    attempt_read(&other);
    bool holds = other.whole && missed_demand(&trial->request, other.path) == FAULT_NONE;
    free(other.path);
    return holds;
}

static Verdict try_attempt(Trial *trial)
{
    Attempt *attempt = trial->attempt;
    Board board = attempt->board;
    if (board.rows != trial->request.board.rows) {
        failure_set(&trial->failure, FAILED_WRONG,
                    "this is a tour of %ux%u, with rows and columns swapped", board.rows,
                    board.cols);
        return WRONG;
    }
    if (!settle_surplus(trial))
        return DOUBTFUL;
    Fault fault = attempt->whole && attempt->count == board.length
                      ? (Fault){missed_demand(&trial->request, attempt->path), board.length}
                      : path_check(board, attempt->path, attempt->count);
    trial->finding->length = fault.step;
    if (fault.step < attempt->count && in_bounds(board, attempt->path[fault.step]))
        trial->finding->culprit = attempt->path[fault.step];
    if (fault.kind > FAULT_NO_MOVE && holds_in_other_order(trial)) {
        failure_set(
            &trial->failure, FAILED_AMBIGUOUS,
            "the pairs are a tour in both orders, and the demands hold only if the %s is first",
            is_column_first(attempt, attempt->first) ? "row" : "column");
        return DOUBTFUL;
    }
    if (fault.kind != FAULT_NONE || fault.step < board.length) {
        trial->item = attempt_explain(attempt, &trial->request, fault, &trial->failure);
        return fault.kind == FAULT_NONE ? UNFINISHED : WRONG;
    }
    bool sound = (!attempt->stray || doubt(trial, (uint32_t)(attempt->stray - attempt->values))) &&
                 check_claims(trial, -1) && check_claims(trial, 1);
    return sound ? VALID : trial->failure.kind == FAILED_WRONG ? WRONG : DOUBTFUL;
}

static Finding judge(const Hunt *hunt, Attempt *attempt, const Request *request)
{
    static const char *const names[] = {"a grid of steps", "a list of squares", "chess names",
                                        "row and column pairs", "column and row pairs"};
    Finding finding = {.culprit = NO_SQUARE};
    Notation notation = attempt->notation;
    snprintf(
        finding.notation, sizeof finding.notation, "%s%s",
        names[notation < PAIRS ? (int)notation : PAIRS + is_column_first(attempt, attempt->first)],
        notation == CHESS ? ""
        : attempt->base   ? " counted from 1"
                          : " counted from 0");
    Trial trial = {hunt, attempt, &finding, *request, .item = attempt->first};
    finding.verdict = try_attempt(&trial);
    finding.first_line = hunt->values[finding.verdict == VALID ? attempt->first : trial.item].line;
    finding.last_line =
        finding.verdict == VALID ? hunt->values[attempt->last].line : finding.first_line;
    finding.fault = finding.verdict == VALID ? NULL : or_exit(strdup(trial.failure.text));
    finding.path = attempt->path;
    return finding;
}

bool find_tours(FILE *file, const Request *request, Notation notation, bool opening,
                Findings *findings, Failure *failure)
{
    Hunt hunt = {.pinned = notation, .opening = opening};
    bool readable =
        read_values(file, request->board, &hunt.values, &hunt.value_count, &hunt.kinds, failure);
    if (readable)
        select_attempts(&hunt, request);
    *findings = (Findings){allocate(hunt.count, sizeof(Finding)), hunt.count};
    for (size_t i = 0; i < hunt.count; i++) {
        findings->all[i] = judge(&hunt, &hunt.attempts[i], request);
        free(hunt.attempts[i].items);
    }
    free(hunt.attempts);
    free(hunt.values);
    return readable &&
           (findings->count > 0 ||
            FAIL(failure, FAILED_MALFORMED,
                 "found %u value%s, but nothing like a tour of %ux%u, which has %u squares",
                 hunt.value_count, plural(hunt.value_count), request->board.rows,
                 request->board.cols, request->board.length));
}

void findings_free(Findings findings)
{
    for (size_t i = 0; i < findings.count; i++) {
        free(findings.all[i].path);
        free(findings.all[i].fault);
    }
    free(findings.all);
}
