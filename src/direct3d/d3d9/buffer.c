/* buffer.c: creating and locking buffers, and finding which vertices a run of indices uses. */
#include "d3d9/buffer.h"

enum { BYTES_PER_KNOWN_SPAN = 64, MOST_KNOWN_SPANS = 4093 };

typedef struct KnownSpan {
    uint64_t revision;
    uint32_t first, count;
    IndexSpan span;
} KnownSpan;

IndexSpan indices_span(const void *indices, uint32_t index_size, size_t count)
{
    IndexSpan span = {UINT32_MAX, 0};
    for (const uint8_t *next = indices; count > 0; count--, next += index_size) {
        uint32_t index = (uint32_t)next[0] | (uint32_t)next[1] << 8;
        if (index_size == 4)
            index |= (uint32_t)next[2] << 16 | (uint32_t)next[3] << 24;
        span = (IndexSpan){LESSER(span.lowest, index), GREATER(span.highest, index)};
    }
    return span;
}

IndexSpan buffer_index_span(Buffer *buffer, uint32_t first, uint32_t count)
{
    /* Each range has one place in the table, chosen by Knuth's multiplicative hash. A clash only costs a scan. */
    uint32_t hash = (first + 7 * count) * 2654435761u;
    KnownSpan *known = &buffer->known_spans[(uint64_t)hash * buffer->known_span_count >> 32];
    if (known->first != first || known->count != count || known->revision != buffer->revision || buffer->lock_count) {
        uint32_t size = index_format_size(buffer->format);
        const uint8_t *indices = buffer->resource.block->bytes + (size_t)first * size;
        *known = (KnownSpan){buffer->revision, first, count, indices_span(indices, size, count)};
    }
    return known->span;
}

static void destroy(IUnknown *object)
{
    Buffer *buffer = (Buffer *)object;
    resource_end(&buffer->resource);
    free(buffer->known_spans);
    free(buffer);
}

/* `model` has the description; `*buffer` gets a copy with memory of its own. */
static HRESULT create(Buffer model, UINT size, const HANDLE *shared, Buffer **buffer)
{
    HRESULT result = resource_check(model.resource.usage, model.resource.pool, shared);
    if (FAILED(result))
        return result;
    if (model.resource.pool == D3DPOOL_SCRATCH)
        return REFUSE("pool-unsuitable", "A buffer cannot be in D3DPOOL_SCRATCH; use D3DPOOL_MANAGED.");
    if (size == 0)
        return REFUSE("buffer-empty",
                      "A buffer cannot be empty; pass its size in bytes, such as the count times sizeof one element.");
    model.resource.block = block_create(size);
    if (!model.resource.block)
        return refuse_memory(size);

    if (model.resource.type == D3DRTYPE_INDEXBUFFER) {
        model.known_span_count = CLAMPED(size / BYTES_PER_KNOWN_SPAN, 4, MOST_KNOWN_SPANS);
        model.known_spans = memory_allocate(model.known_span_count, sizeof(KnownSpan));
    }
    model.drawn_from = SIZE_MAX;
    *buffer = memory_allocate(1, sizeof model);
    **buffer = model;
    resource_begin(&(*buffer)->resource, destroy);
    return D3D_OK;
}

HRESULT IDirect3DDevice9_CreateVertexBuffer(IDirect3DDevice9 *self, UINT size, DWORD usage, DWORD fvf, D3DPOOL pool,
                                            IDirect3DVertexBuffer9 **buffer, HANDLE *shared)
{
    REQUIRE_POINTERS(self, buffer);
    Buffer model = {.resource = {.device = self, .type = D3DRTYPE_VERTEXBUFFER, .usage = usage, .pool = pool},
                    .format = D3DFMT_VERTEXDATA,
                    .fvf = fvf};
    Buffer *created = NULL;
    HRESULT result = create(model, size, shared, &created);
    *buffer = (IDirect3DVertexBuffer9 *)created;
    return result;
}

HRESULT IDirect3DDevice9_CreateIndexBuffer(IDirect3DDevice9 *self, UINT size, DWORD usage, D3DFORMAT format,
                                           D3DPOOL pool, IDirect3DIndexBuffer9 **buffer, HANDLE *shared)
{
    REQUIRE_POINTERS(self, buffer);
    Buffer model = {.resource = {.device = self, .type = D3DRTYPE_INDEXBUFFER, .usage = usage, .pool = pool},
                    .format = format};
    Buffer *created = NULL;
    HRESULT result =
        index_format_size(format)
            ? create(model, size, shared, &created)
            : REFUSE("index-format", "An index buffer's format cannot be %u; pass D3DFMT_INDEX16 or D3DFMT_INDEX32.",
                     format);
    *buffer = (IDirect3DIndexBuffer9 *)created;
    return result;
}

