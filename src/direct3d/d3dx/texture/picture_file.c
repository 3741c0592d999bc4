#include "d3dx/texture/picture_file.h"

#include "base/file.h"
#include "common/misuse.h"
#include "d3dx/asset.h"

static bool starts_with(const void *bytes, size_t size, const char *mark)
{
    return size >= strlen(mark) && memcmp(bytes, mark, strlen(mark)) == 0;
}

/* TGA is the one with no mark. */
static D3DXIMAGE_FILEFORMAT find_format(const void *bytes, size_t size)
{
    static const char *const marks[] = {
        [D3DXIFF_BMP] = "BM", [D3DXIFF_JPG] = "\xFF\xD8", [D3DXIFF_PNG] = "\x89PNG", [D3DXIFF_DDS] = "DDS "};
    for (D3DXIMAGE_FILEFORMAT format = 0; format <= D3DXIFF_DDS; format++)
        if (marks[format] && starts_with(bytes, size, marks[format]))
            return format;
    return D3DXIFF_TGA;
}

static HRESULT decode(const void *bytes, size_t size, const char *name, PictureFile *file)
{
    *file = (PictureFile){
        .info = {
            .Depth = 1, .MipLevels = 1, .ResourceType = D3DRTYPE_TEXTURE, .ImageFileFormat = find_format(bytes, size)}};
    Problem problem;
    bool has_alpha = true;
    Image *image = &file->images[0][0];
    if (file->info.ImageFileFormat == D3DXIFF_DDS ? !dds_decode(bytes, size, name, file, &problem)
                                                  : !image_decode(bytes, size, name, image, &has_alpha, &problem))
        return asset_refuse(&problem);
    file->info.Width = (UINT)image->width;
    file->info.Height = (UINT)image->height;
    if (file->info.ImageFileFormat != D3DXIFF_DDS)
        file->info.Format = has_alpha ? D3DFMT_A8R8G8B8 : D3DFMT_X8R8G8B8;
    return D3D_OK;
}

HRESULT picture_file_decode(const void *bytes, size_t size, PictureFile *file)
{
    *file = (PictureFile){0};
    if (!bytes || size == 0)
        return REFUSE("image-empty",
                      "A D3DX function was given no bytes for an image in memory. Check that the file was read.");
    return decode(bytes, size, "in memory", file);
}

HRESULT picture_file_read(const char *filename, PictureFile *file)
{
    *file = (PictureFile){0};
    Text contents = {0};
    HRESULT result = asset_read(filename, IMAGE_FILE_LIMIT, "image files", &contents, NULL);
    if (SUCCEEDED(result))
        result = decode(text_string(&contents), contents.length, filename, file);
    text_free(&contents);
    return result;
}

HRESULT picture_file_finish(HRESULT result, PictureFile *file, D3DXIMAGE_INFO *info)
{
    if (SUCCEEDED(result) && info)
        *info = file->info;
    for (int face = 0; face < CUBE_FACES; face++)
        for (int level = 0; level < MOST_LEVELS; level++) {
            image_destroy(&file->images[face][level]);
            free(file->blocks[face][level]);
        }
    return result;
}

void picture_apply_key(Image *image, D3DCOLOR color_key)
{
    for (size_t i = 0; color_key && i < image_pixel_count(image); i++)
        if (image->pixels[i] == color_key)
            image->pixels[i] = 0;
}

HRESULT D3DXGetImageInfoFromFileInMemory(const void *bytes, UINT size, D3DXIMAGE_INFO *info)
{
    PictureFile file;
    return picture_file_finish(picture_file_decode(bytes, size, &file), &file, info);
}

HRESULT D3DXGetImageInfoFromFileA(const CHAR *path, D3DXIMAGE_INFO *info)
{
    PictureFile file;
    return picture_file_finish(picture_file_read(path, &file), &file, info);
}

HRESULT D3DXGetImageInfoFromFileW(const WCHAR *path, D3DXIMAGE_INFO *info)
{
    RETURN_WITH_NARROW(path, D3DXGetImageInfoFromFileA(narrow, info));
}
