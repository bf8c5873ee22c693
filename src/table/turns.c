#include "table/turns.h"

static uint32_t turn(uint32_t from, uint32_t to)
{
    return (to - from) % DIRECTIONS;
}

void turns_pack(Board board, const Square *tour, uint8_t *packed)
{
    const Square *last = tour + board_squares(board) - 1;
    uint32_t heading = 0;
    for (; last - tour >= 2; tour += 2) {
        uint32_t first = direction_of(tour[0], tour[1]), second = direction_of(tour[1], tour[2]);
        *packed++ = (uint8_t)(turn(heading, first) | turn(first, second) << 4);
        heading = second;
    }
    if (tour < last)
        *packed = (uint8_t)turn(heading, direction_of(tour[0], tour[1]));
}

void turns_unpack(Board board, const uint8_t *packed, Square start, Square *tour)
{
    const Square *last = tour + board_squares(board) - 1;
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
