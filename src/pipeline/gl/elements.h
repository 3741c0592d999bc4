/* elements.h: a draw's primitives spelled out corner by corner, for when OpenGL cannot take them as they are.
 * substitutes.h says when that is. */
#pragma once
#include "frame/traced_vertex.h"
#include "platform/gl_context.h"

/* All zero is empty. The arrays are base/array.h's, and keep their memory from draw to draw. */
typedef struct Elements {
    GLenum mode; /* GL_POINTS, GL_LINES or GL_TRIANGLES */
    uint32_t *indices;

    /* Usually empty, and then the indices count the draw's own vertices. Otherwise each primitive has its own. Those of
     * a triangle that is taken apart also carry what belongs to all of it: flat colours and slope-scaled depth bias. */
    uint8_t *vertices;
    uint32_t stride;
    VertexLayout layout;
    VertexField slope_bias;
    Vec4 *wrapped; /* if a stage wraps: every stage's finished coordinates, for each of those vertices in turn */
} Elements;

/* What taking a triangle apart needs to know of the vertex shader's results. */
typedef struct ShadedCorner {
    Vec4 position; /* TracedVertex's `raster` */
    Argb diffuse, specular;
} ShadedCorner;

/* What the vertex shader makes of each of the draw's vertices. The arrays are base/array.h's. */
typedef struct Shaded {
    ShadedCorner *corners; /* read if elements_need_shading */
    Vec4 *coordinates;     /* read if elements_wrap: every stage's, for each vertex in turn */
} Shaded;

/* Whether the vertices carry their triangle's fields, and whether they bring finished coordinates. */
bool elements_carry_triangles(const Draw *draw);
bool elements_wrap(const Draw *draw);
bool elements_need_shading(const Draw *draw);

void elements_spell_out(Elements *elements, const Draw *draw, const Shaded *shaded, bool reverses_winding);
void elements_free(Elements *elements);
