/* draw.c: the four draw calls. Each checks that every index and vertex is in range, so no back end has to, and then
 * records a Draw. A buffer's bytes are shared with the Frame; a program's own are copied into it. */
#include <inttypes.h>
#include <stdio.h>

#include "d3d9/buffer.h"
#include "d3d9/declaration.h"
#include "d3d9/groups.h"

enum { WIDEST_STRIDE = 252 }; /* what every OpenGL reads in place, if it is a multiple of four */

/* Where vertices or indices come from. */
typedef struct Source {
    Buffer *buffer; /* NULL for the program's own memory */
    const uint8_t *bytes;
    uint64_t offset, size; /* the part that the draw reads */
} Source;

static Source buffer_source(Buffer *buffer, uint64_t offset, uint64_t size)
{
    if (buffer->lock_count)
        ADVISE("buffer-locked", "A draw reads a buffer that is still locked; call Unlock first.");
    return (Source){buffer, buffer->resource.block->bytes, offset, size};
}

/* Gives the Frame the bytes. A locked buffer could still change under it, so that is copied too. NULL without memory.
 */
static Block *share_or_copy(IDirect3DDevice9 *device, Source source, size_t *offset)
{
    if (source.buffer && !source.buffer->lock_count) {
        *offset = (size_t)source.offset;
        buffer_note_drawn(source.buffer, *offset, (size_t)source.size);
        return source.buffer->resource.block;
    }
    device->frame_bytes += (size_t)source.size;
    return frame_copy_bytes(&device->frame, source.bytes + source.offset, (size_t)source.size, offset);
}

/* Vertices that overlap, straddle words or lie far apart are copied side by side. Bytes past the source read as 0. */
static Source repack(IDirect3DDevice9 *device, Source source, uint32_t stride, uint32_t count)
{
    size_t size = device->vertex_size;
    arrsetlen(device->repacked, size * count);
    memset(device->repacked, 0, size * count);
    for (size_t i = 0; i < count; i++)
        memcpy(device->repacked + i * size, source.bytes + source.offset + i * stride,
               LESSER(size, (size_t)source.size - i * stride));
    return (Source){.bytes = device->repacked, .size = size * count};
}

/* The last vertex needs no padding after it. */
static uint64_t bytes_of_vertices(const IDirect3DDevice9 *device, uint64_t count, uint32_t stride)
{
    return (count - 1) * stride + LESSER(stride, device->vertex_size);
}

/* `attached` is the result of giving device->draw its vertices. */
static HRESULT add_draw(IDirect3DDevice9 *device, HRESULT attached)
{
    if (FAILED(attached))
        return attached;
    if (!device->in_scene)
        ADVISE("scene-not-open", "A draw was made outside a scene; put draws between BeginScene and EndScene.");
    Draw *draw = &device->draw;
    draw->world = device->state.worlds[0];
    device->frame_bytes += sizeof *draw + sizeof(Command);
    frame_add_draw(&device->frame, draw);
    if (device->past.is_watching)
        past_note_draw(device);
    return D3D_OK;
}

static void advise_on_stride(const IDirect3DDevice9 *device, uint32_t stride)
{
    if (device->state.format.declaration)
        ADVISE("stride-too-small",
               "The stride is %u bytes, but the declaration describes a vertex of %u; make the declaration and the "
               "vertex's struct agree.",
               stride, device->vertex_size);
    else
        ADVISE("stride-too-small",
               "The stride is %u bytes, but FVF 0x%X describes a vertex of %u; make the FVF and the vertex's struct "
               "agree.",
               stride, device->state.format.fvf, device->vertex_size);
}

static HRESULT attach_vertices(IDirect3DDevice9 *device, Source vertices, uint32_t stride, uint32_t vertex_count)
{
    VertexRange *range = &device->draw.vertices;
    if (stride < device->vertex_size)
        advise_on_stride(device, stride);
    if (stride < device->vertex_size || stride > WIDEST_STRIDE || stride % 4 || vertices.offset % 4) {
        vertices = repack(device, vertices, stride, vertex_count);
        stride = device->vertex_size;
    }
    *range = (VertexRange){.stride = stride, .count = vertex_count};
    range->block = share_or_copy(device, vertices, &range->offset);
    return range->block ? D3D_OK : refuse_memory((size_t)vertices.size);
}

