#include "fixture.h"

#include <stdlib.h>

#include "base/log.h"
#include "base/text.h"
#include "d3d9/recorder.h"
#include "d3dx/texture/surface.h"
#include "support/collect.h"

IDirect3DDevice9 *device;
static Text log_text;
static Image last_read;

int fixture_open(void **state)
{
    (void)state;
    setenv("SOUTHPAW_NAME_REFUSALS", "1", 1);
    log_listen(collect_line, &log_text);
    IDirect3D9 *direct3d = Direct3DCreate9(D3D_SDK_VERSION);
    D3DPRESENT_PARAMETERS parameters = {WIDTH, HEIGHT, D3DFMT_X8R8G8B8, .SwapEffect = D3DSWAPEFFECT_DISCARD,
                                        .Windowed = TRUE};
    assert_ok(IDirect3D9_CreateDevice(direct3d, 0, D3DDEVTYPE_REF, NULL, D3DCREATE_SOFTWARE_VERTEXPROCESSING,
                                      &parameters, &device));
    IDirect3D9_Release(direct3d);
    assert_ok(IDirect3DDevice9_Clear(device, 0, NULL, D3DCLEAR_TARGET, BLACK, 1, 0));
    return IDirect3DDevice9_BeginScene(device);
}

int fixture_close(void **state)
{
    (void)state;
    image_destroy(&last_read);
    log_listen(NULL, NULL);
    text_free(&log_text);
    return (int)IDirect3DDevice9_Release(device);
}

const char *logged(void)
{
    return text_string(&log_text);
}

static const Image *read_and_release(IDirect3DSurface9 *surface)
{
    image_destroy(&last_read);
    assert_ok(surface_read(surface, NULL, &last_read));
    IDirect3DSurface9_Release(surface);
    return &last_read;
}

const Image *read_back_buffer(void)
{
    IDirect3DSurface9 *surface;
    assert_ok(IDirect3DDevice9_GetRenderTarget(device, 0, &surface));
    return read_and_release(surface);
}

const Image *read_level(IDirect3DTexture9 *texture, UINT level)
{
    IDirect3DSurface9 *surface;
    assert_ok(IDirect3DTexture9_GetSurfaceLevel(texture, level, &surface));
    return read_and_release(surface);
}

size_t recorded_draw_count(IDirect3DDevice9 *recorder)
{
    return frame_draw_count(recorder_frame(recorder));
}

IDirect3DTexture9 *create_texture(IDirect3DDevice9 *owner, UINT width, UINT height, const D3DCOLOR *pixels)
{
    IDirect3DTexture9 *texture;
    IDirect3DSurface9 *surface;
    assert_ok(D3DXCreateTexture(owner, width, height, 1, 0, D3DFMT_A8R8G8B8, D3DPOOL_MANAGED, &texture));
    assert_ok(IDirect3DTexture9_GetSurfaceLevel(texture, 0, &surface));
    assert_ok(D3DXLoadSurfaceFromMemory(surface, NULL, NULL, pixels, D3DFMT_A8R8G8B8, 4 * width, NULL,
                                        &(RECT){0, 0, (LONG)width, (LONG)height}, D3DX_FILTER_NONE, 0));
    IDirect3DSurface9_Release(surface);
    return texture;
}