/* Writing beside what has been drawn needs no copy. D3DLOCK_NOOVERWRITE promises as much, and is believed of vertices;
 * a broken promise about indices would send a recorded draw past its vertices. */
static HRESULT prepare_to_write(Buffer *buffer, size_t offset, size_t size, DWORD flags)
{
    IDirect3DResource9 *resource = &buffer->resource;
    bool dynamic = resource->usage & D3DUSAGE_DYNAMIC;
    DWORD hint = dynamic ? flags & (D3DLOCK_DISCARD | D3DLOCK_NOOVERWRITE) : 0; /* the two together discard nothing */
    bool discards = hint == D3DLOCK_DISCARD;
    bool promised = hint == D3DLOCK_NOOVERWRITE && resource->type == D3DRTYPE_VERTEXBUFFER;
    bool overlaps = offset < buffer->drawn_to && buffer->drawn_from < offset + size;
    if (discards || (overlaps && !promised)) {
        Block *drawn = resource->block;
        HRESULT result = resource_make_writable(resource, !discards || buffer->lock_count);
        if (FAILED(result))
            return result;
        if (buffer->lock_count) { /* The program holds a pointer into the bytes, so the Frame takes the copy. */
            uint8_t *copy = resource->block->bytes;
            resource->block->bytes = drawn->bytes;
            drawn->bytes = copy;
        }
    }
    if (resource->block->references == 1) {
        buffer->drawn_from = SIZE_MAX;
        buffer->drawn_to = 0;
    }
    buffer->locked_for_writing = true;
    return D3D_OK;
}

static HRESULT lock(Buffer *buffer, UINT offset, UINT size, void **data, DWORD flags)
{
    *data = NULL;
    size_t whole = buffer->resource.block->size;
    if (offset > whole)
        return REFUSE("lock-outside-buffer",
                      "Lock starts at byte %u of a buffer that has %u; pass an offset inside it.", offset, (UINT)whole);
    if (size > whole - offset)
        ADVISE("lock-past-buffer",
               "Lock asks for %u bytes from byte %u, but the buffer has %u; create it larger, or lock less.", size,
               offset, (UINT)whole);

    if (!(flags & D3DLOCK_READONLY)) {
        HRESULT result = prepare_to_write(buffer, offset, size ? size : whole - offset, flags);
        if (FAILED(result))
            return result;
    }
    buffer->lock_count++;
    *data = buffer->resource.block->bytes + offset;
    return D3D_OK;
}

static HRESULT unlock(Buffer *buffer)
{
    if (buffer->lock_count == 0) {
        ADVISE("not-locked", "Unlock was called on a buffer that is not locked; match each Unlock with one Lock.");
        return D3D_OK;
    }
    if (--buffer->lock_count == 0 && buffer->locked_for_writing) {
        buffer->locked_for_writing = false;
        buffer->revision++;
        buffer->resource.block->version++;
    }
    return D3D_OK;
}

HRESULT IDirect3DVertexBuffer9_Lock(IDirect3DVertexBuffer9 *self, UINT offset, UINT size, void **data, DWORD flags)
{
    REQUIRE_POINTERS(self, data);
    return lock((Buffer *)self, offset, size, data, flags);
}

HRESULT IDirect3DIndexBuffer9_Lock(IDirect3DIndexBuffer9 *self, UINT offset, UINT size, void **data, DWORD flags)
{
    REQUIRE_POINTERS(self, data);
    return lock((Buffer *)self, offset, size, data, flags);
}

HRESULT IDirect3DVertexBuffer9_Unlock(IDirect3DVertexBuffer9 *self)
{
    REQUIRE_POINTERS(self);
    return unlock((Buffer *)self);
}

HRESULT IDirect3DIndexBuffer9_Unlock(IDirect3DIndexBuffer9 *self)
{
    REQUIRE_POINTERS(self);
    return unlock((Buffer *)self);
}

HRESULT IDirect3DVertexBuffer9_GetDesc(IDirect3DVertexBuffer9 *self, D3DVERTEXBUFFER_DESC *description)
{
    REQUIRE_POINTERS(self, description);
    const Buffer *buffer = (Buffer *)self;
    const IDirect3DResource9 *resource = &buffer->resource;
    *description = (D3DVERTEXBUFFER_DESC){
        buffer->format, resource->type, resource->usage, resource->pool, (UINT)resource->block->size, buffer->fvf};
    return D3D_OK;
}

HRESULT IDirect3DIndexBuffer9_GetDesc(IDirect3DIndexBuffer9 *self, D3DINDEXBUFFER_DESC *description)
{
    REQUIRE_POINTERS(self, description);
    const Buffer *buffer = (Buffer *)self;
    const IDirect3DResource9 *resource = &buffer->resource;
    *description = (D3DINDEXBUFFER_DESC){buffer->format, resource->type, resource->usage, resource->pool,
                                         (UINT)resource->block->size};
    return D3D_OK;
}
