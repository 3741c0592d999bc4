#include "frame/block.h"

#include <stdatomic.h>
#include <stdlib.h>

uint64_t block_next_serial(void)
{
    static _Atomic uint64_t last;
    return ++last;
}

Block *block_create(size_t size)
{
    Block *block = malloc(sizeof *block);
    uint8_t *bytes = size <= SIZE_MAX - BLOCK_SLACK ? calloc(1, size + BLOCK_SLACK) : NULL;
    if (!block || !bytes) {
        free(block);
        free(bytes);
        return NULL;
    }
    *block = (Block){.bytes = bytes, .size = size, .capacity = size, .serial = block_next_serial(), .references = 1};
    return block;
}

Block *block_retain(Block *block)
{
    block->references++;
    return block;
}

void block_release(Block *block)
{
    if (!block || --block->references > 0)
        return;
    free(block->bytes);
    free(block);
}
