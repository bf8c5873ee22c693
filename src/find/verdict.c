#include "find/verdict.h"

#include "base/xalloc.h"
#include "board/fault.h"
#include "find/boundary.h"
#include "find/doubts.h"
#include "find/explain.h"

#include <string.h>

/* An attempt under review. Each check below fails with FAILED_WRONG for a fault, and with another
 * kind for a doubt. */
typedef struct {
    const Attempt *attempt;
    Request request;
    Finding *finding;
    bool returns;  /* the start stands again after the end */
    uint32_t line; /* that the failure is about */
    Failure failure;
} Review;

static bool check_claim(Review *review, Value claim)
{
    const Reading *reading = &review->attempt->reading;
    const Square *tour = review->finding->path;
    Board board = reading->board;
    Failure *failure = &review->failure;
    if (claim.key == START) {
        int32_t from_one = (int32_t)number_of(board, tour[0]), own = from_one - !reading->base;
        /* Only a list says how it counts squares. */
        return claim.number == own || (claim.number == from_one && reading->notation != LIST) ||
               FAIL(failure, FAILED_WRONG, "\"start\" is %d, but step 1 is square %d", claim.number,
                    own);
    }
    if (claim.key == CLOSED)
        return claim.number == tour_is_closed(board, tour) ||
               FAIL(failure, FAILED_WRONG, "\"closed\" is %s, but the tour is %s",
                    claim.number ? "true" : "false", claim.number ? "open" : "closed");
    Square hole = square_numbered(board, claim.number);
    bool fits = claim.key == HOLES
                    ? hole != NO_SQUARE && !on_board(board, hole)
                    : (uint32_t)claim.number == (claim.key == ROWS ? board.rows : board.cols);
    return fits || FAIL(failure, FAILED_MALFORMED, "this JSON is for another board than %ux%u",
                        board.rows, board.cols);
}

/* JSON is held to what the objects around a tour say. Objects beside it speak of other things. */
static bool check_claims(Review *review, Side side)
{
    const Attempt *attempt = review->attempt;
    const Reading *reading = &attempt->reading;
    uint32_t enters = side == AT_END ? OPEN_BRACE : CLOSE_BRACE;
    uint32_t leaves = side == AT_END ? CLOSE_BRACE : OPEN_BRACE;
    uint32_t depth = 0, at = index_at(reading, outer_place(attempt, side));
    for (at += (uint32_t)side; at >= attempt->low && at < attempt->high; at += (uint32_t)side) {
        Value claim = reading->view.values[at];
        if (!(claim.traits & JSON))
            continue;
        if (claim.key == enters) {
            depth++;
        } else if (claim.key == leaves) {
            depth -= depth > 0;
        } else if (depth == 0) {
            review->line = claim.line;
            review->finding->is_json = reading->notation == LIST && reading->base == 1;
            if (!check_claim(review, claim))
                return false;
        }
    }
    return true;
}

static bool doubt_value(Review *review, uint32_t place)
{
    review->line = value_at(&review->attempt->reading, place)->line;
    return FAIL(&review->failure, FAILED_MALFORMED,
                "there is a tour, but a value on this line may be one square too many, or no part "
                "of it; set the tour apart");
}

static bool check_boundary(Review *review, Boundary boundary, Side side)
{
    const Attempt *attempt = review->attempt;
    uint32_t beyond = boundary > SET_OFF ? outwards(attempt, side) : 0;
    return boundary <= EXCUSED || doubt_value(review, outer_place(attempt, side) + beyond);
}

/* An item just after a path of full length is its start again, which claims that the tour is
 * closed, or else it may be a step too many. Returns the steps that the path has then. */
static uint32_t read_one_more(Review *review, Boundary *end)
{
    const Reading *reading = &review->attempt->reading;
    Square *path = review->finding->path;
    uint32_t steps = review->attempt->score.steps;
    if (reading->notation == GRID || steps != reading->board.length ||
        (*end != NEAR && *end != EXTRA))
        return steps;
    path[steps] = square_named(reading, place_of(reading, steps));
    if (path[steps] == path[0] && (*end == EXTRA || tour_is_closed(reading->board, path))) {
        review->returns = review->request.demands.closed = true;
        *end = FREE;
    }
    return *end == EXTRA ? steps + 1 : steps;
}

