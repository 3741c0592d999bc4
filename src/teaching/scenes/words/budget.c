/* budget.c: each limit is about half a second of a software rasterizer's time. */
#include "scenes/words/budget.h"

#include "base/number.h"

enum { MOST_DRAWS = 5000, MOST_PRIMITIVES = 3000000, MOST_VERTICES = 500000, WIDEST_POINT = 256 };

/* A very large picture may always be filled so many times. */
#define MOST_PIXELS   4e8
#define FEWEST_LAYERS 32

static uint64_t mixed(unsigned what, uint32_t value)
{
    return random_next(&(Random){(uint64_t)what << 32 | value});
}

void budget_change_look(Run *run, unsigned what, uint32_t before, uint32_t after)
{
    run->spent.look ^= mixed(what, before) ^ mixed(what, after);
}

static void spend_look(lua_State *L, Spent *spent)
{
    for (int i = 0; i < spent->look_count; i++)
        if (spent->looks[i] == spent->look)
            return;
    if (spent->look_count == MOST_LOOKS)
        sandbox_fail(L, "scene-too-many-looks",
                     "the scene draws with over %d kinds of lighting, fog and texturing; use fewer", MOST_LOOKS);
    spent->looks[spent->look_count++] = spent->look;
}

void budget_spend_draw(lua_State *L)
{
    Run *run = run_of(L);
    if (arrlen(run->runner->draws) == MOST_DRAWS)
        sandbox_fail(L, "scene-too-many-draws",
                     "the scene is over its limit of %d draws; put many triangles in one mesh", MOST_DRAWS);
    spend_look(L, &run->spent);
}

static double picture_pixels(const Run *run)
{
    return (double)run->studio->input->width * run->studio->input->height;
}

static void spend_pixels(lua_State *L, double pixels)
{
    Run *run = run_of(L);
    const double limit = GREATER(MOST_PIXELS, FEWEST_LAYERS * picture_pixels(run));
    run->spent.pixels += pixels;
    if (run->spent.pixels > limit)
        sandbox_fail(L, "scene-too-many-pixels",
                     "the scene would fill the picture over %.0f times; draw fewer things, or smaller ones",
                     limit / picture_pixels(run));
}

void budget_spend_clear(lua_State *L)
{
    spend_pixels(L, GREATER(picture_pixels(run_of(L)), MOST_PIXELS / MOST_DRAWS));
}

static double point_area(const Run *run)
{
    const DWORD bits = state_get(run, D3DRS_POINTSIZE), least_bits = state_get(run, D3DRS_POINTSIZE_MIN);
    float size, least;
    memcpy(&size, &bits, sizeof size);
    memcpy(&least, &least_bits, sizeof least);
    const double width = state_get(run, D3DRS_POINTSCALEENABLE) ? WIDEST_POINT : (double)fmaxf(size, least);
    return pow(CLAMPED(width, 1, WIDEST_POINT), 2);
}

Tariff budget_tariff(const Run *run, bool draws_points)
{
    const D3DVIEWPORT9 viewport = studio_viewport(run->studio);
    const D3dMatrix object_to_view = matrix_multiply(&run->placed, &run->view);
    const bool shades_every_layer = state_get(run, D3DRS_ALPHABLENDENABLE) || state_get(run, D3DRS_STENCILENABLE) ||
                                    state_get(run, D3DRS_ALPHATESTENABLE);
    draws_points |= state_get(run, D3DRS_FILLMODE) == D3DFILL_POINT;
    return (Tariff){.object_to_clip = matrix_multiply(&object_to_view, &run->projection),
                    .width = viewport.Width,
                    .height = viewport.Height,
                    .pixel_cost = 1 + shades_every_layer + __builtin_popcount(run->textured_stages) +
                                  run->lights_per_pixel * (1 + run->light_count),
                    .corner_pixels = draws_points ? point_area(run) : 0};
}

/* The part of the viewport, across and down, that the corners' bounding box takes. One that is partly behind the eye
 * may take all of it. */
static void measure(const Tariff *tariff, const D3DXVECTOR3 *corners, int count, float extent[2])
{
    float low[2] = {1, 1}, high[2] = {-1, -1};
    int behind = 0;
    for (int i = 0; i < count; i++) {
        const Vec4 clip =
            matrix_transform((Vec4){corners[i].x, corners[i].y, corners[i].z, 1}, &tariff->object_to_clip);
        const float ndc[2] = {clip.x / clip.w, clip.y / clip.w};
        behind += !(clip.w > 0);
        for (int axis = 0; axis < 2; axis++) {
            low[axis] = LESSER(CLAMPED(ndc[axis], -1, 1), low[axis]);
            high[axis] = GREATER(CLAMPED(ndc[axis], -1, 1), high[axis]);
        }
    }
    for (int axis = 0; axis < 2; axis++)
        extent[axis] = behind == count ? 0 : behind ? 1 : (high[axis] - low[axis]) / 2;
}

void budget_spend_shape(lua_State *L, const Tariff *tariff, const D3DXVECTOR3 *corners, int count, int primitives)
{
    Spent *spent = &run_of(L)->spent;
    spent->primitives += primitives;
    if (spent->primitives > MOST_PRIMITIVES)
        sandbox_fail(L, "scene-too-many-triangles", "the scene is over its limit of %d million triangles; draw fewer",
                     MOST_PRIMITIVES / 1000000);
    float extent[2];
    measure(tariff, corners, count, extent);
    const double width = (double)extent[0] * tariff->width, height = (double)extent[1] * tariff->height;
    const double covered = count > 2 ? width * height / 2 : 0, edges = 8 * (width + height);
    spend_pixels(L, tariff->pixel_cost * (covered + edges + tariff->corner_pixels * LESSER(count, 3) * primitives));
}

void budget_spend_vertices(lua_State *L, int count)
{
    Spent *spent = &run_of(L)->spent;
    spent->typed_vertices += count;
    if (spent->typed_vertices > MOST_VERTICES)
        sandbox_fail(L, "scene-too-many-vertices", "the scene is over its limit of %d vertices of its own; draw fewer",
                     MOST_VERTICES);
}
