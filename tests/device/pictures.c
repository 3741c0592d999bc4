/* What the conformance corpus leaves out, on both paths, against pixels worked out longhand. */
#include <d3dx9.h>

#include "device/bench.h"
#include "renderer/renderer.h"

static void set(D3DRENDERSTATETYPE which, DWORD value)
{
    assert_ok(IDirect3DDevice9_SetRenderState(device, which, value));
}

static void reset(void)
{
    assert_ok(IDirect3DDevice9_Reset(device, &parameters));
    assert_ok(IDirect3DDevice9_BeginScene(device));
}

static void assert_color(D3DCOLOR actual, D3DCOLOR expected)
{
    for (int shift = 0; shift < 32; shift += 8)
        assert_near(actual >> shift & 255, expected >> shift & 255, 1);
}

static void move_world(int index, float x, float y)
{
    D3DXMATRIX move;
    IDirect3DDevice9_SetTransform(device, D3DTS_WORLDMATRIX(index), D3DXMatrixTranslation(&move, x, y, 0));
}

/* A point at the origin, with a weight of 1/4 on its first matrix. NDC 1/32 is one pixel. */
static void draw_blended_point(DWORD index_kind, DWORD indices, D3DCOLOR color)
{
    const struct {
        float x, y, z, weight;
        DWORD indices;
        D3DCOLOR color;
    } point = {0, 0, 0.5f, 0.25f, indices, color};
    IDirect3DDevice9_SetFVF(device, D3DFVF_XYZB2 | index_kind | D3DFVF_DIFFUSE);
    assert_ok(IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_POINTLIST, 1, &point, sizeof point));
}

TEST(indices_choose_the_matrices_to_blend)
{
    set(D3DRS_LIGHTING, FALSE);
    set(D3DRS_VERTEXBLEND, D3DVBF_1WEIGHTS);
    set(D3DRS_INDEXEDVERTEXBLENDENABLE, TRUE);
    move_world(0, 0.9f, 0.9f);
    move_world(7, 0.5f, 0);
    move_world(200, 0, 0.5f);
    draw_blended_point(D3DFVF_LASTBETA_UBYTE4, 7 | 200 << 8, 0xFFFF0000);
    draw_blended_point(D3DFVF_LASTBETA_D3DCOLOR, D3DCOLOR_RGBA(200, 7, 0, 0), 0xFF00FF00);
    draw_blended_point(D3DFVF_LASTBETA_UBYTE4, 7 | 255 << 8, 0xFF0000FF); /* never set, so the identity */
    set(D3DRS_VERTEXBLEND, D3DVBF_0WEIGHTS);
    draw_blended_point(D3DFVF_LASTBETA_UBYTE4, 200, 0xFFFFFF00);
    assert_int_equal(pixel(32 + 4, 32 - 12), 0xFFFF0000);
    assert_int_equal(pixel(32 + 12, 32 - 4), 0xFF00FF00);
    assert_int_equal(pixel(32 + 4, 32), 0xFF0000FF);
    assert_int_equal(pixel(32, 32 - 16), 0xFFFFFF00);
}

static void use_linear_fog(D3DRENDERSTATETYPE mode, float start, float end)
{
    set(D3DRS_FOGENABLE, TRUE);
    set(D3DRS_FOGCOLOR, 0x0000FF);
    set(mode, D3DFOG_LINEAR);
    set(D3DRS_FOGSTART, bits_of(start));
    set(D3DRS_FOGEND, bits_of(end));
}

/* The factor runs from 1 on the left to 0 on the right. Interpolating the distance would give 0 in the middle. */
TEST(vertex_fog_interpolates_the_factor)
{
    const float corners[4][3] = {{-1, 1, 0}, {1, 1, 1}, {-1, -1, 0}, {1, -1, 1}};
    set(D3DRS_LIGHTING, FALSE);
    use_linear_fog(D3DRS_FOGVERTEXMODE, 0, 0.5f);
    IDirect3DDevice9_SetFVF(device, D3DFVF_XYZ);
    assert_ok(IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_TRIANGLESTRIP, 2, corners, sizeof *corners));
    assert_color(pixel(32, 20), 0xFF8080FF);
}

