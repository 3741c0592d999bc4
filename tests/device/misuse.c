/* Misuse: the code that Direct3D returns, and one sentence, once. */
#include <stdlib.h>

#include "base/memory.h"
#include "common/misuse.h"
#include "device/bench.h"

#define INVALID D3DERR_INVALIDCALL

static ScreenVertex corners[4];
static const WORD two_triangles[] = {0, 1, 2, 2, 1, 3};

static void bind_quad(void)
{
    fill_corners(corners, 0.5f, 0xFF00FF00);
    IDirect3DDevice9_SetFVF(device, SCREEN_FVF);
    IDirect3DVertexBuffer9_Release(bind_vertices(corners, sizeof corners, sizeof *corners));
    IDirect3DIndexBuffer9_Release(bind_indices(two_triangles, sizeof two_triangles));
}

static HRESULT draw(UINT first, UINT primitives)
{
    return IDirect3DDevice9_DrawPrimitive(device, D3DPT_TRIANGLESTRIP, first, primitives);
}

static HRESULT draw_indexed(INT base, UINT vertex_count, UINT first, UINT primitives)
{
    return IDirect3DDevice9_DrawIndexedPrimitive(device, D3DPT_TRIANGLELIST, base, 0, vertex_count, first, primitives);
}

static HRESULT draw_indexed_up(UINT vertex_count, D3DFORMAT format, UINT stride)
{
    return IDirect3DDevice9_DrawIndexedPrimitiveUP(device, D3DPT_TRIANGLELIST, 0, vertex_count, 2, two_triangles,
                                                   format, corners, stride);
}

TEST(scenes_must_pair_up_but_a_draw_outside_one_still_draws)
{
    bind_quad();
    assert_told_once(IDirect3DDevice9_BeginScene(device), INVALID, "scene-open");
    assert_ok(IDirect3DDevice9_EndScene(device));
    assert_told_once(IDirect3DDevice9_EndScene(device), INVALID, "scene-not-open");
    assert_told_once(draw(0, 2), D3D_OK, "scene-not-open");
    assert_int_equal(pixel(9, 9), 0xFF00FF00);
}

TEST(a_draw_needs_a_format_and_a_stream)
{
    assert_told_once(draw(0, 1), INVALID, "no-fvf");
    IDirect3DDevice9_SetFVF(device, D3DFVF_DIFFUSE);
    assert_told_once(draw(0, 1), INVALID, "fvf-invalid");
    IDirect3DDevice9_SetFVF(device, SCREEN_FVF);
    assert_told_once(IDirect3DDevice9_SetFVF(device, 0), D3D_OK, "fvf-zero");
    assert_ok(draw(0, 0));
    assert_told_once(draw(0, 1), INVALID, "no-vertex-buffer");
    assert_told_once(draw_indexed(0, 4, 0, 2), D3D_OK, "no-index-buffer");
    assert_told_once(IDirect3DDevice9_DrawPrimitive(device, 7, 0, 1), INVALID, "primitive-type");
    assert_told_once(draw_indexed_up(4, D3DFMT_INDEX16, 0), INVALID, "stride-zero");
    assert_told_once(draw_indexed_up(4, D3DFMT_A8, sizeof *corners), INVALID, "index-format");
    assert_int_equal(frame_draw_count(recorder_frame(device)), 0);
}

