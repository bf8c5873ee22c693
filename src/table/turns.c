#include "table/turns.h"

#include "base/numbers.h"
#include "base/simd.h"

/* Moves are packed in two passes that each become vector code, so many at a time. */
enum { CHUNK = 512 };

static INLINE uint8_t turn(uint8_t from, uint8_t to)
{
    return (uint8_t)(to - from) % DIRECTIONS;
}

static INLINE void pack(const Square *tour, uint32_t moves, uint8_t *packed)
{
    uint8_t headings[1 + CHUNK + 1]; /* before and after each move */
    headings[CHUNK] = 0;
    for (uint32_t first = 0; first < moves; first += CHUNK) {
        size_t count = lesser(CHUNK, moves - first);
        const Square *from = tour + first;
        uint8_t *out = packed + first / 2;
        headings[0] = headings[CHUNK];
#pragma omp simd
        for (size_t i = 0; i < count; i++)
            headings[i + 1] = direction_of(from[i], from[i + 1]);
        headings[count + 1] = headings[count]; /* so that a half left over is 0 */
#pragma omp simd
        for (size_t i = 0; i < (count + 1) / 2; i++)
            out[i] = (uint8_t)(turn(headings[2 * i], headings[2 * i + 1]) |
                               turn(headings[2 * i + 1], headings[2 * i + 2]) << 4);
    }
}

TARGET("avx2") static void pack_avx2(const Square *tour, uint32_t moves, uint8_t *packed)
{
    pack(tour, moves, packed);
}

void turns_pack(Board board, const Square *tour, uint8_t *packed)
{
    if (CPU_HAS("avx2"))
        pack_avx2(tour, board.length - 1, packed);
    else
        pack(tour, board.length - 1, packed);
}

void turns_unpack(Board board, const uint8_t *packed, Square start, Square *tour)
{
    const Square *last = tour + board.length - 1;
    uint32_t heading = 0;
    Square square = tour[0] = start;
    for (; last - tour >= 2; tour += 2) {
        uint32_t turns = *packed++;
        tour[1] = square += move_towards(heading += turns);
        tour[2] = square += move_towards(heading += turns >> 4);
    }
    if (tour < last)
        tour[1] = square + move_towards(heading + *packed);
}
