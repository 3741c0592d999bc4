/* teapot.c: the teapot that Martin Newell modelled at the University of Utah in 1975, from his Bezier patches.
 * Of the 32 patches, ten are listed here and the others are their mirror images. His z is up. */
#include "base/array.h"
#include "d3dx/mesh/shape.h"
#include "model/weld.h"

enum { STEPS = 6 }; /* along each side of a patch, which gives D3DX's 2256 triangles */

typedef struct Patch {
    int copies; /* 2: mirrored in y; 4: in x as well */
    Vec3 points[4][4];
} Patch;

/* clang-format off */
static const Patch patches[] = {
    /* the rim */
    {4, {{{1.4f, 0, 2.4f}, {1.4f, -0.784f, 2.4f}, {0.784f, -1.4f, 2.4f}, {0, -1.4f, 2.4f}},
         {{1.3375f, 0, 2.53125f}, {1.3375f, -0.749f, 2.53125f}, {0.749f, -1.3375f, 2.53125f}, {0, -1.3375f, 2.53125f}},
         {{1.4375f, 0, 2.53125f}, {1.4375f, -0.805f, 2.53125f}, {0.805f, -1.4375f, 2.53125f}, {0, -1.4375f, 2.53125f}},
         {{1.5f, 0, 2.4f}, {1.5f, -0.84f, 2.4f}, {0.84f, -1.5f, 2.4f}, {0, -1.5f, 2.4f}}}},
    /* the body */
    {4, {{{1.5f, 0, 2.4f}, {1.5f, -0.84f, 2.4f}, {0.84f, -1.5f, 2.4f}, {0, -1.5f, 2.4f}},
         {{1.75f, 0, 1.875f}, {1.75f, -0.98f, 1.875f}, {0.98f, -1.75f, 1.875f}, {0, -1.75f, 1.875f}},
         {{2, 0, 1.35f}, {2, -1.12f, 1.35f}, {1.12f, -2, 1.35f}, {0, -2, 1.35f}},
         {{2, 0, 0.9f}, {2, -1.12f, 0.9f}, {1.12f, -2, 0.9f}, {0, -2, 0.9f}}}},
    {4, {{{2, 0, 0.9f}, {2, -1.12f, 0.9f}, {1.12f, -2, 0.9f}, {0, -2, 0.9f}},
         {{2, 0, 0.45f}, {2, -1.12f, 0.45f}, {1.12f, -2, 0.45f}, {0, -2, 0.45f}},
         {{1.5f, 0, 0.225f}, {1.5f, -0.84f, 0.225f}, {0.84f, -1.5f, 0.225f}, {0, -1.5f, 0.225f}},
         {{1.5f, 0, 0.15f}, {1.5f, -0.84f, 0.15f}, {0.84f, -1.5f, 0.15f}, {0, -1.5f, 0.15f}}}},
    /* the handle */
    {2, {{{-1.6f, 0, 2.025f}, {-1.6f, -0.3f, 2.025f}, {-1.5f, -0.3f, 2.25f}, {-1.5f, 0, 2.25f}},
         {{-2.3f, 0, 2.025f}, {-2.3f, -0.3f, 2.025f}, {-2.5f, -0.3f, 2.25f}, {-2.5f, 0, 2.25f}},
         {{-2.7f, 0, 2.025f}, {-2.7f, -0.3f, 2.025f}, {-3, -0.3f, 2.25f}, {-3, 0, 2.25f}},
         {{-2.7f, 0, 1.8f}, {-2.7f, -0.3f, 1.8f}, {-3, -0.3f, 1.8f}, {-3, 0, 1.8f}}}},
    {2, {{{-2.7f, 0, 1.8f}, {-2.7f, -0.3f, 1.8f}, {-3, -0.3f, 1.8f}, {-3, 0, 1.8f}},
         {{-2.7f, 0, 1.575f}, {-2.7f, -0.3f, 1.575f}, {-3, -0.3f, 1.35f}, {-3, 0, 1.35f}},
         {{-2.5f, 0, 1.125f}, {-2.5f, -0.3f, 1.125f}, {-2.65f, -0.3f, 0.9375f}, {-2.65f, 0, 0.9375f}},
         {{-2, 0, 0.9f}, {-2, -0.3f, 0.9f}, {-1.9f, -0.3f, 0.6f}, {-1.9f, 0, 0.6f}}}},
    /* the spout */
    {2, {{{1.7f, 0, 1.425f}, {1.7f, -0.66f, 1.425f}, {1.7f, -0.66f, 0.6f}, {1.7f, 0, 0.6f}},
         {{2.6f, 0, 1.425f}, {2.6f, -0.66f, 1.425f}, {3.1f, -0.66f, 0.825f}, {3.1f, 0, 0.825f}},
         {{2.3f, 0, 2.1f}, {2.3f, -0.25f, 2.1f}, {2.4f, -0.25f, 2.025f}, {2.4f, 0, 2.025f}},
         {{2.7f, 0, 2.4f}, {2.7f, -0.25f, 2.4f}, {3.3f, -0.25f, 2.4f}, {3.3f, 0, 2.4f}}}},
    {2, {{{2.7f, 0, 2.4f}, {2.7f, -0.25f, 2.4f}, {3.3f, -0.25f, 2.4f}, {3.3f, 0, 2.4f}},
         {{2.8f, 0, 2.475f}, {2.8f, -0.25f, 2.475f}, {3.525f, -0.25f, 2.49375f}, {3.525f, 0, 2.49375f}},
         {{2.9f, 0, 2.475f}, {2.9f, -0.15f, 2.475f}, {3.45f, -0.15f, 2.5125f}, {3.45f, 0, 2.5125f}},
         {{2.8f, 0, 2.4f}, {2.8f, -0.15f, 2.4f}, {3.2f, -0.15f, 2.4f}, {3.2f, 0, 2.4f}}}},
    /* the lid */
    {4, {{{0, 0, 3.15f}, {0, 0, 3.15f}, {0, 0, 3.15f}, {0, 0, 3.15f}},
         {{0.8f, 0, 3.15f}, {0.8f, -0.45f, 3.15f}, {0.45f, -0.8f, 3.15f}, {0, -0.8f, 3.15f}},
         {{0, 0, 2.85f}, {0, 0, 2.85f}, {0, 0, 2.85f}, {0, 0, 2.85f}},
         {{0.2f, 0, 2.7f}, {0.2f, -0.112f, 2.7f}, {0.112f, -0.2f, 2.7f}, {0, -0.2f, 2.7f}}}},
    {4, {{{0.2f, 0, 2.7f}, {0.2f, -0.112f, 2.7f}, {0.112f, -0.2f, 2.7f}, {0, -0.2f, 2.7f}},
         {{0.4f, 0, 2.55f}, {0.4f, -0.224f, 2.55f}, {0.224f, -0.4f, 2.55f}, {0, -0.4f, 2.55f}},
         {{1.3f, 0, 2.55f}, {1.3f, -0.728f, 2.55f}, {0.728f, -1.3f, 2.55f}, {0, -1.3f, 2.55f}},
         {{1.3f, 0, 2.4f}, {1.3f, -0.728f, 2.4f}, {0.728f, -1.3f, 2.4f}, {0, -1.3f, 2.4f}}}},
    /* the bottom */
    {4, {{{0, 0, 0}, {0, 0, 0}, {0, 0, 0}, {0, 0, 0}},
         {{1.425f, 0, 0}, {1.425f, 0.798f, 0}, {0.798f, 1.425f, 0}, {0, 1.425f, 0}},
         {{1.5f, 0, 0.075f}, {1.5f, 0.84f, 0.075f}, {0.84f, 1.5f, 0.075f}, {0, 1.5f, 0.075f}},
         {{1.5f, 0, 0.15f}, {1.5f, 0.84f, 0.15f}, {0.84f, 1.5f, 0.15f}, {0, 1.5f, 0.15f}}}},
};
/* clang-format on */