TEST(a_draw_out_of_range_is_refused)
{
    bind_quad();
    assert_told_once(draw(0, 3), INVALID, "vertex-range");
    assert_it_gave("needs 5 vertices starting at 0, but the buffer holds 4");
    assert_int_equal(draw(1, 2), INVALID);
    assert_int_equal(draw(UINT32_MAX, 2), INVALID);
    assert_told_once(draw(0, UINT32_MAX), INVALID, "too-many-primitives");
    assert_told_once(draw_indexed(0, 4, 1, 2), INVALID, "index-range");
    assert_it_gave("needs 6 indices starting at 1, but the buffer holds 6");
    assert_int_equal(draw_indexed(0, 4, UINT32_MAX - 2, 1), INVALID);
    assert_told_once(draw_indexed(1, 4, 0, 2), INVALID, "index-past-vertices");
    assert_it_gave("reach vertex 4, but the buffer holds 4");
    assert_int_equal(draw_indexed(-1, 4, 0, 2), INVALID);
    assert_int_equal(draw_indexed(INT32_MAX, 4, 0, 2), INVALID);
    assert_told_once(draw_indexed_up(3, D3DFMT_INDEX16, sizeof *corners), INVALID, "index-past-vertices");
    assert_it_gave("reach vertex 3");
    assert_int_equal(frame_draw_count(recorder_frame(device)), 0);
}

TEST(a_wrong_hint_or_stride_still_draws)
{
    bind_quad();
    assert_told_once(draw_indexed(0, 2, 0, 2), D3D_OK, "vertex-hint-wrong");
    assert_it_gave("indices run from 0 to 3");
    assert_int_equal(pixel(60, 60), 0xFF00FF00);
    IDirect3DDevice9_Clear(device, 0, NULL, D3DCLEAR_TARGET, 0, 1, 0);
    IDirect3DDevice9_SetFVF(device, SCREEN_FVF | D3DFVF_TEX1);
    assert_told_once(draw(0, 2), D3D_OK, "stride-too-small");
    assert_it_gave("stride is 20 bytes, but FVF 0x144 describes a vertex of 28");
    assert_int_equal(pixel(60, 60), 0xFF00FF00);
}

TEST(a_null_pointer_is_named)
{
    assert_told_once(IDirect3DDevice9_SetTransform(device, D3DTS_VIEW, NULL), INVALID, "null-pointer");
    assert_it_gave("NULL for 'matrix'");
    assert_told_once(IDirect3DDevice9_SetLight(device, 0, NULL), INVALID, "null-pointer");
    assert_it_gave("SetLight was given NULL for 'light'");
    assert_told_once(IDirect3DDevice9_SetMaterial(device, NULL), INVALID, "null-pointer");
    assert_it_gave("'material'");
    assert_told_once(IDirect3DDevice9_SetViewport(device, NULL), INVALID, "null-pointer");
    assert_it_gave("'viewport'");
    assert_told_once(IDirect3DDevice9_SetClipPlane(device, 0, NULL), INVALID, "null-pointer");
    assert_it_gave("'plane'");
    assert_told_once(IDirect3DDevice9_BeginScene(NULL), INVALID, "null-object");
    assert_told_once(IDirect3DTexture9_GetLevelCount(NULL), 0, "null-object");
    IDirect3DDevice9_SetFVF(device, SCREEN_FVF);
    assert_told_once(IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_POINTLIST, 1, NULL, 20), INVALID, "null-pointer");
    assert_it_gave("'vertices'");
}

static HRESULT declare(D3DVERTEXELEMENT9 second)
{
    const D3DVERTEXELEMENT9 elements[] = {
        {0, 0, D3DDECLTYPE_FLOAT4, 0, D3DDECLUSAGE_POSITIONT, 0}, second, D3DDECL_END()};
    IDirect3DVertexDeclaration9 *declaration;
    HRESULT result = IDirect3DDevice9_CreateVertexDeclaration(device, elements + (second.Usage == D3DDECLUSAGE_NORMAL),
                                                              &declaration);
    IDirect3DDevice9_SetVertexDeclaration(device, declaration);
    IDirect3DVertexDeclaration9_Release(declaration);
    return result;
}

