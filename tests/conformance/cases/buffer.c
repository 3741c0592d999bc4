/* buffer.c: vertex and index buffers, offsets into them, and when their data is read. */
#include "support/buffers.h"
#include "support/camera.h"
#include "support/screen.h"
#include "support/shapes.h"

enum { CORNERS = 5, TRIANGLES = 3, FLAGS = 4, STRIDE = sizeof(ScreenVertex) };

/* A swallow-tailed flag whose corners also make a fan. */
typedef struct Flag {
    ScreenVertex corners[CORNERS];
} Flag;

static const WORD flag_indices[3 * TRIANGLES] = {0, 1, 2, 0, 2, 3, 0, 3, 4};

/* Each number has its own place and colour. */
static Flag flag(int number)
{
    static const D3DCOLOR colours[FLAGS] = {RED, GREEN, BLUE, YELLOW};
    int column = number % 2, row = number / 2;
    float x = 15.31f + 150 * (float)column, y = 12.17f + 105 * (float)row + 9 * (float)column;
    D3DCOLOR colour = colours[number];
    return (Flag){{screen_point(x + 80, y + 45, WHITE), screen_point(x + 120, y + 95, colour),
                   screen_point(x, y + 80, colour), screen_point(x + 10, y, colour),
                   screen_point(x + 135, y + 15, colour)}};
}

static void bind_vertices(IDirect3DDevice9 *device, IDirect3DVertexBuffer9 *buffer, UINT offset)
{
    REQUIRE(IDirect3DDevice9_SetStreamSource(device, 0, buffer, offset, STRIDE));
    IDirect3DDevice9_SetFVF(device, SCREEN_FVF);
}

/* Binds all four flags. Here and below, the binding alone keeps the buffer alive. */
static void bind_flags(IDirect3DDevice9 *device, UINT offset)
{
    const Flag flags[FLAGS] = {flag(0), flag(1), flag(2), flag(3)};
    IDirect3DVertexBuffer9 *buffer = create_vertex_buffer(device, flags, sizeof flags, SCREEN_FVF);
    bind_vertices(device, buffer, offset);
    IDirect3DVertexBuffer9_Release(buffer);
}

static void bind_indices(IDirect3DDevice9 *device, const void *indices, UINT size, D3DFORMAT format)
{
    IDirect3DIndexBuffer9 *buffer = create_index_buffer(device, indices, size, format);
    REQUIRE(IDirect3DDevice9_SetIndices(device, buffer));
    IDirect3DIndexBuffer9_Release(buffer);
}

static void draw_fan(IDirect3DDevice9 *device, UINT first_vertex)
{
    REQUIRE(IDirect3DDevice9_DrawPrimitive(device, D3DPT_TRIANGLEFAN, first_vertex, TRIANGLES));
}

static void draw_indexed(IDirect3DDevice9 *device, INT base, UINT min_index, UINT start_index)
{
    REQUIRE(IDirect3DDevice9_DrawIndexedPrimitive(device, D3DPT_TRIANGLELIST, base, min_index, CORNERS, start_index,
                                                  TRIANGLES));
}

/* The start vertex and the stream's byte offset add up. Flag 2 is never drawn. */
static void buffer_offsets(IDirect3DDevice9 *device)
{
    bind_flags(device, 0);
    draw_fan(device, 0);
    bind_flags(device, sizeof(Flag));
    draw_fan(device, 0);
    draw_fan(device, 2 * CORNERS);
}

/* The start index counts indices, and the minimum index adds nothing. Flag 0 is never drawn. */
static void buffer_index16(IDirect3DDevice9 *device)
{
    enum { PER_FLAG = COUNT(flag_indices) };
    WORD indices[FLAGS * PER_FLAG];
    for (int i = 0; i < COUNT(indices); i++)
        indices[i] = (WORD)(CORNERS * (i / PER_FLAG) + flag_indices[i % PER_FLAG]);
    bind_flags(device, 0);
    bind_indices(device, indices, sizeof indices, D3DFMT_INDEX16);
    for (int number = 1; number < FLAGS; number++)
        draw_indexed(device, 0, (UINT)(CORNERS * number), (UINT)(PER_FLAG * number));
}

/* Flag 1 straddles index 65535, which is no restart marker. Cutting to 16 bits spoils it. */
static void buffer_index32(IDirect3DDevice9 *device)
{
    enum { FIRST = 65533 };
    static ScreenVertex vertices[FIRST + 2 * CORNERS];
    const Flag flags[] = {flag(1), flag(2)};
    memcpy(&vertices[FIRST], flags, sizeof flags);
    DWORD indices[COUNT(flag_indices)];
    for (int i = 0; i < COUNT(indices); i++)
        indices[i] = FIRST + flag_indices[i];

    IDirect3DVertexBuffer9 *buffer = create_vertex_buffer(device, vertices, sizeof vertices, SCREEN_FVF);
    bind_vertices(device, buffer, 0);
    bind_indices(device, indices, sizeof indices, D3DFMT_INDEX32);
    draw_indexed(device, 0, FIRST, 0);
    draw_indexed(device, CORNERS, FIRST, 0);
    IDirect3DVertexBuffer9_Release(buffer);
}

/* The indices name flag 1, which is never drawn: the base moves them both ways. */
static void buffer_base_vertex(IDirect3DDevice9 *device)
{
    WORD indices[COUNT(flag_indices)];
    for (int i = 0; i < COUNT(indices); i++)
        indices[i] = CORNERS + flag_indices[i];
    bind_flags(device, 0);
    bind_indices(device, indices, sizeof indices, D3DFMT_INDEX16);
    draw_indexed(device, -CORNERS, CORNERS, 0);
    draw_indexed(device, CORNERS, CORNERS, 0);
    draw_indexed(device, 2 * CORNERS, CORNERS, 0);
}