/* NULL if the vertices are read where they lie, in stream 0. */
static const IDirect3DVertexDeclaration9 *declaration_to_gather(const IDirect3DDevice9 *device)
{
    const IDirect3DVertexDeclaration9 *declaration = device->state.format.declaration;
    return declaration && declaration->needs_gathering ? declaration : NULL;
}

/* `memory` stands in for stream 0, unless its bytes are NULL. */
static HRESULT attach_gathered(IDirect3DDevice9 *device, StreamBytes memory, uint64_t first, uint32_t count)
{
    const IDirect3DVertexDeclaration9 *declaration = device->state.format.declaration;
    StreamBytes streams[MOST_STREAMS] = {memory};
    for (int i = memory.bytes ? 1 : 0; i < MOST_STREAMS; i++) {
        const Stream *stream = &device->state.streams[i];
        if (declaration->extents[i] && stream->buffer)
            streams[i] = (StreamBytes){buffer_source(stream->buffer, 0, 0).bytes + stream->offset, stream->stride};
    }

    size_t size = device->vertex_size;
    Block *block = memory.bytes ? NULL
                                : gathered_find(&device->gathered, &device->state, streams, (size_t)first + count,
                                                count, &device->frame_bytes);
    if (block) {
        device->draw.vertices = (VertexRange){block, (size_t)first * size, (uint32_t)size, count};
        return D3D_OK;
    }
    if (count > INT32_MAX / size)
        return refuse_memory(INT32_MAX);
    arrsetlen(device->repacked, size * count);
    gather_vertices(declaration, streams, (size_t)first, count, device->repacked);
    return attach_vertices(device, (Source){.bytes = device->repacked, .size = size * count}, (uint32_t)size, count);
}

static HRESULT attach_indices(IDirect3DDevice9 *device, Source source, uint32_t index_size, IndexSpan span)
{
    IndexRange *indices = &device->draw.indices;
    *indices = (IndexRange){.size = index_size, .lowest = span.lowest};
    indices->block = share_or_copy(device, source, &indices->offset);
    return indices->block ? D3D_OK : refuse_memory((size_t)source.size);
}

/* The checks that all four share. If they pass, device->draw lacks only its vertices and indices, and `elements` says
 * how many of those it reads: none if there is nothing to draw. */
static HRESULT begin(IDirect3DDevice9 *device, D3DPRIMITIVETYPE type, UINT primitives, uint32_t *elements)
{
    *elements = 0;
    const VertexFormat format = device->state.format;
    if (device->recording)
        ADVISE("state-block-open", "A draw was made while a state block is being recorded, so the Set calls since "
                                   "BeginStateBlock do not reach it; call EndStateBlock, and then Apply.");
    if (format.fvf == 0 && !format.declaration)
        return REFUSE("no-fvf", "A draw has no vertex format; call SetFVF or SetVertexDeclaration first.");
    if (type < D3DPT_POINTLIST || type > D3DPT_TRIANGLEFAN)
        return REFUSE("primitive-type",
                      "%u is not a type of primitive; pass D3DPT_TRIANGLELIST or another D3DPT_ name.", type);
    if (primitives > MOST_PRIMITIVES)
        return REFUSE("too-many-primitives",
                      "A draw of %u primitives is past the limit of %d; check the count, or split the draw.",
                      primitives, MOST_PRIMITIVES);

    device_prepare_to_record(device);
    groups_refresh(device);
    if (device->vertex_size == 0 && format.declaration)
        return REFUSE("declaration-without-position",
                      "A vertex declaration with no position cannot be drawn; give it an element with "
                      "D3DDECLUSAGE_POSITION or D3DDECLUSAGE_POSITIONT, and usage index 0.");
    if (device->vertex_size == 0)
        return REFUSE(
            "fvf-invalid",
            "FVF 0x%X cannot be drawn; give it one position, such as D3DFVF_XYZ, and at most one D3DFVF_TEXn.",
            format.fvf);
    device->draw.topology = (Topology)type;
    device->draw.primitive_count = primitives;
    device->draw.indices = (IndexRange){0};
    if (primitives > 0)
        *elements = (uint32_t)topology_element_count(device->draw.topology, primitives);
    return D3D_OK;
}

