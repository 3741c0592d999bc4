/* device.c: the input is a program of Direct3D calls, sound or not, run on a CPU device through the public headers.
 * Memory that it hands to the device is always as large as the call says; nothing else need make sense. */
#include <d3d9.h>
#include <math.h>
#include <southpaw.h>

#include "base/log.h"
#include "base/memory.h"
#include "base/number.h"
#include "fuzz/fuzz.h"

enum { MOST_VERTICES = 256, MOST_STRIDE = 256, FIRST_STRIDE = 40 };
#define FIRST_FVF (D3DFVF_XYZ | D3DFVF_NORMAL | D3DFVF_DIFFUSE | D3DFVF_TEX1 | D3DFVF_TEXCOORDSIZE3(0))

typedef struct Program {
    const uint8_t *next, *end;
    IDirect3DDevice9 *device;
    IDirect3DVertexBuffer9 *vertices;
    IDirect3DIndexBuffer9 *indices;
    IDirect3DTexture9 *texture;
    IDirect3DCubeTexture9 *cube;
    IDirect3DStateBlock9 *block;
    IDirect3DSurface9 *surfaces[4];
    IDirect3DQuery9 *queries[2];
} Program;

#define CALL(method, ...) IDirect3DDevice9_##method(program->device, __VA_ARGS__)
#define RELEASE(object)   ((object) ? (void)IUnknown_Release((IUnknown *)(object)) : (void)0, (object) = NULL)

/* ---- Arguments. Each is mostly ordinary, so that draws get through, and now and then extreme. ---- */

static uint32_t byte(Program *program)
{
    return program->next < program->end ? *program->next++ : 0;
}

static uint32_t whole(Program *program, uint32_t usual_count)
{
    static const uint32_t extremes[] = {0xFFFFFFFF, 0x80000000, 0x7FFFFFFF, 0x55555556, 0x10000, 0xFFFF, 0x30001, 259};
    const uint32_t chosen = byte(program);
    return chosen < 248 ? chosen % usual_count : extremes[chosen - 248];
}

static float real_of(uint32_t chosen)
{
    static const float extremes[] = {NAN, INFINITY, -INFINITY, 3e38f, -3e38f, 1e-40f, 1e9f, -70000};
    return chosen < 248 ? ((float)chosen - 124) / 64 : extremes[chosen - 248];
}

static void reals(Program *program, void *into, size_t count)
{
    for (size_t i = 0; i < count; i++)
        memcpy((char *)into + 4 * i, &(float){real_of(byte(program))}, 4);
}

static DWORD state_value(Program *program)
{
    DWORD value = whole(program, 64);
    if (value >= 48 && value < 64)
        reals(program, &value, 1);
    return value < 32 ? value % 4 : value < 48 ? whole(program, 64) : value;
}

/* Many floats from a few bytes. */
static void fill(Program *program, void *memory, size_t size)
{
    const uint32_t step = byte(program) | 1, range = byte(program) < 200 ? 248 : 256;
    uint32_t chosen = byte(program);
    for (size_t i = 0; i + 4 <= size; i += 4, chosen = chosen * 5 + step)
        memcpy((char *)memory + i, &(float){real_of((chosen >> 8) % range)}, 4);
}

static void fill_indices(Program *program, void *memory, size_t count, bool wide, uint32_t limit)
{
    const uint32_t step = byte(program), first = byte(program);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t index = (first + i * step) % limit;
        memcpy((char *)memory + (wide ? 4 : 2) * i, &index, wide ? 4 : 2);
    }
}

static D3DFORMAT format(Program *program)
{
    static const D3DFORMAT formats[] = {
        D3DFMT_A8R8G8B8, D3DFMT_X8R8G8B8, D3DFMT_R5G6B5,        D3DFMT_R8G8B8, D3DFMT_L8,   D3DFMT_D16,
        D3DFMT_D24S8,    D3DFMT_UNKNOWN,  D3DFMT_D32F_LOCKABLE, D3DFMT_DXT1,   D3DFMT_DXT3, D3DFMT_DXT5};
    return formats[byte(program) % COUNT_OF(formats)];
}

/* C leaves the order of a call's arguments open, so they are read before it. */
typedef struct Wholes {
    uint32_t at[6];
} Wholes;

