/* adapter.c: IDirect3D9: what a program may ask before it creates a device. CreateDevice itself is in host/. */
#include "d3d9/adapter.h"

#include "d3d9/device.h"
#include "d3d9/formats.h"

/* The monitor's mode is never changed: a full-screen picture is scaled to fit. So these are the same on every machine,
 * and so is the picture of a program that takes its size from them. The last one plays the desktop. */
static const struct {
    UINT width, height;
} sizes[] = {{640, 480}, {800, 600}, {1024, 768}, {1280, 720}, {1280, 1024}, {1600, 900}, {1920, 1080}};

static const UINT refresh_rates[] = {75, 60};
enum { MODE_COUNT = COUNT_OF(sizes) * COUNT_OF(refresh_rates) };

static void destroy(IUnknown *object)
{
    free(object);
}

IDirect3D9 *Direct3DCreate9(UINT sdk_version)
{
    (void)sdk_version;
    IUnknown *object = memory_allocate(1, sizeof *object);
    com_init(object, &IDirect3D9_kind, NULL, destroy);
    return (IDirect3D9 *)object;
}

HRESULT adapter_check(UINT adapter, D3DDEVTYPE type)
{
    if (adapter != D3DADAPTER_DEFAULT)
        return REFUSE("no-such-adapter", "There is no adapter %u; pass D3DADAPTER_DEFAULT.", adapter);
    if (type != D3DDEVTYPE_HAL && type != D3DDEVTYPE_REF)
        return UNSUPPORTED(
            "device-type-unsupported",
            "Device type %u is not supported; pass D3DDEVTYPE_HAL for OpenGL or D3DDEVTYPE_REF for the CPU.", type);
    return D3D_OK;
}

/* A question's answer is no mistake, so it is not logged. */
static HRESULT answer(UINT adapter, D3DDEVTYPE type, bool available)
{
    HRESULT result = adapter_check(adapter, type);
    return FAILED(result) || available ? result : D3DERR_NOTAVAILABLE;
}

UINT IDirect3D9_GetAdapterCount(IDirect3D9 *self)
{
    return IS_PRESENT(self) ? 1 : 0;
}

HRESULT IDirect3D9_GetAdapterIdentifier(IDirect3D9 *self, UINT adapter, DWORD flags, D3DADAPTER_IDENTIFIER9 *identifier)
{
    REQUIRE_POINTERS(self, identifier);
    (void)flags;
    *identifier = (D3DADAPTER_IDENTIFIER9){
        .Driver = "southpaw", .Description = "Southpaw " SOUTHPAW_VERSION, .DeviceName = "display"};
    return adapter_check(adapter, D3DDEVTYPE_HAL);
}

UINT IDirect3D9_GetAdapterModeCount(IDirect3D9 *self, UINT adapter, D3DFORMAT format)
{
    bool shown = format == D3DFMT_X8R8G8B8 || format == D3DFMT_R5G6B5;
    return IS_PRESENT(self) && adapter == D3DADAPTER_DEFAULT && shown ? MODE_COUNT : 0;
}

HRESULT IDirect3D9_EnumAdapterModes(IDirect3D9 *self, UINT adapter, D3DFORMAT format, UINT number, D3DDISPLAYMODE *mode)
{
    REQUIRE_POINTERS(self, mode);
    if (number >= IDirect3D9_GetAdapterModeCount(self, adapter, format))
        return REFUSE("no-such-display-mode",
                      "Adapter %u has no display mode %u in format %u; GetAdapterModeCount says how many it has.",
                      adapter, number, format);
    size_t size = number / COUNT_OF(refresh_rates), rate = number % COUNT_OF(refresh_rates);
    *mode = (D3DDISPLAYMODE){sizes[size].width, sizes[size].height, refresh_rates[rate], format};
    return D3D_OK;
}

HRESULT IDirect3D9_GetAdapterDisplayMode(IDirect3D9 *self, UINT adapter, D3DDISPLAYMODE *mode)
{
    REQUIRE_POINTERS(self, mode);
    return IDirect3D9_EnumAdapterModes(self, adapter, D3DFMT_X8R8G8B8, MODE_COUNT - 1, mode);
}

