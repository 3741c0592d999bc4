/* Reference counts, as Wine's tests find them on Windows, COM tables, and Reset. */
#include "device/bench.h"

TEST(each_resource_holds_the_device_and_the_device_its_maker)
{
    IDirect3D9 *direct3d;
    assert_ok(IDirect3DDevice9_GetDirect3D(device, &direct3d));
    assert_int_equal(IDirect3D9_Release(direct3d), 1);

    IDirect3DTexture9 *texture = bind_plain_texture(0, 0);
    assert_int_equal(references_of(device), 2);
    assert_int_equal(IDirect3DTexture9_AddRef(texture), 2);
    assert_int_equal(references_of(device), 2);
    IDirect3DDevice9 *owner;
    assert_ok(IDirect3DTexture9_GetDevice(texture, &owner));
    assert_ptr_equal(owner, device);
    assert_int_equal(IDirect3DDevice9_Release(owner), 2);
    assert_int_equal(IDirect3DTexture9_Release(texture), 1);
    assert_int_equal(IDirect3DTexture9_Release(texture), 0);
    assert_int_equal(references_of(device), 1);
}

TEST(a_bound_object_survives_its_last_release)
{
    IDirect3DTexture9 *texture = bind_plain_texture(0, 0xFF123456);
    assert_int_equal(IDirect3DTexture9_Release(texture), 0);
    fill(0.5f, 0xFFFFFFFF);
    assert_int_equal(pixel(3, 3), 0xFF123456);

    IDirect3DBaseTexture9 *bound;
    assert_ok(IDirect3DDevice9_GetTexture(device, 0, &bound));
    assert_ptr_equal(bound, texture);
    assert_int_equal(references_of(bound), 1);
    assert_int_equal(references_of(device), 2);
    assert_int_equal(IDirect3DBaseTexture9_Release(bound), 0);
}

TEST(a_level_shares_its_textures_count)
{
    IDirect3DCubeTexture9 *cube;
    IDirect3DSurface9 *level;
    D3DSURFACE_DESC description;
    assert_ok(IDirect3DDevice9_CreateCubeTexture(device, 10, 0, 0, D3DFMT_R5G6B5, D3DPOOL_MANAGED, &cube, NULL));
    assert_int_equal(IDirect3DCubeTexture9_GetLevelCount(cube), 4);
    assert_ok(IDirect3DCubeTexture9_GetCubeMapSurface(cube, D3DCUBEMAP_FACE_NEGATIVE_Z, 2, &level));
    assert_int_equal(references_of(cube), 2);
    assert_int_equal(IDirect3DCubeTexture9_Release(cube), 1);
    assert_ok(IDirect3DSurface9_GetDesc(level, &description));
    assert_true(description.Width == 2 && description.Format == D3DFMT_R5G6B5 && description.Pool == D3DPOOL_MANAGED);
    assert_int_equal(IDirect3DSurface9_Release(level), 0);
}

TEST(the_back_buffer_starts_at_zero_and_is_not_freed_there)
{
    IDirect3DSurface9 *first, *second;
    assert_ok(IDirect3DDevice9_GetRenderTarget(device, 0, &first));
    assert_int_equal(references_of(first), 1);
    assert_int_equal(references_of(device), 2);
    assert_int_equal(IDirect3DSurface9_Release(first), 0);
    assert_int_equal(IDirect3DSurface9_Release(first), 0);
    assert_int_equal(references_of(device), 1);
    assert_ok(IDirect3DDevice9_GetBackBuffer(device, 0, 0, D3DBACKBUFFER_TYPE_MONO, &second));
    assert_ptr_equal(first, second);
    IDirect3DSurface9_Release(second);
    assert_int_equal(IDirect3DDevice9_GetRenderTarget(device, 1, &second), D3DERR_NOTFOUND);
    assert_null(second);
}

