/* device.c: a device's life: creation, Reset, scenes, and the moments when its Frame is drawn. */
#include "d3d9/device.h"

#include "base/file.h"
#include "d3d9/formats.h"
#include "d3d9/query.h"
#include "d3d9/surface.h"

enum { FRAME_BUDGET = 32 * MEGABYTE, INSPECTED_FRAME_BUDGET = 128 * MEGABYTE };

static HRESULT check_parameters(const D3DPRESENT_PARAMETERS *parameters)
{
    UINT width = parameters->BackBufferWidth, height = parameters->BackBufferHeight;
    if (width == 0 || height == 0)
        return REFUSE("back-buffer-unsized",
                      "The back buffer is %u x %u, and there is no window to take a size from; set BackBufferWidth and "
                      "BackBufferHeight.",
                      width, height);
    if (width > IMAGE_SIZE_LIMIT || height > IMAGE_SIZE_LIMIT)
        return REFUSE("back-buffer-too-large",
                      "A back buffer of %u x %u is past the limit of %d each way; ask for a smaller one.", width,
                      height, IMAGE_SIZE_LIMIT);
    if (parameters->BackBufferFormat != D3DFMT_UNKNOWN && !format_suits_back_buffer(parameters->BackBufferFormat))
        return UNSUPPORTED("back-buffer-format", "Format %u cannot be a back buffer's; use D3DFMT_X8R8G8B8.",
                           parameters->BackBufferFormat);
    if (parameters->EnableAutoDepthStencil && format_depth(parameters->AutoDepthStencilFormat) == DEPTH_NONE)
        return UNSUPPORTED(
            "depth-format",
            "Format %u cannot be a depth buffer's; set AutoDepthStencilFormat to D3DFMT_D24S8 or D3DFMT_D16.",
            parameters->AutoDepthStencilFormat);
    if (parameters->MultiSampleType != D3DMULTISAMPLE_NONE)
        return UNSUPPORTED("multisampling-unsupported",
                           "Multisampling is not supported; set MultiSampleType to D3DMULTISAMPLE_NONE.");
    return D3D_OK;
}

/* The device's own surfaces last as long as it does; they only change their description. */
static void describe_buffers(IDirect3DDevice9 *device, const D3DPRESENT_PARAMETERS *parameters)
{
    D3DSURFACE_DESC description = {.Format = parameters->BackBufferFormat,
                                   .Type = D3DRTYPE_SURFACE,
                                   .Usage = D3DUSAGE_RENDERTARGET,
                                   .Width = parameters->BackBufferWidth,
                                   .Height = parameters->BackBufferHeight};
    surface_describe(device->back_buffer, description, parameters->Flags & D3DPRESENTFLAG_LOCKABLE_BACKBUFFER);

    D3DFORMAT depth = parameters->EnableAutoDepthStencil ? parameters->AutoDepthStencilFormat : D3DFMT_UNKNOWN;
    description.Format = depth;
    description.Usage = D3DUSAGE_DEPTHSTENCIL;
    surface_describe(device->depth_buffer, description, format_is_lockable_depth(depth));

    device->frame.target = (Target){.width = (int)description.Width,
                                    .height = (int)description.Height,
                                    .has_alpha = format_has_alpha(parameters->BackBufferFormat),
                                    .depth_format = format_depth(depth),
                                    .has_stencil = format_has_stencil(depth)};
}

HRESULT device_configure(IDirect3DDevice9 *device, D3DPRESENT_PARAMETERS *parameters)
{
    if (device->host)
        device->host->fit_window(device->host, parameters);
    HRESULT result = check_parameters(parameters);
    if (FAILED(result))
        return result;
    if (parameters->BackBufferFormat == D3DFMT_UNKNOWN)
        parameters->BackBufferFormat = D3DFMT_X8R8G8B8;
    parameters->BackBufferCount = GREATER(parameters->BackBufferCount, 1);

    describe_buffers(device, parameters);
    device->swap_chain.parameters = *parameters;
    target_bind(device, device->back_buffer, parameters->EnableAutoDepthStencil ? device->depth_buffer : NULL);
    past_forget(&device->past);
    state_set_defaults(&device->state, device->frame.target);
    device_empty_frame(device);
    device->in_scene = false;
    saved_state_destroy(device->recording);
    device->recording = NULL;
    return D3D_OK;
}

