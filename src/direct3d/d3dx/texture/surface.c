/* surface.c: the D3DXLoadSurfaceFrom functions. Whatever the source, it becomes an Image, and is then written. */
#include "d3dx/texture/surface.h"

#include "common/misuse.h"
#include "d3dx/asset.h"
#include "d3dx/object.h"
#include "d3dx/texture/picture_file.h"
#include "d3dx/texture/resample.h"

static HRESULT resolve_area(const RECT *area, UINT width, UINT height, RECT *resolved)
{
    *resolved = area ? *area : (RECT){0, 0, (LONG)width, (LONG)height};
    if (resolved->left >= 0 && resolved->left < resolved->right && (UINT)resolved->right <= width &&
        resolved->top >= 0 && resolved->top < resolved->bottom && (UINT)resolved->bottom <= height)
        return D3D_OK;
    return REFUSE("rectangle-outside",
                  "The rectangle from (%d, %d) to (%d, %d) is empty or not inside %ux%u. A RECT holds right and bottom "
                  "edges, not a width and a height.",
                  resolved->left, resolved->top, resolved->right, resolved->bottom, width, height);
}

static HRESULT check_format(D3DFORMAT format)
{
    return pixel_rows_support(format)
               ? D3D_OK
               : REFUSE("texture-format",
                        "D3DX cannot copy pixels of format %u. Use a colour format such as D3DFMT_A8R8G8B8.",
                        (unsigned)format);
}

static HRESULT describe_surface(IDirect3DSurface9 *surface, const RECT *area, D3DSURFACE_DESC *description,
                                RECT *resolved)
{
    IDirect3DSurface9_GetDesc(surface, description);
    const HRESULT result = resolve_area(area, description->Width, description->Height, resolved);
    return FAILED(result) ? result : check_format(description->Format);
}

static Image unpack_blocks(PixelRows picture, RECT area)
{
    Image image = image_create(area.right - area.left, area.bottom - area.top);
    pixel_rows_copy(picture_rows(&image), pixel_rows_at(picture, area.left, area.top), (size_t)image.width,
                    (size_t)image.height);
    return image;
}

/* An area that begins inside a compressed block is cut from one that begins with the block. */
static Image unpack_area(PixelRows picture, RECT area)
{
    const RECT wider = pixel_rows_whole_blocks(picture.format, area, (UINT)area.right, (UINT)area.bottom);
    Image blocks = unpack_blocks(picture, wider);
    if (wider.left == area.left && wider.top == area.top)
        return blocks;
    const Image image = unpack_blocks(
        picture_rows(&blocks), (RECT){area.left - wider.left, area.top - wider.top, blocks.width, blocks.height});
    image_destroy(&blocks);
    return image;
}

static HRESULT read_by_locking(IDirect3DSurface9 *surface, D3DFORMAT format, RECT area, Image *image)
{
    D3DLOCKED_RECT locked;
    const HRESULT result = IDirect3DSurface9_LockRect(surface, &locked, NULL, D3DLOCK_READONLY);
    if (FAILED(result))
        return result;
    *image = unpack_area((PixelRows){format, locked.pBits, (size_t)locked.Pitch}, area);
    return IDirect3DSurface9_UnlockRect(surface);
}

static HRESULT write_by_locking(IDirect3DSurface9 *surface, D3DFORMAT format, RECT area, PixelRows from)
{
    D3DLOCKED_RECT locked;
    const HRESULT result = IDirect3DSurface9_LockRect(surface, &locked, &area, 0);
    if (FAILED(result))
        return result;
    pixel_rows_copy((PixelRows){format, locked.pBits, (size_t)locked.Pitch}, from, (size_t)(area.right - area.left),
                    (size_t)(area.bottom - area.top));
    return IDirect3DSurface9_UnlockRect(surface);
}

/* What is in video memory cannot be locked, so its pixels go by way of a scratch surface, which may have any size. */
typedef struct Staging {
    IDirect3DDevice9 *device;
    IDirect3DSurface9 *surface;
} Staging;