static Wholes wholes(Program *program, Wholes usual_counts)
{
    Wholes read = {0};
    for (size_t i = 0; i < COUNT_OF(read.at) && usual_counts.at[i]; i++)
        read.at[i] = whole(program, usual_counts.at[i]);
    return read;
}

#define WHOLES(...) wholes(program, (Wholes){{__VA_ARGS__}})

/* ---- Calls ---- */

static void set_render_state(Program *program)
{
    const uint32_t state = whole(program, 211);
    CALL(SetRenderState, (D3DRENDERSTATETYPE)state, state_value(program));
}

static void set_stage_state(Program *program)
{
    const Wholes n = WHOLES(3, 34);
    CALL(SetTextureStageState, n.at[0], (D3DTEXTURESTAGESTATETYPE)n.at[1], state_value(program));
}

static void set_sampler_state(Program *program)
{
    const Wholes n = WHOLES(3, 13);
    CALL(SetSamplerState, n.at[0], (D3DSAMPLERSTATETYPE)n.at[1], state_value(program));
}

static void set_transform(Program *program)
{
    static const uint32_t which[] = {2, 3, 16, 17, 256, 257, 259, 511, 512, 0};
    D3DMATRIX matrix = {._11 = 1, ._22 = 1, ._33 = 1, ._44 = 1};
    for (uint32_t count = byte(program) % 5; count; count--)
        reals(program, (char *)&matrix + 4 * (byte(program) % 16), 1);
    CALL(SetTransform, (D3DTRANSFORMSTATETYPE)which[byte(program) % COUNT_OF(which)], &matrix);
}

static void set_lighting(Program *program)
{
    D3DLIGHT9 light;
    D3DMATERIAL9 material;
    fill(program, &light, sizeof light);
    fill(program, &material, sizeof material);
    const Wholes n = WHOLES(5, 12, 12, 4, 3, 3);
    light.Type = (D3DLIGHTTYPE)n.at[0];
    light.Range = fabsf(light.Range);
    CALL(SetLight, n.at[1], &light);
    CALL(LightEnable, n.at[n.at[3] ? 1 : 2], n.at[3] != 1);
    CALL(SetMaterial, &material);
    southpaw_set_lighting(program->device, (SouthpawLighting)n.at[4]);
    southpaw_set_highlight(program->device, (SouthpawHighlight)n.at[5]);
}

static void set_bounds(Program *program)
{
    const Wholes n = WHOLES(8, 8, 48, 48, 7, 3);
    float plane[4];
    reals(program, plane, 4);
    if (n.at[5] == 0)
        CALL(SetViewport, &(D3DVIEWPORT9){n.at[0], n.at[1], n.at[2], n.at[3], plane[0], plane[1]});
    else if (n.at[5] == 1)
        CALL(SetScissorRect, &(RECT){(LONG)n.at[0], (LONG)n.at[1], (LONG)n.at[2], (LONG)n.at[3]});
    else
        CALL(SetClipPlane, n.at[4], plane);
}

static void set_layout(Program *program)
{
    const Wholes n = WHOLES(248, 10, 248, 4, 64);
    CALL(SetFVF, n.at[0] | n.at[1] << 8 | (n.at[3] == 1 ? D3DFVF_LASTBETA_UBYTE4 : n.at[2] << 16));
    CALL(SetStreamSource, 0, program->vertices, n.at[3] * 4, n.at[4] < 64 ? n.at[4] * 4 : n.at[4]);
}

static void declare(Program *program)
{
    D3DVERTEXELEMENT9 elements[7];
    const uint32_t count = byte(program) % COUNT_OF(elements);
    for (uint32_t i = 0; i < count; i++) {
        const Wholes n = WHOLES(3, 8, 18, 11, 3, 40);
        const uint32_t usage = i > 0 || n.at[3] % 4 == 1 ? n.at[3] : D3DDECLUSAGE_POSITION;
        elements[i] = (D3DVERTEXELEMENT9){(WORD)n.at[0], (WORD)(n.at[1] * 4), (BYTE)n.at[2],
                                          n.at[5] == 1,  (BYTE)usage,         (BYTE)(n.at[4] / 2)};
    }
    elements[count] = (D3DVERTEXELEMENT9)D3DDECL_END();
    IDirect3DVertexDeclaration9 *declaration = NULL;
    if (FAILED(CALL(CreateVertexDeclaration, elements, &declaration)))
        CALL(GetVertexDeclaration, &declaration);
    CALL(SetVertexDeclaration, declaration);
    RELEASE(declaration);
    for (uint32_t stream = byte(program) % 2; stream < 3; stream++) {
        const Wholes n = WHOLES(12, 64);
        CALL(SetStreamSource, stream, program->vertices, n.at[0], n.at[1] < 8 ? 0 : n.at[1]);
    }
}

