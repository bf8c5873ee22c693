#include "read/values.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Endless input passes one of these soon, whatever it holds. */
enum { BYTES = 1 << 25, BYTES_PER_VALUE = 256, VALUES = 1 << 23, VALUES_PER_SQUARE = 8 };

typedef struct {
    Value *values, next; /* `next` gathers what precedes the next value */
    size_t count, room;
    uint32_t kinds;
    uint8_t heading, axis; /* COLUMN_FIRST or 0; and 'x' or 'y', if the last word named one */
    size_t axis_count;     /* the values before that word */
} Reader;

static inline void add(Reader *reader, int kind, int32_t number, char letter)
{
    if (reader->count == reader->room)
        reader->values = reserve(reader->values, reader->count + 1, &reader->room, sizeof(Value));
    Value *next = &reader->next;
    reader->kinds |= 1U << kind;
    reader->values[reader->count++] =
        (Value){number, next->line, (uint8_t)kind, (uint8_t)letter, next->flags, next->gap};
    if (kind < BLANK || kind > CLOSE)
        *next = (Value){0, next->line, kind == HOLES ? HOLES : NUMBER, 0, reader->heading, 0};
}

static inline const char *read_digits(const char *at, int32_t *number)
{
    for (*number = 0; is_digit(*at); at++)
        *number = append_digit(*number, *at);
    return at;
}

/* Returns where it ends, or NULL if it is the beginning of a word, as in "5ms". */
static inline const char *read_number(Reader *reader, const char *at)
{
    int32_t number = 0;
    const char *end = read_digits(at, &number);
    if ((*end == '.' && !is_letter(end[1])) || (*end | ' ') == 'e') { /* 12.0, or NumPy's 1.2e+01 */
        char *after = NULL;
        double exact = strtod(at, &after);
        number = exact >= (double)HUGE_NUMBER ? HUGE_NUMBER
                 : exact == (int)exact        ? (int)exact
                                              : FRACTION;
        end = after;
    }
    if (is_letter(*end))
        return NULL;
    /* In "1-18" and "+--1--+" the dash only separates. */
    bool minus = (at[-1] == '-' && !is_digit(at[-2]) && !strchr("+-)]}", at[-2])) ||
                 (at[-1] == '\x92' && memcmp(at - 3, "\xE2\x88\x92", 3) == 0);
    Value before = reader->next;
    add(reader, before.kind, minus ? -number : number, 0);
    if (before.letter) { /* "(a, 1)" and "A 1" may be names as well */
        add(reader, NAME, number, (char)before.letter);
        reader->values[reader->count - 1].gap = before.gap;
    }
    return end;
}

/* "f3", "A1B3", "Nf3" and "Ktg1xf3" are names, and anything else is a word. */
static bool read_names(Reader *reader, const char *at, const char *end)
{
    size_t count = reader->count;
    for (int32_t rank = 0; at < end;) {
        size_t piece = is_digit(at[1]) || (*at > 'Z' && *at != 'x') ? 0 : is_digit(at[2]) ? 1 : 2;
        if (at + piece + 1 >= end || !is_letter(at[piece]) || !is_digit(at[piece + 1]) ||
            (piece > 0 && (at[piece] <= 'Z' || !is_letter(*at)))) {
            reader->count = count;
            return false;
        }
        const char *after = read_digits(at + piece + 1, &rank);
        add(reader, NAME, rank, at[piece]);
        at = after;
    }
    return true;
}

static void note_word(Reader *reader)
{
    if (reader->count > 0 && reader->values[reader->count - 1].line == reader->next.line)
        reader->values[reader->count - 1].flags |= WORD_AFTER;
    reader->next.flags |= WORD_BEFORE;
}

/* The place of a word in a list, from 1, or 0. */
static int find_word(const char *at, const char *end, const char *list)
{
    for (int place = 1; *list; place++, list += strlen(list) + 1)
        if (strlen(list) == (size_t)(end - at) && strncasecmp(list, at, strlen(list)) == 0)
            return place;
    return 0;
}

static void read_word(Reader *reader, const char *at, const char *end)
{
    int key = *end == '"' ? find_word(at, end, "rows\0cols\0start\0closed\0holes\0") : 0;
    int truth = reader->next.kind == CLOSED ? find_word(at, end, "false\0true\0") : 0;
    int named = find_word(at, end, "x\0c\0col\0column\0y\0r\0row\0");
    uint8_t axis = named > 4 ? 'y' : named > 0 ? 'x' : 0;
    bool blank = find_word(at, end, "x\0xx\0none\0null\0nan\0");
    if (truth || blank)
        add(reader, truth ? CLOSED : BLANK, truth - 1, 0);
    /* "x, y" heads the pairs below it, and "x=3, y=1" is a pair by itself. */
    bool paired =
        axis && reader->axis && axis != reader->axis && reader->count <= reader->axis_count + 1;
    if (paired) {
        reader->next.flags = axis == 'y' ? COLUMN_FIRST : 0;
        reader->heading =
            reader->count == reader->axis_count ? reader->next.flags : reader->heading;
    }
    reader->next.letter = end - at == 1 && !blank && axis != 'y' ? (uint8_t)*at : 0;
    reader->axis = paired ? 0 : axis;
    reader->axis_count = reader->count;
    reader->next.kind = (uint8_t)(key ? ROWS + key - 1 : NUMBER);
    reader->next.gap = (uint8_t)(31 * reader->next.gap + *at + (end - at));
    if (!blank)
        note_word(reader);
}

