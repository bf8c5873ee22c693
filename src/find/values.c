#include "find/values.h"

#include "base/numbers.h"
#include "base/simd.h"
#include "base/xalloc.h"
#include "read/stream.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Endless input passes one of these soon, whatever it holds. */
enum { BYTES = 1 << 25, BYTES_PER_VALUE = 256, VALUES = 1 << 23, VALUES_PER_SQUARE = 8 };

/* The keys of JSON come first. From "x" on, a word is a blank. */
enum { SAYS_FALSE = HOLES + 1, SAYS_TRUE, SAYS_ROW, SAYS_COLUMN = 11, SAYS_X = 14 };
static const char *const keywords[] = {"",     "rows", "cols", "start", "closed", "holes", "false",
                                       "true", "y",    "r",    "row",   "c",      "col",   "column",
                                       "x",    "xx",   "none", "null",  "nan"};

/* Dots may be blanks, unless they run on into a rule. A break parts values more than a comma. */
enum { DOT = 1, RULE = 2, BREAK = 4, CLOSES = 8 };
static const uint8_t marks[256] = {['.'] = DOT,
                                   ['#'] = DOT,
                                   ['*'] = DOT,
                                   ['_'] = DOT,
                                   ['?'] = DOT,
                                   ['-'] = DOT,
                                   ['+'] = RULE,
                                   [':'] = BREAK,
                                   ['('] = BREAK,
                                   ['['] = BREAK,
                                   ['{'] = BREAK,
                                   [')'] = BREAK | CLOSES,
                                   [']'] = BREAK | CLOSES,
                                   ['}'] = BREAK | CLOSES};

typedef struct {
    Text text;
    uint32_t line, traits, key, breaks, hash; /* gathered for the next value */
    uint32_t quoted;                          /* a key of JSON that waits for its colon, or 0 */
    uint32_t heading;    /* COLUMN_FIRST after a heading such as "x, y", and else 0 */
    uint32_t axis;       /* SAYS_ROW or SAYS_COLUMN if the last word named one, and else 0 */
    uint32_t axis_count; /* the values before that word */
    uint32_t letters;    /* the values that are only a LETTER, and so count as words too */
    uint32_t last;       /* the index of the last other value */
    char before;         /* the last byte of the last token */
} Reader;

static INLINE void add(Reader *reader, uint32_t kind, int32_t number, uint32_t key)
{
    reader->text.traits |= kind;
    reader->last = reader->text.count;
    reader->text.values[reader->text.count++] = (Value){number,
                                                        reader->line,
                                                        (uint8_t)(kind | reader->traits),
                                                        (uint8_t)key,
                                                        (uint8_t)reader->breaks,
                                                        (uint8_t)reader->hash};
    reader->traits = reader->heading;
    reader->key = key == HOLES ? key : 0; /* only the holes are a list of values */
}

/* Only a grid's reading sees the letter as a value. To all others it stays a word. */
static INLINE void add_letter(Reader *reader)
{
    reader->text.traits |= LETTER;
    reader->text.values[reader->text.count++] =
        (Value){-1, reader->line, LETTER, 0, (uint8_t)reader->breaks, (uint8_t)reader->hash};
    reader->letters++;
}

static INLINE int32_t read_digits(const char **at)
{
    int32_t number = 0;
    while (is_digit(**at))
        number = append_digit(number, *(*at)++);
    return number;
}

/* `axis` is for the words of "x, y", which heads the pairs below, or of a pair "x=3, y=1". */
static INLINE void note_axis(Reader *reader, uint32_t axis)
{
    uint32_t count = reader->text.count - reader->letters, between = count - reader->axis_count;
    bool paired = axis && reader->axis && axis != reader->axis && between <= 1;
    uint32_t order = axis == SAYS_ROW ? COLUMN_FIRST : 0;
    if (paired)
        reader->traits = (reader->traits & WORD_BEFORE) | order;
    if (paired && between == 0)
        reader->heading = order;
    reader->axis = paired ? 0 : axis;
    reader->axis_count = count;
}

static INLINE void note_word(Reader *reader, uint32_t hash)
{
    Value *last = &reader->text.values[reader->last];
    if (reader->text.count > reader->letters && last->line == reader->line &&
        !(last->traits & JSON)) {
        last->traits |= WORD_AFTER;
        reader->text.traits |= WORD_AFTER;
    }
    reader->traits |= WORD_BEFORE;
    reader->breaks++;
    reader->hash += hash;
}

