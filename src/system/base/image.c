#include "base/image.h"

#include <stb_image.h>
#include <stb_image_write.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/output.h"

Image image_create(int width, int height)
{
    Image image = {.width = width, .height = height};
    image.pixels = memory_allocate(image_pixel_count(&image), sizeof(Argb));
    return image;
}

void image_destroy(Image *image)
{
    if (!image)
        return;
    free(image->pixels);
    *image = (Image){0};
}

void image_resize(Image *image, int width, int height)
{
    if (image->width == width && image->height == height)
        return;
    image_destroy(image);
    *image = image_create(width, height);
}

static bool refuse_decoding(const char *name, Problem *problem)
{
    return problem_refuse(problem, "image-unreadable",
                          "cannot read the image %s (%s); save it again as PNG, JPEG, BMP or TGA", name,
                          stbi_failure_reason());
}

/* stb pads a BMP or TGA file that is cut off with black. Reading through these shows when it wants more than there is.
 */
typedef struct Source {
    const char *bytes;
    int size, at;
    int buffer_size; /* what stb asks for first, and whenever it only reads ahead */
    bool cut_off;
} Source;

static int source_read(void *context, char *out, int wanted)
{
    Source *source = context;
    int count = LESSER(wanted, source->size - source->at);
    if (source->at == 0)
        source->buffer_size = wanted;
    source->cut_off |= count < wanted && (count == 0 || wanted != source->buffer_size);
    memcpy(out, source->bytes + source->at, (size_t)count);
    source->at += count;
    return count;
}

static void source_skip(void *context, int count)
{
    Source *source = context;
    source->at += CLAMPED(count, -source->at, source->size - source->at);
}

static int source_at_end(void *context)
{
    const Source *source = context;
    return source->at == source->size;
}

bool image_decode(const void *bytes, size_t size, const char *name, Image *image, bool *has_alpha, Problem *problem)
{
    int length = (int)LESSER(size, (size_t)IMAGE_FILE_LIMIT), width, height, channels;
    if (!stbi_info_from_memory(bytes, length, &width, &height, &channels))
        return refuse_decoding(name, problem);
    if (width > IMAGE_SIZE_LIMIT || abs(height) > IMAGE_SIZE_LIMIT) /* a top-down BMP has a negative height */
        return problem_refuse(problem, "image-too-large",
                              "%s is %dx%d, over the limit of %dx%d for images; scale it down", name, width,
                              abs(height), IMAGE_SIZE_LIMIT, IMAGE_SIZE_LIMIT);

    Source source = {.bytes = bytes, .size = length};
    const stbi_io_callbacks reading = {source_read, source_skip, source_at_end};
    void *pixels = stbi_load_from_callbacks(&reading, &source, &width, &height, &channels, 4);
    if (source.cut_off) {
        free(pixels);
        return problem_refuse(problem, "image-cut-off", "the image %s is cut off before its end; copy or save it again",
                              name);
    }
    if (!pixels)
        return refuse_decoding(name, problem);
    *image = (Image){width, height, pixels};
    for (size_t i = 0; i < image_pixel_count(image); i++)
        image->pixels[i] = color_swap_red_and_blue(image->pixels[i]);
    if (has_alpha)
        *has_alpha = channels == 2 || channels == 4;
    return true;
}

bool image_read(const char *filename, Image *image, Problem *problem)
{
    Text file = {0};
    bool read = file_read(filename, IMAGE_FILE_LIMIT, "image files", &file, problem) &&
                image_decode(file.bytes, file.length, filename, image, NULL, problem);
    text_free(&file);
    return read;
}

static void append_encoded(void *png, void *bytes, int count)
{
    text_append_bytes(png, bytes, (size_t)count);
}

bool image_write_png(const char *filename, const Image *image, Problem *problem)
{
    uint8_t(*rgb)[3] = memory_allocate(image_pixel_count(image), sizeof *rgb);
    for (size_t i = 0, count = image_pixel_count(image); i < count; i++) {
        const Argb color = image->pixels[i];
        memcpy(rgb[i], (uint8_t[]){(uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color}, sizeof *rgb);
    }

    /* A drawn picture repeats whole runs of pixels, so PNG's filters cost time and seldom save bytes. */
    stbi_write_force_png_filter = 0;
    stbi_write_png_compression_level = 3; /* the best of zlib's quick levels */

    const OutputKind kind = {"a PNG picture", "\x89PNG\r\n\x1A\n"};
    Text png = {0};
    bool written =
        stbi_write_png_to_func(append_encoded, &png, image->width, image->height, 3, rgb, 0)
            ? output_write(filename, kind, png.bytes, png.length, problem)
            : problem_refuse(problem, "out-of-memory", "out of memory for %s; use a smaller picture", filename);
    text_free(&png);
    free(rgb);
    return written;
}
