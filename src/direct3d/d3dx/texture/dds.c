/* dds.c: Direct3D's own image file: a header, then each face's levels, as plain pixels or as DXT blocks. */
#include "d3dx/texture/picture_file.h"

#include "base/memory.h"
#include "common/pixel_rows.h"

typedef struct DdsHeader {
    uint32_t mark, size, flags, height, width, pitch, depth, levels, reserved[11];
    uint32_t format_size, format_flags, four_cc, bits;
    uint32_t masks[4]; /* red, green, blue, alpha */
    uint32_t caps[4], reserved_too;
} DdsHeader;

enum { HAS_ALPHA = 0x3, IS_COMPRESSED = 0x4, IS_LUMINANCE = 0x20000 }; /* in format_flags */
enum { WHOLE_CUBE = 0xFE00, VOLUME = 0x200000 };                       /* in caps[1] */

static float channel(uint32_t pixel, uint32_t mask, float absent)
{
    return mask ? (float)(pixel & mask) / (float)mask : absent;
}

static Color unpack(uint32_t pixel, const uint32_t masks[4])
{
    return (Color){channel(pixel, masks[0], 0), channel(pixel, masks[1], 0), channel(pixel, masks[2], 0),
                   channel(pixel, masks[3], 1)};
}

static void read_plain_level(const DdsHeader *header, const uint8_t *bytes, const Image *image)
{
    const size_t size = header->bits / 8;
    for (size_t i = 0; i < image_pixel_count(image); i++) {
        uint32_t pixel = 0;
        memcpy(&pixel, bytes + i * size, size);
        Color color = unpack(pixel, header->masks);
        if (header->format_flags & IS_LUMINANCE)
            color.g = color.b = color.r;
        image->pixels[i] = color_pack(color);
    }
}

/* Returns a copy of the blocks. */
static uint8_t *read_compressed_level(D3DFORMAT format, const uint8_t *bytes, size_t size, const Image *image)
{
    uint8_t *blocks = memcpy(memory_allocate(1, size), bytes, size);
    const size_t width = (size_t)image->width;
    pixel_rows_copy(picture_rows(image), (PixelRows){format, blocks, pixel_rows_width(format, width)}, width,
                    (size_t)image->height);
    return blocks;
}

static size_t level_size(const DdsHeader *header, size_t width, size_t height)
{
    return header->format_flags & IS_COMPRESSED
               ? pixel_rows_width(header->four_cc, width) * pixel_rows_count(header->four_cc, height)
               : width * height * (header->bits / 8);
}

static bool check_header(const DdsHeader *header, const char *name, Problem *problem)
{
    const bool dxt = dxt_block_bytes(header->four_cc);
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
    file->info.Format = header.format_flags & IS_COMPRESSED ? header.four_cc : D3DFMT_A8R8G8B8;
    file->info.MipLevels = CLAMPED(header.levels, 1u, (UINT)MOST_LEVELS);

    size_t at = sizeof header;
    for (UINT i = 0; i < (cube ? CUBE_FACES : 1) * file->info.MipLevels; i++) {
        const UINT face = i / file->info.MipLevels, level = i % file->info.MipLevels;
        const UINT width = GREATER(header.width >> level, 1u), height = GREATER(header.height >> level, 1u);
        const size_t length = level_size(&header, width, height);
        if (length > size - at)
            return refuse_cut_off(name, problem);
        const Image *image = &file->images[face][level];
        file->images[face][level] = image_create((int)width, (int)height);
        if (header.format_flags & IS_COMPRESSED)
            file->blocks[face][level] = read_compressed_level(header.four_cc, bytes + at, length, image);
        else
            read_plain_level(&header, bytes + at, image);
        at += length;
    }
    return true;
}
