/* shape.c: D3DX's box, sphere, cylinder, torus and polygon, with their vertices and faces in D3DX's own order. */
#include "d3dx/mesh/shape.h"

#include "base/array.h"
#include "common/misuse.h"

void shape_add_triangle(Shape *shape, uint32_t a, uint32_t b, uint32_t c)
{
    if (a != b && b != c && c != a)
        memcpy(arraddnptr(shape->indices, 3), (const uint32_t[]){a, b, c}, 3 * sizeof(uint32_t));
}

HRESULT shape_finish(Shape *shape, IDirect3DDevice9 *device, ID3DXMesh **mesh, ID3DXBuffer **adjacency)
{
    HRESULT result = D3DXCreateMeshFVF((DWORD)arrlenu(shape->indices) / 3, (DWORD)arrlenu(shape->vertices),
                                       D3DXMESH_MANAGED, D3DFVF_XYZ | D3DFVF_NORMAL, device, mesh);
    if (SUCCEEDED(result))
        result = mesh_finish(mesh, shape->vertices, shape->indices, adjacency);
    arrfree(shape->vertices);
    arrfree(shape->indices);
    return result;
}

uint32_t shape_add_vertex(Shape *shape, Vec3 position, Vec3 normal)
{
    arrput(shape->vertices, ((ShapeVertex){position, normal}));
    return (uint32_t)arrlenu(shape->vertices) - 1;
}

/* `vertex_count` is a double so that no product of divisions can overflow. */
static bool check_shape(const char *function, bool sizes_are_valid, const char *needs, double vertex_count)
{
    if (!sizes_are_valid)
        misuse_report(function, "shape-size", "%s needs sizes that are not negative%s.", function, needs);
    else if (vertex_count > MESH_SHORT_INDEX_VERTICES)
        misuse_report(function, "shape-too-fine",
                      "%s would make %.0f vertices, and a shape may have %u. Use fewer divisions.", function,
                      vertex_count, MESH_SHORT_INDEX_VERTICES);
    else
        return true;
    return false;
}

/* Vertices in a circle. A pole is a ring of one. */
typedef struct Ring {
    uint32_t first, count;
} Ring;

/* Fills the band between two rings with quads. `order` spells a quad's two triangles, in which a and b stand for a
 * vertex of each ring and A and B for the next ones round. */
static void join_rings(Shape *shape, Ring a, Ring b, const char order[6])
{
    for (uint32_t j = 0; j < a.count || j < b.count; j++) {
        uint32_t corners[6];
        for (int i = 0; i < 6; i++) {
            const Ring ring = order[i] == 'a' || order[i] == 'A' ? a : b;
            corners[i] = ring.first + (order[i] == 'A' || order[i] == 'B' ? j + 1 : j) % ring.count;
        }
        shape_add_triangle(shape, corners[0], corners[1], corners[2]);
        shape_add_triangle(shape, corners[3], corners[4], corners[5]);
    }
}

static float turn(UINT step, UINT steps)
{
    return 2 * D3DX_PI * (float)step / (float)steps;
}

/* A ring about the z axis, from +y towards +x. Its normals lean outwards by `out` and along the axis by `along`. */
static Ring add_ring(Shape *shape, UINT count, float radius, float z, float out, float along)
{
    const Ring ring = {(uint32_t)arrlenu(shape->vertices), count};
    for (UINT j = 0; j < count; j++) {
        const float x = sinf(turn(j, count)), y = cosf(turn(j, count));
        shape_add_vertex(shape, (Vec3){radius * x, radius * y, z}, (Vec3){out * x, out * y, along});
    }
    return ring;
}

static Ring add_pole(Shape *shape, float z, float along)
{
    return add_ring(shape, 1, 0, z, 0, along);
}

HRESULT D3DXCreateBox(IDirect3DDevice9 *device, FLOAT width, FLOAT height, FLOAT depth, ID3DXMesh **mesh,
                      ID3DXBuffer **adjacency)
{
    static const struct {
        Vec3 normal;
        const char *corners[4]; /* the signs of x, y and z */
    } sides[] = {
        {{-1, 0, 0}, {"---", "--+", "-++", "-+-"}}, {{0, 1, 0}, {"-+-", "-++", "+++", "++-"}},
        {{1, 0, 0}, {"++-", "+++", "+-+", "+--"}},  {{0, -1, 0}, {"--+", "---", "+--", "+-+"}},
        {{0, 0, 1}, {"--+", "+-+", "+++", "-++"}},  {{0, 0, -1}, {"---", "-+-", "++-", "+--"}},
    };
    if (!check_shape(__func__, width >= 0 && height >= 0 && depth >= 0, "", 24))
        return D3DERR_INVALIDCALL;

    Shape shape = {0};
    for (uint32_t side = 0; side < COUNT_OF(sides); side++) {
        for (int corner = 0; corner < 4; corner++) {
            const char *signs = sides[side].corners[corner];
            const Vec3 doubled = {signs[0] == '+' ? width : -width, signs[1] == '+' ? height : -height,
                                  signs[2] == '+' ? depth : -depth};
            shape_add_vertex(&shape, vec3_scale(doubled, 0.5f), sides[side].normal);
        }
        shape_add_triangle(&shape, 4 * side, 4 * side + 1, 4 * side + 2);
        shape_add_triangle(&shape, 4 * side + 2, 4 * side + 3, 4 * side);
    }
    return shape_finish(&shape, device, mesh, adjacency);
}

