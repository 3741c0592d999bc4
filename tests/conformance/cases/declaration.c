/* declaration.c: vertices that a declaration describes: in several streams, in any order and of any type. */
#include "support/arm.h"
#include "support/buffers.h"
#include "support/camera.h"
#include "support/lights.h"
#include "support/screen.h"
#include "support/textures.h"

#define ELEMENT(stream, offset, type, usage, index)                                                                    \
    {                                                                                                                  \
        stream, offset, D3DDECLTYPE_##type, D3DDECLMETHOD_DEFAULT, D3DDECLUSAGE_##usage, index                         \
    }

/* The binding alone must keep each alive. */
static void declare(IDirect3DDevice9 *device, const D3DVERTEXELEMENT9 *elements)
{
    IDirect3DVertexDeclaration9 *declaration;
    REQUIRE(IDirect3DDevice9_CreateVertexDeclaration(device, elements, &declaration));
    REQUIRE(IDirect3DDevice9_SetVertexDeclaration(device, declaration));
    IDirect3DVertexDeclaration9_Release(declaration);
}

static void bind_stream(IDirect3DDevice9 *device, UINT stream, const void *bytes, UINT size, UINT offset, UINT stride)
{
    IDirect3DVertexBuffer9 *buffer = create_vertex_buffer(device, bytes, size, 0);
    REQUIRE(IDirect3DDevice9_SetStreamSource(device, stream, buffer, offset, stride));
    IDirect3DVertexBuffer9_Release(buffer);
}

static void draw_tile(IDirect3DDevice9 *device, int place)
{
    place_object(device, 0.9f, 0.25f * (float)place - 0.6f,
                 (D3DXVECTOR3){2.3f * (float)(place % 3 - 1), place < 3 ? 1.1f : -1.1f, 0});
    REQUIRE(IDirect3DDevice9_DrawIndexedPrimitive(device, D3DPT_TRIANGLELIST, 1, 1, 4, 0, 2));
}

/* One lit tile, six times: thrice as it is, then after a write to one stream, from another offset, and with stride 0.
 */
static void declaration_streams(IDirect3DDevice9 *device)
{
    const D3DVERTEXELEMENT9 elements[] = {
        ELEMENT(0, 0, FLOAT2, TEXCOORD, 0), ELEMENT(1, 0, FLOAT3, NORMAL, 0),  ELEMENT(1, 12, FLOAT3, POSITION, 0),
        ELEMENT(2, 0, FLOAT3, TANGENT, 0),  ELEMENT(5, 0, D3DCOLOR, COLOR, 0), D3DDECL_END(),
    };
    const float uvs[][3] = {{9}, {9}, {0, 0}, {1, 0}, {0, 1}, {1, 1}};
    const float corners[][6] = {
        {0}, {0}, {0, 0, -1, -1, 1, 0}, {0.6f, 0, -0.8f, 1, 1, 0}, {0, 0, -1, -1, -1, 0}, {0, -0.6f, -0.8f, 1, -1, 0}};
    const D3DCOLOR colors[] = {CYAN, BLACK, WHITE, WHITE, YELLOW, RED, GREEN, BLUE}, changed[] = {MAGENTA, GREEN};
    const WORD order[] = {1, 2, 3, 3, 2, 4};
    IDirect3DIndexBuffer9 *indices = create_index_buffer(device, order, sizeof order, D3DFMT_INDEX16);
    IDirect3DVertexBuffer9 *painted = create_vertex_buffer(device, colors, sizeof colors, 0);
    IDirect3DDevice9_SetIndices(device, indices);
    bind_stream(device, 0, uvs, sizeof uvs, 0, sizeof *uvs);
    bind_stream(device, 1, corners, sizeof corners, 0, sizeof *corners);
    IDirect3DDevice9_SetStreamSource(device, 5, painted, 0, sizeof *colors);
    declare(device, elements);
    camera_look_from(device, 0.3f, 0.7f, -7);
    switch_on(device, 0, directional_light(rgb(1, 1, 1), (D3DVECTOR){0.2f, -0.3f, 1}));
    bind_texture(device, 0, 32, 1, paint_letter);
    set_filter(device, 0, D3DTEXF_LINEAR);

    for (int place = 0; place < 3; place++)
        draw_tile(device, place);
    write_vertices(painted, 2 * sizeof *colors, changed, sizeof changed, 0);
    draw_tile(device, 3);
    IDirect3DDevice9_SetStreamSource(device, 5, painted, 2 * sizeof *colors, sizeof *colors);
    draw_tile(device, 4);
    IDirect3DDevice9_SetStreamSource(device, 5, painted, 0, 0);
    draw_tile(device, 5);
    IDirect3DVertexBuffer9_Release(painted);
    IDirect3DIndexBuffer9_Release(indices);
}

