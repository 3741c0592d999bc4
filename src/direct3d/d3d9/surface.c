/* surface.c: locking surfaces, and copying between them. */
#include "d3d9/surface.h"

#include "d3d9/formats.h"
#include "d3d9/texture.h"

static bool is_drawn_on(const IDirect3DSurface9 *surface)
{
    return surface->description.Usage & (D3DUSAGE_RENDERTARGET | D3DUSAGE_DEPTHSTENCIL);
}

/* Depths lie as colours of their size do. */
static D3DFORMAT stored_format(const IDirect3DSurface9 *surface)
{
    D3DFORMAT format = surface->description.Format;
    return format == D3DFMT_D32F_LOCKABLE ? D3DFMT_A8R8G8B8 : format == D3DFMT_D16_LOCKABLE ? D3DFMT_A8L8 : format;
}

size_t surface_pitch(const IDirect3DSurface9 *surface)
{
    return (pixel_rows_width(stored_format(surface), surface->description.Width) + 3) / 4 * 4;
}

void surface_free_parts(IDirect3DSurface9 *surface)
{
    free(surface->pixels);
    com_drop((IUnknown *)surface->mirror);
}

static void destroy_own(IUnknown *object)
{
    IDirect3DSurface9 *surface = (IDirect3DSurface9 *)object;
    resource_free_private_data(&surface->resource);
    block_release(surface->resource.block);
    surface_free_parts(surface);
    free(object);
}

IDirect3DSurface9 *surface_create_for_device(IDirect3DDevice9 *device)
{
    IDirect3DSurface9 *surface = memory_allocate(1, sizeof *surface);
    surface->resource = (IDirect3DResource9){
        .unknown = {COM_KIND(IDirect3DSurface9), .holds = 1, .parent = &device->unknown, .destroy = destroy_own},
        .device = device,
        .type = D3DRTYPE_SURFACE};
    return surface;
}

void surface_describe(IDirect3DSurface9 *surface, D3DSURFACE_DESC description, bool lockable)
{
    surface_free_parts(surface);
    if (description.Width != surface->description.Width || description.Height != surface->description.Height) {
        block_release(surface->resource.block); /* a name stands for one size */
        surface->resource.block = memory_require(block_create(0));
    }
    *surface = (IDirect3DSurface9){.resource = surface->resource, .description = description, .lockable = lockable};
}

HRESULT surface_check(UINT width, UINT height, D3DFORMAT format, D3DPOOL pool)
{
    if (width == 0 || height == 0 || width > IMAGE_SIZE_LIMIT || height > IMAGE_SIZE_LIMIT)
        return REFUSE("surface-size", "A texture or surface cannot be %u x %u; keep each side between 1 and %d.", width,
                      height, IMAGE_SIZE_LIMIT);
    if (!pixel_rows_support(format))
        return REFUSE(
            "texture-format",
            "Format %u is not supported for textures and surfaces; use D3DFMT_A8R8G8B8, or ask CheckDeviceFormat.",
            format);
    if (pool != D3DPOOL_SCRATCH && (width % pixel_rows_side(format) || height % pixel_rows_side(format)))
        return REFUSE("size-splits-blocks",
                      "A DXT texture or surface cannot be %u x %u, since it is made of 4 x 4 blocks; make each side a "
                      "multiple of 4.",
                      width, height);
    return D3D_OK;
}

HRESULT surface_check_target_format(D3DFORMAT format)
{
    if (format_suits_back_buffer(format))
        return D3D_OK;
    return REFUSE("target-format", "Format %u cannot be drawn on; use D3DFMT_A8R8G8B8 or D3DFMT_X8R8G8B8.", format);
}

HRESULT surface_check_device(const IDirect3DSurface9 *surface, const IDirect3DDevice9 *device)
{
    if (surface->resource.type != D3DRTYPE_SURFACE)
        return REFUSE("resource-type", "A texture or a buffer was passed as a surface; for a texture, pass the surface "
                                       "that GetSurfaceLevel gives.");
    if (surface->resource.device != device)
        return REFUSE("resource-of-another-device",
                      "A surface can be used only on the device that created it; create it again on this one.");
    return D3D_OK;
}

static void destroy(IUnknown *object)
{
    resource_end((IDirect3DResource9 *)object);
    surface_free_parts((IDirect3DSurface9 *)object);
    free(object);
}

IDirect3DSurface9 *surface_create(IDirect3DDevice9 *device, D3DSURFACE_DESC description, bool lockable)
{
    IDirect3DSurface9 *surface = memory_allocate(1, sizeof *surface);
    *surface = (IDirect3DSurface9){.resource = {.device = device, .type = D3DRTYPE_SURFACE, .pool = description.Pool},
                                   .description = description,
                                   .lockable = lockable};
    resource_begin(&surface->resource, destroy);
    return surface;
}

