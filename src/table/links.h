/* A block of links as bytes. The first byte of every link comes first, then the second of every
 * link, and so on. The high bytes are much alike, and deflate well when they stand together. */
#ifndef KTOUR_LINKS_H
#define KTOUR_LINKS_H

#include "table/chain.h"

enum { LINK_SIZE = 8, LINKS_IN_BLOCK = 2048 };

/* `links` belong to the nodes from `first` on. */
void links_pack(const Link *links, uint32_t first, uint32_t count, uint8_t *bytes);

/* The link of a node, from its block of `count` links. Any bytes are safe. */
Link link_unpack(const uint8_t *bytes, uint32_t count, uint32_t node);

#endif
