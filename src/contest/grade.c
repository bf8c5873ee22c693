#include "contest/grade.h"

#include "base/numbers.h"
#include "base/xalloc.h"
#include "board/existence.h"
#include "board/fault.h"
#include "contest/words.h"
#include "read/stream.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const Problem *problem;
    Scanner *input, *output;
    int32_t *numbers; /* of one answer */
    Square *path;
    uint64_t answers;
} Grader;

/* After the last one, `start` is NO_SQUARE. */
typedef struct {
    Board board;
    Square start;
} Query;

static bool accept_number(const Word *word, int32_t low, uint32_t high, const char *what,
                          Failure *failure)
{
    if (word->kind == WORD_NONE)
        return FAIL(failure, FAILED_TROUBLE, "the input ends where a %s should be", what);
    return (word->kind == WORD_NUMBER && word->number >= low && word->number <= (int32_t)high) ||
           FAIL(failure, FAILED_TROUBLE, "'%s' in the input is no %s from %d to %u", word->text,
                what, low, high);
}

static bool read_query(Grader *grader, Query *query, Failure *failure)
{
    Asking asks = grader->problem->asks;
    Board board = rectangle(grader->problem->rows, grader->problem->cols);
    *query = (Query){board, NO_SQUARE};
    Word first, second;
    read_word(grader->input, &first);
    if (first.kind == WORD_NONE)
        return grader->answers > 0 || FAIL(failure, FAILED_TROUBLE, "the input is empty");

    if (asks == ASKS_SQUARES) {
        query->start = square_numbered(board, first.number);
        return (first.kind == WORD_NUMBER && first.number == -1) ||
               accept_number(&first, 1, board.length, "square", failure);
    }
    if (asks == ASKS_SIZE_ROW_COL) {
        if (!accept_number(&first, 1, board.rows, "board size", failure))
            return false;
        board = query->board = rectangle((uint32_t)first.number, (uint32_t)first.number);
        read_word(grader->input, &first);
    } else if (grader->answers > 0) {
        return FAIL(failure, FAILED_TROUBLE, "'%s' follows the input's only query", first.text);
    }
    read_word(grader->input, &second);
    const Word *row = asks == ASKS_SIZE_ROW_COL ? &first : &second;
    const Word *col = asks == ASKS_SIZE_ROW_COL ? &second : &first;
    query->start = square_in(board, row->number, col->number);
    return accept_number(row, 1, board.rows, "row", failure) &&
           accept_number(col, 1, board.cols, "column", failure);
}

/* The numbers are the step of each square, in reading order. */
static bool check_grid(const Request *request, const int32_t *steps, Square *path, Failure *failure)
{
    Board board = request->board;
    for (uint32_t step = 0; step < board.length; step++)
        path[step] = NO_SQUARE;
    for (Square square = 0; in_bounds(board, square); square = square_after(board, square)) {
        int32_t step = *steps++;
        uint32_t row = row_of(square) + 1, col = col_of(square) + 1;
        if (step < 1 || (uint32_t)step > board.length)
            return FAIL(failure, FAILED_WRONG,
                        "row %u column %u has %d, which is no step from 1 to %u", row, col, step,
                        board.length);
        Square twin = path[step - 1];
        if (twin != NO_SQUARE)
            return FAIL(failure, FAILED_WRONG,
                        "step %d is on both row %u column %u and row %u column %u", step,
                        row_of(twin) + 1, col_of(twin) + 1, row, col);
        path[step - 1] = square;
    }
    Fault fault = tour_check(request, path);
    return fault.kind == FAULT_NONE ||
           explain_fault(request, path, fault, in_rows_and_columns, failure);
}