Texels surface_texels(const IDirect3DSurface9 *surface, int *face, int *level)
{
    const IDirect3DBaseTexture9 *texture = surface->texture;
    if (texture) {
        Texels texels = texture->shape;
        texels.block = texture->resource.block;
        *face = (int)(surface - texture->levels) / texels.level_count;
        *level = (int)(surface - texture->levels) % texels.level_count;
        return texels;
    }
    *face = *level = 0;
    return (Texels){.block = surface->resource.block,
                    .width = (int)surface->description.Width,
                    .height = (int)surface->description.Height,
                    .level_count = 1,
                    .face_count = 1,
                    .source = surface == surface->resource.device->back_buffer ? TEXELS_BACK_BUFFER : TEXELS_DRAWN,
                    .has_alpha = format_has_alpha(surface->description.Format)};
}

HRESULT IDirect3DDevice9_CreateOffscreenPlainSurface(IDirect3DDevice9 *self, UINT width, UINT height, D3DFORMAT format,
                                                     D3DPOOL pool, IDirect3DSurface9 **surface, HANDLE *shared)
{
    REQUIRE_POINTERS(self, surface);
    *surface = NULL;
    if (pool == D3DPOOL_MANAGED)
        return REFUSE("pool-unsuitable", "A plain surface cannot be in D3DPOOL_MANAGED; use D3DPOOL_SYSTEMMEM.");
    HRESULT result = resource_check(0, pool, shared);
    if (SUCCEEDED(result))
        result = surface_check(width, height, format, pool);
    if (FAILED(result))
        return result;

    const D3DSURFACE_DESC description = {format, D3DRTYPE_SURFACE, .Pool = pool, .Width = width, .Height = height};
    *surface = surface_create(self, description, true);
    return D3D_OK;
}

HRESULT IDirect3DSurface9_GetDesc(IDirect3DSurface9 *self, D3DSURFACE_DESC *description)
{
    REQUIRE_POINTERS(self, description);
    *description = self->description;
    return D3D_OK;
}

static Argb *level_texels(const IDirect3DSurface9 *level)
{
    return (Argb *)level->texture->resource.block->bytes + level->first_texel;
}

static bool is_locked_in_block(const IDirect3DSurface9 *surface)
{
    return surface->texture && !is_drawn_on(surface) && format_is_argb(surface->description.Format);
}

static PixelRows locked_rows(const IDirect3DSurface9 *surface)
{
    uint8_t *first = is_locked_in_block(surface) ? (uint8_t *)level_texels(surface) : surface->pixels;
    PixelRows whole = {stored_format(surface), first, surface_pitch(surface)};
    return pixel_rows_at(whole, surface->locked_area.left, surface->locked_area.top);
}

void surface_copy_locked_area(PixelRows to, const IDirect3DSurface9 *from)
{
    RECT area = from->locked_area;
    pixel_rows_copy(to, locked_rows(from), (size_t)(area.right - area.left), (size_t)(area.bottom - area.top));
}

HRESULT surface_check_area(const IDirect3DSurface9 *surface, RECT area)
{
    RECT whole = surface_area(surface);
    if (area.left < 0 || area.top < 0 || area.right > whole.right || area.bottom > whole.bottom ||
        area.left >= area.right || area.top >= area.bottom)
        return REFUSE("rectangle-outside",
                      "The rectangle from (%d, %d) to (%d, %d) is empty or leaves its %d x %d surface; keep it inside.",
                      area.left, area.top, area.right, area.bottom, whole.right, whole.bottom);
    RECT blocks = pixel_rows_whole_blocks(surface->description.Format, area, (UINT)whole.right, (UINT)whole.bottom);
    if (memcmp(&blocks, &area, sizeof area) != 0)
        return REFUSE("rectangle-splits-blocks",
                      "The rectangle from (%d, %d) to (%d, %d) cuts through a DXT surface's 4 x 4 blocks; widen it to "
                      "run from (%d, %d) to (%d, %d).",
                      area.left, area.top, area.right, area.bottom, blocks.left, blocks.top, blocks.right,
                      blocks.bottom);
    return D3D_OK;
}

static HRESULT prepare_pixels(IDirect3DSurface9 *surface, bool writes, bool discards)
{
    if (!surface->pixels && !is_locked_in_block(surface)) {
        size_t row_count = pixel_rows_count(surface->description.Format, surface->description.Height);
        surface->pixels = calloc(row_count, surface_pitch(surface));
        if (!surface->pixels)
            return refuse_memory(row_count * surface_pitch(surface));
    }
    if (is_drawn_on(surface))
        return discards ? D3D_OK : target_read(surface, surface->pixels);
    return surface->texture && writes ? texture_begin_write(surface->texture) : D3D_OK;
}

HRESULT surface_lock(IDirect3DSurface9 *surface, D3DLOCKED_RECT *locked, const RECT *area, DWORD flags)
{
    if (surface->locked)
        return REFUSE("already-locked", "A surface or texture level is locked already; call UnlockRect first.");
    RECT chosen = area ? *area : surface_area(surface);
    bool writes = !(flags & D3DLOCK_READONLY);
    HRESULT result = surface_check_area(surface, chosen);
    if (SUCCEEDED(result))
        result = prepare_pixels(surface, writes, flags & D3DLOCK_DISCARD);
    if (FAILED(result))
        return result;

    surface->locked = true;
    surface->is_mirrored &= !writes;
    surface->locked_for_writing = writes;
    surface->locked_area = chosen;
    *locked = (D3DLOCKED_RECT){(INT)surface_pitch(surface), locked_rows(surface).bytes};
    return D3D_OK;
}

