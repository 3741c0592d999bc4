/* target.c: the back buffer and the depth buffer as surfaces. Their pixels are with the back end, so reading one first
 * has the recorded commands run, and writing one is recorded as a draw. */
#include "d3d9/formats.h"
#include "d3d9/surface.h"

HRESULT IDirect3DDevice9_GetBackBuffer(IDirect3DDevice9 *self, UINT swap_chain, UINT number, D3DBACKBUFFER_TYPE type,
                                       IDirect3DSurface9 **surface)
{
    REQUIRE_POINTERS(self, surface);
    (void)type;
    *surface = NULL;
    if (swap_chain != 0 || number != 0)
        return REFUSE("no-such-back-buffer",
                      "There is one swap chain, with one back buffer; pass GetBackBuffer 0 for both.");
    *surface = with_reference(self->back_buffer);
    return D3D_OK;
}

HRESULT IDirect3DDevice9_GetRenderTarget(IDirect3DDevice9 *self, DWORD number, IDirect3DSurface9 **surface)
{
    REQUIRE_POINTERS(self, surface);
    *surface = number == 0 ? with_reference(self->back_buffer) : NULL;
    return *surface ? D3D_OK : D3DERR_NOTFOUND;
}

HRESULT IDirect3DDevice9_GetDepthStencilSurface(IDirect3DDevice9 *self, IDirect3DSurface9 **surface)
{
    REQUIRE_POINTERS(self, surface);
    *surface = self->frame.target.depth_format != DEPTH_NONE ? with_reference(self->depth_buffer) : NULL;
    return *surface ? D3D_OK : D3DERR_NOTFOUND;
}

/* Colours as Argb, or depths as floats. */
static HRESULT read_words(IDirect3DSurface9 *buffer, void *words)
{
    IDirect3DDevice9 *device = buffer->resource.device;
    if (buffer == device->back_buffer)
        return device_flush(device, &(Image){device->frame.target.width, device->frame.target.height, words});
    HRESULT result = device_flush(device, NULL);
    if (SUCCEEDED(result))
        device->host->read_depths(device->host, device->frame.target, words);
    return result;
}

static void narrow_row(D3DFORMAT format, const void *words, void *row, size_t width)
{
    if (format != D3DFMT_D16_LOCKABLE) {
        pixel_format_pack(format, words, row, width);
        return;
    }
    for (size_t x = 0; x < width; x++)
        ((uint16_t *)row)[x] = (uint16_t)lrintf(((const float *)words)[x] * UINT16_MAX);
}

HRESULT target_read(IDirect3DSurface9 *buffer, void *rows)
{
    D3DSURFACE_DESC description = buffer->description;
    if (format_is_argb(description.Format) || description.Format == D3DFMT_D32F_LOCKABLE)
        return read_words(buffer, rows);

    size_t row_size = description.Width * sizeof(Argb);
    uint8_t *words = malloc(description.Height * row_size);
    HRESULT result = words ? read_words(buffer, words) : refuse_memory(description.Height * row_size);
    for (size_t y = 0; SUCCEEDED(result) && y < description.Height; y++)
        narrow_row(description.Format, words + y * row_size, (uint8_t *)rows + y * surface_pitch(buffer),
                   description.Width);
    free(words);
    return result;
}

HRESULT IDirect3DDevice9_GetRenderTargetData(IDirect3DDevice9 *self, IDirect3DSurface9 *target,
                                             IDirect3DSurface9 *destination)
{
    REQUIRE_POINTERS(self, target, destination);
    D3DSURFACE_DESC from = target->description, to = destination->description;
    if (target != self->back_buffer)
        return REFUSE("not-the-back-buffer",
                      "GetRenderTargetData reads the back buffer; pass the surface from GetRenderTarget first.");
    bool same_layout = from.Format == to.Format || (format_is_argb(from.Format) && format_is_argb(to.Format));
    if (from.Width != to.Width || from.Height != to.Height || !same_layout || to.Pool == D3DPOOL_DEFAULT)
        return REFUSE("destination-unsuitable",
                      "GetRenderTargetData needs a destination like the back buffer; create it %u x %u, in format %u "
                      "and D3DPOOL_SYSTEMMEM.",
                      from.Width, from.Height, from.Format);

    D3DLOCKED_RECT locked;
    HRESULT result = surface_lock(destination, &locked, NULL, 0);
    if (FAILED(result))
        return result;
    result = target_read(target, locked.pBits);
    IDirect3DSurface9_UnlockRect(destination);
    return result;
}

/* In the default state, a quad with a texture that is read point for point is a plain copy. */
static HRESULT draw_copy(IDirect3DDevice9 *device, IDirect3DTexture9 *texture, RECT area)
{
    DeviceState *saved = memory_allocate(1, sizeof *saved);
    bool was_in_scene = device->in_scene;
    SavedState *recording = device->recording;
    device->recording = NULL;
    state_copy(saved, &device->state);
    state_set_defaults(&device->state, device->frame.target);
    device->stale = ALL_GROUPS;
    device->in_scene = true;

    float left = (float)area.left - 0.5f, right = (float)area.right - 0.5f;
    float top = (float)area.top - 0.5f, bottom = (float)area.bottom - 0.5f;
    const float corners[4][6] = {
        {left, top, 0, 1, 0, 0}, {right, top, 0, 1, 1, 0}, {left, bottom, 0, 1, 0, 1}, {right, bottom, 0, 1, 1, 1}};
    IDirect3DDevice9_SetRenderState(device, D3DRS_ZENABLE, FALSE);
    IDirect3DDevice9_SetTexture(device, 0, (IDirect3DBaseTexture9 *)texture);
    IDirect3DDevice9_SetFVF(device, D3DFVF_XYZRHW | D3DFVF_TEX1);
    HRESULT result = IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_TRIANGLESTRIP, 2, corners, sizeof *corners);

    state_copy(&device->state, saved);
    device->stale = ALL_GROUPS;
    device->in_scene = was_in_scene;
    device->recording = recording;
    state_free(saved);
    free(saved);
    return result;
}

HRESULT target_write(IDirect3DSurface9 *back_buffer, RECT area)
{
    IDirect3DDevice9 *device = back_buffer->resource.device;
    D3DFORMAT format = back_buffer->description.Format;
    size_t width = (size_t)(area.right - area.left), height = (size_t)(area.bottom - area.top);
    IDirect3DTexture9 *texture;
    HRESULT result = IDirect3DDevice9_CreateTexture(device, (UINT)width, (UINT)height, 1, 0, D3DFMT_A8R8G8B8,
                                                    D3DPOOL_MANAGED, &texture, NULL);
    if (FAILED(result))
        return result;

    Argb *texels = (Argb *)((IDirect3DResource9 *)texture)->block->bytes;
    const uint8_t *column = back_buffer->pixels + (size_t)area.left * pixel_format_bytes(format);
    for (size_t y = 0; y < height; y++)
        pixel_format_unpack(format, column + ((size_t)area.top + y) * surface_pitch(back_buffer), texels + y * width,
                            width);
    result = draw_copy(device, texture, area);
    IDirect3DTexture9_Release(texture);
    return result;
}
