/* texture.c: creating textures, and filling their levels from files and from one another. */
#include "d3dx/texture/texture.h"

#include "common/misuse.h"
#include "d3dx/asset.h"
#include "d3dx/object.h"
#include "d3dx/texture/picture_file.h"
#include "d3dx/texture/resample.h"
#include "d3dx/texture/surface.h"

/* The arguments of the Ex functions. */
typedef struct Request {
    UINT width, height, levels;
    DWORD usage;
    D3DFORMAT format;
    D3DPOOL pool;
    DWORD filter, mip_filter;
    D3DCOLOR color_key;
} Request;

static const Request default_request = {D3DX_DEFAULT,    D3DX_DEFAULT, D3DX_DEFAULT, 0, D3DFMT_UNKNOWN,
                                        D3DPOOL_MANAGED, D3DX_DEFAULT, D3DX_DEFAULT, 0};

static D3DFORMAT usable_format(D3DFORMAT format, DWORD usage)
{
    if (usage & D3DUSAGE_RENDERTARGET && !pixel_format_bytes(format))
        return D3DFMT_A8R8G8B8;
    return pixel_rows_support(format) ? format : D3DFMT_A8R8G8B8;
}

/* 0 asks the device for every level. D3DX takes too many to mean the same. */
static UINT usable_levels(UINT levels, UINT width, UINT height, DWORD usage)
{
    if (usage & D3DUSAGE_AUTOGENMIPMAP)
        return 0;
    return levels > MOST_LEVELS || (levels > 0 && (width | height) >> (levels - 1) == 0) ? 0 : levels;
}

/* A side left to the default copies the other, or else is 256. A compressed one is rounded up to whole blocks. */
static UINT usable_size(UINT size, UINT other, D3DFORMAT format)
{
    size = size != D3DX_DEFAULT ? size : other != D3DX_DEFAULT ? other : 256;
    return (UINT)(pixel_rows_count(format, size ? size : 1) * pixel_rows_side(format));
}

HRESULT D3DXCreateTexture(IDirect3DDevice9 *device, UINT width, UINT height, UINT levels, DWORD usage, D3DFORMAT format,
                          D3DPOOL pool, IDirect3DTexture9 **texture)
{
    REQUIRE_POINTERS(device);
    width = usable_size(width, height, format);
    height = usable_size(height, width, format);
    return IDirect3DDevice9_CreateTexture(device, width, height, usable_levels(levels, width, height, usage), usage,
                                          usable_format(format, usage), pool, texture, NULL);
}

HRESULT D3DXCreateCubeTexture(IDirect3DDevice9 *device, UINT edge, UINT levels, DWORD usage, D3DFORMAT format,
                              D3DPOOL pool, IDirect3DCubeTexture9 **texture)
{
    REQUIRE_POINTERS(device);
    edge = usable_size(edge, edge, format);
    return IDirect3DDevice9_CreateCubeTexture(device, edge, usable_levels(levels, edge, edge, usage), usage,
                                              usable_format(format, usage), pool, texture, NULL);
}

static bool is_cube(IDirect3DBaseTexture9 *texture)
{
    return IDirect3DBaseTexture9_GetType(texture) == D3DRTYPE_CUBETEXTURE;
}

static IDirect3DSurface9 *get_surface(IDirect3DBaseTexture9 *texture, int face, UINT level)
{
    IDirect3DSurface9 *surface = NULL;
    if (is_cube(texture))
        IDirect3DCubeTexture9_GetCubeMapSurface((IDirect3DCubeTexture9 *)texture, (D3DCUBEMAP_FACES)face, level,
                                                &surface);
    else
        IDirect3DTexture9_GetSurfaceLevel((IDirect3DTexture9 *)texture, level, &surface);
    return surface;
}

/* The pictures that a face's levels are made from. With a count of 0, `images` is the level above the first. */
typedef struct Given {
    const Image *images;
    UINT count;
    uint8_t *const *blocks; /* NULL, or the same pictures in the texture's own DXT format */
} Given;

