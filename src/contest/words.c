#include "contest/words.h"

/* Endless white space has to be refused somewhere. */
enum { MAX_SPACE = 1 << 26 };

void read_word(Scanner *scanner, Word *word)
{
    int next = scanner_peek(scanner);
    for (uint32_t spaces = 0; is_space(next); next = scanner_advance(scanner))
        if (++spaces > MAX_SPACE) {
            *word = (Word){WORD_OTHER, .text = "64 MiB of white space"};
            return;
        }
    size_t length = 0, digits = 0;
    int32_t number = 0;
    for (; next != EOF && !is_space(next) && length < sizeof word->text - 1; length++) {
        if (is_digit(next)) {
            number = append_digit(number, next);
            digits++;
        }
        word->text[length] = (char)(next > ' ' && next <= '~' ? next : '?');
        next = scanner_advance(scanner);
    }
    word->text[length] = '\0';
    bool negative = word->text[0] == '-', whole = next == EOF || is_space(next);
    word->padded = word->text[negative] == '0' && length > 1;
    word->number = negative ? -number : number;
    bool is_number = whole && digits > 0 && digits + negative == length;
    word->kind = is_number ? WORD_NUMBER : WORD_OTHER;
    if (length == 0)
        word->kind = WORD_NONE;
}
