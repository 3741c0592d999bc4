/* plain_gl.h: OpenGL as a first course writes it, with nothing of Southpaw's in between. */
#pragma once
#include "base/image.h"

typedef struct PlainVertex {
    float position[3], color[3], uv[2];
} PlainVertex;

typedef struct PlainDraw {
    float model[16], view[16], projection[16]; /* as GLM keeps them */
    const PlainVertex *vertices;
    int vertex_count;
    unsigned mode;   /* GL_TRIANGLES and the like */
    unsigned culled; /* GL_BACK, GL_FRONT or 0 */
    bool flat;
    const unsigned char (*texels)[4]; /* NULL, or 2 x 2, in the order that glTexImage2D takes them */
} PlainDraw;

/* On black, in the current context. The caller destroys the picture. */
Image plain_gl_draw(const PlainDraw *draw, int width, int height);
