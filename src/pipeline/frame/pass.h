/* pass.h: where a clear or a draw goes. A pass is a run of commands onto one target: the back buffer, or a surface off
 * screen that a later draw may read as its texture.
 *
 * A Frame has no pixels of such a surface. It names it by a block without bytes, and each path keeps under that name
 * what it has itself drawn there. */
#pragma once
#include "base/box.h"
#include "frame/texture_state.h"

typedef enum DepthFormat { DEPTH_NONE, DEPTH_16, DEPTH_24, DEPTH_FLOAT } DepthFormat;

/* A new target is black, with depth 1 and stencil 0. */
typedef struct Target {
    int width, height;
    bool has_alpha; /* without it, alpha reads as 1, when blending and when the picture is read */
    DepthFormat depth_format;
    bool has_stencil;
} Target;

/* Depth and stencil. Targets may share one, and each then uses its top left corner. */
typedef struct DepthSurface {
    Block *block;      /* its name; NULL for the one that comes with the back buffer */
    int width, height; /* at least the target's */
} DepthSurface;

/* A NULL pass is the back buffer with its own depth buffer, which is all that most Frames use. */
typedef struct Pass {
    Target target;
    Texels colors; /* drawn, or the back buffer's */
    int face, level;
    bool is_texture;     /* and not a surface that can only be copied from */
    DepthSurface depths; /* if the target has a depth format */
} Pass;

static inline bool pass_is_off_screen(const Pass *pass)
{
    return pass && pass->colors.source == TEXELS_DRAWN;
}

/* Whether the two colour the same pixels. */
static inline bool passes_share_colors(const Pass *a, const Pass *b)
{
    if (!pass_is_off_screen(a) || !pass_is_off_screen(b))
        return pass_is_off_screen(a) == pass_is_off_screen(b);
    return a->colors.block == b->colors.block && a->face == b->face && a->level == b->level;
}

/* Whether a draw that reads these texels reads its own target. It then sees them as they were before it. */
static inline bool pass_draws_into(const Pass *pass, const Texels *texels)
{
    return pass_is_off_screen(pass) && pass->colors.block == texels->block;
}

static inline PixelBox target_box(Target target)
{
    return (PixelBox){0, 0, target.width, target.height};
}

static inline bool target_equals(Target a, Target b)
{
    return a.width == b.width && a.height == b.height && a.has_alpha == b.has_alpha &&
           a.depth_format == b.depth_format && a.has_stencil == b.has_stencil;
}
