/* target.c: creating render targets and depth surfaces, and choosing which are drawn on. */
#include "d3d9/formats.h"
#include "d3d9/texture.h"

enum { MOST_TARGETS = 4 }; /* that Direct3D numbers; only the first is used here */

static HRESULT create(IDirect3DDevice9 *device, D3DSURFACE_DESC description, bool lockable, const HANDLE *shared,
                      IDirect3DSurface9 **surface)
{
    if (description.MultiSampleType != D3DMULTISAMPLE_NONE)
        return UNSUPPORTED("multisampling-unsupported", "Multisampling is not supported; pass D3DMULTISAMPLE_NONE.");
    HRESULT result = resource_check(0, D3DPOOL_DEFAULT, shared);
    if (SUCCEEDED(result))
        result = surface_check(description.Width, description.Height, D3DFMT_A8R8G8B8, D3DPOOL_DEFAULT);
    if (FAILED(result))
        return result;
    *surface = surface_create(device, description, lockable);
    (*surface)->resource.block = memory_require(block_create(0));
    past_begin_to_watch(device);
    return D3D_OK;
}

HRESULT IDirect3DDevice9_CreateRenderTarget(IDirect3DDevice9 *self, UINT width, UINT height, D3DFORMAT format,
                                            D3DMULTISAMPLE_TYPE samples, DWORD quality, BOOL lockable,
                                            IDirect3DSurface9 **surface, HANDLE *shared)
{
    REQUIRE_POINTERS(self, surface);
    *surface = NULL;
    if (FAILED(surface_check_target_format(format)))
        return D3DERR_INVALIDCALL;
    const D3DSURFACE_DESC description = {
        format, D3DRTYPE_SURFACE, D3DUSAGE_RENDERTARGET, D3DPOOL_DEFAULT, samples, quality, width, height};
    return create(self, description, lockable, shared, surface);
}

HRESULT IDirect3DDevice9_CreateDepthStencilSurface(IDirect3DDevice9 *self, UINT width, UINT height, D3DFORMAT format,
                                                   D3DMULTISAMPLE_TYPE samples, DWORD quality, BOOL discard,
                                                   IDirect3DSurface9 **surface, HANDLE *shared)
{
    REQUIRE_POINTERS(self, surface);
    (void)discard; /* it allows the depths to be lost, and they never are */
    *surface = NULL;
    if (format_depth(format) == DEPTH_NONE)
        return REFUSE("depth-format", "Format %u cannot be a depth surface's; use D3DFMT_D24S8 or D3DFMT_D16.", format);
    const D3DSURFACE_DESC description = {
        format, D3DRTYPE_SURFACE, D3DUSAGE_DEPTHSTENCIL, D3DPOOL_DEFAULT, samples, quality, width, height};
    return create(self, description, format_is_lockable_depth(format), shared, surface);
}

/* ---- Passes */

static Target size_of(const IDirect3DSurface9 *surface)
{
    return (Target){.width = (int)surface->description.Width, .height = (int)surface->description.Height};
}

static Pass with_depths(Pass pass, const IDirect3DSurface9 *depths)
{
    const Target size = size_of(depths);
    if (size.width < pass.target.width || size.height < pass.target.height)
        return pass;
    const bool is_own = depths == depths->resource.device->depth_buffer;
    pass.target.depth_format = format_depth(depths->description.Format);
    pass.target.has_stencil = format_has_stencil(depths->description.Format);
    pass.depths = (DepthSurface){is_own ? NULL : depths->resource.block, size.width, size.height};
    return pass;
}

Pass target_describe_pass(const IDirect3DSurface9 *surface, const IDirect3DSurface9 *depths)
{
    Pass pass = {.target = size_of(surface), .is_texture = surface->texture};
    if (!surface_is_target(surface))
        return with_depths(pass, surface);
    pass.colors = surface_texels(surface, &pass.face, &pass.level);
    pass.target.has_alpha = pass.colors.has_alpha;
    return depths ? with_depths(pass, depths) : pass;
}

static const Pass *record(IDirect3DDevice9 *device, const IDirect3DSurface9 *colors, const IDirect3DSurface9 *depths)
{
    const Pass pass = target_describe_pass(colors, depths);
    if (colors == device->back_buffer && !pass.depths.block && target_equals(pass.target, device->frame.target))
        return NULL;
    device->frame_bytes += sizeof pass;
    return FRAME_KEEP(&device->frame, &pass);
}