HRESULT D3DXCreateSphere(IDirect3DDevice9 *device, FLOAT radius, UINT slices, UINT stacks, ID3DXMesh **mesh,
                         ID3DXBuffer **adjacency)
{
    if (!check_shape(__func__, radius >= 0 && slices >= 2 && stacks >= 2, ", and at least 2 slices and 2 stacks",
                     2 + slices * (stacks - 1.0)))
        return D3DERR_INVALIDCALL;

    Shape shape = {0};
    Ring last = add_pole(&shape, radius, 1);
    for (UINT i = 1; i < stacks; i++) {
        const float out = sinf(turn(i, 2 * stacks)), along = cosf(turn(i, 2 * stacks));
        const Ring ring = add_ring(&shape, slices, radius * out, radius * along, out, along);
        join_rings(&shape, last, ring, "aAbABb");
        last = ring;
    }
    join_rings(&shape, last, add_pole(&shape, -radius, -1), "aAbABb");
    return shape_finish(&shape, device, mesh, adjacency);
}

/* The rim of each cap is there twice, because the cap and the side have different normals along it. */
HRESULT D3DXCreateCylinder(IDirect3DDevice9 *device, FLOAT radius1, FLOAT radius2, FLOAT length, UINT slices,
                           UINT stacks, ID3DXMesh **mesh, ID3DXBuffer **adjacency)
{
    if (!check_shape(__func__, radius1 >= 0 && radius2 >= 0 && length >= 0 && slices >= 2 && stacks >= 1,
                     ", and at least 2 slices and 1 stack", 2 + slices * (stacks + 3.0)))
        return D3DERR_INVALIDCALL;

    Shape shape = {0};
    const Ring centre = add_pole(&shape, -length / 2, -1);
    join_rings(&shape, centre, add_ring(&shape, slices, radius1, -length / 2, 0, -1), "abAAbB");

    const float slope = atan2f(radius1 - radius2, length);
    Ring last = {0};
    for (UINT i = 0; i <= stacks; i++) {
        const float t = (float)i / (float)stacks;
        const Ring ring =
            add_ring(&shape, slices, (1 - t) * radius1 + t * radius2, (t - 0.5f) * length, cosf(slope), sinf(slope));
        if (i > 0)
            join_rings(&shape, last, ring, "abAAbB");
        last = ring;
    }
    const Ring rim = add_ring(&shape, slices, radius2, length / 2, 0, 1);
    join_rings(&shape, rim, add_pole(&shape, length / 2, 1), "abAAbB");
    return shape_finish(&shape, device, mesh, adjacency);
}

HRESULT D3DXCreateTorus(IDirect3DDevice9 *device, FLOAT tube_radius, FLOAT ring_radius, UINT sides, UINT rings,
                        ID3DXMesh **mesh, ID3DXBuffer **adjacency)
{
    if (!check_shape(__func__, tube_radius >= 0 && ring_radius >= 0 && sides >= 3 && rings >= 3,
                     ", and at least 3 sides and 3 rings", (double)sides * rings))
        return D3DERR_INVALIDCALL;

    Shape shape = {0};
    for (UINT i = 0; i < rings; i++) {
        const Vec3 outwards = {cosf(turn(i, rings)), -sinf(turn(i, rings)), 0};
        for (UINT j = 0; j < sides; j++) {
            const Vec3 normal =
                vec3_add(vec3_scale(outwards, cosf(turn(j, sides))), (Vec3){0, 0, sinf(turn(j, sides))});
            shape_add_vertex(&shape, vec3_add(vec3_scale(outwards, ring_radius), vec3_scale(normal, tube_radius)),
                             normal);
        }
        join_rings(&shape, (Ring){i * sides, sides}, (Ring){(i + 1) % rings * sides, sides}, "aAbbAB");
    }
    return shape_finish(&shape, device, mesh, adjacency);
}

HRESULT D3DXCreatePolygon(IDirect3DDevice9 *device, FLOAT side_length, UINT sides, ID3DXMesh **mesh,
                          ID3DXBuffer **adjacency)
{
    if (!check_shape(__func__, side_length >= 0 && sides >= 3, ", and at least 3 sides", sides + 1.0))
        return D3DERR_INVALIDCALL;

    Shape shape = {0};
    const Ring centre = add_pole(&shape, 0, 1);
    const float radius = side_length / 2 / sinf(turn(1, 2 * sides));
    for (UINT j = 0; j < sides; j++)
        shape_add_vertex(&shape, (Vec3){radius * cosf(turn(j, sides)), radius * sinf(turn(j, sides)), 0},
                         (Vec3){0, 0, 1});
    join_rings(&shape, centre, (Ring){1, sides}, "abAAbB");
    return shape_finish(&shape, device, mesh, adjacency);
}
