/* Defaults, the Get twin of each Set, and caps. The numbers are Direct3D's own, written out. */
#include <stdlib.h>

#include "common/fvf.h"
#include "common/pixel_format.h"
#include "common/vertex_element.h"
#include "device/bench.h"

TEST(the_defaults_are_direct3ds)
{
    const DWORD render[][2] = {
        {7, 1},   {8, 3},    {9, 2},     {14, 1},  {16, 1},           {19, 2},           {20, 1},
        {22, 3},  {23, 4},   {25, 8},    {28, 0},  {37, 0x3F800000},  {38, 0x3F800000},  {53, 1},
        {56, 8},  {58, ~0u}, {60, ~0u},  {136, 1}, {137, 1},          {141, 1},          {142, 1},
        {143, 0}, {145, 1},  {146, 2},   {147, 0}, {154, 0x3F800000}, {158, 0x3F800000}, {168, 15},
        {171, 1}, {189, 8},  {193, ~0u}, {207, 2}, {209, 1}};
    const DWORD stages[][3] = {{0, 1, 4}, {1, 1, 1}, {0, 4, 2},  {1, 4, 1},
                               {0, 2, 2}, {0, 3, 1}, {5, 11, 5}, {0, 28, 1}};
    const DWORD sampler[][2] = {{1, 1}, {2, 1}, {5, 1}, {6, 1}, {7, 0}, {10, 1}};
    DWORD value;
    for (size_t i = 0; i < COUNT_OF(render); i++) {
        assert_ok(IDirect3DDevice9_GetRenderState(device, render[i][0], &value));
        assert_int_equal(value, render[i][1]);
    }
    for (size_t i = 0; i < COUNT_OF(stages); i++) {
        assert_ok(IDirect3DDevice9_GetTextureStageState(device, stages[i][0], stages[i][1], &value));
        assert_int_equal(value, stages[i][2]);
    }
    for (size_t i = 0; i < COUNT_OF(sampler); i++) {
        assert_ok(IDirect3DDevice9_GetSamplerState(device, 7, sampler[i][0], &value));
        assert_int_equal(value, sampler[i][1]);
    }
}

