/* gl_context.h: OpenGL's functions, and a context to call them in: a window's, or else one with no display.
 *
 * Everything that draws shares one context, on one thread. So each user of it sets all the state that it needs. */
#pragma once
#include <stddef.h>

#include <glad/gl.h>

#include "base/problem.h"

typedef enum GlDialect {
    DIALECT_CORE, /* OpenGL 3.3 core */
    DIALECT_ES,   /* WebGL2, or the OpenGL ES 3.0 that it is defined by */
} GlDialect;

typedef void (*GlFunction)(void);
typedef GlFunction GlFunctionFinder(const char *name); /* such as glfwGetProcAddress */

/* For a window, in this order: before it is made, once its context is current, and before that is destroyed. The first
 * fails while an earlier context is in use, because what draws there would then draw into the wrong one. */
bool gl_context_may_change(Problem *problem);
bool gl_context_adopt(GlFunctionFinder *find, Problem *problem);
void gl_context_abandon(void);

/* For whatever draws: uses the window's context if there is one, and otherwise makes one with no display, which lasts
 * until the last release. With SOUTHPAW_GL=es that one is OpenGL ES, to try the browser's path without a browser. */
bool gl_context_acquire(Problem *problem);
void gl_context_release(void);

/* The rest need a context. */
GlDialect gl_context_dialect(void);

/* What draws, in the driver's own words: "llvmpipe (LLVM 15.0.6, 256 bits)". */
const char *gl_context_renderer(void);

/* Whether that is Mesa's software driver, for which two economies are made that would cost a graphics card time. */
bool gl_context_is_llvmpipe(void);

/* The side of the largest point that the driver draws, in pixels. */
float gl_context_largest_point(void);

/* The part of a renderer's name that a status line has room for: "llvmpipe". It needs no context. */
void gl_context_shorten_renderer(const char *renderer, char *name, size_t size);

/* The lines that every shader must start with: its #version and, for ES, its precision. */
const char *gl_context_shader_header(void);

/* Empties the queue of errors, so that glGetError speaks only of what follows. */
void gl_context_forget_errors(void);

/* Calls that each dialect spells in its own way. The last copies the start of the buffer that is bound to `target`. */
void gl_context_depth_range(float min_z, float max_z);
void gl_context_clear_depth(float depth);
void gl_context_read_buffer(GLenum target, size_t size, void *bytes);