static void destroy(IUnknown *object)
{
    IDirect3DDevice9 *device = (IDirect3DDevice9 *)object;
    state_free(&device->state);
    saved_state_destroy(device->recording);
    for (size_t i = 0; i < arrlenu(device->fvf_declarations); i++)
        com_drop((IUnknown *)device->fvf_declarations[i]);
    arrfree(device->fvf_declarations);
    gathered_free(&device->gathered);
    free(device->gamma_ramp);
    target_bind(device, NULL, NULL);
    com_drop((IUnknown *)device->back_buffer);
    com_drop((IUnknown *)device->depth_buffer);
    if (device->host)
        device->host->destroy(device->host);
    frame_free(&device->frame);
    past_free(&device->past);
    arrfree(device->queries);
    arrfree(device->default_pool);
    arrfree(device->repacked);
    free(device);
}

HRESULT device_create(IDirect3D9 *direct3d, D3DDEVICE_CREATION_PARAMETERS creation, D3DPRESENT_PARAMETERS *parameters,
                      DeviceHost *host, IDirect3DDevice9 **device)
{
    IDirect3DDevice9 *fresh = memory_allocate(1, sizeof *fresh);
    com_init(&fresh->unknown, &IDirect3DDevice9_kind, (IUnknown *)direct3d, destroy);
    fresh->creation = creation;
    fresh->host = host;
    fresh->clip_status.ClipIntersection = UINT32_MAX;
    fresh->processes_in_software = creation.BehaviorFlags & D3DCREATE_SOFTWARE_VERTEXPROCESSING;
    fresh->swap_chain.unknown = (IUnknown){COM_KIND(IDirect3DSwapChain9), .holds = 1, .parent = &fresh->unknown};
    fresh->back_buffer = surface_create_for_device(fresh);
    fresh->depth_buffer = surface_create_for_device(fresh);

    HRESULT result = device_configure(fresh, parameters);
    if (SUCCEEDED(result))
        misuse_forget();
    else
        IDirect3DDevice9_Release(fresh);
    *device = SUCCEEDED(result) ? fresh : NULL;
    return result;
}

static HRESULT check_released(const IDirect3DDevice9 *device)
{
    if (((IUnknown *)device->back_buffer)->references || ((IUnknown *)device->depth_buffer)->references)
        return REFUSE("reset-with-buffer-held",
                      "Reset failed because the program still holds the back buffer or the depth buffer; release it "
                      "and call Reset again.");
    for (size_t i = 0; i < arrlenu(device->default_pool); i++)
        if (device->default_pool[i]->references)
            return REFUSE("reset-with-resource-held",
                          "Reset failed because a resource in D3DPOOL_DEFAULT is still held; release them all, or "
                          "create them in D3DPOOL_MANAGED, and call Reset again.");
    return D3D_OK;
}

HRESULT IDirect3DDevice9_Reset(IDirect3DDevice9 *self, D3DPRESENT_PARAMETERS *parameters)
{
    REQUIRE_POINTERS(self, parameters);
    HRESULT result = check_released(self);
    if (self->host && arrlenu(self->queries) > 0) /* the draws that they count are about to be dropped */
        device_flush(self, NULL);
    if (SUCCEEDED(result))
        result = device_configure(self, parameters);
    self->needs_reset = FAILED(result);
    return result;
}

HRESULT IDirect3DDevice9_TestCooperativeLevel(IDirect3DDevice9 *self)
{
    REQUIRE_POINTERS(self);
    return self->needs_reset ? D3DERR_DEVICENOTRESET : D3D_OK;
}

HRESULT IDirect3DDevice9_BeginScene(IDirect3DDevice9 *self)
{
    REQUIRE_POINTERS(self);
    if (self->in_scene)
        return REFUSE("scene-open", "BeginScene was called inside a scene; call EndScene first.");
    self->in_scene = true;
    return D3D_OK;
}