TEST(table_fog_on_screen_vertices_follows_the_projection)
{
    D3DXMATRIX perspective;
    use_linear_fog(D3DRS_FOGTABLEMODE, 0, 2);
    fill(0.5f, 0xFFFF0000); /* z = 0.5, so f = 3/4 */
    assert_color(pixel(9, 9), 0xFFBF0040);
    IDirect3DDevice9_SetTransform(device, D3DTS_PROJECTION, D3DXMatrixPerspectiveFovLH(&perspective, 1, 1, 1, 9));
    fill(0.5f, 0xFFFF0000); /* w = 1, so f = 1/2 */
    assert_color(pixel(9, 9), 0xFF800080);
    set(D3DRS_FOGTABLEMODE, D3DFOG_NONE);
    fill(0.5f, 0xFFFF0000); /* no specular colour, so its alpha is 0 */
    assert_color(pixel(9, 9), 0xFF0000FF);
}

/* N . L is exactly 0 from every eye, though in view space rounding leaves it a little to either side. */
TEST(a_light_along_a_face_gives_it_no_highlight)
{
    const float corners[4][6] = {
        {-1, 1, 0, 0, 0, -1}, {1, 1, 0, 0, 0, -1}, {-1, -1, 0, 0, 0, -1}, {1, -1, 0, 0, 0, -1}};
    D3DXMATRIX view, projection;
    set(D3DRS_SPECULARENABLE, TRUE);
    set(D3DRS_ZENABLE, FALSE);
    IDirect3DDevice9_SetMaterial(device, &(D3DMATERIAL9){.Specular = {1, 1, 1, 1}, .Emissive.b = 1, .Power = 2});
    IDirect3DDevice9_SetLight(device, 0,
                              &(D3DLIGHT9){D3DLIGHT_DIRECTIONAL, .Specular = {1, 1, 1, 1}, .Direction = {1, -1, 0}});
    IDirect3DDevice9_LightEnable(device, 0, TRUE);
    IDirect3DDevice9_SetTransform(device, D3DTS_PROJECTION, D3DXMatrixPerspectiveFovLH(&projection, 1, 1, 1, 9));
    IDirect3DDevice9_SetFVF(device, D3DFVF_XYZ | D3DFVF_NORMAL);
    for (int i = 0; i < 20; i++) {
        const D3DXVECTOR3 eye = {0.13f * (float)i - 1, 2, -3};
        D3DXMatrixLookAtLH(&view, &eye, &(D3DXVECTOR3){0, 0, 0}, &(D3DXVECTOR3){0, 1, 0});
        IDirect3DDevice9_SetTransform(device, D3DTS_VIEW, &view);
        assert_ok(IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_TRIANGLESTRIP, 2, corners, sizeof *corners));
        assert_int_equal(pixel(32, 32), 0xFF0000FF);
    }
}

TEST(the_alpha_test_finds_every_reference_equal)
{
    set(D3DRS_ALPHATESTENABLE, TRUE);
    set(D3DRS_ALPHAFUNC, D3DCMP_EQUAL);
    set(D3DRS_ALPHABLENDENABLE, TRUE);
    set(D3DRS_DESTBLEND, D3DBLEND_ONE);
    for (DWORD alpha = 1; alpha < 256; alpha++) {
        set(D3DRS_ALPHAREF, alpha);
        fill(0.5f, alpha << 24 | 0x000001);
        fill(0.5f, (alpha - 1) << 24 | 0x000100);
    }
    assert_int_equal(pixel(5, 40), 0xFF0000FF);
}

TEST(a_stage_with_no_texture_ends_the_cascade)
{
    IDirect3DDevice9_SetTextureStageState(device, 1, D3DTSS_COLOROP, D3DTOP_SELECTARG1);
    IDirect3DTexture9_Release(bind_plain_texture(1, 0xFF00FF00));
    fill(0.5f, 0xFFFF0000);
    assert_int_equal(pixel(1, 1), 0xFFFF0000);
    IDirect3DDevice9_SetTextureStageState(device, 0, D3DTSS_COLOROP, D3DTOP_SELECTARG2); /* reads no texture */
    fill(0.5f, 0xFFFF0000);
    assert_int_equal(pixel(1, 1), 0xFF00FF00);
}