/* A type's bits for two numbers and for 1, and what the two numbers are. */
typedef struct Coding {
    D3DDECLTYPE type;
    int bytes;
    DWORD low_bits, high_bits, one_bits;
    float low, high;
} Coding;

/* The one element is the position, the colour and the texture coordinates at once. */
static void draw_coded_square(IDirect3DDevice9 *device, Coding coding, int place)
{
    D3DVERTEXELEMENT9 elements[] = {ELEMENT(0, 0, FLOAT1, POSITION, 0), ELEMENT(0, 0, FLOAT1, COLOR, 0),
                                    ELEMENT(0, 0, FLOAT1, TEXCOORD, 0), D3DDECL_END()};
    elements[0].Type = elements[1].Type = elements[2].Type = (BYTE)coding.type;
    declare(device, elements);

    BYTE corners[4][16];
    for (int i = 0; i < 4; i++) {
        DWORD x = i & 1 ? coding.high_bits : coding.low_bits, y = i & 2 ? coding.high_bits : coding.low_bits;
        const DWORD plain[] = {x, y, coding.high_bits, coding.one_bits},
                    color[] = {coding.high_bits, y, x, coding.one_bits};
        for (int k = 0; k < 4; k++)
            memcpy(&corners[i][k * coding.bytes], coding.type == D3DDECLTYPE_D3DCOLOR ? &color[k] : &plain[k],
                   (size_t)coding.bytes);
    }
    D3DXMATRIX world;
    float scale = 0.4f / (coding.high - coding.low);
    int row = place / 4;
    D3DXMatrixScaling(&world, scale, -scale, 0);
    world._41 = -0.953f + 0.5f * (float)(place % 4) - scale * coding.low;
    world._42 = 0.953f - 0.5f * (float)row + scale * coding.low;
    IDirect3DDevice9_SetTransform(device, D3DTS_WORLD, &world);
    REQUIRE(IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_TRIANGLESTRIP, 2, corners, sizeof *corners));
}

static void declaration_types(IDirect3DDevice9 *device)
{
    const DWORD quarter = float_bits(0.25f), most = float_bits(0.875f), one = float_bits(1);
    const Coding codings[] = {
        {D3DDECLTYPE_FLOAT2, 4, quarter, most, one, 0.25f, 0.875f},
        {D3DDECLTYPE_FLOAT3, 4, quarter, most, one, 0.25f, 0.875f},
        {D3DDECLTYPE_FLOAT4, 4, quarter, most, one, 0.25f, 0.875f},
        {D3DDECLTYPE_D3DCOLOR, 1, 51, 204, 255, 0.2f, 0.8f},
        {D3DDECLTYPE_UBYTE4, 1, 0, 2, 1, 0, 2},
        {D3DDECLTYPE_UBYTE4N, 1, 51, 204, 255, 0.2f, 0.8f},
        {D3DDECLTYPE_SHORT2, 2, 0xFFFF, 1, 1, -1, 1},
        {D3DDECLTYPE_SHORT4, 2, 0xFFFF, 1, 1, -1, 1},
        {D3DDECLTYPE_SHORT2N, 2, 0xE000, 0x6000, 0x7FFF, -0.25f, 0.75f},
        {D3DDECLTYPE_SHORT4N, 2, 0xE000, 0x6000, 0x7FFF, -0.25f, 0.75f},
        {D3DDECLTYPE_USHORT2N, 2, 0x3333, 0xCCCC, 0xFFFF, 0.2f, 0.8f},
        {D3DDECLTYPE_USHORT4N, 2, 0x3333, 0xCCCC, 0xFFFF, 0.2f, 0.8f},
        {D3DDECLTYPE_FLOAT16_2, 2, 0xB400, 0x3A00, 0x3C00, -0.25f, 0.75f},
        {D3DDECLTYPE_FLOAT16_4, 2, 0xB400, 0x3A00, 0x3C00, -0.25f, 0.75f},
    };
    IDirect3DDevice9_SetRenderState(device, D3DRS_LIGHTING, FALSE);
    IDirect3DDevice9_SetTextureStageState(device, 0, D3DTSS_COLOROP, D3DTOP_ADDSIGNED);
    bind_texture(device, 0, 8, 1, paint_letter);
    set_filter(device, 0, D3DTEXF_LINEAR);
    for (int i = 0; i < COUNT(codings); i++)
        draw_coded_square(device, codings[i], i);
}