static bool check_path(Review *review, uint32_t steps)
{
    Finding *finding = review->finding;
    Board board = review->request.board;
    bool whole = is_whole(review->attempt) && steps == board.length;
    Fault fault = whole ? (Fault){missed_demand(&review->request, finding->path), steps}
                        : path_check(board, finding->path, steps);
    if (fault.kind == FAULT_NO_MEMORY)
        out_of_memory();
    finding->length = fault.step;
    finding->step =
        fault_step(fault) + (is_grid(review->attempt) ? review->attempt->reading.base : 1);
    finding->has_step = !whole || fault.kind != FAULT_NONE;
    finding->culprit = fault.step < steps ? finding->path[fault.step] : NO_SQUARE;
    if (whole && fault.kind == FAULT_NONE)
        return true;
    review->line = explain_attempt(&review->attempt->reading, finding->path, &review->request,
                                   fault, &review->failure);
    finding->verdict = fault.kind == FAULT_NONE ? UNFINISHED : WRONG;
    return false;
}

static bool check_attempt(Review *review)
{
    const Attempt *attempt = review->attempt;
    const Reading *reading = &attempt->reading;
    const Square *path = review->finding->path;
    Board board = reading->board;
    Failure *failure = &review->failure;
    uint32_t steps = attempt->score.steps;
    if (board.rows != review->request.board.rows)
        return FAIL(failure, FAILED_WRONG, "this is a tour of %ux%u, with rows and columns swapped",
                    board.rows, board.cols);
    uint32_t foreign = is_whole(attempt) ? foreign_item(attempt) : NO_ITEM;
    if (foreign != NO_ITEM)
        return doubt_value(review, place_of(reading, foreign));
    Boundary start = boundary_of(attempt, AT_START), end = boundary_of(attempt, AT_END);
    if (!check_path(review, read_one_more(review, &end)))
        return false;
    /* Below "Size? 4", a closed tour that ends on 4 also reads as one from 4, with a value after
     * it. */
    bool followed = (review->returns && review->request.start == NO_SQUARE) || end == EXCUSED;
    if (followed && tour_is_closed(board, path) && may_begin_in_remark(reading))
        start = SET_OFF;
    /* Parts of two paths can make a tour. A seam then shows where they meet, and the rest of one
     * stands after the tour, or anywhere before it if the tour is closed. */
    bool has_rest = end != FREE || (reading->first > 0 && tour_is_closed(board, path));
    if (has_rest && !is_grid(attempt) && joined_steps(attempt, path) < steps)
        start = SET_OFF;
    return check_boundary(review, start, AT_START) && check_boundary(review, end, AT_END) &&
           check_claims(review, AT_START) && check_claims(review, AT_END);
}

static Square *take_path(const Attempt *attempt, Workspace *workspace)
{
    if (attempt->stamp != workspace->stamp) {
        Attempt again = *attempt;
        attempt_follow(&again, workspace, ANY_FAULTS);
    }
    Square *path = workspace->path;
    workspace->path = allocate_dirty(board_area(attempt->reading.board) + 1, sizeof *path);
    workspace->stamp++;
    return path;
}

Finding verdict_on(const Attempt *attempt, Workspace *workspace, Wanted wanted)
{
    const Reading *reading = &attempt->reading;
    Finding finding = {VALID, take_path(attempt, workspace), .culprit = NO_SQUARE,
                       .notation = reading->notation, .from_one = reading->base};
    if (reading->width > 1)
        finding.notation = is_column_first(reading, reading->first) ? COL_ROW : ROW_COL;
    finding.first_line = value_at(reading, reading->first)->line;
    finding.last_line = value_at(reading, attempt->last)->line;
    Review review = {attempt, *wanted.request, &finding, .line = finding.first_line};
    if (is_beyond_doubt(attempt, finding.path, wanted, &review.line, &review.failure) &&
        check_attempt(&review))
        return finding;
    if (review.failure.kind != FAILED_WRONG)
        finding.verdict = DOUBTFUL;
    else if (finding.verdict == VALID)
        finding.verdict = WRONG;
    finding.first_line = finding.last_line = review.line;
    finding.kind = review.failure.kind;
    finding.fault = or_exit(strdup(review.failure.text));
    return finding;
}
