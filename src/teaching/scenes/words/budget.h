/* budget.h: stops a scene whose few steps would keep a rasterizer, or a driver's shader compiler, busy for long. */
#pragma once
#include "scenes/words/words.h"

void budget_spend_draw(lua_State *L);
void budget_spend_clear(lua_State *L);

/* Notes that something with a say in the GL path's shader, which `what` numbers, has changed. */
void budget_change_look(Run *run, unsigned what, uint32_t before, uint32_t after);

/* How the draw that has just begun turns its corners into work. */
typedef struct Tariff {
    D3dMatrix object_to_clip;
    double width, height; /* of the viewport */
    double pixel_cost;    /* 1 for a plain opaque one */
    double corner_pixels; /* the area of a point, where points are drawn */
} Tariff;

Tariff budget_tariff(const Run *run, bool draws_points);

/* For so many primitives that lie within the corners. */
void budget_spend_shape(lua_State *L, const Tariff *tariff, const D3DXVECTOR3 *corners, int count, int primitives);

/* For vertices that are copied into the Frame. */
void budget_spend_vertices(lua_State *L, int count);
