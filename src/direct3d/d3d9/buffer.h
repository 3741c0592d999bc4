/* buffer.h: vertex and index buffers, which differ only in their description. */
#pragma once
#include "d3d9/resource.h"

/* The lowest and the highest of some indices. */
typedef struct IndexSpan {
    uint32_t lowest, highest;
} IndexSpan;

typedef struct Buffer {
    IDirect3DResource9 resource;
    D3DFORMAT format;
    DWORD fvf;
    int lock_count;
    bool locked_for_writing;
    size_t drawn_from, drawn_to;   /* the bytes of the block that recorded draws read */
    uint64_t revision;             /* goes up with each write */
    struct KnownSpan *known_spans; /* of an index buffer: what earlier scans found */
    size_t known_span_count;
} Buffer;

/* 2 or 4; 0 for a format that is not for indices. */
static inline uint32_t index_format_size(D3DFORMAT format)
{
    return format == D3DFMT_INDEX16 ? 2 : format == D3DFMT_INDEX32 ? 4 : 0;
}

IndexSpan indices_span(const void *indices, uint32_t index_size, size_t count);

/* The same for a range within an index buffer. It is scanned once, and again only after a write. */
IndexSpan buffer_index_span(Buffer *buffer, uint32_t first, uint32_t count);

/* Tells a buffer that a recorded draw reads these bytes. */
static inline void buffer_note_drawn(Buffer *buffer, size_t offset, size_t size)
{
    buffer->drawn_from = LESSER(buffer->drawn_from, offset);
    buffer->drawn_to = GREATER(buffer->drawn_to, offset + size);
}
