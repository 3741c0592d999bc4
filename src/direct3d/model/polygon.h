/* polygon.h: a face of any number of corners, as triangles. */
#pragma once
#include "model/loading.h"

/* `corners` are numbers of the contents' vertices, and may be changed. One corner makes a point, and two a line. */
void polygon_add(Loading *loading, FileMesh *mesh, uint32_t *corners, size_t count);

/* Gives the face's own normal to each corner that has none. No other face may use those vertices. */
void polygon_shade_flat(Contents *contents, const uint32_t *corners, size_t count);
