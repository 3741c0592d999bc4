/* render_to_surface.c: ID3DXRenderToSurface, which is the usual calls around SetRenderTarget. */
#include "base/memory.h"
#include "common/misuse.h"
#include "d3dx/object.h"

struct ID3DXRenderToSurface {
    IUnknown unknown;
    D3DXRTS_DESC description;

    /* Held, not referenced, so that they never stand in the way of Reset. Each is made when first needed. */
    IDirect3DSurface9 *depths, *stand_in;

    /* During a scene: its surface, and what to put back. The last two may be NULL. */
    IDirect3DSurface9 *surface, *old_target, *old_depths;
    D3DVIEWPORT9 old_viewport;
};

static IDirect3DDevice9 *device_of(const ID3DXRenderToSurface *render)
{
    return (IDirect3DDevice9 *)render->unknown.parent;
}

static void leave_scene(ID3DXRenderToSurface *render)
{
    IDirect3DDevice9 *device = device_of(render);
    IDirect3DDevice9_SetRenderTarget(device, 0, render->old_target);
    IDirect3DDevice9_SetDepthStencilSurface(device, render->old_depths);
    IDirect3DDevice9_SetViewport(device, &render->old_viewport);
    object_release(render->surface);
    object_release(render->old_target);
    object_release(render->old_depths);
    render->surface = render->old_target = render->old_depths = NULL;
}

HRESULT ID3DXRenderToSurface_OnLostDevice(ID3DXRenderToSurface *self)
{
    REQUIRE_POINTERS(self);
    if (self->surface)
        leave_scene(self);
    com_drop((IUnknown *)self->depths);
    com_drop((IUnknown *)self->stand_in);
    self->depths = self->stand_in = NULL;
    return D3D_OK;
}

HRESULT ID3DXRenderToSurface_OnResetDevice(ID3DXRenderToSurface *self)
{
    REQUIRE_POINTERS(self);
    return D3D_OK;
}

static void destroy(IUnknown *object)
{
    ID3DXRenderToSurface_OnLostDevice((ID3DXRenderToSurface *)object);
    free(object);
}

HRESULT D3DXCreateRenderToSurface(IDirect3DDevice9 *device, UINT width, UINT height, D3DFORMAT format, BOOL has_depth,
                                  D3DFORMAT depth_format, ID3DXRenderToSurface **render)
{
    REQUIRE_POINTERS(device, render);
    *render = memory_allocate(1, sizeof **render);
    com_init(&(*render)->unknown, &ID3DXRenderToSurface_kind, (IUnknown *)device, destroy);
    (*render)->description = (D3DXRTS_DESC){width, height, format, has_depth, depth_format};
    return D3D_OK;
}

HRESULT ID3DXRenderToSurface_GetDevice(ID3DXRenderToSurface *self, IDirect3DDevice9 **device)
{
    REQUIRE_POINTERS(self, device);
    return object_get_device((IUnknown *)self, device);
}

HRESULT ID3DXRenderToSurface_GetDesc(ID3DXRenderToSurface *self, D3DXRTS_DESC *description)
{
    REQUIRE_POINTERS(self, description);
    *description = self->description;
    return D3D_OK;
}

/* `result` is that of creating the surface. */
static HRESULT hold_instead(HRESULT result, IDirect3DSurface9 *const *surface)
{
    com_hold((IUnknown *)*surface);
    object_release(*surface);
    return result;
}

static HRESULT create_surfaces(ID3DXRenderToSurface *render, bool needs_stand_in)
{
    const D3DXRTS_DESC *wanted = &render->description;
    HRESULT result = D3D_OK;
    if (wanted->DepthStencil && !render->depths)
        result = hold_instead(IDirect3DDevice9_CreateDepthStencilSurface(
                                  device_of(render), wanted->Width, wanted->Height, wanted->DepthStencilFormat,
                                  D3DMULTISAMPLE_NONE, 0, TRUE, &render->depths, NULL),
                              &render->depths);
    if (SUCCEEDED(result) && needs_stand_in && !render->stand_in)
        result = hold_instead(IDirect3DDevice9_CreateRenderTarget(device_of(render), wanted->Width, wanted->Height,
                                                                  wanted->Format, D3DMULTISAMPLE_NONE, 0, FALSE,
                                                                  &render->stand_in, NULL),
                              &render->stand_in);
    return result;
}