/* How many vertices a stream has from its offset on, if `extent` bytes of each are read. */
static int64_t vertices_in_stream(const Stream *stream, UINT extent)
{
    int64_t room = (int64_t)stream->buffer->resource.block->size - stream->offset;
    return room < extent ? 0 : stream->stride == 0 ? INT64_MAX : (room - extent) / stream->stride + 1;
}

/* The stream that has the fewest vertices. */
typedef struct Supply {
    int64_t vertices;
    int stream;
} Supply;

/* A stride of 0 gives every vertex the same bytes, which has a use for anything but the position. */
static HRESULT check_stride(const IDirect3DVertexDeclaration9 *declaration, int stream, UINT stride)
{
    bool has_position = declaration->transfers[0].element.Stream == stream;
    if (stride >= declaration->extents[stream] || (stride == 0 && !has_position))
        return D3D_OK;
    return REFUSE(
        "stride-too-small",
        "Stream %d has a stride of %u bytes, but the declaration reads %u from each of its vertices; make the "
        "two agree.",
        stream, stride, declaration->extents[stream]);
}

static HRESULT check_gathered_streams(const DeviceState *state, int first_stream, Supply *supply)
{
    const IDirect3DVertexDeclaration9 *declaration = state->format.declaration;
    *supply = (Supply){INT64_MAX, 0};
    for (int i = first_stream; i < MOST_STREAMS; i++) {
        const Stream *stream = &state->streams[i];
        if (declaration->extents[i] == 0)
            continue;
        if (!stream->buffer && i == declaration->transfers[0].element.Stream)
            return REFUSE(
                "no-vertex-buffer",
                "A draw's positions are in stream %d, which has no vertex buffer; call SetStreamSource for it.", i);
        if (!stream->buffer) {
            ADVISE("stream-empty",
                   "A draw's declaration reads stream %d, which has no vertex buffer and so gives zeros; call "
                   "SetStreamSource for it.",
                   i);
            continue;
        }
        if (FAILED(check_stride(declaration, i, stream->stride)))
            return D3DERR_INVALIDCALL;
        int64_t vertices = vertices_in_stream(stream, declaration->extents[i]);
        if (vertices < supply->vertices)
            *supply = (Supply){vertices, i};
    }
    return D3D_OK;
}

static HRESULT check_streams(const IDirect3DDevice9 *device, Supply *supply)
{
    if (declaration_to_gather(device))
        return check_gathered_streams(&device->state, 0, supply);
    const Stream *stream = &device->state.streams[0];
    if (!stream->buffer)
        return REFUSE("no-vertex-buffer",
                      "A draw has no vertex buffer; call SetStreamSource first, and again after any Draw...UP call.");
    if (stream->stride == 0)
        return REFUSE("stride-zero",
                      "A draw's stride is 0; pass SetStreamSource the size of one vertex as its last argument.");
    *supply = (Supply){vertices_in_stream(stream, LESSER(stream->stride, device->vertex_size)), 0};
    return D3D_OK;
}

/* For a sentence about the shortest stream. */
typedef struct BufferName {
    char text[32];
} BufferName;

static BufferName name_buffer(const IDirect3DDevice9 *device, Supply supply)
{
    BufferName name = {"the buffer"};
    if (declaration_to_gather(device))
        snprintf(name.text, sizeof name.text, "stream %d", supply.stream);
    return name;
}

static HRESULT attach_from_streams(IDirect3DDevice9 *device, uint64_t first, uint32_t count)
{
    if (declaration_to_gather(device))
        return attach_gathered(device, (StreamBytes){0}, first, count);
    const Stream *stream = &device->state.streams[0];
    uint32_t stride = stream->stride;
    Source source =
        buffer_source(stream->buffer, stream->offset + first * stride, bytes_of_vertices(device, count, stride));
    return attach_vertices(device, source, stride, count);
}

