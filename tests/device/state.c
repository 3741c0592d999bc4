/* Defaults, the Get twin of each Set, and caps. The numbers are Direct3D's own, written out. */
#include <stdlib.h>

#include "common/fvf.h"
#include "common/pixel_format.h"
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
        cmocka_unit_test(a_pixel_survives_unpacking_and_packing),
        ON(ref, the_environment_chooses_the_path_and_the_switches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
