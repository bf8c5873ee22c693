#include "find/diagnosis.h"

#include "base/numbers.h"
#include "find/form.h"

/* Looking for a tour of another size takes a hunt for each size, so long texts go without. */
enum { MOST_VALUES_FOR_SIZES = 1 << 14, LEAST_SIDE = 3 };

bool has_no_joined_numbers(const Value *values, uint32_t count, Board board, uint32_t *line,
                           Failure *failure)
{
    uint32_t scale = 10; /* of the widest step, which alone fills its field */
    while (scale <= board.length)
        scale *= 10;
    for (const Value *value = values; value < values + count; value++) {
        if (!(value->traits & NUMBER) || value->number < (int32_t)scale ||
            value->number >= HUGE_NUMBER)
            continue;
        uint32_t left = (uint32_t)value->number / scale, right = (uint32_t)value->number % scale;
        while (left > board.length && left % scale >= scale / 10) /* more than two */
            left /= scale;
        bool in_grid = !(value->traits & (WORD_BEFORE | WORD_AFTER));
        if (in_grid && left <= board.length && right >= scale / 10 && right <= board.length) {
            *line = value->line;
            return FAIL(failure, FAILED_MALFORMED,
                        "%d looks like numbers that run together; print a space between them",
                        value->number);
        }
    }
    return true;
}

static bool has_tour_of(const Text *text, Notation notation, Board board)
{
    Request request = request_for(board, NO_SQUARE, NO_DEMANDS);
    Hunt hunt;
    hunt_through(&hunt, text, (Wanted){&request, notation, false}, nullptr);
    bool found = false;
    for (size_t i = 0; i < hunt.count; i++)
        found |= is_whole(&hunt.attempts[i]) && hunt.attempts[i].reading.board.rows == board.rows;
    hunt_free(&hunt);
    return found;
}

/* Looks for a tour of a rectangle with so many squares. */
static bool has_tour_of_length(const Text *text, Notation notation, uint32_t length, Board *board)
{
    for (uint32_t rows = LEAST_SIDE; rows * LEAST_SIDE <= length && rows <= MAX_SIDE; rows++) {
        *board = rectangle(rows, length / rows);
        if (length % rows == 0 && board->cols <= MAX_SIDE && has_tour_of(text, notation, *board))
            return true;
    }
    return false;
}

typedef struct {
    uint32_t numbers, names;
    uint32_t steps; /* numbers that are small enough for one */
    uint32_t most_on_a_line;
} TextCounts;

static TextCounts count_values(const Text *text, Board board)
{
    TextCounts counts = {};
    for (uint32_t at = 0, on_line = 0; at < text->count; at++) {
        const Value *value = &text->values[at];
        if (at > 0 && value[-1].line != value->line)
            on_line = 0;
        on_line += (value->traits & NUMBER) != 0;
        counts.numbers += (value->traits & NUMBER) != 0;
        counts.steps += value->traits & NUMBER && (uint32_t)value->number <= board.length;
        counts.names += (value->traits & NAME) != 0;
        counts.most_on_a_line = on_line > counts.most_on_a_line ? on_line : counts.most_on_a_line;
    }
    return counts;
}

static bool has_other_tour(const Text *text, Notation notation, TextCounts counts, LineRun run,
                           Board *board)
{
    const uint32_t lengths[] = {run.rows * run.cols, counts.numbers, counts.most_on_a_line,
                                counts.numbers / 2, counts.names};
    for (size_t i = 0; text->count <= MOST_VALUES_FOR_SIZES && i < COUNT_OF(lengths); i++)
        if (has_tour_of_length(text, notation, lengths[i], board))
            return true;
    return false;
}

/* Fails with the likeliest cause. */
static bool find_cause(const Text *text, Wanted wanted, Failure *failure)
{
    Board board = wanted.request->board, other;
    TextCounts counts = count_values(text, board);
    LineRun run = largest_run(text);
    uint32_t line = 0;
    if (counts.numbers + counts.names == 0)
        return FAIL(failure, FAILED_MALFORMED, "the text has no numbers and no chess names");
    if (has_other_tour(text, wanted.notation, counts, run, &other))
        return FAIL(failure, FAILED_MALFORMED, "the text has a tour of %ux%u", other.rows,
                    other.cols);
    if (2 * counts.steps > counts.numbers &&
        !has_no_joined_numbers(text->values, text->count, board, &line, failure))
        return FAIL(failure, FAILED_MALFORMED, "on line %u, %s", line, failure->text);
    bool fits = run.rows == board.rows && run.cols == board.cols;
    if (fits && run.numbers < board.length)
        return FAIL(
            failure, FAILED_MALFORMED,
            "lines %u to %u are a grid with only %u number%s, and not the first steps of a path",
            run.first_line, run.last_line, run.numbers, plural(run.numbers));
    if (run.rows >= LEAST_SIDE && run.cols >= LEAST_SIDE && 2 * run.numbers > counts.numbers)
        return FAIL(failure, FAILED_MALFORMED, "lines %u to %u are a grid of %ux%u%s",
                    run.first_line, run.last_line, run.rows, run.cols,
                    fits ? ", but its numbers are not steps or squares" : "");
    return FAIL(failure, FAILED_MALFORMED, "the text has %u number%s and %u chess name%s, and %s",
                counts.numbers, plural(counts.numbers), counts.names, plural(counts.names),
                counts.numbers < board.length && counts.names < board.length
                    ? "that is too few for its squares"
                    : "no run of them is a knight's moves on that board");
}

void diagnose(const Text *text, Wanted wanted, Failure *failure)
{
    Board board = wanted.request->board;
    find_cause(text, wanted, failure);
    failure_set(failure, FAILED_MALFORMED, "nothing like a tour of %ux%u: %s", board.rows,
                board.cols, failure->text);
}
