/* clipping.c: a triangle that crosses the near plane must be cut before the divide, or it lands in the sky. */
#include "lessons/props/props.h"

enum { SKIP_CLIPPING, NEAR_Z, FAR_Z, A, B, C, D, USER_PLANE, PARAMETER_COUNT };
static const Parameter parameters[PARAMETER_COUNT] = {
    [SKIP_CLIPPING] =
        TOGGLE("skip_clipping", 0, "Divide first, and draw each triangle that has a vertex ahead", .control = true),
    [NEAR_Z] = NUMBER("near_z", 4.2f, 0.1f, 9, "The distance of the near plane", POSITIVE, .title = "Near"),
    [FAR_Z] = NUMBER("far_z", 20, 10, 40, "The distance of the far plane", POSITIVE, .title = "Far"),
    [A] = NUMBER("a", -0.3f, -1, 1, "x of the user plane's normal, which points to the side that is kept"),
    [B] = NUMBER("b", -0.8f, -1, 1, "y of its normal"),
    [C] = NUMBER("c", 0.5f, -1, 1, "z of its normal"),
    [D] = NUMBER("d", 1.2f, -3, 3, "Slides the plane along its normal"),
    [USER_PLANE] = TOGGLE("user_plane", 1, "Whether the user plane cuts the teapot"),
};

static void set_planes(const float *values, IDirect3DDevice9 *device, float fov, float aspect)
{
    float near_z = values[NEAR_Z];
    float far_z = values[FAR_Z];
    D3DXMATRIX p;
    D3DXMatrixPerspectiveFovLH(&p, fov, aspect, near_z, far_z);
    IDirect3DDevice9_SetTransform(device, D3DTS_PROJECTION, &p);
}

static void cut_teapot(const float *values, IDirect3DDevice9 *device)
{
    /* Keep ax + by + cz + d >= 0. */
    float plane[] = {values[A], values[B], values[C], values[D]};
    IDirect3DDevice9_SetClipPlane(device, 0, plane);
    IDirect3DDevice9_SetRenderState(device, D3DRS_CLIPPLANEENABLE, (BOOL)values[USER_PLANE] ? D3DCLIPPLANE0 : 0);
}

/* The near plane is z = 0 in clip space. */
static void cut_edge(D3DXVECTOR4 *cut, const D3DXVECTOR4 *a, const D3DXVECTOR4 *b)
{
    /* A new vertex, where z is 0: */
    float t = a->z / (a->z - b->z);
    D3DXVec4Lerp(cut, a, b, t);
}

enum { COLUMNS = 2, ROWS = 4, TRIANGLE_COUNT = 2 * COLUMNS * ROWS, NEAR_BIT = 1 };
typedef enum Fate { WHOLE_INSIDE, CLIPPED, REJECTED, FATE_COUNT } Fate;

typedef struct Tile {
    D3DXVECTOR3 world[3];
    D3DXVECTOR4 clip[3];
    unsigned outside_any, outside_all; /* a bit for each of the six planes */
} Tile;

static unsigned outcode(D3DXVECTOR4 v)
{
    return (unsigned)((v.z < 0) | (v.z > v.w) << 1 | (v.x < -v.w) << 2 | (v.x > v.w) << 3 | (v.y < -v.w) << 4 |
                      (v.y > v.w) << 5);
}

/* It is safe to drop a triangle only if all of its vertices are outside the same plane. */
static Fate fate_of(const Tile *tile)
{
    return tile->outside_all ? REJECTED : tile->outside_any ? CLIPPED : WHOLE_INSIDE;
}

static Tile make_tile(int index, const D3DXMATRIX *world_to_clip)
{
    static const float edges_z[ROWS + 1] = {-16, -11, -1.5f, 2, 5.5f};
    static const int corners[2][3][2] = {{{0, 0}, {0, 1}, {1, 1}}, {{0, 0}, {1, 1}, {1, 0}}};
    const int column = index / 2 % COLUMNS, row = index / 2 / COLUMNS;
    Tile tile = {.outside_all = ~0u};
    for (int i = 0; i < 3; i++) {
        const int *corner = corners[index % 2][i];
        tile.world[i] = xyz(2.2f * (float)(column + corner[0] - 1), 0, edges_z[row + corner[1]]);
        D3DXVec3Transform(&tile.clip[i], &tile.world[i], world_to_clip);
        tile.outside_any |= outcode(tile.clip[i]);
        tile.outside_all &= outcode(tile.clip[i]);
    }
    return tile;
}

static D3DCOLOR tile_color(const Tile *tile, int index)
{
    const D3DCOLOR colors[FATE_COUNT] = {0xFF4A6296, 0xFFD9952F, VIOLET};
    return color_mix(colors[fate_of(tile)], BACKDROP, index % 2 ? 0.3f : 0);
}

/* The divide and the viewport, whatever the sign of w. */
static D3DXVECTOR3 to_pixel(const Studio *studio, D3DXVECTOR4 clip)
{
    const D3DVIEWPORT9 port = studio_viewport(studio);
    const float w = copysignf(fmaxf(fabsf(clip.w), 0.2f), clip.w); /* to keep the pixel within a rasterizer's reach */
    return xyz((float)port.X + (1 + clip.x / w) * (float)port.Width / 2,
               (float)port.Y + (1 - clip.y / w) * (float)port.Height / 2, 0);
}