static HRESULT start_staging(IDirect3DSurface9 *surface, UINT width, UINT height, D3DFORMAT format, Staging *staging)
{
    IDirect3DSurface9_GetDevice(surface, &staging->device);
    return IDirect3DDevice9_CreateOffscreenPlainSurface(staging->device, width, height, format, D3DPOOL_SCRATCH,
                                                        &staging->surface, NULL);
}

static HRESULT end_staging(const Staging *staging, HRESULT result)
{
    object_release(staging->surface);
    object_release(staging->device);
    return result;
}

HRESULT surface_read(IDirect3DSurface9 *surface, const RECT *area, Image *image)
{
    D3DSURFACE_DESC description;
    RECT resolved;
    HRESULT result = describe_surface(surface, area, &description, &resolved);
    if (FAILED(result))
        return result;
    if (!(description.Usage & D3DUSAGE_RENDERTARGET))
        return read_by_locking(surface, description.Format, resolved, image);

    Staging staging = {0};
    result = start_staging(surface, description.Width, description.Height, description.Format, &staging);
    if (SUCCEEDED(result))
        result = IDirect3DDevice9_GetRenderTargetData(staging.device, surface, staging.surface);
    if (SUCCEEDED(result))
        result = read_by_locking(staging.surface, description.Format, resolved, image);
    return end_staging(&staging, result);
}

/* The area is of whole blocks, but for the levels that are smaller than one. */
static HRESULT write_rows(IDirect3DSurface9 *surface, const D3DSURFACE_DESC *description, RECT area, PixelRows from)
{
    const D3DFORMAT format = description->Format;
    const LONG width = area.right - area.left, height = area.bottom - area.top;
    if (description->Pool != D3DPOOL_DEFAULT)
        return write_by_locking(surface, format, area, from);

    Staging staging = {0};
    HRESULT result = start_staging(surface, (UINT)width, (UINT)height, format, &staging);
    if (SUCCEEDED(result))
        result = write_by_locking(staging.surface, format, (RECT){0, 0, width, height}, from);
    if (SUCCEEDED(result))
        result = IDirect3DDevice9_UpdateSurface(staging.device, staging.surface, NULL, surface,
                                                &(POINT){area.left, area.top});
    return end_staging(&staging, result);
}

/* A compressed block that is written in part is read first, and made anew. */
static HRESULT write_same_size(IDirect3DSurface9 *surface, const D3DSURFACE_DESC *description, RECT area,
                               const Image *image)
{
    const RECT wider = pixel_rows_whole_blocks(description->Format, area, description->Width, description->Height);
    if (memcmp(&wider, &area, sizeof area) == 0)
        return write_rows(surface, description, area, picture_rows(image));

    Image blocks = {0};
    HRESULT result = read_by_locking(surface, description->Format, wider, &blocks);
    if (SUCCEEDED(result)) {
        pixel_rows_copy(pixel_rows_at(picture_rows(&blocks), area.left - wider.left, area.top - wider.top),
                        picture_rows(image), (size_t)image->width, (size_t)image->height);
        result = write_rows(surface, description, wider, picture_rows(&blocks));
    }
    image_destroy(&blocks);
    return result;
}

HRESULT surface_write_blocks(IDirect3DSurface9 *surface, uint8_t *blocks)
{
    D3DSURFACE_DESC description;
    RECT whole;
    const HRESULT result = describe_surface(surface, NULL, &description, &whole);
    if (FAILED(result))
        return result;
    const D3DFORMAT format = description.Format;
    return write_rows(surface, &description, whole,
                      (PixelRows){format, blocks, pixel_rows_width(format, description.Width)});
}

HRESULT surface_write(IDirect3DSurface9 *surface, const RECT *area, const Image *image, DWORD filter)
{
    D3DSURFACE_DESC description;
    RECT resolved;
    HRESULT result = describe_surface(surface, area, &description, &resolved);
    if (FAILED(result))
        return result;
    const int width = resolved.right - resolved.left, height = resolved.bottom - resolved.top;
    if (image->width == width && image->height == height)
        return write_same_size(surface, &description, resolved, image);

    Image resized = resample(image, width, height, filter == D3DX_DEFAULT ? D3DX_FILTER_TRIANGLE : filter);
    result = write_same_size(surface, &description, resolved, &resized);
    image_destroy(&resized);
    return result;
}

