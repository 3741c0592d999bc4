/* swap_chain.c: the device's one swap chain, which has one back buffer. Its methods are the device's own again. */
#include "d3d9/surface.h"
#include "d3d9/unsupported.h"

static HRESULT check_number(UINT swap_chain)
{
    return swap_chain == 0
               ? D3D_OK
               : REFUSE("no-such-swap-chain", "There is no swap chain %u; a device has one, so pass 0.", swap_chain);
}

UINT IDirect3DDevice9_GetNumberOfSwapChains(IDirect3DDevice9 *self)
{
    return IS_PRESENT(self) ? 1 : 0;
}

HRESULT IDirect3DDevice9_GetSwapChain(IDirect3DDevice9 *self, UINT number, IDirect3DSwapChain9 **swap_chain)
{
    REQUIRE_POINTERS(self, swap_chain);
    *swap_chain = number == 0 ? with_reference(&self->swap_chain) : NULL;
    return check_number(number);
}

HRESULT IDirect3DDevice9_CreateAdditionalSwapChain(IDirect3DDevice9 *self, D3DPRESENT_PARAMETERS *parameters,
                                                   IDirect3DSwapChain9 **swap_chain)
{
    return LACKING(swap_chain, "draw each view in a viewport of the one window");
}

HRESULT IDirect3DDevice9_GetBackBuffer(IDirect3DDevice9 *self, UINT swap_chain, UINT number, D3DBACKBUFFER_TYPE type,
                                       IDirect3DSurface9 **surface)
{
    REQUIRE_POINTERS(self, surface);
    *surface = NULL;
    if (swap_chain != 0 || number != 0)
        return REFUSE("no-such-back-buffer",
                      "There is one swap chain, with one back buffer; pass GetBackBuffer 0 for both.");
    *surface = with_reference(self->back_buffer);
    return D3D_OK;
}

/* No beam is followed. So that a program which waits for the vertical blank, or for its end, does not wait for ever,
 * the answer alternates. */
HRESULT IDirect3DDevice9_GetRasterStatus(IDirect3DDevice9 *self, UINT swap_chain, D3DRASTER_STATUS *status)
{
    REQUIRE_POINTERS(self, status);
    self->swap_chain.in_blank = !self->swap_chain.in_blank;
    *status = (D3DRASTER_STATUS){.InVBlank = self->swap_chain.in_blank};
    return check_number(swap_chain);
}

/* What was last presented is still in the back end's back buffer, as long as none of the next frame has been run. */
static HRESULT read_front_buffer(IDirect3DDevice9 *device, D3DLOCKED_RECT rows, RECT area)
{
    const Target target = device->frame.target;
    Image picture = {target.width, target.height, calloc((size_t)target.width * (size_t)target.height, sizeof(Argb))};
    if (!picture.pixels)
        return refuse_memory(image_pixel_count(&picture) * sizeof(Argb));
    if (device->swap_chain.is_overwritten)
        ADVISE("front-buffer-overwritten", "GetFrontBufferData gives part of the next frame, because a query or a "
                                           "target has been read since Present; call it straight after Present.");
    const bool read = device->host->run(device->host, &device->frame, (CommandRange){0}, &picture);
    for (int y = 0; y < area.bottom; y++) {
        Argb *row = (Argb *)((uint8_t *)rows.pBits + (ptrdiff_t)y * rows.Pitch);
        for (int x = 0; x < area.right; x++)
            row[x] = 0xFF000000u | (box_contains(target_box(target), x, y) ? *image_at(&picture, x, y) : 0);
    }
    image_destroy(&picture);
    return read ? D3D_OK : D3DERR_DRIVERINTERNALERROR;
}

/* Direct3D gives the whole desktop. Here that is black, with the window in its top left corner. */
HRESULT IDirect3DDevice9_GetFrontBufferData(IDirect3DDevice9 *self, UINT swap_chain, IDirect3DSurface9 *destination)
{
    REQUIRE_POINTERS(self, destination);
    if (FAILED(check_number(swap_chain)))
        return D3DERR_INVALIDCALL;
    if (destination->description.Format != D3DFMT_A8R8G8B8 || destination->description.Pool == D3DPOOL_DEFAULT)
        return REFUSE("destination-unsuitable",
                      "GetFrontBufferData needs a destination in D3DFMT_A8R8G8B8 and D3DPOOL_SYSTEMMEM.");
    if (!self->host)
        return device_flush(self, NULL); /* which says why not */
    D3DLOCKED_RECT locked;
    HRESULT result = surface_lock(destination, &locked, NULL, 0);
    if (FAILED(result))
        return result;
    result = read_front_buffer(self, locked, surface_area(destination));
    IDirect3DSurface9_UnlockRect(destination);
    return result;
}

static IDirect3DDevice9 *device_of(const IDirect3DSwapChain9 *swap_chain)
{
    return (IDirect3DDevice9 *)swap_chain->unknown.parent;
}

HRESULT IDirect3DSwapChain9_Present(IDirect3DSwapChain9 *self, const RECT *source, const RECT *destination, HWND window,
                                    const RGNDATA *dirty, DWORD flags)
{
    REQUIRE_POINTERS(self);
    return IDirect3DDevice9_Present(device_of(self), source, destination, window, dirty);
}

HRESULT IDirect3DSwapChain9_GetFrontBufferData(IDirect3DSwapChain9 *self, IDirect3DSurface9 *destination)
{
    REQUIRE_POINTERS(self);
    return IDirect3DDevice9_GetFrontBufferData(device_of(self), 0, destination);
}

HRESULT IDirect3DSwapChain9_GetBackBuffer(IDirect3DSwapChain9 *self, UINT number, D3DBACKBUFFER_TYPE type,
                                          IDirect3DSurface9 **surface)
{
    REQUIRE_POINTERS(self);
    return IDirect3DDevice9_GetBackBuffer(device_of(self), 0, number, type, surface);
}

HRESULT IDirect3DSwapChain9_GetRasterStatus(IDirect3DSwapChain9 *self, D3DRASTER_STATUS *status)
{
    REQUIRE_POINTERS(self);
    return IDirect3DDevice9_GetRasterStatus(device_of(self), 0, status);
}

HRESULT IDirect3DSwapChain9_GetDisplayMode(IDirect3DSwapChain9 *self, D3DDISPLAYMODE *mode)
{
    REQUIRE_POINTERS(self);
    return IDirect3DDevice9_GetDisplayMode(device_of(self), 0, mode);
}

HRESULT IDirect3DSwapChain9_GetDevice(IDirect3DSwapChain9 *self, IDirect3DDevice9 **device)
{
    REQUIRE_POINTERS(self, device);
    *device = with_reference(device_of(self));
    return D3D_OK;
}

HRESULT IDirect3DSwapChain9_GetPresentParameters(IDirect3DSwapChain9 *self, D3DPRESENT_PARAMETERS *parameters)
{
    REQUIRE_POINTERS(self, parameters);
    *parameters = self->parameters;
    return D3D_OK;
}