TEST(a_declaration_and_its_streams_are_checked)
{
    assert_told_once(declare((D3DVERTEXELEMENT9){.Stream = 16}), E_FAIL, "no-such-stream");
    assert_told_once(declare((D3DVERTEXELEMENT9){.Offset = 3}), E_FAIL, "element-offset");
    assert_told_once(declare((D3DVERTEXELEMENT9){.Type = D3DDECLTYPE_UNUSED}), E_FAIL, "element-type");
    assert_told_once(declare((D3DVERTEXELEMENT9){.Method = D3DDECLMETHOD_UV}), E_FAIL, "element-method");
    bind_quad();
    assert_ok(declare((D3DVERTEXELEMENT9){.Usage = D3DDECLUSAGE_NORMAL}));
    assert_told_once(draw(0, 2), INVALID, "declaration-without-position");

    assert_ok(declare((D3DVERTEXELEMENT9){3, 0, D3DDECLTYPE_FLOAT2, 0, D3DDECLUSAGE_TEXCOORD, 0}));
    assert_told_once(draw(0, 2), D3D_OK, "stream-empty");
    assert_it_gave("stream 3");
    const Draw *last = &arrlast(recorder_frame(device)->draws);
    assert_memory_equal(draw_vertex_bytes(last, 3) + last->layout->texture_sets[0].offset, (float[2]){0},
                        2 * sizeof(float));
    IDirect3DVertexBuffer9 *short_one;
    assert_ok(IDirect3DDevice9_CreateVertexBuffer(device, 31, 0, 0, D3DPOOL_MANAGED, &short_one, NULL));
    IDirect3DDevice9_SetStreamSource(device, 3, short_one, 0, 4);
    assert_told_once(draw(0, 2), INVALID, "stride-too-small");
    IDirect3DDevice9_SetStreamSource(device, 3, short_one, 0, 8);
    IDirect3DVertexBuffer9_Release(short_one);
    assert_told_once(draw(0, 2), INVALID, "vertex-range");
    assert_it_gave("stream 3 holds 3");
    assert_told_once(draw_indexed(0, 4, 0, 2), INVALID, "index-past-vertices");
    assert_told_once(draw_indexed_up(4, D3DFMT_INDEX16, sizeof *corners), INVALID, "vertex-range");
    assert_told_once(draw(0, 2), INVALID, "no-vertex-buffer"); /* that call emptied stream 0 */
    assert_int_equal(frame_draw_count(recorder_frame(device)), 2);
    assert_told_once(IDirect3DDevice9_SetStreamSourceFreq(device, 0, D3DSTREAMSOURCE_INDEXEDDATA | 5),
                     D3DERR_NOTAVAILABLE, "instancing-unsupported");
}

TEST(a_state_block_that_is_left_open_is_told)
{
    IDirect3DStateBlock9 *block, *another;
    bind_quad();
    assert_told_once(IDirect3DDevice9_EndStateBlock(device, &block), INVALID, "state-block-not-open");
    assert_told_once(IDirect3DDevice9_CreateStateBlock(device, 4, &block), INVALID, "state-block-type");
    assert_ok(IDirect3DDevice9_CreateStateBlock(device, D3DSBT_ALL, &block));
    assert_ok(IDirect3DDevice9_BeginStateBlock(device));
    bind_quad(); /* so that the device ends with a recording that holds something */
    assert_told_once(IDirect3DDevice9_BeginStateBlock(device), INVALID, "state-block-open");
    assert_told_once(IDirect3DDevice9_CreateStateBlock(device, D3DSBT_ALL, &another), INVALID, "state-block-open");
    assert_told_once(IDirect3DStateBlock9_Apply(block), INVALID, "state-block-open");
    assert_told_once(IDirect3DStateBlock9_Capture(block), INVALID, "state-block-open");
    assert_told_once(draw(0, 2), D3D_OK, "state-block-open");
    IDirect3DStateBlock9_Release(block);
}

