/* ring_files.h: a rippled ring with normals, of about a given number of triangles, as model files. */
#pragma once
#include "base/text.h"

void ring_as_obj(int triangle_count, Text *file);
void ring_as_glb(int triangle_count, bool has_normals, Text *file);