HRESULT IDirect3DDevice9_GetDisplayMode(IDirect3DDevice9 *self, UINT swap_chain, D3DDISPLAYMODE *mode)
{
    REQUIRE_POINTERS(self, mode);
    return IDirect3D9_GetAdapterDisplayMode((IDirect3D9 *)self->unknown.parent, swap_chain, mode);
}

HRESULT IDirect3D9_CheckDeviceType(IDirect3D9 *self, UINT adapter, D3DDEVTYPE type, D3DFORMAT display_format,
                                   D3DFORMAT back_buffer_format, BOOL windowed)
{
    REQUIRE_POINTERS(self);
    bool as_display = windowed && back_buffer_format == D3DFMT_UNKNOWN;
    return answer(adapter, type,
                  format_suits_back_buffer(display_format) &&
                      (as_display || format_suits_back_buffer(back_buffer_format)));
}

static bool format_is_available(DWORD usage, D3DRESOURCETYPE resource, D3DFORMAT format)
{
    if (usage & (D3DUSAGE_QUERY_SRGBREAD | D3DUSAGE_QUERY_SRGBWRITE | D3DUSAGE_QUERY_LEGACYBUMPMAP |
                 D3DUSAGE_QUERY_VERTEXTEXTURE))
        return false;
    if (usage & D3DUSAGE_DEPTHSTENCIL)
        return resource == D3DRTYPE_SURFACE && format_depth(format) != DEPTH_NONE;
    if (resource == D3DRTYPE_VERTEXBUFFER)
        return format == D3DFMT_VERTEXDATA;
    if (resource == D3DRTYPE_INDEXBUFFER)
        return format == D3DFMT_INDEX16 || format == D3DFMT_INDEX32;
    bool flat = resource == D3DRTYPE_SURFACE || resource == D3DRTYPE_TEXTURE || resource == D3DRTYPE_CUBETEXTURE;
    if (usage & D3DUSAGE_AUTOGENMIPMAP && resource == D3DRTYPE_SURFACE)
        return false;
    return flat && (usage & D3DUSAGE_RENDERTARGET ? format_suits_back_buffer(format) : pixel_rows_support(format));
}

HRESULT IDirect3D9_CheckDeviceFormat(IDirect3D9 *self, UINT adapter, D3DDEVTYPE type, D3DFORMAT display_format,
                                     DWORD usage, D3DRESOURCETYPE resource, D3DFORMAT format)
{
    REQUIRE_POINTERS(self);
    return answer(adapter, type,
                  format_suits_back_buffer(display_format) && format_is_available(usage, resource, format));
}

HRESULT IDirect3D9_CheckDeviceMultiSampleType(IDirect3D9 *self, UINT adapter, D3DDEVTYPE type, D3DFORMAT format,
                                              BOOL windowed, D3DMULTISAMPLE_TYPE samples, DWORD *quality_levels)
{
    REQUIRE_POINTERS(self);
    (void)windowed;
    bool available =
        samples == D3DMULTISAMPLE_NONE && (format_suits_back_buffer(format) || format_depth(format) != DEPTH_NONE);
    if (quality_levels)
        *quality_levels = available;
    return answer(adapter, type, available);
}

HRESULT IDirect3D9_CheckDepthStencilMatch(IDirect3D9 *self, UINT adapter, D3DDEVTYPE type, D3DFORMAT display_format,
                                          D3DFORMAT target_format, D3DFORMAT depth_format)
{
    REQUIRE_POINTERS(self);
    return answer(adapter, type,
                  format_suits_back_buffer(display_format) && format_suits_back_buffer(target_format) &&
                      format_depth(depth_format) != DEPTH_NONE);
}

HRESULT IDirect3D9_CheckDeviceFormatConversion(IDirect3D9 *self, UINT adapter, D3DDEVTYPE type, D3DFORMAT source_format,
                                               D3DFORMAT target_format)
{
    REQUIRE_POINTERS(self);
    return answer(adapter, type, pixel_format_bytes(source_format) > 0 && format_suits_back_buffer(target_format));
}

HMONITOR IDirect3D9_GetAdapterMonitor(IDirect3D9 *self, UINT adapter)
{
    (void)IS_PRESENT(self), (void)adapter;
    return NULL;
}