/* Fills a face from level `first` down. A level is made from the one above it, unless `given` has a picture for it. */
static HRESULT fill_levels(IDirect3DBaseTexture9 *texture, int face, UINT first, Given given, DWORD filter,
                           DWORD mip_filter)
{
    filter = filter == D3DX_DEFAULT ? D3DX_FILTER_TRIANGLE : filter;
    mip_filter = mip_filter == D3DX_DEFAULT ? D3DX_FILTER_BOX : mip_filter;
    Image made = {0};
    const Image *image = given.images;
    HRESULT result = D3D_OK;
    for (UINT i = 0; first + i < IDirect3DBaseTexture9_GetLevelCount(texture) && SUCCEEDED(result); i++) {
        IDirect3DSurface9 *surface = get_surface(texture, face, first + i);
        D3DSURFACE_DESC level;
        IDirect3DSurface9_GetDesc(surface, &level);
        image = i < given.count ? &given.images[i] : image;
        if (image->width != (int)level.Width || image->height != (int)level.Height) {
            const Image resized =
                resample(image, (int)level.Width, (int)level.Height, i < given.count ? filter : mip_filter);
            image_destroy(&made);
            made = resized;
            image = &made;
        }
        result = given.blocks && i < given.count && image != &made
                     ? surface_write_blocks(surface, given.blocks[i])
                     : surface_write(surface, NULL, image, D3DX_FILTER_NONE);
        object_release(surface);
    }
    image_destroy(&made);
    return result;
}

HRESULT D3DXFilterTexture(IDirect3DBaseTexture9 *texture, const PALETTEENTRY *palette, UINT level, DWORD filter)
{
    (void)palette;
    REQUIRE_POINTERS(texture);
    level = level == D3DX_DEFAULT ? 0 : level;
    if (level >= IDirect3DBaseTexture9_GetLevelCount(texture))
        return REFUSE(
            "no-such-level",
            "D3DXFilterTexture was asked to start from level %u of a texture that has %u. Levels count from 0.", level,
            IDirect3DBaseTexture9_GetLevelCount(texture));

    HRESULT result = D3D_OK;
    for (int face = 0; face < (is_cube(texture) ? CUBE_FACES : 1) && SUCCEEDED(result); face++) {
        IDirect3DSurface9 *surface = get_surface(texture, face, level);
        Image image = {0};
        result = surface_read(surface, NULL, &image);
        if (SUCCEEDED(result))
            result = fill_levels(texture, face, level + 1, (Given){.images = &image}, D3DX_FILTER_NONE, filter);
        image_destroy(&image);
        object_release(surface);
    }
    return result;
}

HRESULT texture_from_image(IDirect3DDevice9 *device, const Image *image, IDirect3DTexture9 **texture)
{
    const HRESULT result = D3DXCreateTexture(device, (UINT)image->width, (UINT)image->height, 0, 0, D3DFMT_A8R8G8B8,
                                             D3DPOOL_MANAGED, texture);
    return FAILED(result) ? result
                          : fill_levels((IDirect3DBaseTexture9 *)*texture, 0, 0, (Given){image, 1, NULL}, D3DX_DEFAULT,
                                        D3DX_DEFAULT);
}

/* By default D3DX stretches each side up to a power of two, which old graphics cards needed: 100x60 becomes 128x64. */
static UINT choose_size(UINT asked, UINT in_file)
{
    if (asked == D3DX_DEFAULT_NONPOW2 || asked == D3DX_FROM_FILE)
        return in_file;
    if (asked != D3DX_DEFAULT && asked != 0)
        return asked;
    UINT size = 1;
    while (size < in_file)
        size *= 2;
    return size;
}

static HRESULT fill_from_file(IDirect3DBaseTexture9 *texture, PictureFile *file, const Request *request)
{
    const bool same_format = request->format == D3DFMT_UNKNOWN || request->format == file->info.Format;
    const bool keeps_blocks = file->blocks[0][0] && same_format && !request->color_key;
    HRESULT result = D3D_OK;
    for (int face = 0; face < (is_cube(texture) ? CUBE_FACES : 1) && SUCCEEDED(result); face++) {
        for (UINT level = 0; level < file->info.MipLevels; level++)
            picture_apply_key(&file->images[face][level], request->color_key);
        const Given given = {file->images[face], file->info.MipLevels, keeps_blocks ? file->blocks[face] : NULL};
        result = fill_levels(texture, face, 0, given, request->filter, request->mip_filter);
    }
    return result;
}

/* In these two, `result` is that of reading the file, which they finish with. */
static HRESULT create_flat(HRESULT result, PictureFile *file, IDirect3DDevice9 *device, Request request,
                           D3DXIMAGE_INFO *info, IDirect3DTexture9 **texture)
{
    if (request.format == D3DFMT_UNKNOWN || request.format == D3DFMT_FROM_FILE)
        request.format = request.color_key ? D3DFMT_A8R8G8B8 : file->info.Format;
    if (SUCCEEDED(result))
        result = D3DXCreateTexture(device, choose_size(request.width, file->info.Width),
                                   choose_size(request.height, file->info.Height),
                                   request.levels == D3DX_FROM_FILE ? file->info.MipLevels : request.levels,
                                   request.usage, request.format, request.pool, texture);
    if (SUCCEEDED(result) && FAILED(result = fill_from_file((IDirect3DBaseTexture9 *)*texture, file, &request)))
        object_release(*texture);
    if (FAILED(result) && texture)
        *texture = NULL;
    return picture_file_finish(result, file, info);
}

