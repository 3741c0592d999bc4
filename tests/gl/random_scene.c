/* random_scene.c: random vertices in a random layout, sent by each of the four draw calls. */
#include "gl/random_scene.h"

#include "common/fvf.h"
#include "d3d9/recorder.h"

enum { DRAW_COUNT = 3, VERTEX_COUNT = 12, SPARE_VERTICES = 3 };

typedef struct Mesh {
    DWORD fvf;
    unsigned stride;
    uint8_t vertices[(SPARE_VERTICES + VERTEX_COUNT) * LARGEST_VERTEX];
    D3DPRIMITIVETYPE type;
    UINT primitive_count;
    UINT stream_count; /* each stream is the same bytes, of which a declaration reads different ones */
} Mesh;

static DWORD random_position_format(IDirect3DDevice9 *device, Random *random)
{
    DWORD weights = one_in(random, 5) ? random_from(random, 1, 3) : 0;
    bool indexed = weights > 0 && one_in(random, 2);
    IDirect3DDevice9_SetRenderState(device, D3DRS_VERTEXBLEND, weights);
    IDirect3DDevice9_SetRenderState(device, D3DRS_INDEXEDVERTEXBLENDENABLE, indexed);
    if (weights == 0)
        return one_in(random, 5) ? D3DFVF_XYZRHW : D3DFVF_XYZ;
    DWORD format = D3DFVF_XYZB1 + 2 * (weights - 1);
    return indexed ? (format + 2) | (one_in(random, 2) ? D3DFVF_LASTBETA_UBYTE4 : D3DFVF_LASTBETA_D3DCOLOR) : format;
}

static DWORD random_format(IDirect3DDevice9 *device, Random *random)
{
    DWORD fvf = random_position_format(device, random);
    fvf |= fvf != D3DFVF_XYZRHW && !one_in(random, 6) ? D3DFVF_NORMAL : 0;
    fvf |= one_in(random, 6) ? D3DFVF_PSIZE : 0;
    fvf |= one_in(random, 4) ? 0 : D3DFVF_DIFFUSE;
    fvf |= one_in(random, 2) ? D3DFVF_SPECULAR : 0;
    DWORD sets = one_in(random, 8) ? 0 : 2;
    for (DWORD set = 0; set < sets; set++)
        fvf |= (one_in(random, 2) ? random_below(random, 4) : 0) << (16 + 2 * set);
    return fvf | sets << D3DFVF_TEXCOUNT_SHIFT;
}

static void random_vertex(Random *random, const VertexLayout *layout, uint8_t *vertex)
{
    if (layout->pretransformed) {
        random_floats(random, -20, SCENE_WIDTH, 2, vertex);
        random_floats(random, -0.1f, 1.1f, 1, vertex + 2 * sizeof(float));
        random_floats(random, 0.3f, 2, 1, vertex + 3 * sizeof(float));
    } else {
        random_floats(random, -1.8f, 1.8f, 3, vertex);
    }
    random_floats(random, 0, 0.4f, layout->weights.count, vertex + layout->weights.offset);
    random_floats(random, -0.8f, 0.8f, layout->normal.count, vertex + layout->normal.offset);
    random_floats(random, 1, 20, layout->point_size.count, vertex + layout->point_size.offset);
    for (int set = 0; set < MOST_TEXTURE_SETS; set++)
        random_floats(random, -1, 2, layout->texture_sets[set].count, vertex + layout->texture_sets[set].offset);
    for (int byte = 0; byte < 4; byte++) {
        if (layout->blend_indices.count)
            vertex[layout->blend_indices.offset + byte] = (uint8_t)random_below(random, WORLD_COUNT);
        if (layout->diffuse.count)
            vertex[layout->diffuse.offset + byte] = (uint8_t)random_next(random);
        if (layout->specular.count)
            vertex[layout->specular.offset + byte] = (uint8_t)random_below(random, byte < 3 ? 128 : 256);
    }
}