TEST(a_texture_changed_between_draws_gives_each_its_own_texels)
{
    IDirect3DTexture9 *shown, *staging = bind_plain_texture(0, 0xFF110000);
    assert_ok(IDirect3DDevice9_CreateTexture(device, 1, 1, 1, 0, D3DFMT_A8R8G8B8, D3DPOOL_DEFAULT, &shown, NULL));
    IDirect3DDevice9_SetTexture(device, 0, (IDirect3DBaseTexture9 *)shown);
    set(D3DRS_ALPHABLENDENABLE, TRUE);
    set(D3DRS_DESTBLEND, D3DBLEND_ONE);
    for (int shift = 8; shift >= 0; shift -= 4) {
        D3DLOCKED_RECT locked;
        assert_ok(
            IDirect3DDevice9_UpdateTexture(device, (IDirect3DBaseTexture9 *)staging, (IDirect3DBaseTexture9 *)shown));
        fill(0.5f, 0xFFFFFFFF);
        assert_ok(IDirect3DTexture9_LockRect(staging, 0, &locked, NULL, 0));
        *(D3DCOLOR *)locked.pBits = 0x02u << shift;
        assert_ok(IDirect3DTexture9_UnlockRect(staging, 0));
    }
    assert_int_equal(pixel(1, 1), 0xFF110220);
    IDirect3DTexture9_Release(shown);
    IDirect3DTexture9_Release(staging);
}

TEST(vertices_may_lie_at_any_offset_and_stride)
{
    enum { OFFSET = 3, STRIDE = 301 };
    ScreenVertex corners[4];
    uint8_t bytes[OFFSET + 3 * STRIDE + sizeof *corners] = {0};
    fill_corners(corners, 0.5f, 0xFF445566);
    for (size_t i = 0; i < 4; i++)
        memcpy(bytes + OFFSET + i * STRIDE, &corners[i], sizeof *corners);
    IDirect3DVertexBuffer9 *buffer = bind_vertices(bytes, sizeof bytes, STRIDE);
    IDirect3DDevice9_SetStreamSource(device, 0, buffer, OFFSET, STRIDE);
    IDirect3DVertexBuffer9_Release(buffer);
    IDirect3DDevice9_SetFVF(device, SCREEN_FVF);
    assert_ok(IDirect3DDevice9_DrawPrimitive(device, D3DPT_TRIANGLESTRIP, 0, 2));
    assert_int_equal(pixel(63, 63), 0xFF445566);
}

TEST(the_back_buffers_format_decides_what_is_read)
{
    parameters.BackBufferFormat = D3DFMT_A8R8G8B8;
    reset();
    fill(0.5f, 0x40FF8400);
    assert_int_equal(pixel(7, 7), 0x40FF8400);
    parameters.BackBufferFormat = D3DFMT_R5G6B5;
    parameters.BackBufferWidth = 33;
    reset();
    fill(0.5f, 0x40FF8400);
    assert_int_equal(pixel(32, 7), 31 << 11 | 33 << 5);
}

TEST(a_lockable_back_buffer_is_read_and_written_in_order)
{
    IDirect3DSurface9 *target;
    D3DLOCKED_RECT locked;
    parameters.Flags = D3DPRESENTFLAG_LOCKABLE_BACKBUFFER;
    reset();
    fill(0.5f, 0xFF102030);
    set(D3DRS_COLORWRITEENABLE, D3DCOLORWRITEENABLE_RED);
    assert_ok(IDirect3DDevice9_GetRenderTarget(device, 0, &target));
    assert_ok(IDirect3DSurface9_LockRect(target, &locked, (&(RECT){10, 20, 13, 22}), 0));
    assert_int_equal(*(D3DCOLOR *)locked.pBits, 0xFF102030);
    ((D3DCOLOR *)locked.pBits)[locked.Pitch / 4 + 2] = 0x00AABBCC;
    assert_ok(IDirect3DSurface9_UnlockRect(target));
    IDirect3DSurface9_Release(target);
    fill(0.5f, 0xFFFFFFFF);
    assert_int_equal(pixel(12, 21), 0xFFFFBBCC);
    assert_int_equal(pixel(11, 21), 0xFFFF2030);
}

