#include "device/bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "base/text.h"
#include "support/collect.h"

IDirect3DDevice9 *device;
D3DPRESENT_PARAMETERS parameters;
Problem last_logged;
static Text heard;

static int open_device(D3DDEVTYPE type)
{
    text_clear(&heard);
    setenv("SOUTHPAW_NAME_REFUSALS", "1", 1);
    log_listen(collect_line, &heard);
    parameters = (D3DPRESENT_PARAMETERS){.BackBufferWidth = SIDE,
                                         .BackBufferHeight = SIDE,
                                         .Windowed = TRUE,
                                         .EnableAutoDepthStencil = TRUE,
                                         .AutoDepthStencilFormat = D3DFMT_D24S8};
    if (type == D3DDEVTYPE_NULLREF) {
        device = recorder_create(SIDE, SIDE, D3DFMT_D24S8);
    } else {
        IDirect3D9 *direct3d = Direct3DCreate9(D3D_SDK_VERSION);
        assert_ok(IDirect3D9_CreateDevice(direct3d, D3DADAPTER_DEFAULT, type, NULL, 0, &parameters, &device));
        IDirect3D9_Release(direct3d);
    }
    return IDirect3DDevice9_BeginScene(device);
}

int bench_open_ref(void **state __attribute__((unused)))
{
    return open_device(D3DDEVTYPE_REF);
}

int bench_open_hal(void **state __attribute__((unused)))
{
    return open_device(D3DDEVTYPE_HAL);
}

int bench_open_recorder(void **state __attribute__((unused)))
{
    return open_device(D3DDEVTYPE_NULLREF);
}

int bench_close(void **state __attribute__((unused)))
{
    assert_int_equal(IDirect3DDevice9_Release(device), 0);
    assert_string_equal(text_string(&heard), "");
    text_free(&heard);
    return 0;
}

void check_logged(const char *refusal, const char *file, int line)
{
    const char *log = text_string(&heard);
    char ending[64];
    snprintf(ending, sizeof ending, " [%s]\n", refusal);
    if (!text_ends_with(log, ending) || strchr(log, '\n')[1]) {
        print_error("Expected one line with [%s], but the log has:\n%s", refusal, log);
        _fail(file, line);
    }
    problem_refuse(&last_logged, refusal, "%s", log);
    text_clear(&heard);
}

ULONG references_of(void *object)
{
    IUnknown_AddRef(object);
    return IUnknown_Release(object);
}

void fill_corners(ScreenVertex corners[4], float z, D3DCOLOR color)
{
    for (int i = 0; i < 4; i++)
        corners[i] = (ScreenVertex){i & 1 ? SIDE : -1, i & 2 ? SIDE : -1, z, 1, color};
}

void fill(float z, D3DCOLOR color)
{
    ScreenVertex corners[4];
    fill_corners(corners, z, color);
    assert_ok(IDirect3DDevice9_SetFVF(device, SCREEN_FVF));
    assert_ok(IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_TRIANGLESTRIP, 2, corners, sizeof *corners));
}

IDirect3DVertexBuffer9 *bind_vertices(const void *vertices, UINT size, UINT stride)
{
    IDirect3DVertexBuffer9 *buffer;
    void *data;
    assert_ok(IDirect3DDevice9_CreateVertexBuffer(device, size, 0, 0, D3DPOOL_MANAGED, &buffer, NULL));
    assert_ok(IDirect3DVertexBuffer9_Lock(buffer, 0, 0, &data, 0));
    memcpy(data, vertices, size);
    assert_ok(IDirect3DVertexBuffer9_Unlock(buffer));
    assert_ok(IDirect3DDevice9_SetStreamSource(device, 0, buffer, 0, stride));
    return buffer;
}

IDirect3DIndexBuffer9 *bind_indices(const WORD *indices, UINT size)
{
    IDirect3DIndexBuffer9 *buffer;
    void *data;
    assert_ok(IDirect3DDevice9_CreateIndexBuffer(device, size, 0, D3DFMT_INDEX16, D3DPOOL_MANAGED, &buffer, NULL));
    assert_ok(IDirect3DIndexBuffer9_Lock(buffer, 0, 0, &data, 0));
    memcpy(data, indices, size);
    assert_ok(IDirect3DIndexBuffer9_Unlock(buffer));
    assert_ok(IDirect3DDevice9_SetIndices(device, buffer));
    return buffer;
}

IDirect3DTexture9 *bind_plain_texture(DWORD stage, D3DCOLOR color)
{
    IDirect3DTexture9 *texture;
    D3DLOCKED_RECT locked;
    assert_ok(IDirect3DDevice9_CreateTexture(device, 1, 1, 1, 0, D3DFMT_A8R8G8B8, D3DPOOL_MANAGED, &texture, NULL));
    assert_ok(IDirect3DTexture9_LockRect(texture, 0, &locked, NULL, 0));
    *(D3DCOLOR *)locked.pBits = color;
    assert_ok(IDirect3DTexture9_UnlockRect(texture, 0));
    assert_ok(IDirect3DDevice9_SetTexture(device, stage, (IDirect3DBaseTexture9 *)texture));
    return texture;
}

D3DCOLOR pixel(int x, int y)
{
    IDirect3DSurface9 *target, *copy;
    D3DLOCKED_RECT locked;
    assert_ok(IDirect3DDevice9_GetRenderTarget(device, 0, &target));
    assert_ok(IDirect3DDevice9_CreateOffscreenPlainSurface(device, parameters.BackBufferWidth,
                                                           parameters.BackBufferHeight, parameters.BackBufferFormat,
                                                           D3DPOOL_SYSTEMMEM, &copy, NULL));
    assert_ok(IDirect3DDevice9_GetRenderTargetData(device, target, copy));
    assert_ok(IDirect3DSurface9_LockRect(copy, &locked, &(RECT){x, y, x + 1, y + 1}, D3DLOCK_READONLY));
    D3DCOLOR color = parameters.BackBufferFormat == D3DFMT_R5G6B5 ? *(WORD *)locked.pBits : *(D3DCOLOR *)locked.pBits;
    assert_ok(IDirect3DSurface9_UnlockRect(copy));
    IDirect3DSurface9_Release(copy);
    IDirect3DSurface9_Release(target);
    return color;
}