HRESULT IDirect3DDevice9_EndScene(IDirect3DDevice9 *self)
{
    REQUIRE_POINTERS(self);
    if (!self->in_scene)
        return REFUSE("scene-not-open", "EndScene was called with no scene open; call BeginScene first.");
    self->in_scene = false;
    return D3D_OK;
}

void device_empty_frame(IDirect3DDevice9 *device)
{
    frame_reset(&device->frame);
    gathered_age(&device->gathered);
    device->commands_run = 0;
    device->frame_bytes = 0;
    device->binding.is_recorded = false;
    queries_start_frame(device);
    device->draw = (Draw){0};
    device->stale = ALL_GROUPS;
}

static CommandRange waiting_commands(const IDirect3DDevice9 *device)
{
    return (CommandRange){device->commands_run, arrlenu(device->frame.commands)};
}

static bool reaches_back_buffer(const Frame *frame, CommandRange range)
{
    while (range.first < range.end)
        if (!pass_is_off_screen(frame_take_run(frame, &range).pass))
            return true;
    return false;
}

HRESULT device_flush(IDirect3DDevice9 *device, Image *picture)
{
    if (!device->host)
        return UNSUPPORTED("device-only-records",
                           "This device only records, so it has no picture to read; draw its Frame with a Renderer.");
    CommandRange range = waiting_commands(device);
    past_prepare_frame(device);
    bool drawn = device->host->run(device->host, &device->frame, range, picture);
    queries_collect(device);
    device->swap_chain.is_overwritten |= reaches_back_buffer(&device->frame, range);
    device->commands_run = range.end;
    if (!device->host->will_inspect)
        device_empty_frame(device);
    return drawn ? D3D_OK : D3DERR_DRIVERINTERNALERROR;
}

static void advise_if_target_locked(const IDirect3DDevice9 *device)
{
    const Binding *binding = &device->binding;
    if (binding->colors->locked || (binding->depths && binding->depths->locked))
        ADVISE("target-locked", "The render target or its depth surface is still locked, so the locked pixels and the "
                                "picture differ; call UnlockRect first.");
}

void device_prepare_to_record(IDirect3DDevice9 *device)
{
    advise_if_target_locked(device);
    if (device->host && device->frame_bytes > (device->host->will_inspect ? INSPECTED_FRAME_BUDGET : FRAME_BUDGET)) {
        device_flush(device, NULL);
        past_keep_frame(device);
        device_empty_frame(device);
    }
}

HRESULT IDirect3DDevice9_Present(IDirect3DDevice9 *self, const RECT *source, const RECT *destination, HWND window,
                                 const RGNDATA *dirty)
{
    REQUIRE_POINTERS(self);
    (void)dirty; /* only ever a hint */
    if (self->needs_reset) {
        ADVISE("device-lost", "Present shows nothing after a Reset that failed; call Reset again.");
        return D3DERR_DEVICELOST;
    }
    if (self->in_scene)
        ADVISE("scene-open", "Present was called inside a scene; call EndScene first.");
    advise_if_target_locked(self);
    if (source || destination || (window && window != self->creation.hFocusWindow))
        ADVISE("present-area-ignored",
               "Present always fills the device's own window with the whole back buffer; pass NULL for its rectangles "
               "and window.");
    if (!self->host)
        return D3D_OK;

    past_prepare_frame(self);
    bool shown = self->host->present(self->host, &self->frame, waiting_commands(self));
    queries_collect(self);
    self->swap_chain.is_overwritten = false;
    past_keep_frame(self);
    device_empty_frame(self);
    return shown ? D3D_OK : D3DERR_DRIVERINTERNALERROR;
}

HRESULT IDirect3DDevice9_GetDirect3D(IDirect3DDevice9 *self, IDirect3D9 **direct3d)
{
    REQUIRE_POINTERS(self, direct3d);
    *direct3d = with_reference(self->unknown.parent);
    return D3D_OK;
}

HRESULT IDirect3DDevice9_GetCreationParameters(IDirect3DDevice9 *self, D3DDEVICE_CREATION_PARAMETERS *parameters)
{
    REQUIRE_POINTERS(self, parameters);
    *parameters = self->creation;
    return D3D_OK;
}
