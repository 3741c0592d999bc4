/* process_vertices.c: ProcessVertices stops the pipeline before clipping, and hands the program XYZRHW vertices. The
 * numbers are the device's own path's, read as the inspector reads them. */
#include "common/fvf.h"
#include "d3d9/buffer.h"
#include "d3d9/resolve.h"

enum { VERTICES_AT_ONCE = 1024 };

typedef struct Destination {
    VertexLayout layout;
    unsigned size;
    uint8_t *next;
} Destination;

/* Set i gets the coordinates of stage i, whether or not that has a texture. A back end works them out only for a stage
 * that has, and a trace reads no texel, so any block will do. */
static Texturing stages_for_sets(const IDirect3DDevice9 *device, const VertexLayout *output,
                                 TextureStage stages[MOST_STAGES])
{
    int count = 0;
    for (; count < MOST_TEXTURE_SETS && output->texture_sets[count].count; count++) {
        Coordinates coordinates = resolve_coordinates(&device->state, count, device->draw.layout);
        coordinates.projected = coordinates.kept == 4; /* so that q is the fourth component */
        stages[count] = (TextureStage){.color.operation = STAGE_SELECT_1,
                                       .alpha.operation = STAGE_SELECT_1,
                                       .texels = {.block = device->draw.vertices.block,
                                                  .width = 1,
                                                  .height = 1,
                                                  .level_count = 1,
                                                  .face_count = 1},
                                       .coordinates = coordinates};
    }
    return (Texturing){.stage_count = count, .stages = stages};
}

static void write_field(const Destination *destination, VertexField field, const void *words)
{
    memcpy(destination->next + field.offset, words, field.count * sizeof(float));
}

/* The fog factor of an XYZRHW vertex is its specular alpha. */
static void write_vertex(Destination *destination, const Draw *draw, const TracedVertex *vertex)
{
    const VertexLayout *layout = &destination->layout;
    const Viewport viewport = draw->raster->viewport;
    const Vec4 clip = vertex->raster;
    const Vec4 position = {(float)viewport.x + (1 + clip.x / clip.w) * (float)viewport.width / 2,
                           (float)viewport.y + (1 - clip.y / clip.w) * (float)viewport.height / 2,
                           viewport.min_z + clip.z / clip.w * (viewport.max_z - viewport.min_z), 1 / clip.w};
    Color specular = vertex->specular;
    if (draw->fog->source != FOG_OFF)
        specular.a = vertex->fog;

    write_field(destination, (VertexField){.count = 4}, &position);
    write_field(destination, layout->point_size, &vertex->point_size);
    write_field(destination, layout->diffuse, &(Argb){color_pack(vertex->diffuse)});
    write_field(destination, layout->specular, &(Argb){color_pack(specular)});
    for (int set = 0; set < MOST_TEXTURE_SETS; set++)
        write_field(destination, layout->texture_sets[set], &vertex->coordinates[set]);
    destination->next += destination->size;
}

static HRESULT process(IDirect3DDevice9 *device, Destination destination)
{
    TextureStage stages[MOST_STAGES];
    const Texturing texturing = stages_for_sets(device, &destination.layout, stages);
    Draw draw = device->draw;
    draw.texturing = &texturing;

    TracedVertex *traced = memory_allocate(LESSER(draw.vertices.count, (uint32_t)VERTICES_AT_ONCE), sizeof *traced);
    bool ran = true;
    for (uint32_t first = 0; ran && first < draw.vertices.count; first += VERTICES_AT_ONCE) {
        uint32_t count = LESSER(draw.vertices.count - first, (uint32_t)VERTICES_AT_ONCE);
        ran = device->host->trace(device->host, &draw, first, count, traced);
        for (uint32_t i = 0; ran && i < count; i++)
            write_vertex(&destination, &draw, &traced[i]);
    }
    free(traced);
    return ran ? D3D_OK : D3DERR_DRIVERINTERNALERROR;
}

HRESULT IDirect3DDevice9_ProcessVertices(IDirect3DDevice9 *self, UINT first_source, UINT first_destination, UINT count,
                                         IDirect3DVertexBuffer9 *destination, IDirect3DVertexDeclaration9 *declaration,
                                         DWORD flags)
{
    REQUIRE_POINTERS(self, destination);
    (void)declaration, (void)flags; /* the one describes a shader's output, and the other only saves work */
    const Buffer *buffer = (Buffer *)destination;
    Destination output;
    output.layout = fvf_layout(buffer->fvf, &output.size);
    if (!self->host)
        return UNSUPPORTED("device-only-records",
                           "This device only records, so it processes no vertices; use D3DXVec3ProjectArray.");
    if (!output.layout.pretransformed || output.size == 0)
        return REFUSE("destination-unsuitable", "ProcessVertices writes transformed vertices; create its destination "
                                                "with an FVF that has D3DFVF_XYZRHW.");
    if (((uint64_t)first_destination + count) * output.size > buffer->resource.block->size)
        return REFUSE(
            "destination-too-small",
            "ProcessVertices is to write %u vertices starting at %u, but its destination holds %u; create it larger.",
            count, first_destination, (UINT)(buffer->resource.block->size / output.size));
    HRESULT result = device_prepare_vertices(self, first_source, count);
    if (FAILED(result) || count == 0)
        return result;

    frame_hold(&self->frame,
               self->draw.vertices.block); /* the destination may be the source, which must then be copied */
    void *bytes;
    result = IDirect3DVertexBuffer9_Lock(destination, first_destination * output.size, count * output.size, &bytes, 0);
    if (FAILED(result))
        return result;
    output.next = bytes;
    result = process(self, output);
    IDirect3DVertexBuffer9_Unlock(destination);
    return result;
}