/* Its index among the keywords, or 0. */
static INLINE uint32_t keyword_of(const char *word, uint32_t length)
{
    for (uint32_t i = 1; i < COUNT_OF(keywords); i++)
        if (*keywords[i] == (*word | ' ') && strncasecmp(keywords[i], word, length) == 0 &&
            keywords[i][length] == '\0')
            return i;
    return 0;
}

/* For a word from `at` to `end` that names no square. */
static INLINE void add_word(Reader *reader, const char *at, const char *end)
{
    uint32_t length = (uint32_t)(end - at), word = keyword_of(at, length);
    if (reader->key == CLOSED && (word == SAYS_FALSE || word == SAYS_TRUE))
        add(reader, JSON, word == SAYS_TRUE, CLOSED);
    bool labels = *end == '=' || *end == ':' || (*end == '"' && end[1] == ':');
    bool letter = length == 1 && !labels;
    if (word >= SAYS_X) {
        add(reader, BLANK | (letter ? LETTER : 0), -1, 0);
    } else {
        if (letter)
            add_letter(reader);
        note_word(reader, length > 1 ? (uint8_t)*at + 31 * length : 0);
    }
    uint32_t axis = word < SAYS_COLUMN ? SAYS_ROW : SAYS_COLUMN;
    note_axis(reader, word >= SAYS_ROW && word <= SAYS_X ? axis : 0);
    reader->key = length == 1 && word != SAYS_X ? (uint8_t)*at : 0;
    reader->quoted = word <= HOLES && *end == '"' ? word : 0;
}

static INLINE const char *read_word(Reader *reader, const char *at)
{
    const char *end = at;
    while (is_letter(*end))
        end++;
    bool has_piece = end - at > 1 && end - at <= 3 && (*at <= 'Z' || *at == 'x') && end[-1] > 'Z';
    if (is_digit(*end) && (end - at == 1 || has_piece)) { /* f3, Nf3, Ktf3 or xf3 */
        uint8_t letter = (uint8_t)end[-1];
        reader->breaks++;
        add(reader, NAME, read_digits(&end), letter);
        return end;
    }
    while (is_letter(*end) || is_digit(*end))
        end++;
    add_word(reader, at, end);
    return end;
}

static INLINE const char *read_number(Reader *reader, const char *at, int32_t sign)
{
    const char *end = at;
    int32_t number = read_digits(&end);
    if (*end == '.' ? is_digit(end[1]) || ((end[1] | ' ') == 'e' && !is_digit(end[2]))
                    : (*end | ' ') == 'e') {
        char *after = nullptr;
        double exact = strtod(at, &after); /* 12.0, or NumPy's 1.2e+01; but 1.e4 is chess */
        number = exact < (double)HUGE_NUMBER && exact == (int)exact ? (int)exact : FRACTION;
        end = after;
    }
    if (is_letter(*end)) /* 5ms, 1st or 5x6 */
        return read_word(reader, at);
    reader->text.has_zero |= number == 0;
    uint32_t kind = NUMBER | (reader->key ? NAME : 0);
    add(reader, reader->key && reader->key <= HOLES ? JSON : kind, sign * number, reader->key);
    return end;
}

/* A run of dots and the like, or a character beyond ASCII. UTF-8 has its symbols under C2 and E2,
 * and of those the squares and dots, but not the chessmen, are blanks. */
static INLINE const char *read_symbols(Reader *reader, const char *at)
{
    uint8_t byte = (uint8_t)at[0], next = (uint8_t)at[1];
    const char *end = at + 1;
    while (byte >= 0x80 ? (*end & 0xC0) == 0x80 : marks[(uint8_t)*end] & (DOT | RULE))
        end++;
    bool blank = byte == 0xC2 || (byte == 0xE2 && next >= 0x96 && next != 0x99) ||
                 (marks[byte] & DOT && end - at <= 3 - (byte == '-') && *end != '>');
    if (blank && !is_digit(*end) && !is_letter(*end) && !is_digit(reader->before) &&
        !is_letter(reader->before))
        add(reader, BLANK, -1, 0);
    else if (byte > 0xC2 && byte != 0xE2)
        note_word(reader, 0);
    return end;
}

