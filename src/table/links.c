#include "table/links.h"

/* A parent is stored as its distance from the node, since it is mostly a start nearby. */
void links_pack(const Link *links, uint32_t first, uint32_t count, uint8_t *bytes)
{
    for (uint32_t i = 0; i < count; i++) {
        uint32_t distance = links[i].parent - (first + i);
        uint64_t both = (uint64_t)links[i].cut << 32 | distance;
        for (size_t byte = 0; byte < LINK_SIZE; byte++)
            bytes[byte * count + i] = (uint8_t)(both >> 8 * byte);
    }
}

Link link_unpack(const uint8_t *bytes, uint32_t count, uint32_t node)
{
    uint64_t both = 0;
    for (size_t byte = 0; byte < LINK_SIZE; byte++)
        both |= (uint64_t)bytes[byte * count + node % LINKS_IN_BLOCK] << 8 * byte;
    return (Link){node + (uint32_t)both, (uint32_t)(both >> 32)};
}
