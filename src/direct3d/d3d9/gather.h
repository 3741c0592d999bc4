/* gather.h: plain vertices from a declaration's streams: each vertex's fields side by side, as floats and D3DCOLORs.
 * Vertices that are drawn again and again are gathered once. */
#pragma once
#include "d3d9/state.h"

/* Where a stream's vertex 0 is. One with no bytes reads as zeros. */
typedef struct StreamBytes {
    const uint8_t *bytes;
    size_t stride;
} StreamBytes;

/* Writes vertices first .. first + count - 1, which the streams have. */
void gather_vertices(const IDirect3DVertexDeclaration9 *declaration, const StreamBytes streams[MOST_STREAMS],
                     size_t first, size_t count, uint8_t *plain);

/* What has been gathered from buffers. NULL is empty. */
typedef struct Gathered Gathered;

/* A block that has the bound buffers' plain vertices 0 .. end - 1, for a draw of `count` of them; or NULL while it is
 * cheaper to gather just those. `bytes` goes up by the memory that was taken. */
Block *gathered_find(Gathered **gathered, const DeviceState *state, const StreamBytes streams[MOST_STREAMS], size_t end,
                     size_t count, size_t *bytes);

/* Call once a frame. It forgets what has not been drawn for some. */
void gathered_age(Gathered **gathered);
void gathered_free(Gathered **gathered);
