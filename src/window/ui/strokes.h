/* strokes.h: the calls that redraw the damaged parts of the window, each with the cheapest shader that will do. */
#pragma once
#include "ui/damage.h"

/* Reading a texture and blending cost a software driver several times more than a plain fill, so each is done only
 * where it is needed. */
typedef enum Ink { INK_GLYPHS, INK_SOLID, INK_IMAGE, INK_COUNT } Ink;

/* Triangles that are drawn in one call. */
typedef struct Stroke {
    Ink ink;
    UiImage image;
    PixelBox clip;
    int first_index, index_count;
    bool is_copy; /* no triangles: all of `clip` is copied from the image, whose corner lies at ... */
    int image_x, image_y;
} Stroke;

/* All zero at first. The arrays are base/array.h's. */
typedef struct Strokes {
    Stroke *list;
    uint32_t *indices; /* into the mesh's vertices */
} Strokes;

/* `glyphs` is the texture for all but images. */
void strokes_plan(Strokes *strokes, const UiMesh *mesh, const Damage *damage, unsigned glyphs);
void strokes_release(Strokes *strokes);
