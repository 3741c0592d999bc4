/* gl_pixels.h: pictures to and from OpenGL in Direct3D's order of bytes, which WebGL2 does not take as it is. */
#pragma once
#include "base/image.h"
#include "platform/gl_context.h"

/* glTexImage2D. `texels` may be NULL. */
void gl_pixels_upload(GLenum image, int level, int width, int height, const Argb *texels);

/* glReadPixels, from the corner of the bound framebuffer. */
void gl_pixels_read(Image *picture);