/* Pixels with the colour first; an FVF's own declaration, set again after another; and weights from a stream. */
static void declaration_orders(IDirect3DDevice9 *device)
{
    const D3DVERTEXELEMENT9 color_first[] = {ELEMENT(0, 0, D3DCOLOR, COLOR, 0), ELEMENT(0, 4, FLOAT4, POSITIONT, 0),
                                             D3DDECL_END()};
    const struct {
        D3DCOLOR color;
        float x, y, z, rhw;
    } backwards[] = {{RED, 10, 10, 0.5f, 1}, {GREEN, 150, 20, 0.5f, 0.3f}, {BLUE, 40, 100, 0.5f, 1}};
    const ScreenVertex usual[] = {screen_point(170, 10, YELLOW), screen_point(300, 30, CYAN),
                                  screen_point(200, 90, RED)};
    IDirect3DVertexDeclaration9 *of_fvf;
    IDirect3DDevice9_SetFVF(device, SCREEN_FVF);
    REQUIRE(IDirect3DDevice9_GetVertexDeclaration(device, &of_fvf));
    declare(device, color_first);
    REQUIRE(IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_TRIANGLELIST, 1, backwards, sizeof *backwards));
    REQUIRE(IDirect3DDevice9_SetVertexDeclaration(device, of_fvf));
    IDirect3DVertexDeclaration9_Release(of_fvf);
    REQUIRE(IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_TRIANGLELIST, 1, usual, sizeof *usual));

    const D3DVERTEXELEMENT9 skinned[] = {ELEMENT(0, 0, FLOAT2, POSITION, 0), ELEMENT(1, 0, FLOAT1, BLENDWEIGHT, 0),
                                         D3DDECL_END()};
    const float strip[][2] = {{-0.8f, -0.7f}, {-0.8f, -0.4f}, {0, -0.7f}, {0, -0.4f}, {0.6f, -0.7f}, {0.6f, -0.4f}};
    const float weights[] = {1, 1, 0.6f, 0.6f, 0, 0};
    declare(device, skinned);
    bind_stream(device, 0, strip, sizeof strip, 0, sizeof *strip);
    bind_stream(device, 1, weights, sizeof weights, 0, sizeof *weights);
    set_bone(device, 1, 0, 0, 0, 0.5f);
    IDirect3DDevice9_SetRenderState(device, D3DRS_LIGHTING, FALSE);
    IDirect3DDevice9_SetRenderState(device, D3DRS_VERTEXBLEND, D3DVBF_1WEIGHTS);
    REQUIRE(IDirect3DDevice9_DrawPrimitive(device, D3DPT_TRIANGLESTRIP, 0, 4));
}

const Case declaration_cases[] = {CASE(declaration_streams), CASE(declaration_types), CASE(declaration_orders), {0}};