static Vec3 between(Vec3 a, Vec3 b, float t)
{
    return t == 1 ? b : vec3_add(a, vec3_scale(vec3_sub(b, a), t));
}

typedef struct CurvePoint {
    Vec3 position, tangent;
} CurvePoint;

/* De Casteljau's construction: four points become three, two and one. The last two lie along the tangent. */
static CurvePoint curve_at(const Vec3 p[4], float t)
{
    const Vec3 middle = between(p[1], p[2], t);
    const Vec3 a = between(between(p[0], p[1], t), middle, t), b = between(middle, between(p[2], p[3], t), t);
    return (CurvePoint){between(a, b, t), vec3_sub(b, a)};
}

/* A patch is a curve whose four points each run along a curve. */
static ShapeVertex patch_at(const Patch *patch, float u, float v)
{
    Vec3 positions[4], tangents[4];
    for (int row = 0; row < 4; row++) {
        const CurvePoint point = curve_at(patch->points[row], v);
        positions[row] = point.position;
        tangents[row] = point.tangent;
    }
    const CurvePoint point = curve_at(positions, u);
    const Vec3 normal = vec3_unit(vec3_cross(curve_at(tangents, u).position, point.tangent));
    const Vec3 at_pole = {0, 0, point.position.z > 0 ? 1.0f : -1.0f}; /* where a row of points is all one point */
    return (ShapeVertex){point.position, vec3_length(normal) > 0 ? normal : at_pole};
}

