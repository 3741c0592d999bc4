/* vertex_layout.h: where each field of a vertex lies. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

enum { MOST_TEXTURE_SETS = 8 };
enum { LARGEST_VERTEX = 184 }; /* no field ends later; an FVF with everything in it is this large */

/* A run of floats in a vertex. A count of 0 means that the vertex has no such field. */
typedef struct VertexField {
    uint8_t offset, count;
} VertexField;

/* The position, x y z, is at offset 0. Colours and blend indices are one 32-bit word each, with a count of 1. */
typedef struct VertexLayout {
    bool pretransformed; /* XYZRHW: the position is in pixels, and 1/w follows it (0 stands for 1) */
    VertexField weights;
    VertexField blend_indices;                   /* four bytes, index 0 in the lowest ... */
    bool blend_indices_are_color;                /* ... or else in red, green, blue, alpha of an Argb */
    VertexField normal;                          /* absent: zero */
    VertexField point_size;                      /* absent: PointStyle's */
    VertexField diffuse, specular;               /* absent: opaque white, and transparent black */
    VertexField texture_sets[MOST_TEXTURE_SETS]; /* absent: (0, 0) */
} VertexLayout;
