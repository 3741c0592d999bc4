/* path.h: a frame as one of the two paths draws it. Every answer in this folder starts from one of these, so on the GL
 * path it takes in the switches, the mistakes and any edited shader. Read survey.h next. */
#pragma once
#include "convention/wording.h"
#include "cpu/probe.h"
#include "gl/backend.h"

typedef struct FramePath {
    const Frame *frame;
    GlBackend *gl; /* NULL for the CPU path */
    Notation
        notation; /* of the answers. With OpenGL's, the CPU path's numbers are restated by the textbook conversion */
} FramePath;

/* The path's own vertex code: the running shader, or the CPU's. */
VertexSource path_vertex_source(FramePath path);

/* Fills in the draw's light_count entries. */
void path_trace_lights(FramePath path, uint32_t draw, uint32_t vertex, TracedLight lights[MOST_LIGHTS]);

/* The switches in force. The CPU path has those of its notation. */
Convention path_convention(FramePath path);

/* The numbers that the path really multiplies by in place of `matrix`, written for row vectors. */
D3dMatrix path_convert(FramePath path, MatrixRole role, const D3dMatrix *matrix);
D3dMatrix path_matrix(FramePath path, const Draw *draw, MatrixRole role);

/* A light's position (w = 1) or direction (w = 0), as the path has it. */
Vec4 path_light(FramePath path, Vec4 light);

/* From view space all the way to clip space: the projection, and then the depth remap if the shader does that. */
D3dMatrix path_view_to_clip(FramePath path, const Draw *draw);

/* Whether the path stores the draw's target with its bottom row first, by mistake. */
static inline bool path_mirrors_target(FramePath path, const Draw *draw)
{
    return path.gl && !gl_conversion(path.gl)->draws_textures_upside_down && draw->pass && draw->pass->is_texture;
}

/* Where the path really puts the draw's viewport. */
Viewport path_viewport(FramePath path, const Draw *draw);

/* Where the near plane lies after the divide. */
static inline float path_near_z(FramePath path)
{
    return path.gl || path.notation == NOTATION_OPENGL ? conversion_remap(0, 1) : 0;
}
