/* shape.h: a shape while it is being built. */
#pragma once
#include "d3dx/mesh/mesh.h"

typedef struct ShapeVertex {
    Vec3 position, normal;
} ShapeVertex;

/* Two stb_ds arrays. All zero is empty. */
typedef struct Shape {
    ShapeVertex *vertices;
    uint32_t *indices;
} Shape;

/* Returns its number. */
uint32_t shape_add_vertex(Shape *shape, Vec3 position, Vec3 normal);

/* Leaves out a triangle that has one vertex twice, as happens where a band of quads closes to a point. */
void shape_add_triangle(Shape *shape, uint32_t a, uint32_t b, uint32_t c);

/* Makes the mesh, and frees the shape. */
HRESULT shape_finish(Shape *shape, IDirect3DDevice9 *device, ID3DXMesh **mesh, ID3DXBuffer **adjacency);
