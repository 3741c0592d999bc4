/* raster_state.h: the state that decides which pixels a primitive covers, and what becomes of them in the target. */
#pragma once
#include <stdbool.h>

#include "base/box.h"
#include "base/color.h"
#include "base/vector.h"

enum { MOST_CLIP_PLANES = 6, LARGEST_POINT_SIZE = 256 };

enum { LARGEST_VIEWPORT = 16384 }; /* the device keeps each of x, y, width and height within 0 .. this */

/* May be empty, or reach past the target. The depths are within 0..1, and apply to pretransformed vertices too. */
typedef struct Viewport {
    int x, y, width, height;
    float min_z, max_z;
    float center_x, center_y; /* pixel (i, j) is sampled at (i, j) plus these: 0 in Direct3D 9, and 1/2 in OpenGL */
} Viewport;

static inline PixelBox viewport_box(Viewport viewport)
{
    return (PixelBox){viewport.x, viewport.y, viewport.x + viewport.width, viewport.y + viewport.height};
}

/* Names the winding, as seen on screen, that is removed. */
typedef enum CullMode { CULL_NONE = 1, CULL_CLOCKWISE, CULL_COUNTERCLOCKWISE } CullMode;
typedef enum FillMode { FILL_POINT = 1, FILL_WIREFRAME, FILL_SOLID } FillMode;

/* A point is a square. If `scaled`, its side is size * viewport height / sqrt(a + b d + c d^2) at distance d. */
typedef struct PointStyle {
    float size, smallest, largest; /* the last two within 0 .. LARGEST_POINT_SIZE */
    bool scaled;                   /* never for pretransformed vertices */
    float a, b, c;
    bool sprite; /* every stage's coordinates run from (0, 0) at the top left to (1, 1) */
} PointStyle;

typedef struct Raster {
    Viewport viewport;
    PixelBox scissor; /* the whole target when the test is off */
    CullMode cull;
    FillMode fill;
    bool flat;            /* diffuse and specular come from a primitive's first corner */
    bool clips_depth;     /* false only for pretransformed vertices with no depth test: they ignore near and far */
    int clip_plane_count; /* the enabled ones; 0 for pretransformed vertices */
    Vec4 clip_planes[MOST_CLIP_PLANES]; /* world space; keeps plane . (x, y, z, 1) >= 0 */
    float depth_bias, slope_depth_bias; /* triangles only: depth += bias + slope bias * max(|dz/dx|, |dz/dy|) */
    PointStyle points;
} Raster;

/* The new value stands on the left: LESS passes when it is less than the stored one. */
typedef enum Comparison {
    COMPARE_NEVER = 1,
    COMPARE_LESS,
    COMPARE_EQUAL,
    COMPARE_LESS_EQUAL,
    COMPARE_GREATER,
    COMPARE_NOT_EQUAL,
    COMPARE_GREATER_EQUAL,
    COMPARE_ALWAYS,
} Comparison;

typedef enum StencilOperation {
    STENCIL_KEEP = 1,
    STENCIL_ZERO,
    STENCIL_REPLACE,
    STENCIL_INCREMENT_SATURATE,
    STENCIL_DECREMENT_SATURATE,
    STENCIL_INVERT,
    STENCIL_INCREMENT,
    STENCIL_DECREMENT,
} StencilOperation;

typedef struct StencilFace {
    Comparison comparison;
    StencilOperation on_fail, on_depth_fail, on_pass;
} StencilFace;

typedef struct Stencil {
    bool enabled; /* never without a stencil buffer */
    uint8_t reference, read_mask, write_mask;
    StencilFace clockwise, counterclockwise; /* equal unless two-sided; lines and points count as clockwise */
} Stencil;

/* Direct3D's two BOTH factors arrive as the pairs that they stand for. */
typedef enum BlendFactor {
    BLEND_ZERO = 1,
    BLEND_ONE,
    BLEND_SOURCE_COLOR,
    BLEND_INVERSE_SOURCE_COLOR,
    BLEND_SOURCE_ALPHA,
    BLEND_INVERSE_SOURCE_ALPHA,
    BLEND_TARGET_ALPHA,
    BLEND_INVERSE_TARGET_ALPHA,
    BLEND_TARGET_COLOR,
    BLEND_INVERSE_TARGET_COLOR,
    BLEND_SOURCE_ALPHA_SATURATE,
    BLEND_CONSTANT = 14,
    BLEND_INVERSE_CONSTANT,
} BlendFactor;

typedef enum BlendOperation {
    BLEND_ADD = 1,
    BLEND_SUBTRACT,
    BLEND_REVERSE_SUBTRACT,
    BLEND_MIN,
    BLEND_MAX
} BlendOperation;

typedef struct BlendEquation {
    BlendOperation operation;
    BlendFactor source, target;
} BlendEquation;

/* The tests, in the order that they run, and then the merge. */
typedef struct Output {
    Comparison alpha_comparison; /* of round(255 alpha) with the reference; ALWAYS when the test is off */
    uint8_t alpha_reference;
    Stencil stencil;
    Comparison depth_comparison; /* ALWAYS, with no writing, when the test is off or there is no depth buffer */
    bool writes_depth;
    bool blends;
    BlendEquation color_blend, alpha_blend;
    Color blend_constant;
    Argb write_mask; /* 0xFF in each channel that is written */
} Output;
