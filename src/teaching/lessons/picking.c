/* picking.c: a pixel is a ray. Undo the projection, then the view, and see what the ray meets. */
#include "lessons/props/props.h"

enum { ORTHOGRAPHIC, FOLLOW_CURSOR, X, Y, PARAMETER_COUNT };
static const Parameter parameters[PARAMETER_COUNT] = {
    [ORTHOGRAPHIC] = TOGGLE("orthographic", 0, "Parallel rays, which do not start at the eye", .control = true),
    [FOLLOW_CURSOR] = TOGGLE("follow_cursor", 1, "Aim with the mouse while it is over the picture", .control = true),
    [X] = NUMBER("x", 0.08f, -1, 1, "Where to aim otherwise: -1 is the left edge", TYPED(-1, 1), .control = true),
    [Y] = NUMBER("y", 0.04f, -1, 1, "Where to aim otherwise: -1 is the bottom edge", TYPED(-1, 1), .control = true),
};

typedef struct Ray {
    D3DXVECTOR3 origin, direction;
} Ray;

static void perspective_ray(D3DXVECTOR3 *from, D3DXVECTOR3 *along, float x, float y, const D3DXMATRIX *p)
{
    /* x and y run from -1 to 1. */
    from->x = from->y = from->z = 0;
    along->x = x / p->_11;
    along->y = y / p->_22;
    along->z = 1;
}

static void parallel_ray(D3DXVECTOR3 *from, D3DXVECTOR3 *along, float x, float y, const D3DXMATRIX *p)
{
    /* x and y run from -1 to 1. */
    from->x = x / p->_11;
    from->y = y / p->_22;
    from->z = along->x = along->y = 0;
    along->z = 1;
}

static void ray_to_world(D3DXVECTOR3 *from, D3DXVECTOR3 *along, const D3DXMATRIX *view)
{
    D3DXMATRIX pose;
    D3DXMatrixInverse(&pose, NULL, view);
    D3DXVec3TransformCoord(from, from, &pose);
    D3DXVec3TransformNormal(along, along, &pose);
}

static Ray make_ray(Studio *studio)
{
    const LessonInput *input = studio->input;
    const bool by_cursor = input->has_cursor && input->values[FOLLOW_CURSOR] != 0;
    const float x = by_cursor ? 2 * input->cursor[0] / (float)input->width - 1 : input->values[X];
    const float y = by_cursor ? 1 - 2 * input->cursor[1] / (float)input->height : input->values[Y];
    const D3DXMATRIX view = studio_transform(studio, D3DTS_VIEW);
    const D3DXMATRIX projection = studio_transform(studio, D3DTS_PROJECTION);
    Ray ray;
    if (input->values[ORTHOGRAPHIC] != 0)
        SHOW(studio, parallel_ray)(&ray.origin, &ray.direction, x, y, &projection);
    else
        SHOW(studio, perspective_ray)(&ray.origin, &ray.direction, x, y, &projection);
    SHOW(studio, ray_to_world)(&ray.origin, &ray.direction, &view);
    note_readout(studio, "x, y", "%5.2f %5.2f", x, y);
    note_vector(studio, "from", ray.origin);
    note_vector(studio, "along", ray.direction);
    return ray;
}

/* How far along the ray the teapot is, or INFINITY. The mesh stays put: the ray goes into its space. */
static float hit_teapot(Studio *studio, Ray ray, const D3DXMATRIX *world, DWORD *face)
{
    D3DXMATRIX to_object;
    D3DXMatrixInverse(&to_object, NULL, world);
    const D3DXVECTOR3 origin = xyz_point(ray.origin, &to_object), direction = xyz_direction(ray.direction, &to_object);
    BOOL hit = FALSE;
    float distance = 0;
    D3DXIntersect(teapot_mesh(studio), &origin, &direction, &hit, face, NULL, NULL, &distance, NULL, NULL);
    return hit ? distance : INFINITY;
}

/* Solves origin.y + t direction.y = 0. */
static float hit_floor(Ray ray)
{
    return ray.origin.y > 0 && ray.direction.y < 0 ? -ray.origin.y / ray.direction.y : INFINITY;
}

/* The same size at the camera's target as the perspective view has. */
static void set_orthographic(Studio *studio)
{
    D3DXMATRIX projection = studio_transform(studio, D3DTS_PROJECTION);
    const float distance = studio->input->camera.distance;
    D3DXMatrixOrthoLH(&projection, 2 * distance / projection._11, 2 * distance / projection._22, 1, distance + 8);
    IDirect3DDevice9_SetTransform(studio->device, D3DTS_PROJECTION, &projection);
}

/* The ray is seen end on, so the picture shows its shadow on the floor and a pin where it lands. */
static void mark_hit(Studio *studio, Ray ray, float t)
{
    const D3DXVECTOR3 hit = xyz_step(ray.origin, t, ray.direction);
    Sketch *sketch = studio_sketch(studio, PINK);
    sketch_ball(sketch, hit, 0.11f, 12);
    sketch_arc(sketch, hit, xyz(0.35f, 0, 0), xyz(0, 0, 0.35f), 2 * D3DX_PI, 0.03f);
    sketch_arrow(sketch, xyz_add(hit, xyz(0, 1.3f, 0)), xyz_add(hit, xyz(0, 0.15f, 0)), 0.05f);
    studio_place(studio, NULL);
    note_subject(studio, "the pin");
    studio_draw_sketch(studio);
    note_label(studio, xyz_add(hit, xyz(0, 1.6f, 0)), PINK, "hit");
    note_vector(studio, "hit", hit);
    note_readout(studio, "t", "%5.2f, its depth in view", t);
}

static void draw(Studio *studio)
{
    if (studio->values[ORTHOGRAPHIC] != 0)
        set_orthographic(studio);
    const Ray ray = make_ray(studio);
    D3DXMATRIX world;
    D3DXMatrixAffineTransformation(&world, 1.3f, NULL, NULL, &(D3DXVECTOR3){0, 1.05f, 0});
    DWORD face = 0;
    const float to_teapot = hit_teapot(studio, ray, &world, &face), t = fminf(to_teapot, hit_floor(ray));
    const bool hit = t < 100, on_teapot = hit && t == to_teapot;

    studio_place(studio, &world);
    studio_paint(studio, on_teapot ? GOLD : SILVER);
    note_subject(studio, "the teapot");
    draw_teapot(studio);
    studio_paint(studio, OWN_COLORS);
    note_guides(studio);
    draw_floor(studio, 0);
    note_line(studio, ray.origin, xyz_step(ray.origin, hit ? t : 20, ray.direction), PINK);
    if (hit)
        mark_hit(studio, ray, t);
    if (on_teapot)
        note_readout(studio, "on", "triangle %u of the teapot", (unsigned)face);
    else
        note_readout(studio, "on", "%s", hit ? "the plane y = 0" : "nothing");
}

const Lesson lesson_picking = {
    .name = "picking",
    .title = "Picking",
    .idea =
        "Every point along one ray lands on the same pixel. Dividing by _11 and _22 undoes the projection, and the "
        "inverse view takes the ray into the world. Depth is never needed, so its range and far plane cannot matter.",
    .tries = {"Move the mouse over the picture and watch the ray in the observer.",
              "Go orthographic. Where does the ray start now?"},
    .parameters = parameters,
    .parameter_count = PARAMETER_COUNT,
    .camera = {.yaw = -15, .pitch = 26, .distance = 7.5f, .target = {0.1f, 1, 0}},
    .panels = {.matrix = D3DTS_PROJECTION, .observer = true},
    .follows_cursor = true,
    .draw = draw,
};
