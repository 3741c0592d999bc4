/* painter.h: draws the interface's triangles with OpenGL into a picture that is kept from frame to frame. */
#pragma once
#include "base/problem.h"
#include "ui/mesh.h"

typedef struct Painter Painter;

Painter *painter_create(Problem *problem);
void painter_destroy(Painter *painter);

/* Replaces the texture of the glyphs with `coverage`, one byte a texel. */
void painter_set_glyphs(Painter *painter, const uint8_t *coverage, int width, int height);
/* Takes up whole rows of the same `coverage` again, in which unused texels have been filled. */
void painter_add_glyphs(Painter *painter, const uint8_t *coverage, PixelBox rows);

/* Redraws the parts of the picture in which `mesh` differs from the last one. Returns false if there are none. */
bool painter_paint(Painter *painter, const UiMesh *mesh);

void painter_present(const Painter *painter);
void painter_read(const Painter *painter, uint32_t *pixels);