HRESULT IDirect3DSurface9_LockRect(IDirect3DSurface9 *self, D3DLOCKED_RECT *locked, const RECT *area, DWORD flags)
{
    REQUIRE_POINTERS(self, locked);
    *locked = (D3DLOCKED_RECT){0};
    if (self->lockable)
        return surface_lock(self, locked, area, flags & D3DLOCK_READONLY);
    if (surface_is_target(self) && self != self->resource.device->back_buffer)
        return REFUSE("not-lockable", "This render target cannot be locked; read it with GetRenderTargetData, or pass "
                                      "CreateRenderTarget TRUE for Lockable.");
    if (self->texture)
        return REFUSE(
            "not-lockable",
            "A texture in D3DPOOL_DEFAULT cannot be locked; create it in D3DPOOL_MANAGED, or with D3DUSAGE_DYNAMIC.");
    if (self->description.Usage & D3DUSAGE_DEPTHSTENCIL)
        return REFUSE("not-lockable",
                      "This depth buffer cannot be locked; ask for D3DFMT_D32F_LOCKABLE or D3DFMT_D16_LOCKABLE.");
    return REFUSE("not-lockable", "The back buffer cannot be locked; read it with GetRenderTargetData, or set "
                                  "D3DPRESENTFLAG_LOCKABLE_BACKBUFFER.");
}

/* Back ends read only Argb, so what was written is converted now, once. */
void surface_publish(const IDirect3DSurface9 *level, Block *block)
{
    PixelRows texels = {D3DFMT_A8R8G8B8, block->bytes + level->first_texel * sizeof(Argb),
                        level->description.Width * sizeof(Argb)};
    if (level->description.Format != D3DFMT_A8R8G8B8)
        surface_copy_locked_area(pixel_rows_at(texels, level->locked_area.left, level->locked_area.top), level);
}

HRESULT IDirect3DSurface9_UnlockRect(IDirect3DSurface9 *self)
{
    REQUIRE_POINTERS(self);
    if (!self->locked) {
        ADVISE("not-locked",
               "UnlockRect was called on a surface that is not locked; match each UnlockRect with one LockRect.");
        return self->texture ? D3D_OK : D3DERR_INVALIDCALL;
    }
    self->locked = false;
    if (!self->locked_for_writing)
        return D3D_OK;
    if (surface_is_target(self))
        return target_write(self);
    if (self->texture) {
        surface_publish(self, self->texture->resource.block);
        texture_end_write(self);
    }
    if (self->description.Usage & D3DUSAGE_DEPTHSTENCIL)
        ADVISE("depth-write-not-kept",
               "What is written to a locked depth buffer is not kept; lock it with D3DLOCK_READONLY.");
    return D3D_OK;
}

HRESULT IDirect3DDevice9_UpdateSurface(IDirect3DDevice9 *self, IDirect3DSurface9 *source, const RECT *area,
                                       IDirect3DSurface9 *destination, const POINT *corner)
{
    REQUIRE_POINTERS(self, source, destination);
    const D3DFORMAT given = source->description.Format, wanted = destination->description.Format;
    const bool alike = given == wanted || (format_is_argb(given) && format_is_argb(wanted));
    if (!alike || source->description.Usage & D3DUSAGE_DEPTHSTENCIL)
        return REFUSE("formats-differ",
                      "UpdateSurface and UpdateTexture copy colours and convert nothing; give both sides the same "
                      "colour format.");
    D3DLOCKED_RECT from, to;
    HRESULT result = surface_lock(source, &from, area, D3DLOCK_READONLY);
    if (FAILED(result))
        return result;

    LONG width = source->locked_area.right - source->locked_area.left;
    LONG height = source->locked_area.bottom - source->locked_area.top;
    LONG left = corner ? LESSER(corner->x, IMAGE_SIZE_LIMIT) : 0,
         top = corner ? LESSER(corner->y, IMAGE_SIZE_LIMIT) : 0;
    result = surface_lock(destination, &to, &(RECT){left, top, left + width, top + height}, D3DLOCK_DISCARD);
    if (SUCCEEDED(result)) {
        surface_copy_locked_area(locked_rows(destination), source);
        result = IDirect3DSurface9_UnlockRect(destination);
    }
    IDirect3DSurface9_UnlockRect(source);
    return result;
}

HRESULT IDirect3DSurface9_GetContainer(IDirect3DSurface9 *self, REFIID id, void **container)
{
    REQUIRE_POINTERS(self, id, container);
    IDirect3DDevice9 *device = self->resource.device;
    IUnknown *owner = self->texture                 ? &self->texture->resource.unknown
                      : self == device->back_buffer ? &device->swap_chain.unknown
                                                    : &device->unknown;
    return IUnknown_QueryInterface(owner, id, container);
}
