/* image.c: pictures made on the processor, uploaded so that panels can show them. */
#include "platform/gl_pixels.h"
#include "ui/canvas.h"

void ui_image_upload(UiImage *image, const uint32_t *pixels, int width, int height)
{
    static uint64_t uploads; /* a texture's name may be used again, but a version never is */
    if (!image->texture)
        glGenTextures(1, &image->texture);
    glBindTexture(GL_TEXTURE_2D, image->texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST); /* complete without mipmaps */
    gl_pixels_upload(GL_TEXTURE_2D, 0, width, height, pixels);
    glBindTexture(GL_TEXTURE_2D, 0);
    image->version = ++uploads;
    image->width = width;
    image->height = height;
}

void ui_image_release(UiImage *image)
{
    if (image->texture)
        glDeleteTextures(1, &image->texture);
    *image = (UiImage){0};
}
