/* shapes.h: one draw of a scene's own vertices. */
#pragma once
#include "scenes/words/draw.h"

typedef enum Mode { TRIANGLES, STRIP, FAN, LINES, LINE_STRIP, LINE_LOOP, POINTS } Mode;

/* Its arrays are Lua's, so that an error frees them. */
typedef struct Shape {
    SketchVertex *vertices;
    int vertex_count;
    bool has_normals, has_uvs;
    Paint paint;
    Mode mode;
    const uint32_t *indices; /* NULL takes the vertices in order */
    int element_count;
} Shape;

/* White vertices at the origin. */
Shape shape_create(lua_State *L, Mode mode, int count);
void shape_set_color(Shape *shape, int vertex, Color color);

/* Always 0, the number of a word's results. */
int shape_draw(lua_State *L, Shape *shape);