static INLINE const char *read_mark(Reader *reader, const char *at)
{
    uint8_t byte = (uint8_t)*at;
    const char *end = at + 1;
    if (byte == '-' && is_digit(*end) && !is_digit(reader->before) &&
        !(marks[(uint8_t)reader->before] & CLOSES))
        return read_number(reader, end, -1); /* but in "1-18" and "+--1--+" it only separates */
    if (marks[byte] & (DOT | RULE) || byte >= 0x80)
        end = read_symbols(reader, at);
    else if (byte == '{' || byte == '}')
        add(reader, JSON, 0, byte == '{' ? OPEN_BRACE : CLOSE_BRACE);
    if ((reader->key || reader->quoted) && byte != '"') { /* a key of JSON waits for its value */
        bool listing = reader->key == HOLES && (byte == '[' || byte == ',');
        if (reader->key <= HOLES && !listing)
            reader->key = byte == ':' ? reader->quoted : 0;
        reader->quoted = 0;
    }
    reader->breaks += (marks[byte] & BREAK) != 0;
    reader->hash += byte;
    return end;
}

static INLINE const char *read_token(Reader *reader, const char *at)
{
    uint8_t byte = (uint8_t)*at;
    if (is_digit(byte))
        return read_number(reader, at, 1);
    if (byte == '\r' || (byte == '\n' && reader->before != '\r')) {
        reader->line++;
        reader->traits &= COLUMN_FIRST;
        reader->key = reader->key > HOLES ? 0 : reader->key;
    }
    if (is_space(byte))
        return at + 1;
    if (byte == ',' && !reader->key && !reader->quoted) { /* saves JSON an eighth of its time */
        reader->hash += ',';
        return at + 1;
    }
    return is_letter(byte) ? read_word(reader, at) : read_mark(reader, at);
}

/* Makes full-width characters and the minus sign ASCII, and returns the new end. */
static uint8_t *to_half_width(uint8_t *text)
{
    uint8_t *out = text + strcspn((char *)text, "\xE2\xEF");
    for (const uint8_t *at = out; *at;) {
        uint32_t bytes = at[1] ? (uint32_t)(at[0] << 16 | at[1] << 8 | at[2]) : 0;
        uint32_t symbol = bytes == 0xE28892 ? '-' : half_width(bytes);
        *out++ = symbol == bytes ? *at : (uint8_t)symbol;
        at += symbol == bytes ? 1 : 3;
    }
    *out = '\0';
    return out;
}

bool read_values(FILE *file, Board board, Text *text, Failure *failure)
{
    uint32_t area = board_area(board);
    uint32_t most = VALUES + lesser(VALUES_PER_SQUARE * area, 2 * MAX_SIDE * MAX_SIDE);
    Stream stream;
    Scanner *scanner = stream_begin(&stream, file);
    size_t room = 2 * (size_t)area + sizeof stream.buffer;
    Reader reader = {.text.values = allocate_dirty(room, sizeof(Value)), .line = 1, .before = ' '};
    bool binary = false, endless = false;
    while (!binary && !endless && (scanner->refill(scanner) || scanner->at < scanner->end)) {
        const char *at = (const char *)scanner->at;
        binary = at + strlen(at) < (const char *)scanner->end;
        scanner->end = to_half_width(stream.buffer + (scanner->at - stream.buffer));
        size_t needed = reader.text.count + (size_t)(scanner->end - scanner->at);
        reader.text.values = reserve(reader.text.values, needed, &room, sizeof(Value));
        size_t ahead = feof(file) || scanner->error ? 0 : STREAM_KEPT;
        while (at + ahead < (const char *)scanner->end) {
            if (at[0] == '\033' && at[1] == '[') { /* a colour code */
                at += 2 + strspn(at + 2, "0123456789;?");
                at += is_letter(*at);
            } else {
                at = read_token(&reader, at);
                reader.before = at[-1];
            }
        }
        scanner->at = (const uint8_t *)at;
        uint64_t paid = BYTES_PER_VALUE * (uint64_t)lesser(reader.text.count, 2 * area);
        endless = reader.text.count > most || scanner->delivered > BYTES + paid;
    }
    stream_end(&stream);
    *text = reader.text;
    if (endless)
        return FAIL(failure, FAILED_MALFORMED,
                    "line %u: the text is far too long for tours of %ux%u", reader.line, board.rows,
                    board.cols);
    return (!binary || FAIL(failure, FAILED_MALFORMED, "the text has " NOT_TEXT)) &&
           (!scanner->error || FAIL(failure, FAILED_TROUBLE, "%s", strerror(scanner->error)));
}
