/* unsupported_targets.c: the methods for render targets, swap chains and queries that Southpaw lacks. */
#include "d3d9/unsupported.h"

HRESULT IDirect3DDevice9_CreateAdditionalSwapChain(IDirect3DDevice9 *self, D3DPRESENT_PARAMETERS *parameters,
                                                   IDirect3DSwapChain9 **swap_chain)
{
    return LACKING(swap_chain, "do without it");
}

HRESULT IDirect3DDevice9_GetSwapChain(IDirect3DDevice9 *self, UINT number, IDirect3DSwapChain9 **swap_chain)
{
    return LACKING(swap_chain, "do without it");
}

UINT IDirect3DDevice9_GetNumberOfSwapChains(IDirect3DDevice9 *self)
{
    LACKING(NULL, "do without it");
    return 0;
}

HRESULT IDirect3DDevice9_GetRasterStatus(IDirect3DDevice9 *self, UINT swap_chain, D3DRASTER_STATUS *status)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DDevice9_CreateRenderTarget(IDirect3DDevice9 *self, UINT width, UINT height, D3DFORMAT format,
                                            D3DMULTISAMPLE_TYPE samples, DWORD quality, BOOL lockable,
                                            IDirect3DSurface9 **surface, HANDLE *shared)
{
    return LACKING(surface, "do without it");
}

HRESULT IDirect3DDevice9_CreateDepthStencilSurface(IDirect3DDevice9 *self, UINT width, UINT height, D3DFORMAT format,
                                                   D3DMULTISAMPLE_TYPE samples, DWORD quality, BOOL discard,
                                                   IDirect3DSurface9 **surface, HANDLE *shared)
{
    return LACKING(surface, "do without it");
}

HRESULT IDirect3DDevice9_GetFrontBufferData(IDirect3DDevice9 *self, UINT swap_chain, IDirect3DSurface9 *destination)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DDevice9_StretchRect(IDirect3DDevice9 *self, IDirect3DSurface9 *source, const RECT *source_area,
                                     IDirect3DSurface9 *destination, const RECT *destination_area,
                                     D3DTEXTUREFILTERTYPE filter)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DDevice9_ColorFill(IDirect3DDevice9 *self, IDirect3DSurface9 *surface, const RECT *area, D3DCOLOR color)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DDevice9_SetRenderTarget(IDirect3DDevice9 *self, DWORD number, IDirect3DSurface9 *surface)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DDevice9_SetDepthStencilSurface(IDirect3DDevice9 *self, IDirect3DSurface9 *surface)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DDevice9_CreateQuery(IDirect3DDevice9 *self, D3DQUERYTYPE type, IDirect3DQuery9 **query)
{
    return LACKING(query, "do without it");
}

HRESULT IDirect3DSwapChain9_Present(IDirect3DSwapChain9 *self, const RECT *source, const RECT *destination, HWND window,
                                    const RGNDATA *dirty, DWORD flags)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DSwapChain9_GetFrontBufferData(IDirect3DSwapChain9 *self, IDirect3DSurface9 *destination)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DSwapChain9_GetBackBuffer(IDirect3DSwapChain9 *self, UINT number, D3DBACKBUFFER_TYPE type,
                                          IDirect3DSurface9 **surface)
{
    return LACKING(surface, "do without it");
}

HRESULT IDirect3DSwapChain9_GetRasterStatus(IDirect3DSwapChain9 *self, D3DRASTER_STATUS *status)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DSwapChain9_GetDisplayMode(IDirect3DSwapChain9 *self, D3DDISPLAYMODE *mode)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DSwapChain9_GetDevice(IDirect3DSwapChain9 *self, IDirect3DDevice9 **device)
{
    return LACKING(device, "do without it");
}

HRESULT IDirect3DSwapChain9_GetPresentParameters(IDirect3DSwapChain9 *self, D3DPRESENT_PARAMETERS *parameters)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DQuery9_GetDevice(IDirect3DQuery9 *self, IDirect3DDevice9 **device)
{
    return LACKING(device, "do without it");
}

D3DQUERYTYPE IDirect3DQuery9_GetType(IDirect3DQuery9 *self)
{
    LACKING(NULL, "do without it");
    return 0;
}

DWORD IDirect3DQuery9_GetDataSize(IDirect3DQuery9 *self)
{
    LACKING(NULL, "do without it");
    return 0;
}

HRESULT IDirect3DQuery9_Issue(IDirect3DQuery9 *self, DWORD flags)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DQuery9_GetData(IDirect3DQuery9 *self, void *data, DWORD size, DWORD flags)
{
    return LACKING(NULL, "do without it");
}

HRESULT IDirect3DBaseTexture9_SetAutoGenFilterType(IDirect3DBaseTexture9 *self, D3DTEXTUREFILTERTYPE filter)
{
    return LACKING(NULL, "do without it");
}

D3DTEXTUREFILTERTYPE IDirect3DBaseTexture9_GetAutoGenFilterType(IDirect3DBaseTexture9 *self)
{
    LACKING(NULL, "do without it");
    return 0;
}

void IDirect3DBaseTexture9_GenerateMipSubLevels(IDirect3DBaseTexture9 *self)
{
    LACKING(NULL, "do without it");
}