static D3DLOCKED_RECT lock_depth_after_fill(D3DFORMAT format, float z, IDirect3DSurface9 **depth)
{
    D3DLOCKED_RECT locked;
    parameters.AutoDepthStencilFormat = format;
    reset();
    fill(z, 0);
    assert_ok(IDirect3DDevice9_GetDepthStencilSurface(device, depth));
    assert_ok(IDirect3DSurface9_LockRect(*depth, &locked, (&(RECT){5, 6, 7, 8}), D3DLOCK_READONLY));
    return locked;
}

TEST(a_lockable_depth_buffer_is_read_in_its_own_format)
{
    IDirect3DSurface9 *depth;
    assert_near(*(float *)lock_depth_after_fill(D3DFMT_D32F_LOCKABLE, 0.3f, &depth).pBits, 0.3, 1e-6);
    IDirect3DSurface9_Release(depth);
    assert_near(*(WORD *)lock_depth_after_fill(D3DFMT_D16_LOCKABLE, 0.2f, &depth).pBits, 13107, 0);
    IDirect3DSurface9_Release(depth);
}

TEST(a_renderer_starts_each_frame_on_a_new_target)
{
    for (RendererKind kind = 0; kind < RENDERER_KIND_COUNT; kind++) {
        Problem problem;
        Renderer *renderer = renderer_create(kind, &problem);
        for (int frame = 0; frame < 2; frame++) {
            recorder_restart(device, SIDE, SIDE, D3DFMT_D24S8);
            IDirect3DDevice9_BeginScene(device);
            IDirect3DDevice9_SetViewport(device, &(D3DVIEWPORT9){0, 0, frame ? 9 : SIDE, SIDE, 0, 1});
            fill(frame ? 0.75f : 0.25f, frame ? 0xFF00FF00 : 0xFFFF0000);
            assert_true(renderer_draw(renderer, recorder_frame(device), &problem));
        }
        assert_int_equal(*image_at(renderer_picture(renderer), 8, 0), 0xFF00FF00);
        assert_int_equal(*image_at(renderer_picture(renderer), 9, 0), 0xFF000000);
        assert_near(renderer_depths(renderer)[8], 0.75, 1e-6);
        assert_near(renderer_depths(renderer)[9], 1, 0);
        renderer_destroy(renderer);
    }
}

/* Texel i has red i, so a pixel shows 256 u. */
static void bind_ruler(void)
{
    IDirect3DTexture9 *ruler;
    D3DLOCKED_RECT locked;
    assert_ok(IDirect3DDevice9_CreateTexture(device, 256, 1, 1, 0, D3DFMT_X8R8G8B8, D3DPOOL_MANAGED, &ruler, NULL));
    assert_ok(IDirect3DTexture9_LockRect(ruler, 0, &locked, NULL, 0));
    for (D3DCOLOR i = 0; i < 256; i++)
        ((D3DCOLOR *)locked.pBits)[i] = i << 16;
    assert_ok(IDirect3DTexture9_UnlockRect(ruler, 0));
    assert_ok(IDirect3DDevice9_SetTexture(device, 0, (IDirect3DBaseTexture9 *)ruler));
    IDirect3DTexture9_Release(ruler);
}

/* Set 1's u runs from 0.875 at pixel 0 to 0.125 at pixel 64. Returns u at pixels 16 and 48, in red and green. */
static D3DCOLOR draw_across_the_seam(D3DPRIMITIVETYPE type, UINT primitives)
{
    const float corners[][7] = {
        {-1, 0.5f, 0, 0, 0, 0.875f}, {1, 0.5f, 0, 0, 0, 0.125f}, {-1, -3, 0, 0, 0, 0.875f}, {1, -3, 0, 0, 0, 0.125f}};
    IDirect3DDevice9_Clear(device, 0, NULL, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER, 0, 1, 0);
    IDirect3DDevice9_SetFVF(device, D3DFVF_XYZ | D3DFVF_TEX2);
    assert_ok(IDirect3DDevice9_DrawPrimitiveUP(device, type, primitives, corners, sizeof *corners));
    return (pixel(16, 16) & 0xFF0000) | (pixel(48, 16) >> 8 & 0xFF00);
}

