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

/* The parts, for other framebuffers: a depth texture; the bound framebuffer's, which may be 0; and the failure. */
GLuint gl_canvas_make_depth(Target target);
void gl_canvas_attach_depth(GLuint depth, bool has_stencil);
bool gl_canvas_refuse(int width, int height, Problem *problem);