TEST(a_state_that_cannot_be_obeyed_says_so)
{
    assert_told_once(IDirect3DDevice9_SetRenderState(device, D3DRS_ZENABLE, D3DZB_USEW), D3DERR_NOTAVAILABLE,
                     "state-unsupported");
    assert_it_gave("D3DRS_ZENABLE");
    assert_told_once(IDirect3DDevice9_SetRenderState(device, D3DRS_VERTEXBLEND, D3DVBF_TWEENING), D3DERR_NOTAVAILABLE,
                     "state-unsupported");
    assert_it_gave("D3DRS_VERTEXBLEND");
    assert_told_once(IDirect3DDevice9_SetRenderState(device, D3DRS_SRGBWRITEENABLE, TRUE), D3D_OK, "state-ignored");
    assert_told_once(IDirect3DDevice9_SetSamplerState(device, 0, D3DSAMP_SRGBTEXTURE, TRUE), D3D_OK, "state-ignored");
    assert_told_once(IDirect3DDevice9_SetTextureStageState(device, 1, D3DTSS_COLOROP, D3DTOP_BUMPENVMAP),
                     D3DERR_NOTAVAILABLE, "state-unsupported");
    assert_told_once(IDirect3DDevice9_SetRenderState(device, 1000, 0), INVALID, "no-such-state");
    assert_told_once(IDirect3DDevice9_SetRenderState(device, D3DRS_DITHERENABLE, TRUE), D3D_OK, "state-ignored");
    assert_told_once(IDirect3DDevice9_SetRenderState(device, D3DRS_FOGEND, 100), D3D_OK, "state-needs-float-bits");
    assert_told_once(IDirect3DDevice9_SetSamplerState(device, 8, D3DSAMP_MINFILTER, 1), D3D_OK, "no-such-stage");
    assert_told_once(IDirect3DDevice9_SetRenderState(device, D3DRS_CULLMODE, FALSE), D3D_OK, "state-value");
    fill(0, 0);
    assert_int_equal(recorder_frame(device)->draws[0].raster->cull, CULL_COUNTERCLOCKWISE);
}

TEST(a_value_that_is_not_drawn_as_it_says_is_accepted_with_a_sentence)
{
    static const DWORD states[][3] = {/* the state, a value that is obeyed, and one that is not */
                                      {D3DRS_SHADEMODE, D3DSHADE_FLAT, D3DSHADE_PHONG},
                                      {D3DRS_LASTPIXEL, FALSE, TRUE},
                                      {D3DRS_CLIPPING, TRUE, FALSE},
                                      {D3DRS_CLIPPLANEENABLE, 0x3F, 0x40},
                                      {D3DRS_ALPHAREF, 255, 256}};
    for (size_t i = 0; i < COUNT_OF(states); i++) {
        assert_ok(IDirect3DDevice9_SetRenderState(device, states[i][0], states[i][1]));
        assert_told_once(IDirect3DDevice9_SetRenderState(device, states[i][0], states[i][2]), D3D_OK,
                         "state-approximated");
    }
    static const DWORD stage_states[][3] = {
        {D3DTSS_TEXCOORDINDEX, D3DTSS_TCI_SPHEREMAP | 7, 8},
        {D3DTSS_TEXCOORDINDEX, 0, D3DTSS_TCI_SPHEREMAP | D3DTSS_TCI_CAMERASPACENORMAL},
        {D3DTSS_TEXTURETRANSFORMFLAGS, D3DTTFF_COUNT4 | D3DTTFF_PROJECTED, 5},
        {D3DTSS_TEXTURETRANSFORMFLAGS, D3DTTFF_DISABLE, D3DTTFF_COUNT1}};
    for (size_t i = 0; i < COUNT_OF(stage_states); i++) {
        const DWORD *row = stage_states[i];
        misuse_forget();
        assert_ok(IDirect3DDevice9_SetTextureStageState(device, 0, row[0], row[1]));
        assert_told_once(IDirect3DDevice9_SetTextureStageState(device, 0, row[0], row[2]), D3D_OK,
                         "state-approximated");
    }
    assert_told_once(IDirect3DDevice9_SetSamplerState(device, 0, D3DSAMP_MINFILTER, D3DTEXF_ANISOTROPIC), D3D_OK,
                     "state-approximated");

    IDirect3DTexture9_Release(bind_plain_texture(0, 0));
    fill(0, 0);
    const Draw *drawn = recorder_frame(device)->draws;
    assert_false(drawn->raster->flat);
    assert_int_equal(drawn->texturing->stages[0].sampler.minify, FILTER_LINEAR);
}