HRESULT device_prepare_vertices(IDirect3DDevice9 *device, UINT first, UINT count)
{
    Supply supply = {0};
    HRESULT result = begin(device, D3DPT_POINTLIST, count, &count);
    if (count > 0)
        result = check_streams(device, &supply);
    if (count == 0 || FAILED(result))
        return result;
    if ((int64_t)first + count > supply.vertices)
        return REFUSE("vertex-range",
                      "ProcessVertices needs %u vertices starting at %u, but %s holds %" PRId64 "; ask for fewer.",
                      count, first, name_buffer(device, supply).text, supply.vertices);
    device->draw.world = device->state.worlds[0];
    return attach_from_streams(device, first, count);
}

HRESULT IDirect3DDevice9_DrawPrimitive(IDirect3DDevice9 *self, D3DPRIMITIVETYPE type, UINT first_vertex,
                                       UINT primitives)
{
    REQUIRE_POINTERS(self);
    uint32_t count;
    Supply supply = {0};
    HRESULT result = begin(self, type, primitives, &count);
    if (count > 0)
        result = check_streams(self, &supply);
    if (count == 0 || FAILED(result))
        return result;
    if ((int64_t)first_vertex + count > supply.vertices)
        return REFUSE("vertex-range",
                      "DrawPrimitive needs %u vertices starting at %u, but %s holds %" PRId64
                      "; its last argument counts primitives, not vertices.",
                      count, first_vertex, name_buffer(self, supply).text, supply.vertices);
    return add_draw(self, attach_from_streams(self, first_vertex, count));
}

static bool span_is_within(IndexSpan span, UINT min_index, UINT vertex_count)
{
    return span.lowest >= min_index && span.highest - min_index < vertex_count;
}

static void advise_on_span(IndexSpan span, UINT min_index, UINT vertex_count)
{
    if (!span_is_within(span, min_index, vertex_count))
        ADVISE("vertex-hint-wrong",
               "A draw's indices run from %u to %u, but it declares %u vertices from %u; correct its MinVertexIndex "
               "and NumVertices.",
               span.lowest, span.highest, vertex_count, min_index);
}

HRESULT IDirect3DDevice9_DrawIndexedPrimitive(IDirect3DDevice9 *self, D3DPRIMITIVETYPE type, INT base_vertex,
                                              UINT min_index, UINT vertex_count, UINT first_index, UINT primitives)
{
    REQUIRE_POINTERS(self);
    uint32_t count;
    Supply supply = {0};
    HRESULT result = begin(self, type, primitives, &count);
    Buffer *indices = self->state.indices;
    if (count > 0 && !indices)
        ADVISE("no-index-buffer",
               "DrawIndexedPrimitive has no index buffer, so it draws nothing; call SetIndices first, and again after "
               "DrawIndexedPrimitiveUP.");
    else if (count > 0)
        result = check_streams(self, &supply);
    if (count == 0 || !indices || FAILED(result))
        return result;

    uint32_t index_size = index_format_size(indices->format);
    if (((uint64_t)first_index + count) * index_size > indices->resource.block->size)
        return REFUSE("index-range",
                      "DrawIndexedPrimitive needs %u indices starting at %u, but the buffer holds %u; its last "
                      "argument counts primitives, not indices.",
                      count, first_index, (UINT)(indices->resource.block->size / index_size));
    IndexSpan span = buffer_index_span(indices, first_index, count);
    int64_t lowest = (int64_t)base_vertex + span.lowest, highest = (int64_t)base_vertex + span.highest;
    if (lowest < 0 || highest >= supply.vertices)
        return REFUSE("index-past-vertices",
                      "DrawIndexedPrimitive's indices reach vertex %" PRId64 ", but %s holds %" PRId64
                      "; check the indices, their format and the base vertex.",
                      lowest < 0 ? lowest : highest, name_buffer(self, supply).text, supply.vertices);
    advise_on_span(span, min_index, vertex_count);

    Source source = buffer_source(indices, (uint64_t)first_index * index_size, (uint64_t)count * index_size);
    result = attach_indices(self, source, index_size, span);
    return FAILED(result) ? result
                          : add_draw(self, attach_from_streams(self, (uint64_t)lowest, span.highest - span.lowest + 1));
}