/* The FVF's elements over several streams, and its colours perhaps as another type of the same size. */
static void declare_streams(IDirect3DDevice9 *device, Random *random, const Mesh *mesh)
{
    D3DVERTEXELEMENT9 elements[MAX_FVF_DECL_SIZE];
    D3DXDeclaratorFromFVF(mesh->fvf, elements);
    for (UINT i = 0, length = D3DXGetDeclLength(elements); i < length; i++) {
        elements[i].Stream = (WORD)random_below(random, mesh->stream_count);
        if (elements[i].Usage == D3DDECLUSAGE_COLOR && one_in(random, 2))
            elements[i].Type = one_in(random, 2) ? D3DDECLTYPE_UBYTE4N : D3DDECLTYPE_USHORT2N;
    }
    IDirect3DVertexDeclaration9 *declaration = NULL;
    IDirect3DDevice9_CreateVertexDeclaration(device, elements, &declaration);
    IDirect3DDevice9_SetVertexDeclaration(device, declaration);
    IDirect3DVertexDeclaration9_Release(declaration);
}

static void random_mesh(IDirect3DDevice9 *device, Random *random, Mesh *mesh)
{
    static const UINT primitive_counts[] = {[D3DPT_POINTLIST] = VERTEX_COUNT,
                                            VERTEX_COUNT / 2,
                                            VERTEX_COUNT / 2,
                                            VERTEX_COUNT / 3,
                                            VERTEX_COUNT / 2,
                                            VERTEX_COUNT / 2};
    mesh->fvf = random_format(device, random);
    VertexLayout layout = fvf_layout(mesh->fvf, &mesh->stride);
    mesh->stride += 4 * random_below(random, 3);
    for (unsigned i = 0; i < SPARE_VERTICES + VERTEX_COUNT; i++)
        random_vertex(random, &layout, mesh->vertices + i * mesh->stride);

    mesh->type = (D3DPRIMITIVETYPE)(one_in(random, 4) ? random_from(random, D3DPT_POINTLIST, D3DPT_LINESTRIP)
                                                      : random_from(random, D3DPT_TRIANGLELIST, D3DPT_TRIANGLEFAN));
    DWORD fill = 0;
    IDirect3DDevice9_GetRenderState(device, D3DRS_FILLMODE, &fill);
    if (fill == D3DFILL_WIREFRAME && mesh->type > D3DPT_TRIANGLELIST)
        mesh->type = D3DPT_TRIANGLELIST; /* a shared edge would be drawn twice, and fight with itself over depth */
    mesh->primitive_count = primitive_counts[mesh->type];
    Random branch = random_branch(random);
    mesh->stream_count = one_in(&branch, 3) ? random_from(&branch, 2, 4) : 1;
    if (mesh->stream_count > 1 || one_in(&branch, 4))
        declare_streams(device, &branch, mesh);
    else
        IDirect3DDevice9_SetFVF(device, mesh->fvf);
}

static void bind_vertices(IDirect3DDevice9 *device, const Mesh *mesh)
{
    IDirect3DVertexBuffer9 *buffer = NULL;
    void *bytes = NULL;
    IDirect3DDevice9_CreateVertexBuffer(device, sizeof mesh->vertices, 0, mesh->fvf, D3DPOOL_MANAGED, &buffer, NULL);
    IDirect3DVertexBuffer9_Lock(buffer, 0, 0, &bytes, 0);
    memcpy(bytes, mesh->vertices, sizeof mesh->vertices);
    IDirect3DVertexBuffer9_Unlock(buffer);
    for (UINT stream = 0; stream < mesh->stream_count; stream++)
        IDirect3DDevice9_SetStreamSource(device, stream, buffer, 0, mesh->stride);
    IDirect3DVertexBuffer9_Release(buffer);
}