/* How many bytes a mark for an empty cell has: dots, bullets, blocks and the like. */
static size_t mark_length(const char *at)
{
    const unsigned char *bytes = (const unsigned char *)at;
    size_t ascii = strspn(at, ".#*_?-+=");
    if (ascii > 0)
        return strspn(at, ".#*_?") == ascii || (ascii <= 2 && *at == '-' && at[ascii - 1] == '-')
                   ? ascii
                   : 0;
    return bytes[0] == 0xC2 && bytes[1] == 0xB7 ? 2 : bytes[0] == 0xE2 && bytes[1] >= 0x96 ? 3 : 0;
}

static const char *read_other(Reader *reader, const char *at)
{
    unsigned char byte = (unsigned char)*at;
    size_t mark = strchr(" \t\r\n|,;[\"'\x82m", at[-1]) ? mark_length(at) : 0;
    if (byte == '\033' && at[1] == '[') /* a colour code */
        return at + 2 + strspn(at + 2, "0123456789;?") +
               is_letter(at[2 + strspn(at + 2, "0123456789;?")]);
    if (mark > 0 && !is_digit(at[mark]) && !is_letter(at[mark]) && at[mark] != '>')
        add(reader, BLANK, -1, 0);
    if (byte == '{' || byte == '}')
        add(reader, byte == '{' ? OPEN : CLOSE, 0, 0);
    if (strchr("()[]{}", byte)) {
        reader->next.flags |= BRACKET_BEFORE;
    } else if (byte >= 0xC3 && byte != 0xE2) { /* E2 is symbols */
        note_word(reader);
    }
    if (!strchr(reader->next.kind == HOLES ? "\":\t[," : "\":\t", byte))
        reader->next.kind = NUMBER;
    reader->next.gap = (uint8_t)(31 * reader->next.gap + byte);
    return at + (mark > 0 ? mark : 1);
}

/* Makes full-width characters ASCII, and fills up with spaces. */
static void narrow_span(char *text, const char *stop)
{
    char *out = memchr(text, '\xEF', (size_t)(stop - text));
    for (const unsigned char *at = (unsigned char *)out; out && (const char *)at < stop;) {
        uint32_t symbol = narrowed((uint32_t)(at[0] << 16 | at[1] << 8 | at[2]));
        bool wide = symbol < 0x80 && at[0] == 0xEF;
        *out++ = (char)(wide ? symbol : at[0]);
        at += wide ? 3 : 1;
    }
    if (out)
        memset(out, ' ', (size_t)(stop - out));
}

static void read_span(Reader *reader, const char *at, const char *stop)
{
    for (const char *end = NULL; at < stop; at = end) {
        if (*at == ' ' || (*at == ',' && is_digit(at[1]) && reader->next.kind == NUMBER)) {
            end = at + 1; /* the common separators, quickly */
        } else if (*at == '\n' || *at == '\r') {
            reader->next.line += *at == '\r' || at[-1] != '\r';
            reader->next.flags &= COLUMN_FIRST;
            reader->next.letter = 0;
            end = at + 1;
        } else if (!is_digit(*at) && !is_letter(*at)) {
            end = read_other(reader, at);
        } else if (!is_digit(*at) || !(end = read_number(reader, at))) {
            for (end = at; is_letter(*end) || is_digit(*end);)
                end++;
            if (!read_names(reader, at, end))
                read_word(reader, at, end);
        }
    }
}

bool read_values(FILE *file, Board board, Value **values, uint32_t *count, uint32_t *kinds,
                 Failure *failure)
{
    enum { BEHIND = 3, AHEAD = 4 }; /* bytes that may be looked at on either side of a span */
    Reader reader = {.next.line = 1, .room = 2 * (size_t)board_area(board) + SCANNER_CHUNK};
    reader.values = allocate_dirty(reader.room, sizeof(Value));
    size_t size = BEHIND, room = BEHIND;
    char *text = memset(allocate_dirty(BEHIND, 1), ' ', BEHIND);
    Scanner scanner;
    scanner_begin(&scanner, file);
    bool sound = true;
    for (bool more = true; more && sound; scanner.at = scanner.end) {
        more = scanner_peek(&scanner) != EOF;
        size_t old = size, cut = size += (size_t)(scanner.end - scanner.at);
        text = reserve(text, size + AHEAD, &room, 1);
        memcpy(text + old, scanner.at, size - old);
        memset(text + size, 0, AHEAD);
        while (more && cut > old && !is_space(text[cut - 1]) && text[cut - 1] != ',')
            cut--; /* so that no span ends within a value */
        if (memchr(text + old, '\0', size - old))
            sound = FAIL(failure, FAILED_MALFORMED, "the text has " NOT_TEXT);
        else if (reader.count > VALUES + lesser(VALUES_PER_SQUARE * board_area(board),
                                                2 * MAX_SIDE * MAX_SIDE) ||
                 scanner.delivered >
                     BYTES + BYTES_PER_VALUE *
                                 (uint64_t)lesser((uint32_t)reader.count, 2 * board_area(board)))
            sound = FAIL(failure, FAILED_MALFORMED,
                         "line %u: the text is far too long for tours of %ux%u", reader.next.line,
                         board.rows, board.cols);
        else if (cut > old || !more) {
            narrow_span(text + BEHIND, text + cut);
            read_span(&reader, text + BEHIND, text + cut);
            memmove(text, text + cut - BEHIND, size -= cut - BEHIND);
        }
    }
    free(text);
    scanner_end(&scanner);
    *values = reader.values;
    *kinds = reader.kinds;
    *count = (uint32_t)reader.count;
    return sound &&
           (!scanner.error || FAIL(failure, FAILED_TROUBLE, "%s", strerror(scanner.error)));
}
