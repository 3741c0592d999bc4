/* arm.c: a limb whose vertices carry a blending weight. */
#include "lessons/props/props.h"

enum { RINGS = 14, SIDES = 20, VERTEX_COUNT = 2 * RINGS * (SIDES + 1) }; /* RINGS to each half */

typedef struct BlendedVertex {
    D3DXVECTOR3 position;
    float weight; /* of world matrix 0; matrix 1 gets the rest */
    D3DXVECTOR3 normal;
    D3DCOLOR color;
} BlendedVertex;

/* The half on the side of x that `sign` gives, with its rings crowded at the elbow and its far end closed. */
static void add_half(Sketch *sketch, float sign)
{
    for (int ring = 0; ring < RINGS; ring++) {
        const int from_elbow = sign > 0 ? ring : RINGS - 1 - ring;
        const float t = saturate((float)from_elbow / (RINGS - 5));
        const float closing = D3DX_PI / 2 * saturate((float)(from_elbow - (RINGS - 5)) / 4);
        const float x = 1.6f * t * sqrtf(t), radius = 0.48f - 0.05f * sign * x;
        for (int side = 0; side <= SIDES; side++) {
            const float around = 2 * D3DX_PI * (float)(side % SIDES) / SIDES;
            const D3DXVECTOR3 out =
                xyz(sign * sinf(closing), cosf(closing) * cosf(around), cosf(closing) * sinf(around));
            sketch_vertex(sketch, xyz_step(xyz(sign * x, 0, 0), radius, out), out);
        }
    }
    sketch_join(sketch, RINGS, SIDES + 1);
}

float arm_weight(float x, float blend_width)
{
    return blend_width > 0 ? saturate(0.5f - 0.5f * x / blend_width) : (float)(x < 0);
}

void draw_arm(Studio *studio, float blend_width)
{
    Sketch *sketch = studio_sketch(studio, WHITE);
    add_half(sketch, -1);
    add_half(sketch, 1);

    BlendedVertex vertices[VERTEX_COUNT];
    for (int i = 0; i < VERTEX_COUNT; i++) {
        const SketchVertex *from = &sketch->vertices[i];
        const float own_side = i < VERTEX_COUNT / 2 ? -1 : 1; /* Both halves have vertices at x = 0. */
        const float weight = arm_weight(blend_width > 0 ? from->position.x : own_side, blend_width);
        vertices[i] = (BlendedVertex){from->position, weight, from->normal, color_mix(BLUE, GOLD, weight)};
    }
    const DWORD culling = studio_swap_state(studio, D3DRS_CULLMODE, D3DCULL_NONE); /* A crack shows the inside. */
    studio_draw_vertices(studio, D3DFVF_XYZB1 | D3DFVF_NORMAL | D3DFVF_DIFFUSE, vertices, sizeof *vertices);
    studio_swap_state(studio, D3DRS_CULLMODE, culling);
}
