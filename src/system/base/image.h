/* image.h: pictures in memory, and the files that they come from and go to. */
#pragma once
#include <stddef.h>

#include "base/color.h"
#include "base/problem.h"

enum { IMAGE_SIZE_LIMIT = 8192 }; /* for pictures and textures, each way */
enum { IMAGE_FILE_LIMIT = 512 << 20 };

/* Rows run from the top, with no gaps. All zero is an empty image. */
typedef struct Image {
    int width, height;
    Argb *pixels;
} Image;

/* Transparent black. */
Image image_create(int width, int height);
void image_destroy(Image *image);

/* Does nothing if the size is right already; otherwise the pixels are lost. */
void image_resize(Image *image, int width, int height);

static inline size_t image_pixel_count(const Image *image)
{
    return (size_t)image->width * (size_t)image->height;
}

static inline Argb *image_at(const Image *image, int x, int y)
{
    return image->pixels + (size_t)y * (size_t)image->width + (size_t)x;
}

/* BMP, JPEG, PNG or TGA. `name` is for messages; `has_alpha` may be NULL. */
bool image_decode(const void *bytes, size_t size, const char *name, Image *image, bool *has_alpha, Problem *problem);
bool image_read(const char *filename, Image *image, Problem *problem);

/* The file is opaque: alpha is left out. */
bool image_write_png(const char *filename, const Image *image, Problem *problem);