/* Failures of the GL path come this way, as do the names of missing files. */
TEST(one_sentence_never_hides_another_however_many_came_before)
{
    for (int i = 0; i < 1000; i++) {
        Problem problem;
        problem_refuse(&problem, "made-up", "Failure %d.", i);
        assert_told_once((misuse_report_problem(&problem), 0), 0, "made-up");
        assert_it_gave(problem.text);
    }
    IDirect3DVertexBuffer9 *buffer;
    UINT number;
    assert_told_once(IDirect3DDevice9_GetStreamSource(device, 0, &buffer, NULL, &number), INVALID, "null-pointer");
    assert_told_once(IDirect3DDevice9_GetStreamSource(device, 0, &buffer, &number, NULL), INVALID, "null-pointer");
    assert_it_gave("'stride'");
}

static void fill_column(int column)
{
    assert_ok(IDirect3DDevice9_SetRenderState(device, D3DRS_SCISSORTESTENABLE, TRUE));
    assert_ok(IDirect3DDevice9_SetScissorRect(device, &(RECT){column, 0, column + 1, SIDE}));
    fill(0.5f, 0xFFFFFFFF);
}

TEST(a_draw_with_a_locked_texture_shows_the_texels_of_its_moment)
{
    static const struct {
        D3DFORMAT format;
        DWORD red, green, blue;
    } cases[] = {{D3DFMT_A8R8G8B8, 0xFFFF0000, 0xFF00FF00, 0xFF0000FF},
                 {D3DFMT_X8R8G8B8, 0xFF0000, 0xFF00, 0xFF},
                 {D3DFMT_R5G6B5, 0xF800, 0x07E0, 0x001F}};
    IDirect3DDevice9_SetRenderState(device, D3DRS_ZENABLE, FALSE);
    IDirect3DDevice9_SetRenderState(device, D3DRS_ALPHATESTENABLE, TRUE); /* X8R8G8B8 must be opaque while locked too */
    IDirect3DDevice9_SetRenderState(device, D3DRS_ALPHAFUNC, D3DCMP_GREATER);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        IDirect3DTexture9 *texture;
        D3DLOCKED_RECT locked;
        misuse_forget();
        assert_ok(IDirect3DDevice9_CreateTexture(device, 1, 1, 1, 0, cases[i].format, D3DPOOL_MANAGED, &texture, NULL));
        assert_ok(IDirect3DDevice9_SetTexture(device, 0, (IDirect3DBaseTexture9 *)texture));
        assert_ok(IDirect3DTexture9_LockRect(texture, 0, &locked, NULL, 0));
        const int left = 4 * (int)i;
        *(DWORD *)locked.pBits = cases[i].red;
        fill_column(left);
        fill_column(left + 1);
        *(DWORD *)locked.pBits = cases[i].green;
        fill_column(left + 2);
        *(DWORD *)locked.pBits = cases[i].blue;
        assert_ok(IDirect3DTexture9_UnlockRect(texture, 0));
        fill_column(left + 3);
        IDirect3DTexture9_Release(texture);
        assert_logged("texture-locked");
        const D3DCOLOR expected[] = {0xFFFF0000, 0xFFFF0000, 0xFF00FF00, 0xFF0000FF};
        for (int x = 0; x < 4; x++)
            assert_int_equal(pixel(left + x, 9), expected[x]);
    }
}