TEST(reset_waits_for_the_default_pool_and_the_back_buffer)
{
    IDirect3DVertexBuffer9 *buffers[3];
    for (int i = 0; i < 3; i++)
        assert_ok(IDirect3DDevice9_CreateVertexBuffer(device, 64, 0, 0, D3DPOOL_DEFAULT, &buffers[i], NULL));
    assert_ok(IDirect3DDevice9_SetStreamSource(device, 0, buffers[1], 0, 16));
    IDirect3DVertexBuffer9_Release(buffers[0]);
    IDirect3DVertexBuffer9_Release(buffers[2]);
    assert_told_once(IDirect3DDevice9_Reset(device, &parameters), D3DERR_INVALIDCALL, "reset-with-resource-held");
    assert_int_equal(IDirect3DDevice9_TestCooperativeLevel(device), D3DERR_DEVICENOTRESET);
    IDirect3DVertexBuffer9_Release(buffers[1]);

    IDirect3DSurface9 *target;
    assert_ok(IDirect3DDevice9_GetRenderTarget(device, 0, &target));
    assert_told_once(IDirect3DDevice9_Reset(device, &parameters), D3DERR_INVALIDCALL, "reset-with-buffer-held");
    IDirect3DSurface9_Release(target);
    assert_ok(IDirect3DDevice9_Reset(device, &parameters));
    assert_ok(IDirect3DDevice9_TestCooperativeLevel(device));
}

TEST(reset_takes_a_new_size_and_the_defaults_and_keeps_managed_textures)
{
    IDirect3DTexture9 *texture = bind_plain_texture(0, 0xFFABCDEF);
    IDirect3DDevice9_SetRenderState(device, D3DRS_CULLMODE, D3DCULL_CW);
    parameters.BackBufferWidth = 33;
    parameters.EnableAutoDepthStencil = FALSE;
    assert_ok(IDirect3DDevice9_Reset(device, &parameters));

    D3DVIEWPORT9 viewport;
    DWORD tests_depth;
    IDirect3DDevice9_GetViewport(device, &viewport);
    IDirect3DDevice9_GetRenderState(device, D3DRS_ZENABLE, &tests_depth);
    assert_true(viewport.Width == 33 && !tests_depth);
    assert_ok(IDirect3DDevice9_BeginScene(device));
    fill(0.5f, 0xFFFFFFFF);
    assert_int_equal(pixel(32, 63), 0xFFFFFFFF);
    IDirect3DDevice9_SetTexture(device, 0, (IDirect3DBaseTexture9 *)texture);
    fill(0.5f, 0xFFFFFFFF);
    assert_int_equal(pixel(32, 63), 0xFFABCDEF);
    IDirect3DTexture9_Release(texture);
}

TEST(a_state_block_keeps_what_was_bound)
{
    IDirect3DStateBlock9 *block;
    IDirect3DTexture9_Release(bind_plain_texture(0, 0xFF00FFFF));
    assert_ok(IDirect3DDevice9_CreateStateBlock(device, D3DSBT_ALL, &block));
    IDirect3DTexture9_Release(bind_plain_texture(0, 0xFFFF0000));
    IDirect3DDevice9_SetRenderState(device, D3DRS_COLORWRITEENABLE, D3DCOLORWRITEENABLE_RED);
    fill(0.5f, 0xFFFFFFFF);
    assert_ok(IDirect3DStateBlock9_Apply(block));
    assert_int_equal(IDirect3DStateBlock9_Release(block), 0);
    fill(0.5f, 0xFFFFFFFF);
    assert_int_equal(pixel(0, 0), 0xFF00FFFF);
}

/* As a program sees an object. */
#define TABLE(I, object) (*(const I##Vtbl **)(object))

TEST(the_table_reaches_the_same_methods)
{
    const IDirect3DDevice9Vtbl *table = TABLE(IDirect3DDevice9, device);
    assert_ok(table->Clear(device, 0, NULL, D3DCLEAR_TARGET, 0xFF654321, 1, 0));
    assert_int_equal(pixel(3, 3), 0xFF654321);
    assert_int_equal(offsetof(IDirect3DDevice9Vtbl, Present), 17 * sizeof(void *));
    assert_int_equal(sizeof *table, 119 * sizeof(void *));

    IDirect3DSurface9 *back_buffer;
    assert_ok(table->GetRenderTarget(device, 0, &back_buffer));
    assert_int_equal(TABLE(IDirect3DSurface9, back_buffer)->GetType(back_buffer), D3DRTYPE_SURFACE);
    assert_int_equal(TABLE(IDirect3DSurface9, back_buffer)->Release(back_buffer), 0);

    IDirect3DPixelShader9 *shader = (IDirect3DPixelShader9 *)device;
    assert_told_once(table->CreatePixelShader(device, (DWORD[]){0}, &shader), D3DERR_NOTAVAILABLE,
                     "method-unsupported");
    assert_it_gave("CreatePixelShader");
    assert_null(shader);
}