const Pass *target_record_pass(IDirect3DDevice9 *device, const IDirect3DSurface9 *colors)
{
    Binding *binding = &device->binding;
    if (colors != binding->colors)
        return colors == device->back_buffer ? NULL : record(device, colors, NULL);
    if (!binding->is_recorded)
        binding->pass = record(device, colors, binding->depths);
    binding->is_recorded = true;
    return binding->pass;
}

void target_advise_on_depth(const IDirect3DDevice9 *device, bool uses_depth)
{
    const Binding *binding = &device->binding;
    if (uses_depth && binding->depths && binding->target.depth_format == DEPTH_NONE)
        ADVISE("depth-surface-too-small",
               "The depth surface is %u x %u and the render target %d x %d, so depth and stencil are left out; set "
               "one from CreateDepthStencilSurface that is at least as large.",
               binding->depths->description.Width, binding->depths->description.Height, binding->target.width,
               binding->target.height);
}

/* ---- Binding */

void target_bind(IDirect3DDevice9 *device, IDirect3DSurface9 *colors, IDirect3DSurface9 *depths)
{
    const Binding before = device->binding;
    com_hold((IUnknown *)colors);
    com_hold((IUnknown *)depths);
    device->binding = (Binding){.colors = colors, .depths = depths};
    if (colors)
        device->binding.target = target_describe_pass(colors, depths).target;
    device->stale |= GROUP_RASTER | GROUP_OUTPUT;
    com_drop((IUnknown *)before.colors);
    com_drop((IUnknown *)before.depths);
}

HRESULT IDirect3DDevice9_SetRenderTarget(IDirect3DDevice9 *self, DWORD number, IDirect3DSurface9 *surface)
{
    REQUIRE_POINTERS(self);
    if (number >= MOST_TARGETS || (number > 0 && surface))
        return REFUSE("no-such-target",
                      "There is no render target %u, since more than one needs a pixel shader; use 0.", number);
    if (number > 0)
        return D3D_OK;
    if (!surface)
        return REFUSE("target-null", "Render target 0 cannot be NULL; to draw on the back buffer again, set the "
                                     "surface from GetBackBuffer.");
    HRESULT result = surface_check_device(surface, self);
    if (FAILED(result))
        return result;
    if (!surface_is_target(surface))
        return REFUSE("not-a-target",
                      "SetRenderTarget needs a surface from CreateRenderTarget, or a level of a texture "
                      "that was created with D3DUSAGE_RENDERTARGET.");

    if (surface != self->binding.colors)
        target_bind(self, surface, self->binding.depths);
    self->state.viewport =
        (D3DVIEWPORT9){.Width = surface->description.Width, .Height = surface->description.Height, .MaxZ = 1};
    self->state.scissor = surface_area(surface);
    self->stale |= GROUP_RASTER;
    return D3D_OK;
}

HRESULT IDirect3DDevice9_SetDepthStencilSurface(IDirect3DDevice9 *self, IDirect3DSurface9 *surface)
{
    REQUIRE_POINTERS(self);
    if (surface && FAILED(surface_check_device(surface, self)))
        return D3DERR_INVALIDCALL;
    if (surface && !(surface->description.Usage & D3DUSAGE_DEPTHSTENCIL))
        return REFUSE("not-a-depth-surface",
                      "SetDepthStencilSurface needs a surface from CreateDepthStencilSurface, or NULL for none.");
    if (surface != self->binding.depths)
        target_bind(self, self->binding.colors, surface);
    return D3D_OK;
}

HRESULT IDirect3DDevice9_GetRenderTarget(IDirect3DDevice9 *self, DWORD number, IDirect3DSurface9 **surface)
{
    REQUIRE_POINTERS(self, surface);
    *surface = number == 0 ? with_reference(self->binding.colors) : NULL;
    return *surface ? D3D_OK : D3DERR_NOTFOUND;
}

HRESULT IDirect3DDevice9_GetDepthStencilSurface(IDirect3DDevice9 *self, IDirect3DSurface9 **surface)
{
    REQUIRE_POINTERS(self, surface);
    *surface = with_reference(self->binding.depths);
    return *surface ? D3D_OK : D3DERR_NOTFOUND;
}
