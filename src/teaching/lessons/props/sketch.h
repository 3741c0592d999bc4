/* sketch.h: a small indexed mesh, built from simple solids. Front faces are clockwise, as Direct3D expects.
 * What would be a line elsewhere is a thin solid here: it shows on a projector, and every driver fills it alike. */
#pragma once
#include "lessons/props/vector.h"

enum { SKETCH_MAX_VERTICES = 8192, SKETCH_MAX_INDICES = 6 * SKETCH_MAX_VERTICES };

#define SKETCH_FVF (D3DFVF_XYZ | D3DFVF_NORMAL | D3DFVF_DIFFUSE | D3DFVF_TEX1)

typedef struct SketchVertex {
    D3DXVECTOR3 position, normal;
    D3DCOLOR color;
    float u, v;
} SketchVertex;

typedef struct Sketch {
    SketchVertex vertices[SKETCH_MAX_VERTICES];
    WORD indices[SKETCH_MAX_INDICES];
    UINT vertex_count, index_count;
    D3DCOLOR color; /* of whatever is added next */
} Sketch;

SketchVertex *sketch_vertex(Sketch *sketch, D3DXVECTOR3 position, D3DXVECTOR3 normal);

/* Joins the last rows x columns vertices into a surface, whose front shows rows running right and stacked downwards. */
void sketch_join(Sketch *sketch, UINT rows, UINT columns);

void sketch_triangle(Sketch *sketch, D3DXVECTOR3 a, D3DXVECTOR3 b, D3DXVECTOR3 c);

/* Returns its corners: top left, top right, bottom left, bottom right, with u and v running from 0 to 1. */
SketchVertex *sketch_quad(Sketch *sketch, D3DXVECTOR3 top_left, D3DXVECTOR3 right, D3DXVECTOR3 down);

/* One side of a box, upright as seen from outside. Faces are numbered as a cube map's: +x, -x, +y, -y, +z, -z. */
D3DXVECTOR3 face_normal(int face);
SketchVertex *sketch_face(Sketch *sketch, int face, D3DXVECTOR3 centre, D3DXVECTOR3 half_size);
void sketch_box(Sketch *sketch, D3DXVECTOR3 centre, D3DXVECTOR3 half_size);

void sketch_ball(Sketch *sketch, D3DXVECTOR3 centre, float radius, UINT slices);

/* These add nothing when their ends meet. */
void sketch_cone(Sketch *sketch, D3DXVECTOR3 from, D3DXVECTOR3 to, float from_radius, float to_radius, UINT sides);
void sketch_rod(Sketch *sketch, D3DXVECTOR3 from, D3DXVECTOR3 to, float radius);
void sketch_arrow(Sketch *sketch, D3DXVECTOR3 from, D3DXVECTOR3 to, float radius);

/* A tube along centre + x cos t + y sin t, for t from 0 to `angle`. Short of a full turn, it ends in an arrowhead. */
void sketch_arc(Sketch *sketch, D3DXVECTOR3 centre, D3DXVECTOR3 x, D3DXVECTOR3 y, float angle, float radius);

/* Flat text, as high as `up` is long. Draw it without culling. */
void sketch_text(Sketch *sketch, const char *text, D3DXVECTOR3 centre, D3DXVECTOR3 right, D3DXVECTOR3 up);

/* Flat shapes in the plane z = 0, for overlays. */
void sketch_disc(Sketch *sketch, D3DXVECTOR3 centre, float radius);
void sketch_line(Sketch *sketch, D3DXVECTOR3 from, D3DXVECTOR3 to, float width);
void sketch_frame(Sketch *sketch, D3DXVECTOR3 top_left, float width, float height, float line_width);
