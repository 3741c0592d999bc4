/* traced_vertex.h: one vertex at every step of the pipeline, as a back end really computed it. */
#pragma once
#include "frame/frame.h"

typedef struct TracedVertex {
    /* In the back end's own conventions. A pretransformed vertex has its x, y, z and rhw in `object`, and no world or
     * view. */
    Vec4 object, world, view, clip;
    Vec3 object_normal, world_normal, view_normal; /* world_normal is only for drawing; view_normal is the one lit */
    float blend_weights[MOST_BLEND_MATRICES];      /* (1, 0, 0, 0) without vertex blending */
    int blend_indices[MOST_BLEND_MATRICES];
    float fog_distance; /* 0 unless the fog is per vertex */

    /* What the rasterizer is given. `raster` restates its position as Direct3D would have to write it to get the same
     * pixels and depths: visible where 0 <= z <= w, and before the window step. On the CPU path it equals `clip`. */
    Vec4 raster;
    Color diffuse, specular; /* under per-pixel lighting, those of a pixel that lies right on the vertex */
    float fog;               /* 1 when the fog is off or per pixel */
    float point_size;        /* in pixels */
    float clip_distances[MOST_CLIP_PLANES];
    Vec4 coordinates[MOST_STAGES]; /* s, t, r, q of each stage that has a texture */
} TracedVertex;

/* One light's part in one vertex's colour, in view space. The colours come before the material's are multiplied in. */
typedef struct TracedLight {
    Vec3 to_light;           /* L */
    float distance;          /* 0 for a directional light */
    float attenuation, spot; /* k is their product; the attenuation is 0 out of range */
    float n_dot_l, n_dot_h;  /* not clamped; under Phong's highlight the second is R.E */
    Color ambient, diffuse, specular;
} TracedLight;

/* Where the inspector gets a path's vertices, a few thousand at a time and on the calling thread. */
typedef struct VertexSource {
    void (*trace)(void *context, const Frame *frame, uint32_t draw, uint32_t first, uint32_t count,
                  TracedVertex *vertices);
    void *context;
    bool reverses_winding; /* the path takes clockwise for counter-clockwise, in culling and in two-sided stencil */
    bool right_handed;     /* its view space has z negated */
    bool mirrors_textures; /* it draws into a texture with y negated, and still culls the same faces */
} VertexSource;

/* Whether the winding of a draw's traced corners is the opposite of the one that decides its fate. */
static inline bool source_reverses_winding(const VertexSource *source, const Draw *draw)
{
    return source->reverses_winding != (source->mirrors_textures && draw->pass && draw->pass->is_texture);
}