/* `word` is the first of the answer. */
static bool grade_tour(Grader *grader, Query query, Word *word, Failure *failure)
{
    uint32_t squares = query.board.length;
    for (uint32_t i = 0; i < squares; i++) {
        if (i > 0)
            read_word(grader->output, word);
        if (word->kind == WORD_NONE)
            return FAIL(failure, FAILED_MALFORMED, "the output ends after %u of %u numbers", i,
                        squares);
        if (word->kind != WORD_NUMBER || word->padded)
            return FAIL(failure, FAILED_MALFORMED, "found '%s' for number %u of %u", word->text,
                        i + 1, squares);
        grader->numbers[i] = word->number;
    }
    Request request = request_for(query.board, query.start, NO_DEMANDS);
    if (grader->problem->grids)
        return check_grid(&request, grader->numbers, grader->path, failure);
    Fault fault;
    return check_numbered_path(&request, grader->numbers, squares, grader->path, &fault, failure);
}

/* `word` is the first of an answer that is not a tour. */
static bool read_denial(Grader *grader, Word *word, Failure *failure)
{
    static const char *const denial[] = {"No", "Circuit", "Tour."};
    for (size_t i = 0; i < COUNT_OF(denial); i++) {
        if (i > 0)
            read_word(grader->output, word);
        if (word->kind == WORD_NONE)
            return FAIL(failure, FAILED_MALFORMED, "the output ends before the answer does");
        if (strcmp(word->text, denial[i]) != 0)
            return FAIL(failure, FAILED_MALFORMED,
                        "found '%s', which is neither a number nor 'No Circuit Tour.'", word->text);
    }
    return true;
}

static bool grade_answer(Grader *grader, Query query, Failure *failure)
{
    Word word;
    read_word(grader->output, &word);
    if (!grader->problem->circuits)
        return grade_tour(grader, query, &word, failure);
    uint32_t side = query.board.rows;
    bool has_circuit = side == 1 || !why_no_closed_tour(query.board);
    if (word.kind != WORD_NUMBER)
        return read_denial(grader, &word, failure) &&
               (!has_circuit || FAIL(failure, FAILED_WRONG,
                                     "found 'No Circuit Tour.', but %ux%u has one", side, side));
    if (!has_circuit)
        return FAIL(failure, FAILED_WRONG, "expected 'No Circuit Tour.' for %ux%u", side, side);
    return grade_tour(grader, query, &word, failure);
}

static bool grade_all(Grader *grader, Failure *failure)
{
    for (;; grader->answers++) {
        Query query;
        bool asked = read_query(grader, &query, failure);
        if (asked && query.start == NO_SQUARE)
            break;
        if (!asked || !grade_answer(grader, query, failure))
            return FAIL(failure, failure->kind == FAILED_MEMORY ? FAILED_TROUBLE : failure->kind,
                        "query %" PRIu64 ": %s", grader->answers + 1, failure->text);
    }
    Word extra;
    read_word(grader->output, &extra);
    return extra.kind == WORD_NONE ||
           FAIL(failure, FAILED_MALFORMED, "found '%s' after the last of %" PRIu64 " answers",
                extra.text, grader->answers);
}

bool grade(const Problem *problem, FILE *input, FILE *output, uint64_t *answers, Failure *failure)
{
    uint32_t room = problem->rows * problem->cols;
    Grader grader = {problem, .numbers = allocate(room, sizeof(int32_t)),
                     .path = allocate(room, sizeof(Square))};
    Stream streams[2];
    grader.input = stream_begin(&streams[0], input);
    grader.output = stream_begin(&streams[1], output);
    bool accepted = grade_all(&grader, failure);
    if (grader.input->error)
        accepted =
            FAIL(failure, FAILED_TROUBLE, "reading the input: %s", strerror(grader.input->error));
    else if (grader.output->error) /* bad encoding is the contestant's fault; the rest is ours */
        accepted = FAIL(failure, grader.output->error == EILSEQ ? FAILED_MALFORMED : FAILED_TROUBLE,
                        "reading the output: %s", strerror(grader.output->error));
    *answers = grader.answers;
    stream_end(&streams[0]);
    stream_end(&streams[1]);
    free(grader.numbers);
    free(grader.path);
    return accepted;
}
