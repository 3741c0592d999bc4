/* dds.c: Direct3D's own image file: a header, then each face's levels, as plain pixels or as DXT blocks. */
#include "d3dx/texture/picture_file.h"

typedef struct DdsHeader {
    uint32_t mark, size, flags, height, width, pitch, depth, levels, reserved[11];
    uint32_t format_size, format_flags, four_cc, bits;
    uint32_t masks[4]; /* red, green, blue, alpha */
    uint32_t caps[4], reserved_too;
} DdsHeader;

enum { HAS_ALPHA = 0x3, IS_COMPRESSED = 0x4, IS_LUMINANCE = 0x20000 }; /* in format_flags */
enum { WHOLE_CUBE = 0xFE00, VOLUME = 0x200000 };                       /* in caps[1] */

static uint64_t little_endian(const uint8_t *bytes, size_t size)
{
    uint64_t number = 0;
    memcpy(&number, bytes, size);
    return number;
}

static float channel(uint32_t pixel, uint32_t mask, float absent)
{
    return mask ? (float)(pixel & mask) / (float)mask : absent;
}

static Color unpack(uint32_t pixel, const uint32_t masks[4])
{
    return (Color){channel(pixel, masks[0], 0), channel(pixel, masks[1], 0), channel(pixel, masks[2], 0),
                   channel(pixel, masks[3], 1)};
}

/* Two 16-bit colours, then two bits for each of the 16 pixels, which choose one of them or a point between. In DXT1,
 * a first colour that is not the greater means that there is one point between, and a choice of transparent black. */
static Color block_color(const uint8_t block[8], int pixel, bool dxt1)
{
    static const uint32_t masks[4] = {0xF800, 0x07E0, 0x001F, 0};
    const uint32_t first = (uint32_t)little_endian(block, 2), second = (uint32_t)little_endian(block + 2, 2);
    const int choice = block[4 + pixel / 4] >> 2 * (pixel % 4) & 3;
    const bool three_colors = dxt1 && first <= second;
    if (three_colors && choice == 3)
        return (Color){0, 0, 0, 0};
    const float t = choice < 2 ? (float)choice : (float)(choice - 1) / (three_colors ? 2.0f : 3.0f);
    const Color a = unpack(first, masks), b = unpack(second, masks);
    return (Color){a.r + t * (b.r - a.r), a.g + t * (b.g - a.g), a.b + t * (b.b - a.b), 1};
}

/* DXT5's alpha works in the same way, with three bits: six points between, or four and then 0 and 1. */
static float block_alpha(const uint8_t block[8], int pixel)
{
    const int choice = (int)(little_endian(block + 2, 6) >> 3 * pixel & 7), steps = block[0] > block[1] ? 7 : 5;
    if (choice > steps)
        return (float)(choice - 6);
    const float t = choice < 2 ? (float)choice : (float)(choice - 1) / (float)steps;
    return ((float)block[0] + t * (float)(block[1] - block[0])) / 255;
}

static size_t block_size(const DdsHeader *header)
{
    return header->four_cc == D3DFMT_DXT1 ? 8 : 16;
}

static Color read_pixel(const DdsHeader *header, const uint8_t *level, int width, int x, int y)
{
    if (!(header->format_flags & IS_COMPRESSED)) {
        const size_t size = header->bits / 8;
        Color color = unpack((uint32_t)little_endian(level + (size_t)(y * width + x) * size, size), header->masks);
        if (header->format_flags & IS_LUMINANCE)
            color.g = color.b = color.r;
        return color;
    }
    const uint8_t *block = level + (size_t)(y / 4 * ((width + 3) / 4) + x / 4) * block_size(header);
    const int pixel = y % 4 * 4 + x % 4;
    if (header->four_cc == D3DFMT_DXT1)
        return block_color(block, pixel, true);
    Color color = block_color(block + 8, pixel, false);
    color.a = header->four_cc >= D3DFMT_DXT4 ? block_alpha(block, pixel)
                                             : (float)(little_endian(block, 8) >> 4 * pixel & 15) / 15;
    return color;
}

static size_t level_size(const DdsHeader *header, size_t width, size_t height)
{
    return header->format_flags & IS_COMPRESSED ? (width + 3) / 4 * ((height + 3) / 4) * block_size(header)
                                                : width * height * (header->bits / 8);
}

static bool check_header(const DdsHeader *header, const char *name, Problem *problem)
{
    const uint32_t code = header->four_cc;
    const bool dxt =
        code == D3DFMT_DXT1 || code == D3DFMT_DXT2 || code == D3DFMT_DXT3 || code == D3DFMT_DXT4 || code == D3DFMT_DXT5;
    const bool plain = header->bits % 8 == 0 && header->bits >= 8 && header->bits <= 32;
    if (!(header->format_flags & IS_COMPRESSED ? dxt : plain) || header->caps[1] & VOLUME || !header->width ||
        !header->height)
        return problem_refuse(
            problem, "image-unreadable",
            "the image %s is a kind of DDS file that cannot be read; save it as DXT1, DXT3, DXT5 or 32-bit colour",
            name);
    if (header->width > IMAGE_SIZE_LIMIT || header->height > IMAGE_SIZE_LIMIT)
        return problem_refuse(problem, "image-too-large",
                              "the image %s is %ux%u, over the limit of %dx%d; scale it down", name, header->width,
                              header->height, IMAGE_SIZE_LIMIT, IMAGE_SIZE_LIMIT);
    return true;
}

static bool refuse_cut_off(const char *name, Problem *problem)
{
    return problem_refuse(problem, "image-cut-off", "the image %s is cut off before its end; copy or save it again",
                          name);
}

bool dds_decode(const uint8_t *bytes, size_t size, const char *name, PictureFile *file, Problem *problem)
{
    DdsHeader header;
    if (size < sizeof header)
        return refuse_cut_off(name, problem);
    memcpy(&header, bytes, sizeof header);
    if (!check_header(&header, name, problem))
        return false;
    if (!(header.format_flags & HAS_ALPHA))
        header.masks[3] = 0;
    const bool cube = (header.caps[1] & WHOLE_CUBE) == WHOLE_CUBE;
    file->info.ResourceType = cube ? D3DRTYPE_CUBETEXTURE : D3DRTYPE_TEXTURE;
    file->info.MipLevels = CLAMPED(header.levels, 1u, (UINT)MOST_LEVELS);

    size_t at = sizeof header;
    for (UINT i = 0; i < (cube ? CUBE_FACES : 1) * file->info.MipLevels; i++) {
        const UINT face = i / file->info.MipLevels, level = i % file->info.MipLevels;
        const UINT width = GREATER(header.width >> level, 1u), height = GREATER(header.height >> level, 1u);
        if (level_size(&header, width, height) > size - at)
            return refuse_cut_off(name, problem);
        const Image *image = &file->images[face][level];
        file->images[face][level] = image_create((int)width, (int)height);
        for (int y = 0; y < image->height; y++)
            for (int x = 0; x < image->width; x++)
                *image_at(image, x, y) = color_pack(read_pixel(&header, bytes + at, image->width, x, y));
        at += level_size(&header, width, height);
    }
    return true;
}