TEST(wrapping_interpolates_the_short_way_round)
{
    bind_ruler();
    set(D3DRS_LIGHTING, FALSE);
    IDirect3DDevice9_SetTextureStageState(device, 0, D3DTSS_TEXCOORDINDEX, 1);
    set(D3DRS_WRAP0, D3DWRAP_U); /* the state goes by the set, not by the stage */
    set(D3DRS_WRAP1, D3DWRAP_V);
    assert_color(draw_across_the_seam(D3DPT_TRIANGLESTRIP, 2), 176 << 16 | 80 << 8);
    set(D3DRS_WRAP1, D3DWRAP_U);
    assert_color(draw_across_the_seam(D3DPT_TRIANGLESTRIP, 2), 240 << 16 | 16 << 8);
    assert_color(draw_across_the_seam(D3DPT_LINELIST, 1), 240 << 16 | 16 << 8);

    /* It comes after generation and the matrix. Here u = 0.5 + 0.375 x, from 0.125 up to 0.875. */
    D3DXMATRIX matrix;
    D3DXMatrixScaling(&matrix, 0.375f, 0, 0)->_41 = 0.5f;
    IDirect3DDevice9_SetTransform(device, D3DTS_TEXTURE0, &matrix);
    IDirect3DDevice9_SetTextureStageState(device, 0, D3DTSS_TEXTURETRANSFORMFLAGS, D3DTTFF_COUNT2);
    IDirect3DDevice9_SetTextureStageState(device, 0, D3DTSS_TEXCOORDINDEX, D3DTSS_TCI_CAMERASPACEPOSITION | 1);
    assert_color(draw_across_the_seam(D3DPT_TRIANGLESTRIP, 2), 16 << 16 | 240 << 8);
}

TEST(processed_vertices_are_transformed_lit_and_fogged)
{
    const float given[][8] = {{0}, {1, -0.5f, 2, 0, 0.8f, -0.6f, 0.25f, 0.75f}};
    struct {
        float x, y, z, rhw;
        D3DCOLOR diffuse, specular;
        float u, v;
    } * made;
    IDirect3DVertexBuffer9 *source = bind_vertices(given, sizeof given, sizeof *given), *destination;
    IDirect3DDevice9_SetFVF(device, D3DFVF_XYZ | D3DFVF_NORMAL | D3DFVF_TEX1);
    assert_ok(IDirect3DDevice9_CreateVertexBuffer(device, 3 * sizeof *made, 0,
                                                  SCREEN_FVF | D3DFVF_SPECULAR | D3DFVF_TEX1, D3DPOOL_SYSTEMMEM,
                                                  &destination, NULL));
    D3DXMATRIX matrix;
    move_world(0, 0, 1);
    IDirect3DDevice9_SetTransform(device, D3DTS_PROJECTION, D3DXMatrixPerspectiveLH(&matrix, 2, 2, 1, 5));
    IDirect3DDevice9_SetTransform(device, D3DTS_TEXTURE0, D3DXMatrixScaling(&matrix, 2, 4, 1));
    IDirect3DDevice9_SetTextureStageState(device, 0, D3DTSS_TEXTURETRANSFORMFLAGS, D3DTTFF_COUNT2);
    IDirect3DDevice9_SetViewport(device, &(D3DVIEWPORT9){8, 4, 40, 32, 0, 0.5f});
    IDirect3DDevice9_SetMaterial(device, &(D3DMATERIAL9){.Diffuse = {1, 0.5f, 0, 1}});
    IDirect3DDevice9_LightEnable(device, 0, TRUE);
    set(D3DRS_FOGENABLE, TRUE);
    set(D3DRS_FOGVERTEXMODE, D3DFOG_LINEAR);
    set(D3DRS_FOGEND, bits_of(10));

    assert_told_once(IDirect3DDevice9_ProcessVertices(device, 1, 0, 1, source, NULL, 0), D3DERR_INVALIDCALL,
                     "destination-unsuitable");
    assert_told_once(IDirect3DDevice9_ProcessVertices(device, 1, 3, 1, destination, NULL, 0), D3DERR_INVALIDCALL,
                     "destination-too-small");
    assert_told_once(IDirect3DDevice9_ProcessVertices(device, 1, 0, 2, destination, NULL, 0), D3DERR_INVALIDCALL,
                     "vertex-range");
    assert_ok(IDirect3DDevice9_ProcessVertices(device, 1, 2, 1, destination, NULL, 0));
    assert_ok(IDirect3DVertexBuffer9_Lock(destination, 2 * sizeof *made, 0, (void **)&made, D3DLOCK_READONLY));
    assert_near(made->x, 8 + 1.5 * 20, 1e-4); /* in view space it is at (1, 0.5, 2) */
    assert_near(made->y, 4 + 0.75 * 16, 1e-4);
    assert_near(made->z, 0.625 * 0.5, 1e-6);
    assert_near(made->rhw, 0.5, 1e-6);
    assert_color(made->diffuse, 0xFF994C00); /* N.L = 0.6 */
    assert_color(made->specular, 0xCC000000);
    assert_true(made->u == 0.5f && made->v == 3);
    IDirect3DVertexBuffer9_Unlock(destination);
    IDirect3DVertexBuffer9_Release(destination);
    IDirect3DVertexBuffer9_Release(source);
}

