#include "read/recognize.h"

#include "read/names.h"
#include "read/tokenizer.h"

#include <stdlib.h>

/* Each table of readings ends with one that has no name. */
static const Reading plain_readings[] = {
    {SHAPE_LIST, 1, .name = "a list of squares counted from 1"},
    {SHAPE_LIST, 0, .name = "a list of squares counted from 0"},
    {SHAPE_GRID, 1, .name = "a grid of steps counted from 1"},
    {SHAPE_GRID, 0, .name = "a grid of steps counted from 0"},
    {SHAPE_PAIRS, 1, .name = "row and column pairs counted from 1"},
    {SHAPE_PAIRS, 0, .name = "row and column pairs counted from 0"},
    {SHAPE_CHESS, 1, .name = "chess names"},
    {0},
};

/* These are for text that says what it is. */
static const Reading json_readings[] = {{SHAPE_LIST, 1, .name = "JSON"}, {0}};
static const Reading columns_first_readings[] = {
    {SHAPE_PAIRS, 1, "column and row pairs counted from 1", true},
    {SHAPE_PAIRS, 0, "column and row pairs counted from 0", true},
    {0},
};

/* The values that may be the tour, and what is known about them. */
typedef struct {
    Board board;
    Demand demand;
    const Value *values;
    uint32_t count, names; /* all values, and those with a letter */
    bool looks_like_grid;
} Text;

static bool same_value(Value one, Value other)
{
    return one.number == other.number && (one.letter | 0x20) == (other.letter | 0x20);
}

static bool repeats_start(const Text *text, const Reading *reading)
{
    uint32_t per_square = values_per_square(reading);
    uint32_t needed = per_square * board_squares(text->board);
    return reading->shape != SHAPE_GRID && text->count == needed + per_square &&
           same_value(text->values[0], text->values[needed]) &&
           same_value(text->values[per_square - 1], text->values[text->count - 1]);
}

static bool fits(const Text *text, const Reading *reading)
{
    return text->names == (reading->shape == SHAPE_CHESS ? text->count : 0) &&
           (text->count == values_per_square(reading) * board_squares(text->board) ||
            repeats_start(text, reading));
}

/* A start repeated at the end is a last move, back to it. */
static Demand demand_for(const Text *text, const Reading *reading)
{
    return (Demand){text->demand.start, text->demand.closed || repeats_start(text, reading)};
}

/* A tour is best, then the most legal moves. The layout only breaks ties. */
static uint32_t merit(const Text *text, const Reading *reading, Fault fault)
{
    uint32_t reached = fault.step > 0 ? fault.step : 1;
    return 2 * (reached + (fault.kind == FAULT_NONE)) +
           (text->looks_like_grid == (reading->shape == SHAPE_GRID));
}

/* The best of the readings that fit, or NULL. If it is a tour, `tour` is left holding it. */
static const Reading *best_reading(const Text *text, const Reading *readings, Square *tour,
                                   Fault *fault)
{
    const Reading *best = NULL, *last_tried = NULL;
    for (const Reading *reading = readings; reading->name; reading++) {
        if (!fits(text, reading))
            continue;
        last_tried = reading;
        Fault found =
            reading_try(reading, text->board, text->values, demand_for(text, reading), tour);
        if (!best || merit(text, reading, found) > merit(text, best, *fault)) {
            best = reading;
            *fault = found;
        }
        if (merit(text, best, *fault) == 2 * (board_squares(text->board) + 1) + 1)
            break; /* nothing can beat it */
    }
    if (best != last_tried)
        reading_try(best, text->board, text->values, demand_for(text, best), tour);
    return best;
}

static void select_values(Text *text, const Tokens *tokens, uint32_t skipped)
{
    text->values = tokens->values + skipped;
    text->count = tokens->count - skipped;
    text->looks_like_grid = tokens->lines + (skipped < tokens->beside) == text->board.rows ||
                            tokens->brackets == text->board.rows + 1;
    text->names = 0;
    for (uint32_t i = skipped; i < tokens->count && i < tokens->capacity; i++)
        text->names += tokens->values[i].letter != 0;
}

