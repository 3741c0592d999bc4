/* mesh.h: one frame of the interface as triangles, in the order in which they are drawn. They cover the window. */
#pragma once
#include "base/box.h"
#include "ui/canvas.h"

typedef struct UiVertex {
    float x, y, u, v;
    uint8_t rgba[4];
} UiVertex;

/* A run of triangles that share a texture and a clip box. */
typedef struct UiBatch {
    int first_index, index_count;
    PixelBox clip;
    UiImage image; /* texture 0: the glyphs, which include a white texel for plain colour */
} UiBatch;

typedef struct UiMesh {
    int width, height;
    const UiVertex *vertices;
    const uint32_t *indices;
    const UiBatch *batches;
    int vertex_count, index_count, batch_count;
} UiMesh;
