/* assemble.h: turns any primitive into plain triangles on screen, one primitive at a time. It clips, applies flat
 * shading and depth bias, and makes lines and points into quadrilaterals. Most triangles need none of that, and pass
 * by. */
#pragma once
#include "cpu/pipeline.h"

/* Vertices are numbered within the piece of the draw that is in hand; new ones follow on. */
typedef struct Assembly {
    const Pipeline *pipeline;
    Target target;
    const PlacedVertex *placed;
    const uint32_t *outcodes; /* bit p is set if the vertex is outside plane p */

    Slot **records;      /* an array of base/array.h, to which new vertices are added */
    size_t first_record; /* where vertex 0 starts */
    uint32_t vertex_count;
    uint32_t **triangles; /* likewise; gains three vertex numbers for each triangle */
} Assembly;

void assemble_primitive(Assembly *assembly, const uint32_t corners[], uint32_t number);

/* Adds a convex polygon as a fan of triangles. */
void assemble_polygon(Assembly *assembly, const Record *corners, int count);

/* primitive/widen.c: lines and points, as quadrilaterals that cover just the right pixels. */
void widen_line(Assembly *assembly, const Record *from, const Record *to);
void widen_point(Assembly *assembly, const Record *centre, float size);