TEST(a_texture_is_updated_from_one_with_fewer_levels_and_no_alpha)
{
    IDirect3DTexture9 *source, *destination;
    D3DLOCKED_RECT locked;
    assert_ok(IDirect3DDevice9_CreateTexture(device, 2, 2, 1, 0, D3DFMT_X8R8G8B8, D3DPOOL_SYSTEMMEM, &source, NULL));
    assert_ok(IDirect3DDevice9_CreateTexture(device, 2, 2, 0, 0, D3DFMT_A8R8G8B8, D3DPOOL_DEFAULT, &destination, NULL));
    assert_ok(IDirect3DTexture9_SetAutoGenFilterType(destination, D3DTEXF_LINEAR));
    assert_ok(IDirect3DTexture9_LockRect(source, 0, &locked, NULL, 0));
    *(D3DCOLOR *)locked.pBits = 0x00123456;
    assert_ok(IDirect3DTexture9_UnlockRect(source, 0));
    assert_told_once(
        IDirect3DDevice9_UpdateTexture(device, (IDirect3DBaseTexture9 *)source, (IDirect3DBaseTexture9 *)destination),
        D3D_OK, "levels-left-out");
    IDirect3DDevice9_SetTexture(device, 0, (IDirect3DBaseTexture9 *)destination);
    IDirect3DDevice9_SetTextureStageState(device, 0, D3DTSS_COLORARG2, D3DTA_TEXTURE | D3DTA_ALPHAREPLICATE);
    fill(0.5f, 0);
    assert_color(pixel(9, 9), 0xFF123456);
    IDirect3DTexture9_Release(source);
    IDirect3DTexture9_Release(destination);
}

TEST(a_lock_that_both_discards_and_promises_keeps_the_bytes)
{
    IDirect3DVertexBuffer9 *buffer;
    ScreenVertex *corners;
    assert_ok(IDirect3DDevice9_CreateVertexBuffer(device, 4 * sizeof *corners, D3DUSAGE_DYNAMIC, 0, D3DPOOL_DEFAULT,
                                                  &buffer, NULL));
    IDirect3DDevice9_SetFVF(device, SCREEN_FVF);
    IDirect3DDevice9_SetStreamSource(device, 0, buffer, 0, sizeof *corners);
    assert_ok(IDirect3DVertexBuffer9_Lock(buffer, 0, 0, (void **)&corners, 0));
    fill_corners(corners, 0.5f, 0xFF00FF00);
    IDirect3DVertexBuffer9_Unlock(buffer);
    assert_ok(IDirect3DDevice9_DrawPrimitive(device, D3DPT_TRIANGLESTRIP, 0, 2));
    assert_ok(IDirect3DVertexBuffer9_Lock(buffer, 0, 0, (void **)&corners, D3DLOCK_DISCARD | D3DLOCK_NOOVERWRITE));
    assert_int_equal(corners[3].color, 0xFF00FF00);
    IDirect3DVertexBuffer9_Unlock(buffer);
    IDirect3DVertexBuffer9_Release(buffer);
}