static void use_block(Program *program)
{
    const Wholes n = WHOLES(8, 5);
    if (n.at[0] == 0) {
        IDirect3DDevice9_BeginStateBlock(program->device);
    } else if (n.at[0] == 1) {
        RELEASE(program->block);
        CALL(CreateStateBlock, (D3DSTATEBLOCKTYPE)n.at[1], &program->block);
    } else if (n.at[0] == 2) {
        IDirect3DStateBlock9_Capture(program->block);
    } else {
        IDirect3DStateBlock9 *recorded;
        if (SUCCEEDED(CALL(EndStateBlock, &recorded))) {
            RELEASE(program->block);
            program->block = recorded;
        }
        IDirect3DStateBlock9_Apply(program->block);
    }
}

static void write_vertices(Program *program)
{
    const Wholes n = WHOLES(4, 64, 200, 200, 4);
    if (!n.at[0] || !program->vertices) {
        RELEASE(program->vertices);
        CALL(CreateVertexBuffer, n.at[1] % 300 * 100, D3DUSAGE_DYNAMIC, D3DFVF_XYZRHW | D3DFVF_DIFFUSE | D3DFVF_TEX2,
             D3DPOOL_SYSTEMMEM, &program->vertices, NULL);
        CALL(SetStreamSource, 0, program->vertices, 0, FIRST_STRIDE);
    }
    void *memory;
    const DWORD flags = n.at[4] * D3DLOCK_NOOVERWRITE; /* and D3DLOCK_DISCARD, which is twice that */
    if (SUCCEEDED(IDirect3DVertexBuffer9_Lock(program->vertices, n.at[2], n.at[3] * 8, &memory, flags))) {
        D3DVERTEXBUFFER_DESC buffer; /* like Direct3D, Lock lets a size that is too large pass */
        IDirect3DVertexBuffer9_GetDesc(program->vertices, &buffer);
        fill(program, memory, LESSER(n.at[3] * 8, buffer.Size - n.at[2]));
        if (byte(program) % 16)
            IDirect3DVertexBuffer9_Unlock(program->vertices);
    }
}

static void write_indices(Program *program)
{
    const Wholes n = WHOLES(2, 200, 100);
    const uint32_t count = n.at[1] % 300;
    RELEASE(program->indices);
    CALL(CreateIndexBuffer, count * (n.at[0] ? 4 : 2), D3DUSAGE_DYNAMIC, n.at[0] ? D3DFMT_INDEX32 : D3DFMT_INDEX16,
         D3DPOOL_SYSTEMMEM, &program->indices, NULL);
    void *memory;
    if (SUCCEEDED(IDirect3DIndexBuffer9_Lock(program->indices, 0, 0, &memory, 0))) {
        fill_indices(program, memory, count, n.at[0], n.at[2] | 1);
        IDirect3DIndexBuffer9_Unlock(program->indices);
    }
    CALL(SetIndices, program->indices);
}

/* Draws that are already recorded must not come to see these indices. */
static void rewrite_indices(Program *program)
{
    const Wholes n = WHOLES(4, 200, 16);
    D3DINDEXBUFFER_DESC buffer;
    void *memory;
    if (FAILED(IDirect3DIndexBuffer9_GetDesc(program->indices, &buffer)))
        return;
    IDirect3DIndexBuffer9_Lock(program->indices, 0, 0, &memory, n.at[0] * D3DLOCK_NOOVERWRITE & 0xF000);
    const bool wide = buffer.Format == D3DFMT_INDEX32;
    fill_indices(program, memory, buffer.Size / (wide ? 4 : 2), wide, n.at[1] | 1);
    if (n.at[2])
        IDirect3DIndexBuffer9_Unlock(program->indices);
}

