/* What stands between two values of a text. Within a tour that is much the same from step to step,
 * and so a separator that differs shows where a tour ends. */
#ifndef KTOUR_SEPARATORS_H
#define KTOUR_SEPARATORS_H

#include "base/numbers.h"
#include "find/reading.h"

typedef struct {
    uint32_t lines; /* line ends */
    uint8_t breaks; /* words, brackets and colons */
    uint8_t hash;   /* of all words and punctuation; white space leaves no trace */
} Separator;

/* Between two places, in either order. */
static inline Separator separator(const Reading *reading, uint32_t place, uint32_t other)
{
    const Value *one = value_at(reading, lesser(place, other));
    const Value *two = value_at(reading, greater(place, other));
    return (Separator){two->line - one->line, (uint8_t)(two->breaks - one->breaks),
                       (uint8_t)(two->hash - one->hash)};
}

static inline Separator separator_before(const Reading *reading, uint32_t item)
{
    assert(item > 0);
    return separator(reading, place_of(reading, item - 1), place_of(reading, item));
}

static inline bool is_same(Separator one, Separator other)
{
    return one.lines == other.lines && one.breaks == other.breaks && one.hash == other.hash;
}

/* Does it part its values more than the usual one, in any way? */
static inline bool is_wider(Separator one, Separator usual)
{
    return one.lines > usual.lines || one.breaks > usual.breaks;
}

static inline Separator narrower(Separator one, Separator other)
{
    if (one.lines != other.lines)
        return one.lines < other.lines ? one : other;
    return one.breaks <= other.breaks ? one : other;
}

/* Is it nothing but white space? */
static inline bool is_bare(Separator one)
{
    return one.breaks == 0 && one.hash == 0;
}

static inline Separator with_lines(Separator one, uint32_t lines)
{
    one.lines = lines;
    return one;
}

/* Are the two numbers of one pair joined as those of another are? A wrap makes no difference. */
static inline bool halves_are_alike(const Reading *reading, uint32_t item, uint32_t other_item)
{
    uint32_t place = place_of(reading, item), other = place_of(reading, other_item);
    Separator own = separator(reading, place, place + reading->width - 1);
    return is_same(own,
                   with_lines(separator(reading, other, other + reading->width - 1), own.lines));
}

static inline bool share_line(const Reading *reading, uint32_t place, uint32_t other)
{
    return value_at(reading, place)->line == value_at(reading, other)->line;
}

/* How many items share a line from `place` on, going by `step`, which may be a negative number that
 * has wrapped round. The count stops just past the length of a tour. */
static inline uint32_t items_on_line(const Reading *reading, uint32_t place, uint32_t step)
{
    uint32_t count = 1;
    while (share_line(reading, place, place + count * step) && count <= reading->board.length)
        count++;
    return count;
}

#endif