/* Sets a value made of distinct floats, and expects the same bytes back. */
#define assert_round_trip(Name, Type, ...)                                                                             \
    do {                                                                                                               \
        Type given, got;                                                                                               \
        for (size_t i = 0; i < sizeof given / sizeof(float); i++)                                                      \
            memcpy((char *)&given + i * sizeof(float), &(float){(float)i + 1}, sizeof(float));                         \
        assert_ok(IDirect3DDevice9_Set##Name(__VA_ARGS__, (void *)&given));                                            \
        assert_ok(IDirect3DDevice9_Get##Name(__VA_ARGS__, (void *)&got));                                              \
        assert_memory_equal(&given, &got, sizeof given);                                                               \
    } while (0)

TEST(get_returns_what_set_was_given)
{
    assert_round_trip(Transform, D3DMATRIX, device, D3DTS_PROJECTION);
    assert_round_trip(Transform, D3DMATRIX, device, D3DTS_TEXTURE7);
    assert_round_trip(Transform, D3DMATRIX, device, D3DTS_WORLDMATRIX(255));
    assert_round_trip(Material, D3DMATERIAL9, device);
    assert_round_trip(Light, D3DLIGHT9, device, 4000000000u);
    assert_round_trip(ScissorRect, RECT, device);
    assert_round_trip(ClipPlane, D3DCOLORVALUE, device, 5);
    assert_round_trip(Viewport, D3DVIEWPORT9, device);
    assert_logged("viewport-too-large");
}

TEST(a_draw_from_memory_unbinds_the_buffers)
{
    ScreenVertex corners[4] = {0};
    const WORD indices[] = {0, 1, 2};
    IDirect3DVertexBuffer9 *vertices;
    IDirect3DIndexBuffer9 *bound = bind_indices(indices, sizeof indices), *got;
    UINT offset, stride;
    IDirect3DVertexBuffer9_Release(bind_vertices(corners, sizeof corners, 20));
    assert_ok(IDirect3DDevice9_GetStreamSource(device, 0, &vertices, &offset, &stride));
    assert_true(stride == 20 && IDirect3DVertexBuffer9_Release(vertices) == 0);

    fill(0, 0);
    assert_ok(IDirect3DDevice9_GetStreamSource(device, 0, &vertices, &offset, &stride));
    assert_true(!vertices && offset == 0 && stride == 0);
    assert_ok(IDirect3DDevice9_GetIndices(device, &got));
    assert_true(got == bound && IDirect3DIndexBuffer9_Release(got) == 1);
    assert_ok(IDirect3DDevice9_DrawIndexedPrimitiveUP(device, D3DPT_TRIANGLELIST, 0, 3, 1, indices, D3DFMT_INDEX16,
                                                      corners, 20));
    assert_ok(IDirect3DDevice9_GetIndices(device, &got));
    assert_null(got);
    IDirect3DIndexBuffer9_Release(bound);
}

TEST(enabling_a_light_creates_it_and_the_lowest_eight_shine)
{
    D3DLIGHT9 light;
    BOOL enabled;
    assert_told_once(IDirect3DDevice9_GetLight(device, 50, &light), D3DERR_INVALIDCALL, "no-such-light");
    const DWORD indices[] = {50, 3, 900, 7, 1, 20, 8, 1000, 0, 6};
    for (size_t i = 0; i < COUNT_OF(indices); i++)
        assert_ok(IDirect3DDevice9_LightEnable(device, indices[i], indices[i] != 7));
    assert_ok(IDirect3DDevice9_GetLightEnable(device, 50, &enabled));
    assert_ok(IDirect3DDevice9_GetLight(device, 50, &light));
    assert_true(enabled == 128 && light.Type == D3DLIGHT_DIRECTIONAL && light.Diffuse.r == 1 && light.Direction.z == 1);

    fill(0, 0);
    assert_logged("too-many-lights");
    const DWORD shining[] = {0, 1, 3, 6, 8, 20, 50, 900};
    for (size_t i = 0; i < COUNT_OF(shining); i++)
        assert_int_equal(recorder_frame(device)->draws[0].lighting->lights[i].number, shining[i]);
}

TEST(caps_and_formats_tell_the_truth)
{
    D3DCAPS9 caps;
    assert_ok(IDirect3DDevice9_GetDeviceCaps(device, &caps));
    assert_true(caps.DeviceType == D3DDEVTYPE_REF && caps.DevCaps & 0x10000 && caps.MaxTextureWidth == 8192);
    assert_true(caps.ZCmpCaps == 0xFF && caps.StencilCaps == 0x1FF && caps.SrcBlendCaps == 0x3FFF &&
                caps.DestBlendCaps == 0x27FF);
    assert_int_equal(caps.TextureOpCaps, 0x039EFFFF);
    assert_true(caps.VertexShaderVersion < D3DVS_VERSION(1, 1));

    IDirect3D9 *direct3d = Direct3DCreate9(D3D_SDK_VERSION);
    int accepted = 0;
    for (D3DFORMAT format = 0; format < 128; format++) {
        IDirect3DTexture9 *texture;
        HRESULT promised =
            IDirect3D9_CheckDeviceFormat(direct3d, 0, D3DDEVTYPE_HAL, D3DFMT_X8R8G8B8, 0, D3DRTYPE_TEXTURE, format);
        HRESULT made = IDirect3DDevice9_CreateTexture(device, 3, 5, 0, 0, format, D3DPOOL_MANAGED, &texture, NULL);
        assert_int_equal(SUCCEEDED(promised), SUCCEEDED(made));
        accepted += SUCCEEDED(made);
        IDirect3DTexture9_Release(texture);
    }
    assert_int_equal(accepted, 13);
    assert_logged("texture-format");

    const DWORD lacking[] = {D3DUSAGE_QUERY_SRGBREAD, D3DUSAGE_QUERY_SRGBWRITE, D3DUSAGE_QUERY_LEGACYBUMPMAP,
                             D3DUSAGE_QUERY_VERTEXTEXTURE};
    for (size_t i = 0; i < COUNT_OF(lacking); i++)
        assert_int_equal(IDirect3D9_CheckDeviceFormat(direct3d, 0, D3DDEVTYPE_HAL, D3DFMT_X8R8G8B8, lacking[i],
                                                      D3DRTYPE_TEXTURE, D3DFMT_A8R8G8B8),
                         D3DERR_NOTAVAILABLE);
    assert_ok(IDirect3D9_CheckDeviceFormat(direct3d, 0, D3DDEVTYPE_HAL, D3DFMT_X8R8G8B8, D3DUSAGE_QUERY_FILTER,
                                           D3DRTYPE_TEXTURE, D3DFMT_DXT3));

    D3DDISPLAYMODE mode;
    assert_ok(IDirect3D9_GetAdapterDisplayMode(direct3d, 0, &mode));
    assert_true(mode.Width == 1920 && mode.RefreshRate == 60);
    assert_ok(IDirect3D9_CheckDeviceType(direct3d, 0, D3DDEVTYPE_HAL, mode.Format, mode.Format, FALSE));
    IDirect3D9_Release(direct3d);
}

TEST(a_vertexs_fields_lie_in_one_order)
{
    unsigned size;
    VertexLayout layout = fvf_layout(D3DFVF_TEX3 | D3DFVF_TEXCOORDSIZE1(0) | D3DFVF_TEXCOORDSIZE4(2) | D3DFVF_SPECULAR |
                                         D3DFVF_PSIZE | D3DFVF_NORMAL | D3DFVF_XYZB3 | D3DFVF_LASTBETA_UBYTE4,
                                     &size);
    assert_true(layout.weights.offset == 12 && layout.weights.count == 2 && layout.blend_indices.offset == 20);
    assert_true(layout.normal.offset == 24 && layout.point_size.offset == 36 && layout.diffuse.count == 0);
    assert_true(layout.specular.offset == 40 && layout.texture_sets[1].offset == 48 &&
                layout.texture_sets[2].count == 4);
    assert_int_equal(size, 72);
}

TEST(an_fvf_survives_becoming_a_declaration)
{
    const DWORD positions[] = {D3DFVF_XYZ,
                               D3DFVF_XYZW,
                               D3DFVF_XYZRHW,
                               D3DFVF_XYZB1,
                               D3DFVF_XYZB4,
                               D3DFVF_XYZB5,
                               D3DFVF_XYZB1 | D3DFVF_LASTBETA_D3DCOLOR,
                               D3DFVF_XYZB5 | D3DFVF_LASTBETA_UBYTE4};
    for (DWORD i = 0; i < 8 * 16 * 9; i++) {
        const DWORD sets = i / 128, sizes = i * 2654435761u >> 16 & ((1u << 2 * sets) - 1);
        const DWORD fvf = positions[i % 8] | i / 8 % 16 << 4 | sets << 8 | sizes << 16;
        IDirect3DVertexDeclaration9 *implied, *made;
        D3DVERTEXELEMENT9 elements[MAXD3DDECLLENGTH + 1];
        UINT count;
        DWORD again;
        assert_ok(IDirect3DDevice9_SetFVF(device, fvf));
        assert_ok(IDirect3DDevice9_GetVertexDeclaration(device, &implied));
        assert_ok(IDirect3DVertexDeclaration9_GetDeclaration(implied, elements, &count));
        assert_int_equal(elements[count - 1].Stream, 0xFF);
        assert_ok(IDirect3DDevice9_CreateVertexDeclaration(device, elements, &made));
        assert_ok(IDirect3DDevice9_SetVertexDeclaration(device, made));
        assert_ok(IDirect3DDevice9_GetFVF(device, &again));
        assert_int_equal(again, fvf);
        assert_true(IDirect3DVertexDeclaration9_Release(implied) == 0 &&
                    IDirect3DVertexDeclaration9_Release(made) == 0);
    }
}

/* The types and values that the conformance corpus cannot have. */
TEST(packed_elements_read_as_their_definitions_say)
{
    const uint32_t tens = 0xC0000000u | 511u << 20 | 512u << 10 | 1023u;
    const uint16_t halves[] = {0x0001, 0x7BFF, 0xFC00, 0x3555}, shorts[] = {0x8000, 0x8001};
    Vec4 v = element_read(D3DDECLTYPE_UDEC3, (const uint8_t *)&tens);
    assert_true(v.x == 1023 && v.y == 512 && v.z == 511 && v.w == 1);
    v = element_read(D3DDECLTYPE_DEC3N, (const uint8_t *)&tens);
    assert_true(v.x == -1.0f / 511 && v.y == -1 && v.z == 1 && v.w == 1);
    v = element_read(D3DDECLTYPE_FLOAT16_4, (const uint8_t *)halves);
    assert_true(v.x == 0x1p-24f && v.y == 65504 && v.z == -INFINITY && v.w == 0.333251953125f);
    v = element_read(D3DDECLTYPE_SHORT2N, (const uint8_t *)shorts);
    assert_true(v.x == -1 && v.y == -1 && v.z == 0 && v.w == 1);
}

TEST(streams_that_stay_as_they_are_are_gathered_once)
{
    const D3DVERTEXELEMENT9 elements[] = {{0, 0, D3DDECLTYPE_SHORT2, 0, D3DDECLUSAGE_POSITION, 0},
                                          {0, 4, D3DDECLTYPE_SHORT4, 0, D3DDECLUSAGE_BLENDINDICES, 0},
                                          D3DDECL_END()};
    const int16_t points[][6] = {{1, 2}, {3, -4, 5, 6, 300, -1}};
    IDirect3DVertexDeclaration9 *declaration;
    assert_ok(IDirect3DDevice9_CreateVertexDeclaration(device, elements, &declaration));
    assert_ok(IDirect3DDevice9_SetVertexDeclaration(device, declaration));
    IDirect3DVertexDeclaration9_Release(declaration);
    IDirect3DVertexBuffer9_Release(bind_vertices(points, sizeof points, sizeof *points));
    for (int i = 0; i < 4; i++)
        assert_ok(IDirect3DDevice9_DrawPrimitive(device, D3DPT_POINTLIST, 1, 1));

    const Draw *draws = recorder_frame(device)->draws;
    const struct {
        float position[3];
        uint8_t indices[4];
    } plain = {{3, -4, 0}, {5, 6, 255, 0}};
    for (int i = 0; i < 4; i++)
        assert_memory_equal(draw_vertex_bytes(&draws[i], 0), &plain, sizeof plain);
    assert_ptr_equal(draw_vertex_bytes(&draws[2], 0), draw_vertex_bytes(&draws[3], 0));

    Block *block = block_retain(draws[3].vertices.block);
    for (int frame = 0; frame < 20; frame++)
        recorder_restart(device, SIDE, SIDE, D3DFMT_D24S8);
    assert_int_equal(block->references, 1); /* the device has let go of what is no longer drawn */
    block_release(block);
}

TEST(a_recorded_block_has_only_what_was_set)
{
    IDirect3DStateBlock9 *block;
    D3DMATRIX moved = {._11 = 2}, got;
    D3DLIGHT9 light = {.Type = D3DLIGHT_POINT, .Range = 7};
    BOOL enabled;
    assert_ok(IDirect3DDevice9_BeginStateBlock(device));
    assert_ok(IDirect3DDevice9_SetTransform(device, D3DTS_WORLDMATRIX(9), &moved));
    assert_ok(IDirect3DDevice9_LightEnable(device, 2, TRUE));
    assert_ok(IDirect3DDevice9_SetNPatchMode(device, 1));
    assert_ok(IDirect3DDevice9_SetTexture(device, 0, NULL)); /* as it is already, and recorded even so */
    assert_ok(IDirect3DDevice9_GetTransform(device, D3DTS_WORLDMATRIX(9), &got));
    assert_ok(IDirect3DDevice9_EndStateBlock(device, &block));
    assert_true(got._11 == 1 && IDirect3DDevice9_GetNPatchMode(device) == 0);

    IDirect3DBaseTexture9 *bound;
    IDirect3DTexture9_Release(bind_plain_texture(0, 0));
    assert_ok(IDirect3DDevice9_SetLight(device, 2, &light));
    assert_ok(IDirect3DStateBlock9_Apply(block));
    assert_ok(IDirect3DDevice9_GetTransform(device, D3DTS_WORLDMATRIX(9), &got));
    assert_ok(IDirect3DDevice9_GetLight(device, 2, &light));
    assert_ok(IDirect3DDevice9_GetLightEnable(device, 2, &enabled));
    assert_ok(IDirect3DDevice9_GetTexture(device, 0, &bound));
    assert_true(got._11 == 2 && light.Range == 7 && enabled && !bound && IDirect3DDevice9_GetNPatchMode(device) == 1);
    assert_int_equal(IDirect3DStateBlock9_Release(block), 0);
}

TEST(a_block_leaves_alone_the_lights_that_came_after_it)
{
    const D3DSTATEBLOCKTYPE types[] = {D3DSBT_ALL, D3DSBT_VERTEXSTATE};
    for (DWORD i = 0; i < COUNT_OF(types); i++) {
        IDirect3DStateBlock9 *block;
        BOOL earlier, later;
        assert_ok(IDirect3DDevice9_LightEnable(device, 5, FALSE));
        assert_ok(IDirect3DDevice9_CreateStateBlock(device, types[i], &block));
        assert_ok(IDirect3DDevice9_LightEnable(device, 5, TRUE));
        assert_ok(IDirect3DDevice9_LightEnable(device, i, TRUE));
        assert_ok(IDirect3DStateBlock9_Apply(block));
        assert_ok(IDirect3DDevice9_GetLightEnable(device, 5, &earlier));
        assert_ok(IDirect3DDevice9_GetLightEnable(device, i, &later));
        assert_true(!earlier && later);
        IDirect3DStateBlock9_Release(block);
    }
}

TEST(calls_that_change_no_picture_succeed)
{
    IDirect3DVertexShader9 *vertex_shader = (void *)device;
    IDirect3DPixelShader9 *pixel_shader = (void *)device;
    assert_told_once(IDirect3DDevice9_SetPixelShader(device, pixel_shader), D3DERR_INVALIDCALL, "shader-unsupported");
    assert_ok(IDirect3DDevice9_GetVertexShader(device, &vertex_shader));
    assert_ok(IDirect3DDevice9_GetPixelShader(device, &pixel_shader));
    assert_ok(IDirect3DDevice9_SetVertexShader(device, vertex_shader));
    assert_ok(IDirect3DDevice9_SetPixelShader(device, pixel_shader));
    assert_ok(IDirect3DDevice9_EvictManagedResources(device));
    assert_ok(IDirect3DDevice9_SetRenderState(device, D3DRS_NORMALDEGREE, D3DDEGREE_QUADRATIC));
    assert_told_once(IDirect3DDevice9_SetNPatchMode(device, 4), D3D_OK, "patches-unsupported");
    assert_ok(IDirect3DDevice9_SetSoftwareVertexProcessing(device, FALSE));
    assert_told_once(IDirect3DDevice9_SetSoftwareVertexProcessing(device, TRUE), D3DERR_INVALIDCALL,
                     "vertex-processing-fixed");

    D3DGAMMARAMP ramp, again;
    IDirect3DDevice9_GetGammaRamp(device, 0, &ramp);
    assert_true(ramp.red[0] == 0 && ramp.blue[255] == 0xFFFF);
    ramp.green[9] = 0;
    IDirect3DDevice9_SetGammaRamp(device, 0, 0, &ramp);
    assert_logged("gamma-ramp-ignored");
    IDirect3DDevice9_GetGammaRamp(device, 0, &again);
    assert_memory_equal(&ramp, &again, sizeof ramp);

    IDirect3DSurface9 *arrow;
    assert_ok(
        IDirect3DDevice9_CreateOffscreenPlainSurface(device, 32, 32, D3DFMT_A8R8G8B8, D3DPOOL_SCRATCH, &arrow, NULL));
    assert_told_once(IDirect3DDevice9_SetCursorProperties(device, 0, 0, arrow), D3D_OK, "cursor-ignored");
    assert_false(IDirect3DDevice9_ShowCursor(device, TRUE));
    assert_true(IDirect3DDevice9_ShowCursor(device, FALSE));
    IDirect3DSurface9_Release(arrow);
}

TEST(a_pixel_survives_unpacking_and_packing)
{
    const D3DFORMAT whole_word[] = {D3DFMT_R5G6B5, D3DFMT_A1R5G5B5, D3DFMT_A4R4G4B4, D3DFMT_A8L8};
    for (size_t i = 0; i < COUNT_OF(whole_word); i++)
        for (uint32_t value = 0, argb; value <= UINT16_MAX; value++) {
            uint16_t packed = (uint16_t)value, again;
            pixel_format_unpack(whole_word[i], &packed, &argb, 1);
            pixel_format_pack(whole_word[i], &argb, &again, 1);
            assert_int_equal(again, value);
        }
}

TEST(the_environment_chooses_the_path_and_the_switches)
{
    setenv("SOUTHPAW_DEVICE", "CPU", 1);
    setenv("SOUTHPAW_SWITCHES", "zH", 1);
    IDirect3DDevice9_Release(device);
    bench_open_hal(NULL);
    unsetenv("SOUTHPAW_DEVICE");
    unsetenv("SOUTHPAW_SWITCHES");

    D3DDEVICE_CREATION_PARAMETERS creation;
    SouthpawSwitches switches;
    assert_ok(IDirect3DDevice9_GetCreationParameters(device, &creation));
    assert_ok(southpaw_get_switches(device, &switches));
    assert_int_equal(creation.DeviceType, D3DDEVTYPE_REF);
    assert_true(switches.left_handed && !switches.row_major && !switches.row_vectors && switches.depth_zero_to_one);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON(recorder, the_defaults_are_direct3ds),
        ON(recorder, get_returns_what_set_was_given),
        ON(recorder, a_draw_from_memory_unbinds_the_buffers),
        ON(recorder, enabling_a_light_creates_it_and_the_lowest_eight_shine),
        ON(ref, caps_and_formats_tell_the_truth),
        cmocka_unit_test(a_vertexs_fields_lie_in_one_order),
        ON(recorder, an_fvf_survives_becoming_a_declaration),
        cmocka_unit_test(packed_elements_read_as_their_definitions_say),
        ON(recorder, streams_that_stay_as_they_are_are_gathered_once),
        ON(recorder, a_recorded_block_has_only_what_was_set),
        ON(recorder, a_block_leaves_alone_the_lights_that_came_after_it),
        ON(recorder, calls_that_change_no_picture_succeed),
        cmocka_unit_test(a_pixel_survives_unpacking_and_packing),
        ON(ref, the_environment_chooses_the_path_and_the_switches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