static void draw_tiles(Studio *studio, const Tile *tiles)
{
    const bool skip = studio->values[SKIP_CLIPPING] != 0;
    Sketch *sketch = studio_sketch(studio, WHITE);
    for (int i = 0; i < TRIANGLE_COUNT; i++) {
        const Tile *tile = &tiles[i];
        sketch->color = tile_color(tile, i);
        if (!skip)
            sketch_triangle(sketch, tile->world[0], tile->world[1], tile->world[2]);
        else if (!(tile->outside_all & NEAR_BIT))
            sketch_triangle(sketch, to_pixel(studio, tile->clip[0]), to_pixel(studio, tile->clip[1]),
                            to_pixel(studio, tile->clip[2]));
    }
    if (skip)
        studio_draw_overlay(studio);
    else
        studio_draw_unlit(studio);
}

static void mark_new_vertices(Studio *studio, const Tile *tiles)
{
    Sketch *sketch = studio_sketch(studio, PINK);
    for (const Tile *tile = tiles; tile < tiles + TRIANGLE_COUNT; tile++) {
        for (int i = 0; i < 3; i++) {
            const D3DXVECTOR4 *a = &tile->clip[i], *b = &tile->clip[(i + 1) % 3];
            D3DXVECTOR4 cut;
            if ((a->z < 0) == (b->z < 0))
                continue;
            SHOW(studio, cut_edge)(&cut, a, b);
            if (fabsf(cut.x) <= cut.w && fabsf(cut.y) <= cut.w)
                sketch_disc(sketch, to_pixel(studio, cut), 0.013f * (float)studio_viewport(studio).Height);
        }
    }
    studio_draw_overlay(studio);
}

/* Whether a triangle that is drawn without clipping has a vertex behind the eye. */
static bool reaches_behind(const Tile *tiles)
{
    bool found = false;
    for (const Tile *tile = tiles; tile < tiles + TRIANGLE_COUNT; tile++)
        for (int i = 0; i < 3; i++)
            found |= tile->clip[i].w < 0 && !(tile->outside_all & NEAR_BIT);
    return found;
}

static void draw_cut_teapot(Studio *studio)
{
    SHOW(studio, cut_teapot)(studio->values, studio->device);
    studio_place_at(studio, xyz(0, 1.05f, 0.3f), 1.3f);
    studio_paint(studio, SILVER);
    draw_teapot(studio);
    studio_swap_state(studio, D3DRS_CULLMODE, D3DCULL_CW); /* and its inside, which the cut lays open */
    studio_paint(studio, TEAL);
    draw_teapot(studio);
    studio_swap_state(studio, D3DRS_CULLMODE, D3DCULL_CCW);
    studio_swap_state(studio, D3DRS_CLIPPLANEENABLE, 0);
    studio_paint(studio, OWN_COLORS);
}

static void draw(Studio *studio)
{
    studio_letterbox(studio, 0.9f);
    SHOW(studio, set_planes)(studio->values, studio->device, D3DXToRadian(50), studio_aspect(studio));
    D3DXMATRIX world_to_clip = studio_transform(studio, D3DTS_VIEW);
    const D3DXMATRIX projection = studio_transform(studio, D3DTS_PROJECTION);
    D3DXMatrixMultiply(&world_to_clip, &world_to_clip, &projection);
    const bool has_frustum = note_frustum(studio, studio->values[NEAR_Z], studio->values[FAR_Z]);

    Tile tiles[TRIANGLE_COUNT];
    int counts[FATE_COUNT] = {0};
    for (int i = 0; i < TRIANGLE_COUNT; i++) {
        tiles[i] = make_tile(i, &world_to_clip);
        counts[fate_of(&tiles[i])]++;
    }
    note_subject(studio, "the floor");
    draw_tiles(studio, tiles);
    note_subject(studio, "the teapot");
    draw_cut_teapot(studio);
    note_guides(studio);
    if (!has_frustum)
        return;
    note_readout(studio, "inside", "%2d blue triangles", counts[WHOLE_INSIDE]);
    note_readout(studio, "clipped", "%2d gold", counts[CLIPPED]);
    note_readout(studio, "rejected", "%2d violet, in the observer", counts[REJECTED]);
    if (studio->values[SKIP_CLIPPING] == 0)
        mark_new_vertices(studio, tiles);
    else if (reaches_behind(tiles))
        note_notice(studio, "A vertex behind the eye has a negative w. Dividing by it throws the floor into the sky.");
    else
        note_notice(studio, "No triangle that is drawn reaches behind the eye. Bring the near plane closer.");
}

const Lesson lesson_clipping = {
    .name = "clipping",
    .title = "Clipping",
    .idea = "This floor runs on behind the eye. Triangles that cross the near plane are cut there, before the divide, "
            "which makes the pink vertices, and the part inside is drawn. One that is wholly outside a single plane is "
            "dropped.",
    .tries = {"Skip clipping. Where does the floor behind you go?",
              "Clip again, and tilt the user plane that cuts the teapot.",
              "Drag the near plane through the floor and into the teapot."},
    .parameters = parameters,
    .parameter_count = PARAMETER_COUNT,
    .camera = {.yaw = -6, .pitch = 19, .distance = 6.8f, .target = {0, 0.4f, 0}},
    .panels = {.matrix = D3DTS_PROJECTION, .observer = true},
    .draw = draw,
};
