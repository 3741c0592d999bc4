/* polygon.h: a face of any number of corners, as triangles. */
#pragma once
#include "model/loading.h"

/* Adds to an stb_ds array, and may change `corners`. False for a concave polygon of too many corners. */
bool polygon_triangulate(const ModelVertex *vertices, uint32_t *corners, size_t count, uint32_t **triangles);

/* `corners` are numbers of the contents' vertices, and may be changed. One corner makes a point, and two a line. */
void polygon_add(Loading *loading, FileMesh *mesh, uint32_t *corners, size_t count);

/* Gives the face's own normal to each corner that has none. No other face may use those vertices. */
void polygon_shade_flat(Contents *contents, const uint32_t *corners, size_t count);
