#include "read/tokenizer.h"

#include "base/memory.h"
#include "read/scanner.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Text is refused once it has more than TITLE_BYTES and BYTES_PER_VALUE for each value so far, or
 * COUNTED_EXTRA values too many, so endless input ends quickly whatever it holds. */
enum { TITLE_BYTES = 1 << 20, BYTES_PER_VALUE = 256, COUNTED_EXTRA = 100000 };

typedef struct {
    Scanner scanner;
    Tokens *tokens;
    uint32_t line, value_line; /* this one, and the last that held a value */
    int before[2];             /* the last two characters */
    Field field;               /* whose value comes next, or FIELDS */
    char text[WORD_ROOM];      /* the beginning of this run */
    size_t length;
} Tokenizer;

static bool too_long(const Tokenizer *tokenizer)
{
    const Tokens *tokens = tokenizer->tokens;
    return tokens->count > tokens->capacity + COUNTED_EXTRA ||
           scanner_offset(&tokenizer->scanner) >
               TITLE_BYTES + (uint64_t)tokens->count * BYTES_PER_VALUE;
}

/* Passes a character of a run, and returns the next. */
static int keep(Tokenizer *tokenizer, int character)
{
    if (tokenizer->length < sizeof tokenizer->text - 1)
        tokenizer->text[tokenizer->length++] = (char)character;
    else if (too_long(tokenizer))
        return EOF;
    return scanner_advance(&tokenizer->scanner);
}

static void add_value(Tokens *tokens, Value value)
{
    if (tokens->count < tokens->capacity)
        tokens->values[tokens->count] = value;
    tokens->count++;
}

static int keep_digits(Tokenizer *tokenizer, int next)
{
    while (is_digit(next))
        next = keep(tokenizer, next);
    return next;
}

/* Spreadsheets write 12 as 12.0, and NumPy as 1.2e+01. Reads on from the first digits. */
static bool read_decimal(Tokenizer *tokenizer, int next, int32_t *number)
{
    if (next == '.')
        next = keep_digits(tokenizer, keep(tokenizer, next));
    if (next == 'e' || next == 'E') {
        next = keep(tokenizer, next);
        keep_digits(tokenizer, next == '+' || next == '-' ? keep(tokenizer, next) : next);
    }
    tokenizer->text[tokenizer->length] = '\0';
    char *end = NULL;
    double value = strtod(tokenizer->text, &end);
    *number = value < HUGE_NUMBER ? (int32_t)value : HUGE_NUMBER;
    return *number == value && !*end && tokenizer->length < WORD_ROOM - 1;
}

/* Reads a run and adds its values. Returns false if it is a word after all. */
static bool read_run(Tokenizer *tokenizer, int next)
{
    /* In "1-18" and "+--1--+" the dash only separates. */
    int lead = tokenizer->before[0];
    bool negative = tokenizer->before[1] == '-' && (is_space(lead) || strchr(",;[({\"'", lead));
    bool named = is_letter(next), plain = true;
    tokenizer->length = 0;
    while (is_letter(next) || is_digit(next)) {
        Value value = {0, 0};
        if (is_letter(next)) {
            value.letter = (char)next;
            next = keep(tokenizer, next);
        }
        plain = plain && named == (value.letter != 0) && is_digit(next);
        for (; is_digit(next); next = keep(tokenizer, next))
            value.number = append_digit(value.number, next);
        if (plain && !named && (next == '.' || next == 'e' || next == 'E')) {
            plain = read_decimal(tokenizer, next, &value.number);
            next = scanner_peek(&tokenizer->scanner);
        }
        value.number = negative && !named ? -value.number : value.number;
        if (plain)
            add_value(tokenizer->tokens, value);
    }
    tokenizer->text[tokenizer->length] = '\0';
    return plain;
}

/* Is the word just read one of our JSON's keys, quoted and followed by a colon? */
static bool take_key(Tokenizer *tokenizer)
{
    static const char *const keys[FIELDS] = {"rows", "cols", "start", "closed"};
    Scanner *scanner = &tokenizer->scanner;
    for (Field field = FIELD_ROWS; field < FIELDS; field++)
        if (strcmp(tokenizer->text, keys[field]) == 0 && scanner_peek(scanner) == '"' &&
            scanner_advance(scanner) == ':') {
            tokenizer->field = field;
            return true;
        }
    return false;
}

static bool take_field(Tokenizer *tokenizer, bool plain, uint32_t count, Failure *failure)
{
    Tokens *tokens = tokenizer->tokens;
    Field field = tokenizer->field;
    bool yes = strcmp(tokenizer->text, "true") == 0, no = strcmp(tokenizer->text, "false") == 0;
    bool number = plain && count < tokens->capacity && !tokens->values[count].letter;
    if (field == FIELD_CLOSED ? !yes && !no : !number)
        return FAIL(failure, FAILED_MALFORMED, "line %u: '%s' is no value for its JSON key",
                    tokenizer->line, tokenizer->text);
    tokens->fields[field] = field == FIELD_CLOSED ? yes : tokens->values[count].number;
    tokens->has_field[field] = true;
    tokens->count = count;
    tokenizer->field = FIELDS;
    return true;
}

