/* geometry.h: feeds a draw's vertices to the shader's inputs, and draws its primitives. */
#pragma once
#include "gl/copies.h"
#include "gl/elements.h"

typedef struct Geometry {
    GLuint vertex_array, spare_vertices, spare_coordinates, spare_indices;

    /* What the vertex array is fed from, so that it is not told again. */
    const Block *vertices, *indices;
    struct Feed {
        size_t start;
        uint32_t stride;
        const VertexLayout *layout;
        VertexField slope_bias;
        int coordinate_sets[MOST_STAGES]; /* -1 where a stage reads none */
    } feed;
} Geometry;

void geometry_create(Geometry *geometry);
void geometry_destroy(Geometry *geometry);

/* Binds the vertex array. Call it again whenever the blocks or layouts that were drawn may have changed. */
void geometry_begin(Geometry *geometry);

/* These draw with the program in use. Each is false if the driver has no room for a buffer. */
bool geometry_draw(Geometry *geometry, Copies *copies, const Draw *draw);
bool geometry_draw_elements(Geometry *geometry, Copies *copies, const Draw *draw, const Elements *elements);
bool geometry_draw_vertices(Geometry *geometry, Copies *copies, const Draw *draw, uint32_t first, uint32_t count);