static void write_texture(Program *program)
{
    const Wholes n = WHOLES(20, 20, 7, 4, 3, 3);
    RELEASE(program->texture);
    CALL(CreateTexture, n.at[0], n.at[1], n.at[2], 0, format(program), (D3DPOOL)n.at[3], &program->texture, NULL);
    const RECT area = {0, 0, (LONG)(byte(program) % 5), n.at[0] % 4 ? 1 : 4};
    D3DLOCKED_RECT locked;
    if (SUCCEEDED(IDirect3DTexture9_LockRect(program->texture, n.at[4], &locked, area.right ? &area : NULL, 0))) {
        fill(program, locked.pBits, (size_t)(area.right ? area.right : locked.Pitch));
        IDirect3DTexture9_UnlockRect(program->texture, n.at[4]);
    }
    CALL(SetTexture, n.at[5], (IDirect3DBaseTexture9 *)program->texture);
    CALL(SetRenderState, (D3DRENDERSTATETYPE)(D3DRS_WRAP0 + n.at[5] % 8), n.at[2] % 2 ? n.at[1] : 0);
}

static void bind_cube(Program *program)
{
    const Wholes n = WHOLES(10, 5, 3);
    RELEASE(program->cube);
    CALL(CreateCubeTexture, n.at[0], n.at[1], 0, format(program), D3DPOOL_MANAGED, &program->cube, NULL);
    CALL(SetTexture, n.at[2], (IDirect3DBaseTexture9 *)program->cube);
}

static void draw_from_buffers(Program *program)
{
    const Wholes n = WHOLES(7, 8, 16, 8, 120, 8);
    const uint32_t call = byte(program);
    if (call % 16 == 8)
        CALL(ProcessVertices, n.at[1], n.at[3], n.at[2], program->vertices, NULL, 0);
    else if (call % 2)
        CALL(DrawPrimitive, (D3DPRIMITIVETYPE)n.at[0], n.at[1], n.at[2]);
    else
        CALL(DrawIndexedPrimitive, (D3DPRIMITIVETYPE)n.at[0], (INT)(n.at[1] - 2), n.at[3], n.at[4], n.at[5], n.at[2]);
}

static void draw_from_memory(Program *program)
{
    static float vertices[MOST_VERTICES * MOST_STRIDE / sizeof(float)];
    static uint32_t indices[MOST_VERTICES];
    const Wholes n = WHOLES(7, 12, 4, 40, 4);
    const uint32_t primitives = n.at[1] % 64, stride = n.at[2] ? FIRST_STRIDE : byte(program);
    const uint32_t vertex_count = n.at[3] % 200, min_index = byte(program) % 3;
    memset(vertices, 0, sizeof vertices);
    fill(program, vertices, (size_t)40 * stride);
    fill_indices(program, indices, MOST_VERTICES, n.at[4] == 1, vertex_count | 1);
    if (n.at[4] > 1)
        CALL(DrawPrimitiveUP, (D3DPRIMITIVETYPE)n.at[0], primitives, vertices, stride);
    else
        CALL(DrawIndexedPrimitiveUP, (D3DPRIMITIVETYPE)n.at[0], min_index, vertex_count, primitives, indices,
             n.at[4] ? D3DFMT_INDEX32 : D3DFMT_INDEX16, vertices, stride);
}

static void clear(Program *program)
{
    const Wholes n = WHOLES(40, 40, 60, 60, 9, 2);
    const D3DRECT box = {(LONG)n.at[0], (LONG)n.at[1], (LONG)n.at[2], (LONG)n.at[3]};
    CALL(Clear, n.at[5] != 0, n.at[5] ? &box : NULL, n.at[4], n.at[0], real_of(byte(program)), n.at[1]);
}

static void read_picture(Program *program)
{
    IDirect3DSurface9 *back = NULL, *copy = NULL;
    D3DSURFACE_DESC shape;
    FUZZ_REQUIRE(SUCCEEDED(CALL(GetRenderTarget, 0, &back)) && SUCCEEDED(IDirect3DSurface9_GetDesc(back, &shape)));
    CALL(CreateOffscreenPlainSurface, shape.Width, shape.Height, shape.Format, D3DPOOL_SYSTEMMEM, &copy, NULL);
    FUZZ_REQUIRE(SUCCEEDED(CALL(GetRenderTargetData, back, copy)));
    RELEASE(copy);
    RELEASE(back);
}