static bool is_target(IDirect3DSurface9 *surface)
{
    D3DSURFACE_DESC description;
    IDirect3DSurface9_GetDesc(surface, &description);
    return description.Usage & D3DUSAGE_RENDERTARGET;
}

static HRESULT check_scene(const D3DXRTS_DESC *wanted, IDirect3DSurface9 *surface, const D3DVIEWPORT9 *viewport)
{
    D3DSURFACE_DESC given;
    IDirect3DSurface9_GetDesc(surface, &given);
    if (given.Width != wanted->Width || given.Height != wanted->Height || given.Format != wanted->Format)
        return REFUSE("destination-unsuitable",
                      "This ID3DXRenderToSurface is for %u x %u in format %u, but its surface is %u x %u in format %u; "
                      "create the two alike.",
                      wanted->Width, wanted->Height, wanted->Format, given.Width, given.Height, given.Format);
    if (viewport && ((uint64_t)viewport->X + viewport->Width > given.Width ||
                     (uint64_t)viewport->Y + viewport->Height > given.Height))
        return REFUSE("rectangle-outside", "The viewport leaves its %u x %u surface; keep it inside, or pass NULL.",
                      given.Width, given.Height);
    return D3D_OK;
}

HRESULT ID3DXRenderToSurface_BeginScene(ID3DXRenderToSurface *self, IDirect3DSurface9 *surface,
                                        const D3DVIEWPORT9 *viewport)
{
    REQUIRE_POINTERS(self, surface);
    if (self->surface)
        return REFUSE("scene-open", "ID3DXRenderToSurface's BeginScene was called twice; call its EndScene first.");
    HRESULT result = check_scene(&self->description, surface, viewport);
    if (SUCCEEDED(result))
        result = create_surfaces(self, !is_target(surface));
    if (FAILED(result))
        return result;

    IDirect3DDevice9 *device = device_of(self);
    IDirect3DSurface9_AddRef(surface);
    self->surface = surface;
    IDirect3DDevice9_GetRenderTarget(device, 0, &self->old_target);
    IDirect3DDevice9_GetDepthStencilSurface(device, &self->old_depths);
    IDirect3DDevice9_GetViewport(device, &self->old_viewport);
    result = IDirect3DDevice9_SetRenderTarget(device, 0, is_target(surface) ? surface : self->stand_in);
    IDirect3DDevice9_SetDepthStencilSurface(device, self->depths);
    if (viewport)
        IDirect3DDevice9_SetViewport(device, viewport);
    if (FAILED(result)) {
        leave_scene(self);
        return result;
    }
    return IDirect3DDevice9_BeginScene(device);
}

/* If the surface is a texture's first level, makes the others from it. */
static HRESULT filter_levels(IDirect3DSurface9 *surface, DWORD mip_filter)
{
    IDirect3DTexture9 *texture = NULL;
    IDirect3DSurface9 *first = NULL;
    HRESULT result = D3D_OK;
    if (SUCCEEDED(IDirect3DSurface9_GetContainer(surface, &IID_IDirect3DTexture9, (void **)&texture)))
        IDirect3DTexture9_GetSurfaceLevel(texture, 0, &first);
    if (first == surface && IDirect3DTexture9_GetLevelCount(texture) > 1)
        result = D3DXFilterTexture((IDirect3DBaseTexture9 *)texture, NULL, 0, mip_filter);
    object_release(first);
    object_release(texture);
    return result;
}

HRESULT ID3DXRenderToSurface_EndScene(ID3DXRenderToSurface *self, DWORD mip_filter)
{
    REQUIRE_POINTERS(self);
    if (!self->surface)
        return REFUSE("scene-not-open",
                      "ID3DXRenderToSurface's EndScene was called with no scene open; call its BeginScene first.");
    HRESULT result = IDirect3DDevice9_EndScene(device_of(self));
    if (SUCCEEDED(result) && !is_target(self->surface))
        result = D3DXLoadSurfaceFromSurface(self->surface, NULL, NULL, self->stand_in, NULL, NULL, D3DX_FILTER_NONE, 0);
    if (SUCCEEDED(result) && mip_filter != 0 && mip_filter != D3DX_FILTER_NONE)
        result = filter_levels(self->surface, mip_filter);
    leave_scene(self);
    return result;
}
