/* canvas.h: the framebuffer that the GL path draws on: a colour texture and, if asked for, a depth texture. */
#pragma once
#include "frame/frame.h"
#include "platform/gl_context.h"

/* All zero is no canvas. */
typedef struct GlCanvas {
    Target target;
    GLuint framebuffer, color, depth;
} GlCanvas;

/* Leaves it bound, with nothing defined on it. False, leaving no canvas, if the driver cannot make one so large. */
bool gl_canvas_create(GlCanvas *canvas, Target target, Problem *problem);
void gl_canvas_destroy(GlCanvas *canvas);