/* Mirrors the patch for this copy, and exchanges y and z to stand the teapot up in Direct3D's axes. */
static Vec3 place(Vec3 v, int copy)
{
    return (Vec3){copy & 2 ? -v.x : v.x, v.z, copy & 1 ? -v.y : v.y};
}

/* Patches share the vertices along their common edges, and each adds its normal there. `part` keeps the handle from
 * being joined to the body, which it touches at one vertex. */
static uint32_t add_shared_vertex(Shape *shape, Welder *positions, ShapeVertex vertex, int part)
{
    const Vec3 p = vec3_add(vertex.position, (Vec3){0, 0, 0}); /* a mirrored 0 is -0, and this makes it 0 again */
    const uint32_t number = welder_add(positions, &(Vec4){p.x, p.y, p.z, (float)part});
    if (number >= arrlenu(shape->vertices))
        arrput(shape->vertices, (ShapeVertex){.position = vertex.position});
    shape->vertices[number].normal = vec3_add(shape->vertices[number].normal, vertex.normal);
    return number;
}

static void add_patch(Shape *shape, Welder *positions, const Patch *patch, int copy)
{
    const bool mirrored = copy == 1 || copy == 2; /* once, so that its columns must run the other way */
    uint32_t grid[STEPS + 1][STEPS + 1];
    for (int i = 0; i <= STEPS; i++) {
        for (int j = 0; j <= STEPS; j++) {
            const ShapeVertex point = patch_at(patch, (float)i / STEPS, (float)(mirrored ? STEPS - j : j) / STEPS);
            grid[i][j] = add_shared_vertex(
                shape, positions, (ShapeVertex){place(point.position, copy), place(point.normal, copy)}, patch->copies);
            if (i > 0 && j > 0) {
                shape_add_triangle(shape, grid[i - 1][j - 1], grid[i][j - 1], grid[i][j]);
                shape_add_triangle(shape, grid[i][j], grid[i - 1][j], grid[i - 1][j - 1]);
            }
        }
    }
}

HRESULT D3DXCreateTeapot(IDirect3DDevice9 *device, ID3DXMesh **mesh, ID3DXBuffer **adjacency)
{
    Shape shape = {0};
    Welder positions = {.key_size = sizeof(Vec4)};
    for (size_t i = 0; i < COUNT_OF(patches); i++)
        for (int copy = 0; copy < patches[i].copies; copy++)
            add_patch(&shape, &positions, &patches[i], copy);
    welder_free(&positions);

    /* D3DX's teapot is half the size of Newell's, and centred on the mean of its vertices. */
    const size_t count = arrlenu(shape.vertices);
    Vec3 mean = {0};
    for (size_t i = 0; i < count; i++)
        mean = vec3_add(mean, vec3_scale(shape.vertices[i].position, 1 / (float)count));
    for (ShapeVertex *vertex = shape.vertices; vertex < shape.vertices + count; vertex++)
        *vertex = (ShapeVertex){vec3_scale(vec3_sub(vertex->position, mean), 0.5f), vec3_unit(vertex->normal)};
    return shape_finish(&shape, device, mesh, adjacency);
}
