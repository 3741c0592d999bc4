#include "d3d9/gather.h"

#include "common/vertex_element.h"
#include "d3d9/buffer.h"
#include "d3d9/declaration.h"

enum { MOST_IDLE_FRAMES = 8 };

static uint32_t index_byte(float index)
{
    return (uint32_t)CLAMPED(index, 0.0f, 255.0f);
}

static void convert(const Transfer *transfer, const uint8_t *from, uint8_t *to)
{
    Vec4 v = element_read(transfer->element.Type, from);
    if (transfer->kind == FIELD_FLOATS) {
        memcpy(to, &v, transfer->field.count * sizeof(float));
        return;
    }
    uint32_t word = transfer->kind == FIELD_COLOR
                        ? color_pack((Color){v.x, v.y, v.z, v.w})
                        : index_byte(v.x) | index_byte(v.y) << 8 | index_byte(v.z) << 16 | index_byte(v.w) << 24;
    memcpy(to, &word, sizeof word);
}

static void copy_words(const uint8_t *from, uint8_t *to, size_t count)
{
    for (size_t i = 0; i < 4; i++) /* a loop that unrolls, where one memcpy would be a call */
        if (i < count)
            memcpy(to + 4 * i, from + 4 * i, 4);
}

static StreamBytes bytes_of_element(const StreamBytes streams[MOST_STREAMS], D3DVERTEXELEMENT9 element)
{
    static const uint8_t zeros[sizeof(Vec4)];
    const StreamBytes stream = streams[element.Stream];
    return stream.bytes ? (StreamBytes){stream.bytes + element.Offset, stream.stride} : (StreamBytes){zeros, 0};
}

void gather_vertices(const IDirect3DVertexDeclaration9 *declaration, const StreamBytes streams[MOST_STREAMS],
                     size_t first, size_t count, uint8_t *plain)
{
    for (int t = 0; t < declaration->transfer_count; t++) {
        const Transfer transfer = declaration->transfers[t];
        const StreamBytes stream = bytes_of_element(streams, transfer.element);
        const size_t size = declaration->vertex_size;
        for (size_t i = 0; i < count; i++) {
            const uint8_t *from = stream.bytes + (first + i) * stream.stride;
            uint8_t *to = plain + i * size + transfer.field.offset;
            if (transfer.is_plain)
                copy_words(from, to, transfer.field.count);
            else
                convert(&transfer, from, to);
        }
    }
}

/* All that the plain vertices depend on. It has no padding. */
typedef struct Origin {
    uint64_t declaration;
    struct {
        uint64_t serial, version;
        uint32_t offset, stride;
    } streams[MOST_STREAMS];
} Origin;

struct Gathered {
    Origin key;
    Block *block;
    size_t reach; /* the end of the furthest draw */
    size_t spent; /* the vertices that were gathered for one draw only, since the block was made */
    int idle_frames;
};

/* False if a buffer is locked, since its bytes may then change with no sign. */
static bool find_origin(const DeviceState *state, Origin *origin)
{
    const IDirect3DVertexDeclaration9 *declaration = state->format.declaration;
    *origin = (Origin){.declaration = declaration->serial};
    for (int i = 0; i < MOST_STREAMS; i++) {
        const Stream *stream = &state->streams[i];
        if (declaration->extents[i] == 0 || !stream->buffer)
            continue;
        if (stream->buffer->lock_count)
            return false;
        origin->streams[i].serial = stream->buffer->resource.block->serial;
        origin->streams[i].version = stream->buffer->resource.block->version;
        origin->streams[i].offset = stream->offset;
        origin->streams[i].stride = stream->stride;
    }
    return true;
}

/* A block is made once single draws have cost as much as it will. So a buffer that stays as it is soon costs nothing,
 * and one that keeps changing costs at most twice what is drawn from it. */
Block *gathered_find(Gathered **gathered, const DeviceState *state, const StreamBytes streams[MOST_STREAMS], size_t end,
                     size_t count, size_t *bytes)
{
    const IDirect3DVertexDeclaration9 *declaration = state->format.declaration;
    Gathered fresh = {0};
    if (!find_origin(state, &fresh.key))
        return NULL;
    if (hmgeti(*gathered, fresh.key) < 0) {
        hmputs(*gathered, fresh);
        *bytes += sizeof fresh;
    }
    Gathered *entry = hmgetp(*gathered, fresh.key);
    entry->idle_frames = 0;
    if (entry->block && end <= entry->block->size / declaration->vertex_size)
        return entry->block;

    entry->reach = GREATER(entry->reach, end);
    if (entry->spent < entry->reach || entry->reach > SIZE_MAX / declaration->vertex_size) {
        entry->spent += count;
        return NULL;
    }
    block_release(entry->block);
    entry->block = block_create(entry->reach * declaration->vertex_size);
    entry->spent = 0;
    if (entry->block) {
        gather_vertices(declaration, streams, 0, entry->reach, entry->block->bytes);
        *bytes += entry->block->size;
    }
    return entry->block;
}

void gathered_age(Gathered **gathered)
{
    Gathered *entries = *gathered;
    for (ptrdiff_t i = hmlen(entries) - 1; entries && i >= 0; i--) { /* deleting moves the last into the gap */
        Gathered *entry = &entries[i];
        if (++entry->idle_frames <= MOST_IDLE_FRAMES)
            continue;
        Origin key = entry->key;
        block_release(entry->block);
        (void)hmdel(entries, key);
    }
    *gathered = entries;
}

void gathered_free(Gathered **gathered)
{
    for (ptrdiff_t i = 0; i < hmlen(*gathered); i++)
        block_release((*gathered)[i].block);
    hmfree(*gathered);
}