static bool explain_misfit(const Text *text, const Tokens *tokens, Failure *failure)
{
    Board board = text->board;
    uint32_t squares = board_squares(board);
    if (text->names > 0 && text->names < text->count && tokens->count <= tokens->capacity)
        failure_set(failure, FAILED_MALFORMED, "found both chess names (%u) and numbers (%u)",
                    text->names, text->count - text->names);
    else
        failure_set(failure, FAILED_MALFORMED,
                    "found %u value%s, but a tour of %ux%u needs %u, or %u as row and column pairs",
                    text->count, text->count == 1 ? "" : "s", board.rows, board.cols, squares,
                    2 * squares);
    if (tokens->word[0])
        failure_set(failure, FAILED_MALFORMED,
                    "%s (the text up to '%s' on line %u was taken as a title)", failure->text,
                    tokens->word, tokens->word_line);
    return false;
}

/* JSON is held to what it says of itself. */
static bool check_claims(const Tokens *tokens, Board board, const Square *tour, Failure *failure)
{
    int64_t start = index_of(board, tour[0]) + 1;
    if (tokens->has_field[FIELD_START] && tokens->fields[FIELD_START] != start)
        return FAIL(failure, FAILED_WRONG, "\"start\" is %d, but step 1 is square %d",
                    tokens->fields[FIELD_START], (int)start);
    if (tokens->fields[FIELD_CLOSED] && !tour_is_closed(board, tour))
        return FAIL(failure, FAILED_WRONG, "\"closed\" is true, but the tour is open");
    return true;
}

static bool interpret(const Tokens *tokens, Text text, Square *tour, const char **notation,
                      Failure *failure)
{
    Board board = text.board;
    bool json = tokens->has_field[FIELD_ROWS] && tokens->has_field[FIELD_COLS];
    if (json && (tokens->fields[FIELD_ROWS] != (int32_t)board.rows ||
                 tokens->fields[FIELD_COLS] != (int32_t)board.cols))
        return FAIL(failure, FAILED_MALFORMED, "this JSON is for %dx%d, not %ux%u",
                    tokens->fields[FIELD_ROWS], tokens->fields[FIELD_COLS], board.rows, board.cols);
    const Reading *readings = tokens->columns_first ? columns_first_readings : plain_readings;
    readings = json ? json_readings : readings;

    /* Values beside the last word end a title ("from 1"), or begin the tour ("Tour: 1 18 ..."). */
    bool may_end = tokens->beside <= TITLE_VALUES;
    bool may_begin = tokens->beside > 1 || tokens->beside == tokens->count;
    const Reading *reading = NULL;
    Fault fault = {FAULT_NONE, 0};
    for (int pass = !may_end; !reading && pass <= may_begin; pass++) {
        select_values(&text, tokens, pass == 0 ? tokens->beside : 0);
        if (tokens->count <= tokens->capacity)
            reading = best_reading(&text, readings, tour, &fault);
    }
    if (!reading)
        return explain_misfit(&text, tokens, failure);
    if (reading->shape == SHAPE_CHESS && !require_chess_names(board, failure))
        return false;
    *notation = reading->name;
    if (fault.kind == FAULT_NONE)
        return check_claims(tokens, board, tour, failure);
    reading_explain(reading, board, text.values, demand_for(&text, reading), tour, fault, failure);
    return FAIL(failure, FAILED_WRONG, "%s (read as %s)", failure->text, reading->name);
}

bool recognize_tour(FILE *file, Board board, Demand demand, Square *tour, const char **notation,
                    Failure *failure)
{
    Tokens tokens;
    bool valid = tokenize(file, board, &tokens, failure) &&
                 interpret(&tokens, (Text){board, .demand = demand}, tour, notation, failure);
    free(tokens.values);
    return valid;
}
