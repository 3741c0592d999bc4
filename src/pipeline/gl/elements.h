/* elements.h: a draw's primitives spelled out corner by corner, for when OpenGL cannot take them as they are.
 * substitutes.h says when that is. */
#pragma once
#include "frame/traced_vertex.h"
#include "platform/gl_context.h"

/* All zero is empty. The arrays are base/array.h's, and keep their memory from draw to draw. */
typedef struct Elements {
    GLenum mode; /* GL_POINTS, GL_LINES or GL_TRIANGLES */
    uint32_t *indices;

    /* Usually empty, and then the indices count the draw's own vertices. Otherwise each triangle has three of its own,
     * which also carry what belongs to the whole triangle: its flat colours and its slope-scaled depth bias. */
    uint8_t *vertices;
    uint32_t stride;
    VertexLayout layout;
    VertexField slope_bias;
} Elements;

/* What taking a triangle apart needs to know of the vertex shader's results. */
typedef struct ShadedCorner {
    Vec4 position; /* TracedVertex's `raster` */
    Argb diffuse, specular;
} ShadedCorner;

/* Whether the draw's triangles get vertices of their own, and whether `shaded` is read. */
bool elements_copy_vertices(const Draw *draw);
bool elements_need_shading(const Draw *draw);

/* `shaded` has an entry for each of the draw's vertices. */
void elements_spell_out(Elements *elements, const Draw *draw, const ShadedCorner *shaded, bool reverses_winding);
void elements_free(Elements *elements);