TEST(drawing_on_a_locked_back_buffer_is_told)
{
    IDirect3DSurface9 *back_buffer;
    D3DLOCKED_RECT locked;
    parameters.Flags = D3DPRESENTFLAG_LOCKABLE_BACKBUFFER;
    assert_ok(IDirect3DDevice9_Reset(device, &parameters));
    assert_ok(IDirect3DDevice9_GetRenderTarget(device, 0, &back_buffer));
    assert_ok(IDirect3DSurface9_LockRect(back_buffer, &locked, NULL, 0));
    assert_told_once(IDirect3DDevice9_Clear(device, 0, NULL, D3DCLEAR_TARGET, 0, 1, 0), D3D_OK, "target-locked");
    misuse_forget();
    assert_told_once(IDirect3DDevice9_Present(device, NULL, NULL, NULL, NULL), D3D_OK, "target-locked");
    misuse_forget();
    assert_ok(IDirect3DSurface9_UnlockRect(back_buffer));
    IDirect3DSurface9_Release(back_buffer);
}

TEST(clearing_a_buffer_that_is_not_there_clears_nothing)
{
    recorder_restart(device, SIDE, SIDE, D3DFMT_D16);
    assert_told_once(IDirect3DDevice9_Clear(device, 0, NULL, D3DCLEAR_TARGET | D3DCLEAR_STENCIL, 0, 1, 0), INVALID,
                     "no-stencil-buffer");
    assert_int_equal(arrlenu(recorder_frame(device)->clears), 0);
    recorder_restart(device, SIDE, SIDE, D3DFMT_UNKNOWN);
    assert_told_once(IDirect3DDevice9_Clear(device, 0, NULL, D3DCLEAR_TARGET | D3DCLEAR_ZBUFFER, 0, 1, 0), INVALID,
                     "no-depth-buffer");
    assert_told_once(IDirect3DDevice9_Clear(device, 0, &(D3DRECT){0}, D3DCLEAR_TARGET, 0, 1, 0), D3D_OK,
                     "clear-of-no-rectangles");
    assert_int_equal(arrlenu(recorder_frame(device)->clears), 0);
    assert_ok(IDirect3DDevice9_Clear(device, 3, NULL, D3DCLEAR_TARGET, 0, 1, 0));
    assert_int_equal(arrlenu(recorder_frame(device)->clears), 1);
}

static HRESULT create_texture(UINT side, DWORD usage, D3DFORMAT format, D3DPOOL pool, IDirect3DTexture9 **texture)
{
    return IDirect3DDevice9_CreateTexture(device, side, side, 0, usage, format, pool, texture, NULL);
}

TEST(resources_follow_the_rules_of_their_pools)
{
    IDirect3DTexture9 *texture;
    IDirect3DVertexBuffer9 *buffer;
    IDirect3DSurface9 *surface;
    D3DLOCKED_RECT locked;
    assert_told_once(create_texture(8193, 0, D3DFMT_A8R8G8B8, D3DPOOL_MANAGED, &texture), INVALID, "surface-size");
    assert_it_gave("8192");
    assert_null(texture);
    assert_told_once(create_texture(4, 0, D3DFMT_P8, D3DPOOL_MANAGED, &texture), INVALID, "texture-format");
    assert_told_once(create_texture(6, 0, D3DFMT_DXT1, D3DPOOL_MANAGED, &texture), INVALID, "size-splits-blocks");
    assert_ok(create_texture(8, 0, D3DFMT_DXT5, D3DPOOL_MANAGED, &texture));
    assert_told_once(IDirect3DTexture9_LockRect(texture, 0, &locked, &(RECT){0, 0, 4, 3}, 0), INVALID,
                     "rectangle-splits-blocks");
    IDirect3DTexture9_Release(texture);
    assert_told_once(create_texture(4, D3DUSAGE_RENDERTARGET, D3DFMT_A8R8G8B8, D3DPOOL_MANAGED, &texture), INVALID,
                     "pool-unsuitable");
    assert_told_once(IDirect3DDevice9_CreateVertexBuffer(device, 4, 0, 0, D3DPOOL_SCRATCH, &buffer, NULL), INVALID,
                     "pool-unsuitable");

    assert_ok(create_texture(4, 0, D3DFMT_A8R8G8B8, D3DPOOL_DEFAULT, &texture));
    assert_told_once(IDirect3DTexture9_LockRect(texture, 0, &locked, NULL, 0), INVALID, "not-lockable");
    assert_told_once(IDirect3DTexture9_LockRect(texture, 3, &locked, NULL, 0), INVALID, "no-such-level");
    assert_it_gave("from 0 to 2");
    IDirect3DTexture9_Release(texture);

    assert_ok(IDirect3DDevice9_CreateOffscreenPlainSurface(device, 4, 4, D3DFMT_L8, D3DPOOL_SYSTEMMEM, &surface, NULL));
    assert_told_once(IDirect3DSurface9_UnlockRect(surface), INVALID, "not-locked");
    assert_told_once(IDirect3DSurface9_LockRect(surface, &locked, (&(RECT){2, 2, 5, 4}), 0), INVALID,
                     "rectangle-outside");
    IDirect3DSurface9_Release(surface);
}

