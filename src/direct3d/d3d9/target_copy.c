/* target_copy.c: pixels out of a target and into one: GetRenderTargetData, locks, StretchRect and ColorFill. */
#include "d3d9/copy_draw.h"
#include "d3d9/formats.h"
#include "d3d9/texture.h"

/* ---- Reading */

/* Colours as Argb, or depths as floats. */
static HRESULT read_words(IDirect3DSurface9 *surface, void *words)
{
    IDirect3DDevice9 *device = surface->resource.device;
    Image picture = {(int)surface->description.Width, (int)surface->description.Height, words};
    HRESULT result = device_flush(device, surface == device->back_buffer ? &picture : NULL);
    if (FAILED(result) || surface == device->back_buffer)
        return result;
    const Pass pass = target_describe_pass(surface, NULL);
    if (surface_is_target(surface))
        device->host->read_colors(device->host, &pass, &picture);
    else
        device->host->read_depths(device->host, &pass, words);
    return D3D_OK;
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

HRESULT target_read(IDirect3DSurface9 *surface, void *rows)
{
    D3DSURFACE_DESC description = surface->description;
    if (format_is_argb(description.Format) || description.Format == D3DFMT_D32F_LOCKABLE)
        return read_words(surface, rows);

    size_t row_size = description.Width * sizeof(Argb);
    uint8_t *words = malloc(description.Height * row_size);
    HRESULT result = words ? read_words(surface, words) : refuse_memory(description.Height * row_size);
    for (size_t y = 0; SUCCEEDED(result) && y < description.Height; y++)
        narrow_row(description.Format, words + y * row_size, (uint8_t *)rows + y * surface_pitch(surface),
                   description.Width);
    free(words);
    return result;
}

HRESULT IDirect3DDevice9_GetRenderTargetData(IDirect3DDevice9 *self, IDirect3DSurface9 *target,
                                             IDirect3DSurface9 *destination)
{
    REQUIRE_POINTERS(self, target, destination);
    if (FAILED(surface_check_device(target, self)))
        return D3DERR_INVALIDCALL;
    D3DSURFACE_DESC from = target->description, to = destination->description;
    if (!surface_is_target(target))
        return REFUSE("not-a-target", "GetRenderTargetData reads a render target, such as the surface from "
                                      "GetRenderTarget; pass that first, and the destination second.");
    bool same_layout = from.Format == to.Format || (format_is_argb(from.Format) && format_is_argb(to.Format));
    if (from.Width != to.Width || from.Height != to.Height || !same_layout || to.Pool == D3DPOOL_DEFAULT)
        return REFUSE("destination-unsuitable",
                      "GetRenderTargetData needs a destination like the render target; create it %u x %u, in format "
                      "%u and D3DPOOL_SYSTEMMEM.",
                      from.Width, from.Height, from.Format);

    D3DLOCKED_RECT locked;
    HRESULT result = surface_lock(destination, &locked, NULL, 0);
    if (FAILED(result))
        return result;
    result = target_read(target, locked.pBits);
    IDirect3DSurface9_UnlockRect(destination);
    return result;
}

/* ---- Writing */

/* `source` is the surface that the texels are drawn on, or NULL if they are given. */
static HRESULT record_copy(IDirect3DSurface9 *target, const IDirect3DSurface9 *source, const TexelCopy *copy)
{
    IDirect3DDevice9 *device = target->resource.device;
    device_prepare_to_record(device);
    device->frame_bytes += COPY_DRAW_BYTES;
    if (!copy_draw_record(&device->frame, target_record_pass(device, target), copy))
        return refuse_memory(COPY_DRAW_BYTES);
    past_note_write(target, copy->to, source);
    return D3D_OK;
}

/* Makes a surface's `mirror` hold the area that was last locked. */
static HRESULT mirror_locked_area(IDirect3DSurface9 *surface)
{
    const RECT area = surface->locked_area;
    const int width = area.right - area.left, height = area.bottom - area.top;
    if (!surface->mirror || surface->mirror->shape.width != width || surface->mirror->shape.height != height) {
        IDirect3DTexture9 *fresh;
        HRESULT result = IDirect3DDevice9_CreateTexture(surface->resource.device, (UINT)width, (UINT)height, 1, 0,
                                                        D3DFMT_A8R8G8B8, D3DPOOL_MANAGED, &fresh, NULL);
        if (FAILED(result))
            return result;
        com_drop((IUnknown *)surface->mirror);
        com_hold((IUnknown *)fresh);
        surface->mirror = (IDirect3DBaseTexture9 *)fresh;
        IDirect3DTexture9_Release(fresh);
    }
    HRESULT result = resource_make_writable(&surface->mirror->resource, false);
    if (FAILED(result))
        return result;
    Block *block = surface->mirror->resource.block;
    surface_copy_locked_area((PixelRows){D3DFMT_A8R8G8B8, block->bytes, (size_t)width * sizeof(Argb)}, surface);
    block->version++;
    return D3D_OK;
}

HRESULT target_write(IDirect3DSurface9 *surface)
{
    HRESULT result = mirror_locked_area(surface);
    if (FAILED(result))
        return result;
    const IDirect3DSurface9 *level = surface->mirror->levels;
    TexelCopy copy = {.from = box_of(surface_area(level)), .to = box_of(surface->locked_area), .filter = FILTER_POINT};
    copy.source = surface_texels(level, &copy.face, &copy.level);
    return record_copy(surface, NULL, &copy);
}

/* ---- StretchRect */

static HRESULT mirror_plain_surface(IDirect3DSurface9 *surface)
{
    if (surface->is_mirrored)
        return D3D_OK;
    D3DLOCKED_RECT locked;
    HRESULT result = surface_lock(surface, &locked, NULL, D3DLOCK_READONLY);
    if (FAILED(result))
        return result;
    result = mirror_locked_area(surface);
    surface->is_mirrored = SUCCEEDED(result);
    IDirect3DSurface9_UnlockRect(surface);
    return result;
}

static HRESULT stretch_onto_target(IDirect3DSurface9 *source, RECT from, IDirect3DSurface9 *target, RECT to,
                                   Filter filter)
{
    HRESULT result = surface_is_plain(source) ? mirror_plain_surface(source) : D3D_OK;
    if (FAILED(result))
        return result;
    TexelCopy copy = {.from = box_of(from), .to = box_of(to), .filter = filter};
    copy.source = surface_texels(surface_is_plain(source) ? source->mirror->levels : source, &copy.face, &copy.level);
    return record_copy(target, source, &copy);
}

static HRESULT copy_between_plain_surfaces(IDirect3DSurface9 *source, RECT from, IDirect3DSurface9 *destination,
                                           RECT to)
{
    if (from.right - from.left != to.right - to.left || from.bottom - from.top != to.bottom - to.top)
        return REFUSE("stretch-unsuitable", "StretchRect cannot stretch onto a plain surface; make the two rectangles "
                                            "the same size, or the destination a render target.");
    if (source->description.Format == destination->description.Format)
        return IDirect3DDevice9_UpdateSurface(source->resource.device, source, &from, destination,
                                              &(POINT){to.left, to.top});
    D3DLOCKED_RECT locked;
    HRESULT result = mirror_plain_surface(source);
    if (SUCCEEDED(result))
        result = surface_lock(destination, &locked, &to, 0);
    if (FAILED(result))
        return result;
    const PixelRows all = {D3DFMT_A8R8G8B8, source->mirror->resource.block->bytes,
                           source->description.Width * sizeof(Argb)};
    pixel_rows_copy((PixelRows){destination->description.Format, locked.pBits, (size_t)locked.Pitch},
                    pixel_rows_at(all, from.left, from.top), (size_t)(to.right - to.left),
                    (size_t)(to.bottom - to.top));
    return IDirect3DSurface9_UnlockRect(destination);
}

static HRESULT check_stretch(const IDirect3DDevice9 *device, const IDirect3DSurface9 *source,
                             const IDirect3DSurface9 *destination)
{
    if (FAILED(surface_check_device(source, device)) || FAILED(surface_check_device(destination, device)))
        return D3DERR_INVALIDCALL;
    if (source->description.Pool != D3DPOOL_DEFAULT || destination->description.Pool != D3DPOOL_DEFAULT)
        return REFUSE("pool-unsuitable", "StretchRect needs two surfaces in D3DPOOL_DEFAULT; for other pools use "
                                         "UpdateSurface, GetRenderTargetData or D3DXLoadSurfaceFromSurface.");
    if ((source->description.Usage | destination->description.Usage) & D3DUSAGE_DEPTHSTENCIL)
        return REFUSE("depth-copy-unsupported", "StretchRect does not copy depth surfaces here; set the same one for "
                                                "both targets with SetDepthStencilSurface.");
    if (source == destination)
        return REFUSE("stretch-onto-itself",
                      "StretchRect cannot copy a surface onto itself; go by way of another render target.");
    if (source->locked || destination->locked || (source->texture && source->texture->writes_open))
        return REFUSE("already-locked", "StretchRect was given a surface that is still locked; call UnlockRect first.");
    if (!surface_is_target(destination) && !(surface_is_plain(source) && surface_is_plain(destination)))
        return REFUSE("stretch-unsuitable", "StretchRect copies onto a render target, or between two plain surfaces; "
                                            "create the destination with D3DUSAGE_RENDERTARGET.");
    return D3D_OK;
}

HRESULT IDirect3DDevice9_StretchRect(IDirect3DDevice9 *self, IDirect3DSurface9 *source, const RECT *source_area,
                                     IDirect3DSurface9 *destination, const RECT *destination_area,
                                     D3DTEXTUREFILTERTYPE filter)
{
    REQUIRE_POINTERS(self, source, destination);
    if (FAILED(check_stretch(self, source, destination)))
        return D3DERR_INVALIDCALL;
    if ((DWORD)filter > D3DTEXF_LINEAR)
        return REFUSE("stretch-filter", "StretchRect has no filter %u; pass D3DTEXF_NONE, _POINT or _LINEAR.", filter);
    const RECT from = source_area ? *source_area : surface_area(source);
    const RECT to = destination_area ? *destination_area : surface_area(destination);
    if (FAILED(surface_check_area(source, from)) || FAILED(surface_check_area(destination, to)))
        return D3DERR_INVALIDCALL;

    if (!surface_is_target(destination))
        return copy_between_plain_surfaces(source, from, destination, to);
    const bool stretches = from.right - from.left != to.right - to.left || from.bottom - from.top != to.bottom - to.top;
    return stretch_onto_target(source, from, destination, to,
                               stretches && filter == D3DTEXF_LINEAR ? FILTER_LINEAR : FILTER_POINT);
}

/* ---- ColorFill */

static HRESULT fill_plain_surface(IDirect3DSurface9 *surface, RECT area, Argb color)
{
    D3DLOCKED_RECT locked;
    HRESULT result = surface_lock(surface, &locked, &area, 0);
    if (FAILED(result))
        return result;
    Argb row[IMAGE_SIZE_LIMIT];
    const size_t width = (size_t)(area.right - area.left);
    for (size_t x = 0; x < width; x++)
        row[x] = color;
    pixel_rows_copy((PixelRows){surface->description.Format, locked.pBits, (size_t)locked.Pitch},
                    (PixelRows){D3DFMT_A8R8G8B8, (uint8_t *)row, 0}, width, (size_t)(area.bottom - area.top));
    return IDirect3DSurface9_UnlockRect(surface);
}

/* Unlike Clear, it heeds neither the viewport nor the scissor. */
HRESULT IDirect3DDevice9_ColorFill(IDirect3DDevice9 *self, IDirect3DSurface9 *surface, const RECT *area, D3DCOLOR color)
{
    REQUIRE_POINTERS(self, surface);
    if (FAILED(surface_check_device(surface, self)))
        return D3DERR_INVALIDCALL;
    if (surface->description.Pool != D3DPOOL_DEFAULT || !(surface_is_target(surface) || surface_is_plain(surface)))
        return REFUSE("fill-unsuitable", "ColorFill fills a render target, or a plain surface in D3DPOOL_DEFAULT; fill "
                                         "any other through LockRect, and depth with Clear.");
    const RECT filled = area ? *area : surface_area(surface);
    if (surface_is_plain(surface))
        return fill_plain_surface(surface, filled, color);
    if (FAILED(surface_check_area(surface, filled)))
        return D3DERR_INVALIDCALL;
    device_record_clear(self, surface, (Clear){.box = box_of(filled), .clears_color = true, .color = color});
    return D3D_OK;
}