static HRESULT gather_from_memory(IDirect3DDevice9 *device, StreamBytes memory, uint64_t first, uint32_t count)
{
    Supply supply;
    if (FAILED(check_stride(device->state.format.declaration, 0, (UINT)memory.stride)) ||
        FAILED(check_gathered_streams(&device->state, 1, &supply)))
        return D3DERR_INVALIDCALL;
    if ((int64_t)first + count > supply.vertices)
        return REFUSE("vertex-range",
                      "A Draw...UP call needs %" PRIu64 " vertices, but stream %d holds %" PRId64
                      "; only stream 0 comes from the call's own memory.",
                      first + count, supply.stream, supply.vertices);
    return attach_gathered(device, memory, first, count);
}

/* Direct3D sends the program's vertices through stream 0, and leaves it empty. */
static HRESULT attach_from_memory(IDirect3DDevice9 *device, const void *vertices, uint32_t stride, uint64_t first,
                                  uint32_t count)
{
    com_drop((IUnknown *)device->state.streams[0].buffer);
    device->state.streams[0] = (Stream){0};
    if (declaration_to_gather(device))
        return gather_from_memory(device, (StreamBytes){vertices, stride}, first, count);
    Source source = {.bytes = vertices, .offset = first * stride, .size = bytes_of_vertices(device, count, stride)};
    return attach_vertices(device, source, stride, count);
}

static HRESULT refuse_zero_stride(void)
{
    return REFUSE("stride-zero", "A Draw...UP call's stride is 0; pass the size of one vertex as its last argument.");
}

HRESULT IDirect3DDevice9_DrawPrimitiveUP(IDirect3DDevice9 *self, D3DPRIMITIVETYPE type, UINT primitives,
                                         const void *vertices, UINT stride)
{
    REQUIRE_POINTERS(self);
    uint32_t count = 0;
    HRESULT result = stride ? begin(self, type, primitives, &count) : refuse_zero_stride();
    if (count == 0)
        return result;
    REQUIRE_POINTERS(self, vertices);
    return add_draw(self, attach_from_memory(self, vertices, stride, 0, count));
}

HRESULT IDirect3DDevice9_DrawIndexedPrimitiveUP(IDirect3DDevice9 *self, D3DPRIMITIVETYPE type, UINT min_index,
                                                UINT vertex_count, UINT primitives, const void *indices,
                                                D3DFORMAT index_format, const void *vertices, UINT stride)
{
    REQUIRE_POINTERS(self);
    uint32_t count = 0, index_size = index_format_size(index_format);
    HRESULT result = stride ? begin(self, type, primitives, &count) : refuse_zero_stride();
    if (count == 0)
        return result;
    REQUIRE_POINTERS(self, indices, vertices);
    if (index_size == 0)
        return REFUSE("index-format", "Indices cannot have format %u; pass D3DFMT_INDEX16 or D3DFMT_INDEX32.",
                      index_format);
    IndexSpan span = indices_span(indices, index_size, count);
    if (span.highest >= (uint64_t)min_index + vertex_count)
        return REFUSE("index-past-vertices",
                      "DrawIndexedPrimitiveUP's indices reach vertex %u, but it was given %u from %u on; check the "
                      "indices, their format and NumVertices.",
                      span.highest, vertex_count, min_index);
    advise_on_span(span, min_index, vertex_count);

    com_drop((IUnknown *)self->state.indices);
    self->state.indices = NULL;
    result = attach_indices(self, (Source){.bytes = indices, .size = (uint64_t)count * index_size}, index_size, span);
    return FAILED(result) ? result
                          : add_draw(self, attach_from_memory(self, vertices, stride, span.lowest,
                                                              span.highest - span.lowest + 1));
}