/* A 2D program's backdrop. llvmpipe has a rasterizer of its own for large copies with no depth buffer. */
TEST(a_texture_copied_texel_for_pixel_keeps_its_colors)
{
    enum { LARGE = 256 };
    parameters.BackBufferWidth = parameters.BackBufferHeight = LARGE;
    parameters.EnableAutoDepthStencil = FALSE;
    reset();
    IDirect3DTexture9 *backdrop;
    D3DLOCKED_RECT locked;
    assert_ok(
        IDirect3DDevice9_CreateTexture(device, LARGE, LARGE, 1, 0, D3DFMT_A8R8G8B8, D3DPOOL_MANAGED, &backdrop, NULL));
    assert_ok(IDirect3DTexture9_LockRect(backdrop, 0, &locked, NULL, 0));
    for (int i = 0; i < LARGE * LARGE; i++)
        ((D3DCOLOR *)locked.pBits)[i] = 0xC0204080;
    assert_ok(IDirect3DTexture9_UnlockRect(backdrop, 0));
    IDirect3DDevice9_SetTexture(device, 0, (IDirect3DBaseTexture9 *)backdrop);
    IDirect3DTexture9_Release(backdrop);
    IDirect3DDevice9_SetSamplerState(device, 0, D3DSAMP_ADDRESSU, D3DTADDRESS_CLAMP);
    IDirect3DDevice9_SetSamplerState(device, 0, D3DSAMP_ADDRESSV, D3DTADDRESS_CLAMP);
    IDirect3DDevice9_SetTextureStageState(device, 0, D3DTSS_COLOROP, D3DTOP_SELECTARG1);

    const float low = -0.5f, high = LARGE - 0.5f;
    const float corners[][6] = {
        {low, low, 0, 1, 0, 0}, {high, low, 0, 1, 1, 0}, {low, high, 0, 1, 0, 1}, {high, high, 0, 1, 1, 1}};
    IDirect3DDevice9_SetFVF(device, D3DFVF_XYZRHW | D3DFVF_TEX1);
    assert_ok(IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_TRIANGLESTRIP, 2, corners, sizeof *corners));
    assert_int_equal(pixel(5, 5), 0xFF204080);
}

#define ON_BOTH(test) ON(ref, test), ON(hal, test)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_BOTH(indices_choose_the_matrices_to_blend),
        ON_BOTH(vertex_fog_interpolates_the_factor),
        ON_BOTH(table_fog_on_screen_vertices_follows_the_projection),
        ON_BOTH(a_light_along_a_face_gives_it_no_highlight),
        ON_BOTH(the_alpha_test_finds_every_reference_equal),
        ON_BOTH(a_stage_with_no_texture_ends_the_cascade),
        ON_BOTH(a_texture_changed_between_draws_gives_each_its_own_texels),
        ON_BOTH(wrapping_interpolates_the_short_way_round),
        ON_BOTH(processed_vertices_are_transformed_lit_and_fogged),
        ON(ref, a_texture_is_updated_from_one_with_fewer_levels_and_no_alpha),
        ON(recorder, a_lock_that_both_discards_and_promises_keeps_the_bytes),
        ON_BOTH(a_texture_copied_texel_for_pixel_keeps_its_colors),
        ON_BOTH(vertices_may_lie_at_any_offset_and_stride),
        ON_BOTH(the_back_buffers_format_decides_what_is_read),
        ON_BOTH(a_lockable_back_buffer_is_read_and_written_in_order),
        ON_BOTH(a_lockable_depth_buffer_is_read_in_its_own_format),
        ON(recorder, a_renderer_starts_each_frame_on_a_new_target),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