/* Of any kind. One that is a texture's level is bound as a texture too. */
static void create_surface(Program *program)
{
    static const DWORD usages[] = {D3DUSAGE_RENDERTARGET, D3DUSAGE_RENDERTARGET | D3DUSAGE_AUTOGENMIPMAP,
                                   D3DUSAGE_AUTOGENMIPMAP | D3DUSAGE_DYNAMIC, 0};
    const Wholes n = WHOLES(7, 80, 80, 3, 7, 2);
    IDirect3DSurface9 **surface = &program->surfaces[byte(program) % COUNT_OF(program->surfaces)];
    const DWORD usage = usages[byte(program) % COUNT_OF(usages)];
    const D3DFORMAT chosen = byte(program) % 2 ? format(program) : n.at[0] == 1 ? D3DFMT_D24S8 : D3DFMT_A8R8G8B8;
    RELEASE(*surface);
    if (n.at[0] == 0) {
        CALL(CreateRenderTarget, n.at[1], n.at[2], chosen, D3DMULTISAMPLE_NONE, 0, n.at[3] != 0, surface, NULL);
    } else if (n.at[0] == 1) {
        CALL(CreateDepthStencilSurface, n.at[1], n.at[2], chosen, D3DMULTISAMPLE_NONE, 0, FALSE, surface, NULL);
    } else if (n.at[0] == 2) {
        CALL(CreateOffscreenPlainSurface, n.at[1], n.at[2], chosen, (D3DPOOL)n.at[3], surface, NULL);
    } else if (n.at[0] == 3) {
        CALL(GetBackBuffer, 0, 0, D3DBACKBUFFER_TYPE_MONO, surface);
    } else if (n.at[0] == 4) {
        RELEASE(program->cube);
        CALL(CreateCubeTexture, n.at[1], n.at[3], usage, chosen, D3DPOOL_DEFAULT, &program->cube, NULL);
        IDirect3DCubeTexture9_GetCubeMapSurface(program->cube, (D3DCUBEMAP_FACES)n.at[4], n.at[5], surface);
        CALL(SetTexture, 0, (IDirect3DBaseTexture9 *)program->cube);
    } else {
        RELEASE(program->texture);
        CALL(CreateTexture, n.at[1], n.at[2], n.at[3], usage, chosen, D3DPOOL_DEFAULT, &program->texture, NULL);
        IDirect3DTexture9_GetSurfaceLevel(program->texture, n.at[5], surface);
        CALL(SetTexture, 0, (IDirect3DBaseTexture9 *)program->texture);
    }
}

static void use_surfaces(Program *program)
{
    IDirect3DSurface9 *first = program->surfaces[byte(program) % COUNT_OF(program->surfaces)];
    IDirect3DSurface9 *second = program->surfaces[byte(program) % COUNT_OF(program->surfaces)];
    const Wholes n = WHOLES(6, 6, 40, 40, 11, 4);
    const RECT given = {(LONG)n.at[0], (LONG)n.at[1], (LONG)n.at[2], (LONG)n.at[3]};
    const RECT *area = n.at[5] % 2 ? &given : NULL;
    D3DLOCKED_RECT locked;
    if (n.at[4] == 0) {
        CALL(SetDepthStencilSurface, first);
    } else if (n.at[4] <= 2) {
        CALL(StretchRect, first, area, second, n.at[5] > 1 ? &given : NULL, (D3DTEXTUREFILTERTYPE)(byte(program) % 4));
    } else if (n.at[4] == 3) {
        CALL(ColorFill, first, area, n.at[2]);
    } else if (n.at[4] == 4) {
        CALL(GetRenderTargetData, first, second);
    } else if (n.at[4] == 5) {
        CALL(UpdateSurface, first, area, second, NULL);
    } else if (n.at[4] == 6) {
        CALL(GetFrontBufferData, 0, first);
    } else if (n.at[4] == 7) {
        if (SUCCEEDED(IDirect3DSurface9_LockRect(first, &locked, area, 0)) && byte(program) % 8)
            IDirect3DSurface9_UnlockRect(first);
    } else {
        CALL(SetRenderTarget, 0, first);
    }
}

