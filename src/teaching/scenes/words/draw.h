/* draw.h: the one way from a word to a draw call. Each call of a scene makes exactly one. */
#pragma once
#include "scenes/words/words.h"

typedef struct Paint {
    bool is_lit;
    bool has_color; /* which takes the place of the material's */
    Color color;
    bool has_vertex_colors; /* given by the scene, so they take its place too */
    bool is_translucent;
    bool is_guide; /* such as a grid, which does not count in a mark */
} Paint;

/* Sets the world matrix and the paint for the draw call that must follow, and notes its line. */
void draw_begin(lua_State *L, Paint paint);