static HRESULT create_with(D3DPRESENT_PARAMETERS given)
{
    IDirect3D9 *direct3d = Direct3DCreate9(D3D_SDK_VERSION);
    IDirect3DDevice9 *other = device;
    HRESULT result = IDirect3D9_CreateDevice(direct3d, D3DADAPTER_DEFAULT, D3DDEVTYPE_REF, NULL, 0, &given, &other);
    assert_null(other);
    assert_int_equal(IDirect3D9_Release(direct3d), 0);
    return result;
}

TEST(a_device_that_cannot_be_made_says_why)
{
    D3DPRESENT_PARAMETERS huge = parameters, sampled = parameters, odd_depth = parameters, stray = parameters;
    huge.BackBufferWidth = 8193;
    sampled.MultiSampleType = D3DMULTISAMPLE_4_SAMPLES;
    odd_depth.AutoDepthStencilFormat = D3DFMT_UNKNOWN;
    stray.hDeviceWindow = (HWND)&stray;
    assert_told_once(create_with((D3DPRESENT_PARAMETERS){0}), INVALID, "back-buffer-unsized");
    assert_told_once(create_with(huge), INVALID, "back-buffer-too-large");
    assert_told_once(create_with(sampled), D3DERR_NOTAVAILABLE, "multisampling-unsupported");
    assert_told_once(create_with(odd_depth), D3DERR_NOTAVAILABLE, "depth-format");
    assert_told_once(create_with(stray), INVALID, "window-not-open");
    setenv("SOUTHPAW_SWITCHES", "HX", 1);
    assert_told_once(create_with(parameters), INVALID, "environment-value");
    unsetenv("SOUTHPAW_SWITCHES");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON(ref, scenes_must_pair_up_but_a_draw_outside_one_still_draws),
        ON(recorder, a_draw_needs_a_format_and_a_stream),
        ON(recorder, a_draw_out_of_range_is_refused),
        ON(ref, a_wrong_hint_or_stride_still_draws),
        ON(hal, a_wrong_hint_or_stride_still_draws),
        ON(recorder, a_null_pointer_is_named),
        ON(recorder, a_declaration_and_its_streams_are_checked),
        ON(recorder, a_state_block_that_is_left_open_is_told),
        ON(recorder, a_state_that_cannot_be_obeyed_says_so),
        ON(recorder, a_value_that_is_not_drawn_as_it_says_is_accepted_with_a_sentence),
        ON(recorder, one_sentence_never_hides_another_however_many_came_before),
        ON(ref, a_draw_with_a_locked_texture_shows_the_texels_of_its_moment),
        ON(hal, a_draw_with_a_locked_texture_shows_the_texels_of_its_moment),
        ON(ref, drawing_on_a_locked_back_buffer_is_told),
        ON(recorder, clearing_a_buffer_that_is_not_there_clears_nothing),
        ON(recorder, resources_follow_the_rules_of_their_pools),
        ON(recorder, a_device_that_cannot_be_made_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