/* A draw keeps the data it was given. The last lock changes one vertex and keeps the others. */
static void buffer_lock_after_draw(IDirect3DDevice9 *device)
{
    const Flag first = flag(0), second = flag(3);
    const ScreenVertex new_hub = screen_point(305.4f, 170.3f, MAGENTA);
    IDirect3DVertexBuffer9 *buffer = create_vertex_buffer(device, &first, sizeof first, SCREEN_FVF);
    bind_vertices(device, buffer, 0);
    draw_fan(device, 0);
    write_vertices(buffer, 0, &second, sizeof second, 0);
    draw_fan(device, 0);
    write_vertices(buffer, 0, &new_hub, sizeof new_hub, 0);
    REQUIRE(IDirect3DDevice9_DrawPrimitive(device, D3DPT_TRIANGLEFAN, 0, 1));
    IDirect3DVertexBuffer9_Release(buffer);
}

/* The usual ring: discard, append without overwriting, and discard again. */
static void buffer_dynamic(IDirect3DDevice9 *device)
{
    IDirect3DVertexBuffer9 *buffer;
    REQUIRE(IDirect3DDevice9_CreateVertexBuffer(device, 2 * sizeof(Flag), D3DUSAGE_DYNAMIC | D3DUSAGE_WRITEONLY,
                                                SCREEN_FVF, D3DPOOL_DEFAULT, &buffer, NULL));
    bind_vertices(device, buffer, 0);
    for (int number = 0; number < FLAGS; number++) {
        const Flag next = flag(number);
        int slot = number % 2;
        write_vertices(buffer, (UINT)((size_t)slot * sizeof next), &next, sizeof next,
                       slot == 0 ? D3DLOCK_DISCARD : D3DLOCK_NOOVERWRITE);
        draw_fan(device, (UINT)(slot * CORNERS));
    }
    IDirect3DVertexBuffer9_Release(buffer);
}

/* The memory may be reused as soon as the call returns, and indices count from its start. */
static void buffer_user_pointers(IDirect3DDevice9 *device)
{
    Flag flags[] = {flag(0), flag(1)};
    IDirect3DDevice9_SetFVF(device, SCREEN_FVF);
    REQUIRE(IDirect3DDevice9_DrawIndexedPrimitiveUP(device, D3DPT_TRIANGLELIST, 0, CORNERS, TRIANGLES, flag_indices,
                                                    D3DFMT_INDEX16, flags, STRIDE));
    DWORD second_fan[] = {5, 6, 7, 8, 9};
    flags[1] = flag(3);
    REQUIRE(IDirect3DDevice9_DrawIndexedPrimitiveUP(device, D3DPT_TRIANGLEFAN, CORNERS, CORNERS, TRIANGLES, second_fan,
                                                    D3DFMT_INDEX32, flags, STRIDE));
    flags[0] = flag(2);
    REQUIRE(IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_TRIANGLEFAN, 2, flags, STRIDE));
    flags[0] = flags[1] = flag(1);
}

/* A triangle as it is drawn directly, then in a smaller viewport by way of ProcessVertices. */
static void buffer_processed(IDirect3DDevice9 *device)
{
    const ColourVertex corners[] = {{0, 0, 0, BLACK}, {-2, -1, -1, RED}, {0, 2, 3, GREEN}, {2, -1.5f, 0, BLUE}};
    IDirect3DVertexBuffer9 *source = create_vertex_buffer(device, corners, sizeof corners, COLOUR_FVF), *processed;
    REQUIRE(
        IDirect3DDevice9_CreateVertexBuffer(device, 5 * STRIDE, 0, SCREEN_FVF, D3DPOOL_SYSTEMMEM, &processed, NULL));
    camera_look_from(device, 1, 1.5f, -6);
    IDirect3DDevice9_SetRenderState(device, D3DRS_LIGHTING, FALSE);
    IDirect3DDevice9_SetFVF(device, COLOUR_FVF);
    IDirect3DDevice9_SetStreamSource(device, 0, source, 0, sizeof *corners);
    REQUIRE(IDirect3DDevice9_DrawPrimitive(device, D3DPT_TRIANGLELIST, 1, 1));

    const D3DVIEWPORT9 inset = {170, 10, 140, 100, 0, 1}, whole = {0, 0, WIDTH, HEIGHT, 0, 1};
    IDirect3DDevice9_SetViewport(device, &inset);
    REQUIRE(IDirect3DDevice9_ProcessVertices(device, 1, 2, 3, processed, NULL, 0));
    IDirect3DDevice9_SetViewport(device, &whole);
    IDirect3DDevice9_SetFVF(device, SCREEN_FVF);
    IDirect3DDevice9_SetStreamSource(device, 0, processed, 0, STRIDE);
    REQUIRE(IDirect3DDevice9_DrawPrimitive(device, D3DPT_TRIANGLELIST, 2, 1));
    IDirect3DVertexBuffer9_Release(source);
    IDirect3DVertexBuffer9_Release(processed);
}

const Case buffer_cases[] = {
    CASE(buffer_offsets),       CASE(buffer_index16),         CASE(buffer_index32),
    CASE(buffer_base_vertex),   CASE(buffer_lock_after_draw), CASE(buffer_dynamic),
    CASE(buffer_user_pointers), CASE(buffer_processed),       {0},
};