static void use_query(Program *program)
{
    IDirect3DQuery9 **query = &program->queries[byte(program) % COUNT_OF(program->queries)];
    const Wholes n = WHOLES(5, 4, 5);
    DWORD answer;
    if (n.at[0] == 0 || !*query) {
        RELEASE(*query);
        CALL(CreateQuery, n.at[1] ? D3DQUERYTYPE_OCCLUSION : D3DQUERYTYPE_EVENT, query);
    }
    if (n.at[0] == 1)
        IDirect3DQuery9_GetData(*query, &answer, LESSER(n.at[2], sizeof answer), n.at[1]);
    else
        IDirect3DQuery9_Issue(*query, n.at[1]);
}

static D3DPRESENT_PARAMETERS presentation(UINT width, UINT height, D3DFORMAT depth_format)
{
    return (D3DPRESENT_PARAMETERS){.BackBufferWidth = width,
                                   .BackBufferHeight = height,
                                   .BackBufferFormat = D3DFMT_A8R8G8B8,
                                   .SwapEffect = D3DSWAPEFFECT_DISCARD,
                                   .Windowed = TRUE,
                                   .EnableAutoDepthStencil = depth_format != D3DFMT_UNKNOWN,
                                   .AutoDepthStencilFormat = depth_format};
}

static void turn_the_frame(Program *program)
{
    const Wholes n = WHOLES(10, 70, 70);
    if (n.at[0] == 0) {
        D3DPRESENT_PARAMETERS parameters = presentation(n.at[1], n.at[2], format(program));
        CALL(Reset, &parameters);
    } else if (n.at[0] == 3) {
        read_picture(program);
    } else {
        IDirect3DDevice9_EndScene(program->device);
        CALL(Present, NULL, NULL, NULL, NULL);
    }
    if (n.at[0] != 4)
        IDirect3DDevice9_BeginScene(program->device);
}

static void check_line(void *context, const char *line)
{
    (void)context;
    FUZZ_REQUIRE(line[0] && !strchr(line, '\n'));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static void (*const calls[])(Program *) = {
        set_render_state,  set_render_state, set_render_state, set_stage_state, set_sampler_state,
        set_transform,     set_lighting,     set_bounds,       set_layout,      write_vertices,
        write_indices,     write_texture,    bind_cube,        clear,           turn_the_frame,
        draw_from_buffers, draw_from_memory, draw_from_memory, rewrite_indices, draw_from_buffers,
        declare,           use_block,        create_surface,   use_surfaces,    use_surfaces,
        use_query};
    log_listen(check_line, NULL);
    Program *program = &(Program){.next = data, .end = data + size};
    IDirect3D9 *direct3d = Direct3DCreate9(D3D_SDK_VERSION);
    D3DPRESENT_PARAMETERS parameters = presentation(45, 37, D3DFMT_D24S8);
    FUZZ_REQUIRE(SUCCEEDED(IDirect3D9_CreateDevice(
        direct3d, 0, D3DDEVTYPE_REF, NULL, D3DCREATE_SOFTWARE_VERTEXPROCESSING, &parameters, &program->device)));
    CALL(SetFVF, FIRST_FVF);
    CALL(Clear, 0, NULL, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER, 0, 1, 0);
    IDirect3DDevice9_BeginScene(program->device);
    while (program->next < program->end)
        calls[byte(program) % COUNT_OF(calls)](program);
    read_picture(program);

    RELEASE(program->vertices);
    RELEASE(program->indices);
    RELEASE(program->texture);
    RELEASE(program->cube);
    RELEASE(program->block);
    for (size_t i = 0; i < COUNT_OF(program->surfaces); i++)
        RELEASE(program->surfaces[i]);
    for (size_t i = 0; i < COUNT_OF(program->queries); i++)
        RELEASE(program->queries[i]);
    FUZZ_REQUIRE(IDirect3DDevice9_Release(program->device) == 0 && IDirect3D9_Release(direct3d) == 0);
    return 0;
}