TEST(an_object_answers_to_its_own_interface_and_its_ancestors)
{
    IDirect3DTexture9 *texture = bind_plain_texture(0, 0);
    const IID *known[] = {&IID_IUnknown, &IID_IDirect3DResource9, &IID_IDirect3DBaseTexture9, &IID_IDirect3DTexture9};
    void *found;
    for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
        assert_ok(IDirect3DTexture9_QueryInterface(texture, known[i], &found));
        assert_ptr_equal(found, texture);
        assert_int_equal(IUnknown_Release(found), 1);
    }
    assert_int_equal(IDirect3DTexture9_QueryInterface(texture, &IID_IDirect3DCubeTexture9, &found), E_NOINTERFACE);
    assert_null(found);

    IDirect3DSurface9 *level;
    assert_ok(IDirect3DTexture9_GetSurfaceLevel(texture, 0, &level));
    assert_int_equal(IDirect3DSurface9_QueryInterface(level, &IID_IDirect3DTexture9, &found), E_NOINTERFACE);
    assert_ok(TABLE(IDirect3DSurface9, level)->GetContainer(level, &IID_IDirect3DTexture9, &found));
    assert_ptr_equal(found, texture);
    for (ULONG left = 3; left--;)
        assert_int_equal(IDirect3DTexture9_Release(texture), left);
}

TEST(private_data_is_copied_and_an_object_in_it_is_referenced)
{
    const GUID name = {.Data1 = 1}, other = {.Data1 = 2};
    IDirect3DVertexBuffer9 *buffer = bind_vertices("abc", 4, 4);
    IDirect3DTexture9 *texture = bind_plain_texture(0, 0);
    char text[8] = "old";
    assert_ok(IDirect3DVertexBuffer9_SetPrivateData(buffer, &name, text, 4, 0));
    assert_ok(IDirect3DVertexBuffer9_SetPrivateData(buffer, &name, "newer", 6, 0));
    DWORD size = 5;
    assert_int_equal(IDirect3DVertexBuffer9_GetPrivateData(buffer, &name, text, &size), D3DERR_MOREDATA);
    assert_int_equal(size, 6);
    assert_ok(IDirect3DVertexBuffer9_GetPrivateData(buffer, &name, text, &size));
    assert_string_equal(text, "newer");
    assert_int_equal(IDirect3DVertexBuffer9_GetPrivateData(buffer, &other, text, &size), D3DERR_NOTFOUND);
    assert_ok(IDirect3DVertexBuffer9_FreePrivateData(buffer, &name));
    assert_int_equal(IDirect3DVertexBuffer9_FreePrivateData(buffer, &name), D3DERR_NOTFOUND);

    assert_ok(IDirect3DVertexBuffer9_SetPrivateData(buffer, &other, texture, sizeof(void *), D3DSPD_IUNKNOWN));
    assert_int_equal(references_of(texture), 2);
    assert_ok(IDirect3DDevice9_SetStreamSource(device, 0, NULL, 0, 0));
    assert_int_equal(IDirect3DVertexBuffer9_Release(buffer), 0);
    assert_int_equal(IDirect3DTexture9_Release(texture), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON(ref, each_resource_holds_the_device_and_the_device_its_maker),
        ON(ref, a_bound_object_survives_its_last_release),
        ON(ref, a_level_shares_its_textures_count),
        ON(ref, the_back_buffer_starts_at_zero_and_is_not_freed_there),
        ON(ref, reset_waits_for_the_default_pool_and_the_back_buffer),
        ON(ref, reset_takes_a_new_size_and_the_defaults_and_keeps_managed_textures),
        ON(hal, reset_takes_a_new_size_and_the_defaults_and_keeps_managed_textures),
        ON(ref, a_state_block_keeps_what_was_bound),
        ON(ref, the_table_reaches_the_same_methods),
        ON(ref, an_object_answers_to_its_own_interface_and_its_ancestors),
        ON(ref, private_data_is_copied_and_an_object_in_it_is_referenced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