/* The base vertex may be negative, with indices that make up for it. */
static void draw_indexed(IDirect3DDevice9 *device, Random *random, const Mesh *mesh)
{
    INT base = one_in(random, 2) ? (INT)random_below(random, SPARE_VERTICES) : -(INT)random_below(random, 1000);
    UINT lowest = (UINT)(SPARE_VERTICES - base);
    IDirect3DIndexBuffer9 *buffer = NULL;
    uint16_t *indices = NULL;
    IDirect3DDevice9_CreateIndexBuffer(device, 2 * VERTEX_COUNT, 0, D3DFMT_INDEX16, D3DPOOL_MANAGED, &buffer, NULL);
    IDirect3DIndexBuffer9_Lock(buffer, 0, 0, (void **)&indices, 0);
    for (UINT i = 0; i < VERTEX_COUNT; i++)
        indices[i] = (uint16_t)(lowest + i * 5 % VERTEX_COUNT);
    IDirect3DIndexBuffer9_Unlock(buffer);
    IDirect3DDevice9_SetIndices(device, buffer);
    IDirect3DIndexBuffer9_Release(buffer);
    IDirect3DDevice9_DrawIndexedPrimitive(device, mesh->type, base, lowest, VERTEX_COUNT, 0, mesh->primitive_count);
}

static void draw_mesh(IDirect3DDevice9 *device, Random *random, const Mesh *mesh)
{
    static const uint32_t indices[VERTEX_COUNT] = {7, 2, 12, 5, 9, 3, 13, 8, 4, 11, 6, 10};
    bind_vertices(device, mesh);
    switch (random_below(random, mesh->type == D3DPT_POINTLIST ? 2 : 4)) {
    case 0:
        IDirect3DDevice9_DrawPrimitiveUP(device, mesh->type, mesh->primitive_count, mesh->vertices, mesh->stride);
        break;
    case 1:
        IDirect3DDevice9_DrawPrimitive(device, mesh->type, SPARE_VERTICES, mesh->primitive_count);
        break;
    case 2:
        IDirect3DDevice9_DrawIndexedPrimitiveUP(device, mesh->type, 2, VERTEX_COUNT, mesh->primitive_count, indices,
                                                D3DFMT_INDEX32, mesh->vertices, mesh->stride);
        break;
    default:
        draw_indexed(device, random, mesh);
    }
}

void random_draw(IDirect3DDevice9 *device, Random *random)
{
    Mesh mesh = {0};
    Random branch = random_branch(random);
    bool through_a_block = one_in(&branch, 3);
    if (through_a_block)
        IDirect3DDevice9_BeginStateBlock(device);
    random_camera(device, random);
    random_worlds(device, random);
    random_lighting(device, random);
    random_fog(device, random);
    random_raster(device, random);
    random_stages(device, random);
    random_output(device, random);
    IDirect3DStateBlock9 *block = NULL;
    if (through_a_block && SUCCEEDED(IDirect3DDevice9_EndStateBlock(device, &block))) {
        IDirect3DStateBlock9_Apply(block);
        IDirect3DStateBlock9_Release(block);
    }
    random_mesh(device, random, &mesh);
    draw_mesh(device, random, &mesh);
}

Frame random_scene(uint64_t seed)
{
    static const D3DFORMAT depth_formats[] = {D3DFMT_D24S8, D3DFMT_D24S8, D3DFMT_D24X8, D3DFMT_D16,
                                              D3DFMT_D32F_LOCKABLE};
    Random random = {seed};
    D3DFORMAT depth_format = depth_formats[random_below(&random, COUNT_OF(depth_formats))];
    IDirect3DDevice9 *device = recorder_create(SCENE_WIDTH, SCENE_HEIGHT, depth_format);
    DWORD cleared = D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER | (depth_format == D3DFMT_D24S8 ? D3DCLEAR_STENCIL : 0);
    IDirect3DDevice9_Clear(device, 0, NULL, cleared, random_next(&random), 0.97f, 1);

    IDirect3DDevice9_BeginScene(device);
    for (int i = 0; i < DRAW_COUNT; i++)
        random_draw(device, &random);
    IDirect3DDevice9_EndScene(device);

    Frame frame = {0};
    recorder_take_frame(device, &frame);
    IDirect3DDevice9_Release(device);
    frame.target.has_alpha = one_in(&random, 2); /* as an A8R8G8B8 back buffer has */
    return frame;
}
