#include "platform/gl_pixels.h"

#include "base/memory.h"

static void swap_red_and_blue(uint32_t *to, const uint32_t *from, size_t count)
{
    for (size_t i = 0; i < count; i++)
        to[i] = color_swap_red_and_blue(from[i]);
}

/* With the unsized GL_RGBA a driver may keep the bytes in the order given. That is a window's order too, so reading
 * them back and showing them are then plain copies. */
void gl_pixels_upload(GLenum image, int level, int width, int height, const Argb *texels)
{
    if (gl_context_dialect() == DIALECT_CORE) {
        glTexImage2D(image, level, GL_RGBA, width, height, 0, GL_BGRA, GL_UNSIGNED_BYTE, texels);
        return;
    }
    size_t count = (size_t)width * (size_t)height;
    uint32_t *swapped = texels ? memory_allocate(count, sizeof *swapped) : NULL;
    if (swapped)
        swap_red_and_blue(swapped, texels, count);
    glTexImage2D(image, level, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, swapped);
    free(swapped);
}

void gl_pixels_read(Image *picture)
{
    const bool as_it_is = gl_context_dialect() == DIALECT_CORE;
    glReadPixels(0, 0, picture->width, picture->height, as_it_is ? GL_BGRA : GL_RGBA, GL_UNSIGNED_BYTE,
                 picture->pixels);
    if (!as_it_is)
        swap_red_and_blue(picture->pixels, picture->pixels, image_pixel_count(picture));
}