static HRESULT create_cube(HRESULT result, PictureFile *file, IDirect3DDevice9 *device, IDirect3DCubeTexture9 **texture)
{
    if (SUCCEEDED(result) && file->info.ResourceType != D3DRTYPE_CUBETEXTURE)
        result = asset_refuse(&(Problem){
            .refusal = "image-not-a-cube",
            .text = "D3DXCreateCubeTextureFromFile was given a flat image. It needs a DDS file with all six faces."});
    if (SUCCEEDED(result))
        result = D3DXCreateCubeTexture(device, choose_size(D3DX_DEFAULT, file->info.Width), 0, 0, file->info.Format,
                                       D3DPOOL_MANAGED, texture);
    if (SUCCEEDED(result) && FAILED(result = fill_from_file((IDirect3DBaseTexture9 *)*texture, file, &default_request)))
        object_release(*texture);
    if (FAILED(result) && texture)
        *texture = NULL;
    return picture_file_finish(result, file, NULL);
}

HRESULT D3DXCreateTextureFromFileInMemoryEx(IDirect3DDevice9 *device, const void *bytes, UINT size, UINT width,
                                            UINT height, UINT levels, DWORD usage, D3DFORMAT format, D3DPOOL pool,
                                            DWORD filter, DWORD mip_filter, D3DCOLOR color_key, D3DXIMAGE_INFO *info,
                                            PALETTEENTRY *palette, IDirect3DTexture9 **texture)
{
    (void)palette;
    PictureFile file;
    const Request request = {width, height, levels, usage, format, pool, filter, mip_filter, color_key};
    return create_flat(picture_file_decode(bytes, size, &file), &file, device, request, info, texture);
}

HRESULT D3DXCreateTextureFromFileExA(D3DXCreateTextureFromFileEx_PARAMETERS(CHAR))
{
    (void)palette;
    PictureFile file;
    const Request request = {width, height, levels, usage, format, pool, filter, mip_filter, color_key};
    return create_flat(picture_file_read(path, &file), &file, device, request, info, texture);
}

HRESULT D3DXCreateTextureFromFileExW(D3DXCreateTextureFromFileEx_PARAMETERS(WCHAR))
{
    RETURN_WITH_NARROW(path, D3DXCreateTextureFromFileExA(device, narrow, width, height, levels, usage, format, pool,
                                                          filter, mip_filter, color_key, info, palette, texture));
}

HRESULT D3DXCreateTextureFromFileInMemory(IDirect3DDevice9 *device, const void *bytes, UINT size,
                                          IDirect3DTexture9 **texture)
{
    PictureFile file;
    return create_flat(picture_file_decode(bytes, size, &file), &file, device, default_request, NULL, texture);
}

HRESULT D3DXCreateTextureFromFileA(D3DXCreateTextureFromFile_PARAMETERS(CHAR))
{
    PictureFile file;
    return create_flat(picture_file_read(path, &file), &file, device, default_request, NULL, texture);
}

HRESULT D3DXCreateTextureFromFileW(D3DXCreateTextureFromFile_PARAMETERS(WCHAR))
{
    RETURN_WITH_NARROW(path, D3DXCreateTextureFromFileA(device, narrow, texture));
}

HRESULT D3DXCreateCubeTextureFromFileInMemory(IDirect3DDevice9 *device, const void *bytes, UINT size,
                                              IDirect3DCubeTexture9 **texture)
{
    PictureFile file;
    return create_cube(picture_file_decode(bytes, size, &file), &file, device, texture);
}

HRESULT D3DXCreateCubeTextureFromFileA(D3DXCreateCubeTextureFromFile_PARAMETERS(CHAR))
{
    PictureFile file;
    return create_cube(picture_file_read(path, &file), &file, device, texture);
}

HRESULT D3DXCreateCubeTextureFromFileW(D3DXCreateCubeTextureFromFile_PARAMETERS(WCHAR))
{
    RETURN_WITH_NARROW(path, D3DXCreateCubeTextureFromFileA(device, narrow, texture));
}