/* Destroys the image. */
static HRESULT write_with_key(IDirect3DSurface9 *surface, const RECT *area, Image image, DWORD filter,
                              D3DCOLOR color_key)
{
    picture_apply_key(&image, color_key);
    const HRESULT result = surface_write(surface, area, &image, filter);
    image_destroy(&image);
    return result;
}

HRESULT D3DXLoadSurfaceFromSurface(IDirect3DSurface9 *surface, const PALETTEENTRY *palette, const RECT *area,
                                   IDirect3DSurface9 *source, const PALETTEENTRY *source_palette,
                                   const RECT *source_area, DWORD filter, D3DCOLOR color_key)
{
    (void)palette, (void)source_palette;
    REQUIRE_POINTERS(surface, source);
    Image image = {0};
    const HRESULT result = surface_read(source, source_area, &image);
    return FAILED(result) ? result : write_with_key(surface, area, image, filter, color_key);
}

HRESULT D3DXLoadSurfaceFromMemory(IDirect3DSurface9 *surface, const PALETTEENTRY *palette, const RECT *area,
                                  const void *pixels, D3DFORMAT format, UINT pitch, const PALETTEENTRY *source_palette,
                                  const RECT *source_area, DWORD filter, D3DCOLOR color_key)
{
    (void)palette, (void)source_palette;
    REQUIRE_POINTERS(surface, pixels, source_area);
    RECT resolved;
    if (FAILED(check_format(format)) ||
        FAILED(resolve_area(source_area, IMAGE_SIZE_LIMIT, IMAGE_SIZE_LIMIT, &resolved)))
        return D3DERR_INVALIDCALL;
    return write_with_key(surface, area, unpack_area((PixelRows){format, (uint8_t *)pixels, pitch}, resolved), filter,
                          color_key);
}

/* `result` is that of reading the file, which this frees. */
static HRESULT load_from_file(HRESULT result, PictureFile *file, IDirect3DSurface9 *surface, const RECT *area,
                              const RECT *source_area, DWORD filter, D3DCOLOR color_key, D3DXIMAGE_INFO *info)
{
    RECT resolved;
    if (SUCCEEDED(result))
        result = resolve_area(source_area, file->info.Width, file->info.Height, &resolved);
    if (SUCCEEDED(result)) {
        const Image part = unpack_area(picture_rows(&file->images[0][0]), resolved);
        result = write_with_key(surface, area, part, filter, color_key);
    }
    return picture_file_finish(result, file, info);
}

HRESULT D3DXLoadSurfaceFromFileInMemory(IDirect3DSurface9 *surface, const PALETTEENTRY *palette, const RECT *area,
                                        const void *bytes, UINT size, const RECT *source_area, DWORD filter,
                                        D3DCOLOR color_key, D3DXIMAGE_INFO *info)
{
    (void)palette;
    REQUIRE_POINTERS(surface);
    PictureFile file;
    return load_from_file(picture_file_decode(bytes, size, &file), &file, surface, area, source_area, filter, color_key,
                          info);
}

HRESULT D3DXLoadSurfaceFromFileA(D3DXLoadSurfaceFromFile_PARAMETERS(CHAR))
{
    (void)palette;
    REQUIRE_POINTERS(surface);
    PictureFile file;
    return load_from_file(picture_file_read(path, &file), &file, surface, area, source_area, filter, color_key, info);
}

HRESULT D3DXLoadSurfaceFromFileW(D3DXLoadSurfaceFromFile_PARAMETERS(WCHAR))
{
    RETURN_WITH_NARROW(path,
                       D3DXLoadSurfaceFromFileA(surface, palette, area, narrow, source_area, filter, color_key, info));
}
