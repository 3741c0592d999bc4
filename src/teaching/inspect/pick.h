/* pick.h: the vertex that a click means, in the camera's picture or in the observer's. */
#pragma once
#include "inspect/survey.h"

/* Where a vertex is in the picture: x and y in pixels, and its depth. False if it is not in the picture's space. */
typedef bool PickPlace(const void *context, uint32_t draw, const SurveyedVertex *vertex, Vec3 *pixel);

typedef struct PickView {
    int width, height;
    const float *depths; /* the picture's depth buffer */
    PickPlace *place;    /* NULL for the camera's own picture */
    const void *context;
    const Pass *pass; /* only draws onto its target are in the picture */
} PickView;

typedef struct Pick {
    bool found;
    uint32_t draw, vertex;
} Pick;

/* The nearest vertex that can be seen: of any draw if the click is close to it, and otherwise of the draw that was
 * clicked. A hidden one is a last resort. Where several faces have a corner in one place, each with a vertex of its
 * own, it is that of the face under (x, y). */
Pick pick_vertex(const Survey *survey, PickView view, float x, float y);

/* Whether a point of a primitive that was drawn with this depth test lies behind what the picture shows there. */
bool pick_is_hidden(PickView view, Comparison depth_test, Vec3 pixel);