/* A word makes its line, and all before it, the title. */
static bool take_word(Tokenizer *tokenizer, uint32_t count, Failure *failure)
{
    Tokens *tokens = tokenizer->tokens;
    if (count > TITLE_VALUES || tokens->lines > (tokenizer->value_line == tokenizer->line))
        return FAIL(failure, FAILED_MALFORMED,
                    "line %u: '%s' is neither a whole number nor a chess name; words may only "
                    "stand above the tour",
                    tokenizer->line, tokenizer->text);
    tokens->count = tokens->beside = tokens->lines = tokenizer->value_line = 0;
    tokens->word_line = tokenizer->line;
    tokens->brackets = 0;
    tokens->columns_first =
        strncasecmp(tokens->word, "col", 3) == 0 && strcasecmp(tokenizer->text, "row") == 0;
    memcpy(tokens->word, tokenizer->text, sizeof tokens->word);
    return true;
}

static bool take_run(Tokenizer *tokenizer, int first, Failure *failure)
{
    Tokens *tokens = tokenizer->tokens;
    uint32_t count = tokens->count;
    bool plain = read_run(tokenizer, first);
    if (tokenizer->field != FIELDS)
        return take_field(tokenizer, plain, count, failure);
    if (!plain)
        return take_key(tokenizer) || take_word(tokenizer, count, failure);
    if (tokenizer->line == tokens->word_line) {
        tokens->beside = tokens->count;
    } else if (tokenizer->line != tokenizer->value_line) {
        tokenizer->value_line = tokenizer->line;
        tokens->lines++;
    }
    return true;
}

/* The first bytes, in UTF-8, of Cyrillic, Chinese and Korean letters. Other characters beyond
 * ASCII separate values, as arrows and box borders must. */
static bool begins_foreign_letter(int byte)
{
    return byte == 0xD0 || byte == 0xD1 || (byte >= 0xE4 && byte <= 0xED);
}

static bool take_other(Tokenizer *tokenizer, int byte, Failure *failure)
{
    Tokens *tokens = tokenizer->tokens;
    if (byte == '\0')
        return FAIL(failure, FAILED_MALFORMED,
                    "line %u has a NUL byte: this is a binary file, or UTF-16 without a "
                    "byte-order mark; save it as UTF-8",
                    tokenizer->line);
    tokenizer->scanner.at++;
    tokenizer->line += byte == '\r' || (byte == '\n' && tokenizer->before[1] != '\r');
    tokens->brackets += byte == '[' || byte == '{';
    if (byte == ':' && tokenizer->line == tokens->word_line && tokenizer->field == FIELDS &&
        tokens->count <= TITLE_VALUES)
        tokens->count = tokens->beside = 0; /* they were part of a label, as in "Tour 2:" */
    if (!begins_foreign_letter(byte))
        return true;
    snprintf(tokenizer->text, WORD_ROOM, "(non-Latin text)");
    return take_word(tokenizer, tokens->count, failure);
}

static bool take_all(Tokenizer *tokenizer, Board board, Failure *failure)
{
    Scanner *scanner = &tokenizer->scanner;
    for (int next = scanner_peek(scanner); next != EOF; next = scanner_peek(scanner)) {
        bool in_run = is_letter(next) || is_digit(next);
        if (!(in_run ? take_run(tokenizer, next, failure) : take_other(tokenizer, next, failure)))
            return false;
        tokenizer->before[0] = tokenizer->before[1];
        tokenizer->before[1] = next;
        if (too_long(tokenizer))
            return FAIL(failure, FAILED_MALFORMED,
                        "the text is far too long for one tour of %ux%u: stopped after %u values",
                        board.rows, board.cols, tokenizer->tokens->count);
    }
    return !scanner->error || FAIL(failure, FAILED_TROUBLE, "%s", strerror(scanner->error));
}

bool tokenize(FILE *file, Board board, Tokens *tokens, Failure *failure)
{
    uint32_t capacity = 2 * (board_squares(board) + 1) + TITLE_VALUES;
    *tokens = (Tokens){.values = allocate_dirty(capacity, sizeof(Value)), .capacity = capacity};
    Tokenizer tokenizer = {.tokens = tokens, .line = 1, .before = {' ', ' '}, .field = FIELDS};
    scanner_begin(&tokenizer.scanner, file);
    bool readable = take_all(&tokenizer, board, failure);
    scanner_end(&tokenizer.scanner);
    return readable;
}
