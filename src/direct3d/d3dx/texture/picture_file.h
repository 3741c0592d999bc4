/* picture_file.h: an image file, decoded. Only DDS files have mip levels or the six faces of a cube. */
#pragma once
#include <d3dx9.h>

#include "base/image.h"
#include "common/pixel_rows.h"

enum { MOST_LEVELS = 14, CUBE_FACES = 6 }; /* 8192 is halved 13 times */

typedef struct PictureFile {
    D3DXIMAGE_INFO info;
    Image images[CUBE_FACES][MOST_LEVELS];
    uint8_t *blocks[CUBE_FACES][MOST_LEVELS]; /* the same pictures as a DXT file has them; otherwise NULL */
} PictureFile;

static inline PixelRows picture_rows(const Image *image)
{
    return (PixelRows){D3DFMT_A8R8G8B8, (uint8_t *)image->pixels, (size_t)image->width * sizeof(Argb)};
}

/* These log why they fail. Finish with the file either way. */
HRESULT picture_file_read(const char *filename, PictureFile *file);
HRESULT picture_file_decode(const void *bytes, size_t size, PictureFile *file);

/* Frees the file and passes `result` on. After a success it fills in `info`, which may be NULL. */
HRESULT picture_file_finish(HRESULT result, PictureFile *file, D3DXIMAGE_INFO *info);

/* Turns each pixel that equals the key into transparent black. A key of 0 does nothing. */
void picture_apply_key(Image *image, D3DCOLOR color_key);

/* dds.c */
bool dds_decode(const uint8_t *bytes, size_t size, const char *name, PictureFile *file, Problem *problem);
