/* sketch.c: the solids. Nearly all are a grid of vertices, joined by sketch_join. */
#include "lessons/props/sketch.h"

#include "lessons/props/glyphs.h"
#include "lessons/props/require.h"

static const float TOO_SHORT = 1e-4f;
static const float HEAD_LENGTH = 8, HEAD_RADIUS = 2.8f; /* of an arrow, in radii of its shaft */

SketchVertex *sketch_vertex(Sketch *sketch, D3DXVECTOR3 position, D3DXVECTOR3 normal)
{
    REQUIRE_ROOM(sketch->vertex_count, SKETCH_MAX_VERTICES, "vertices in one sketch");
    SketchVertex *vertex = &sketch->vertices[sketch->vertex_count++];
    *vertex = (SketchVertex){.position = position, .normal = normal, .color = sketch->color};
    return vertex;
}

static void add_indices(Sketch *sketch, UINT a, UINT b, UINT c)
{
    REQUIRE_ROOM(sketch->index_count + 2, SKETCH_MAX_INDICES, "indices in one sketch");
    sketch->indices[sketch->index_count++] = (WORD)a;
    sketch->indices[sketch->index_count++] = (WORD)b;
    sketch->indices[sketch->index_count++] = (WORD)c;
}

void sketch_join(Sketch *sketch, UINT rows, UINT columns)
{
    const UINT first = sketch->vertex_count - rows * columns;
    for (UINT row = 0; row + 1 < rows; row++) {
        for (UINT column = 0; column + 1 < columns; column++) {
            const UINT top = first + row * columns + column, bottom = top + columns;
            add_indices(sketch, top, top + 1, bottom);
            add_indices(sketch, top + 1, bottom + 1, bottom);
        }
    }
}

void sketch_triangle(Sketch *sketch, D3DXVECTOR3 a, D3DXVECTOR3 b, D3DXVECTOR3 c)
{
    const D3DXVECTOR3 normal = xyz_unit(xyz_cross(xyz_sub(b, a), xyz_sub(c, a)));
    const UINT first = sketch->vertex_count;
    sketch_vertex(sketch, a, normal);
    sketch_vertex(sketch, b, normal);
    sketch_vertex(sketch, c, normal);
    add_indices(sketch, first, first + 1, first + 2);
}

SketchVertex *sketch_quad(Sketch *sketch, D3DXVECTOR3 top_left, D3DXVECTOR3 right, D3DXVECTOR3 down)
{
    const D3DXVECTOR3 normal = xyz_unit(xyz_cross(right, down));
    for (int corner = 0; corner < 4; corner++) {
        const float u = (float)(corner & 1), v = (float)(corner >> 1);
        SketchVertex *vertex = sketch_vertex(sketch, xyz_step(xyz_step(top_left, u, right), v, down), normal);
        vertex->u = u;
        vertex->v = v;
    }
    sketch_join(sketch, 2, 2);
    return &sketch->vertices[sketch->vertex_count - 4];
}

D3DXVECTOR3 face_normal(int face)
{
    const float sign = face % 2 ? -1 : 1;
    return xyz(face / 2 == 0 ? sign : 0, face / 2 == 1 ? sign : 0, face / 2 == 2 ? sign : 0);
}

static D3DXVECTOR3 stretched(D3DXVECTOR3 v, D3DXVECTOR3 by)
{
    return xyz(v.x * by.x, v.y * by.y, v.z * by.z);
}

SketchVertex *sketch_face(Sketch *sketch, int face, D3DXVECTOR3 centre, D3DXVECTOR3 half_size)
{
    const D3DXVECTOR3 normal = face_normal(face);
    const D3DXVECTOR3 down = normal.y != 0 ? xyz(0, 0, -normal.y) : xyz(0, -1, 0);
    const D3DXVECTOR3 right = xyz_cross(down, normal);
    const D3DXVECTOR3 corner = stretched(xyz_sub(normal, xyz_add(right, down)), half_size);
    const D3DXVECTOR3 size = xyz_scale(half_size, 2);
    return sketch_quad(sketch, xyz_add(centre, corner), stretched(right, size), stretched(down, size));
}

void sketch_box(Sketch *sketch, D3DXVECTOR3 centre, D3DXVECTOR3 half_size)
{
    for (int face = 0; face < 6; face++)
        sketch_face(sketch, face, centre, half_size);
}

/* x cos t + y sin t */
static D3DXVECTOR3 on_circle(D3DXVECTOR3 x, D3DXVECTOR3 y, float t)
{
    return xyz_step(xyz_scale(x, cosf(t)), sinf(t), y);
}

/* One row of a surface that is turned about the unit vector `axis`; rows must follow one another along the axis.
 * `across` is at right angles to it, and `lean` tips the normals towards it, in radians. */
static void add_ring(Sketch *sketch, D3DXVECTOR3 centre, D3DXVECTOR3 axis, D3DXVECTOR3 across, float radius, float lean,
                     UINT sides)
{
    const D3DXVECTOR3 along = xyz_cross(axis, across);
    for (UINT side = 0; side <= sides; side++) {
        const D3DXVECTOR3 out = on_circle(across, along, 2 * D3DX_PI * (float)(side % sides) / (float)sides);
        sketch_vertex(sketch, xyz_step(centre, radius, out), on_circle(out, axis, lean));
    }
}

void sketch_ball(Sketch *sketch, D3DXVECTOR3 centre, float radius, UINT slices)
{
    const D3DXVECTOR3 down = xyz(0, -1, 0);
    const UINT stacks = (slices + 1) / 2;
    for (UINT stack = 0; stack <= stacks; stack++) {
        const float latitude = D3DX_PI * ((float)stack / (float)stacks - 0.5f);
        const float ring_radius = stack % stacks ? radius * cosf(latitude) : 0;
        add_ring(sketch, xyz_step(centre, radius * sinf(latitude), down), down, xyz(1, 0, 0), ring_radius, latitude,
                 slices);
    }
    sketch_join(sketch, stacks + 1, slices + 1);
}

/* The surface between two rings. With both at one place, it is a flat cap. */
static void add_band(Sketch *sketch, D3DXVECTOR3 from, D3DXVECTOR3 to, D3DXVECTOR3 axis, float from_radius,
                     float to_radius, UINT sides)
{
    const float lean = atan2f(from_radius - to_radius, xyz_length(xyz_sub(to, from)));
    add_ring(sketch, from, axis, xyz_across(axis), from_radius, lean, sides);
    add_ring(sketch, to, axis, xyz_across(axis), to_radius, lean, sides);
    sketch_join(sketch, 2, sides + 1);
}

void sketch_cone(Sketch *sketch, D3DXVECTOR3 from, D3DXVECTOR3 to, float from_radius, float to_radius, UINT sides)
{
    if (xyz_length(xyz_sub(to, from)) < TOO_SHORT)
        return;
    const D3DXVECTOR3 axis = xyz_unit(xyz_sub(to, from));
    add_band(sketch, from, to, axis, from_radius, to_radius, sides);
    add_band(sketch, from, from, axis, 0, from_radius, sides);
    if (to_radius > 0)
        add_band(sketch, to, to, axis, to_radius, 0, sides);
}

void sketch_rod(Sketch *sketch, D3DXVECTOR3 from, D3DXVECTOR3 to, float radius)
{
    if (xyz_length(xyz_sub(to, from)) >= TOO_SHORT)
        add_band(sketch, from, to, xyz_unit(xyz_sub(to, from)), radius, radius, 6);
}

void sketch_arrow(Sketch *sketch, D3DXVECTOR3 from, D3DXVECTOR3 to, float radius)
{
    const float length = xyz_length(xyz_sub(to, from));
    const D3DXVECTOR3 neck = xyz_lerp(to, from, saturate(HEAD_LENGTH * radius / fmaxf(length, TOO_SHORT)));
    sketch_rod(sketch, from, neck, radius);
    sketch_cone(sketch, neck, to, HEAD_RADIUS * radius, 0, 10);
}

void sketch_arc(Sketch *sketch, D3DXVECTOR3 centre, D3DXVECTOR3 x, D3DXVECTOR3 y, float angle, float radius)
{
    enum { SIDES = 6 };
    if (angle < 0) {
        angle = -angle;
        y = xyz_scale(y, -1);
    }
    const float head = angle < 2 * D3DX_PI ? fminf(angle, HEAD_LENGTH * radius / fmaxf(xyz_length(x), TOO_SHORT)) : 0;
    const UINT steps = 1 + (UINT)(8 * angle);
    for (UINT step = 0; step <= steps; step++) {
        const float t = (angle - head) * (float)step / (float)steps;
        const D3DXVECTOR3 out = on_circle(x, y, t), tangent = xyz_unit(on_circle(x, y, t + D3DX_PI / 2));
        add_ring(sketch, xyz_add(centre, out), tangent, xyz_unit(out), radius, 0, SIDES);
    }
    sketch_join(sketch, steps + 1, SIDES + 1);
    sketch_cone(sketch, xyz_add(centre, on_circle(x, y, angle - head)), xyz_add(centre, on_circle(x, y, angle)),
                HEAD_RADIUS * radius, 0, 10);
}

void sketch_text(Sketch *sketch, const char *text, D3DXVECTOR3 centre, D3DXVECTOR3 right, D3DXVECTOR3 up)
{
    const UINT first = sketch->vertex_count;
    Stroke strokes[TEXT_MAX_STROKES];
    const int count = text_strokes(text, strokes);
    const float width = 0.2f;
    for (int i = 0; i < count; i++) {
        const D3DXVECTOR3 from = xyz(strokes[i].from.x, strokes[i].from.y, 0);
        const D3DXVECTOR3 to = xyz(strokes[i].to.x, strokes[i].to.y, 0);
        sketch_line(sketch, from, to, width);
        sketch_disc(sketch, from, width / 2);
        sketch_disc(sketch, to, width / 2);
    }
    for (UINT i = first; i < sketch->vertex_count; i++) {
        D3DXVECTOR3 *position = &sketch->vertices[i].position;
        *position = xyz_step(xyz_step(centre, position->x, right), position->y, up);
    }
}

void sketch_disc(Sketch *sketch, D3DXVECTOR3 centre, float radius)
{
    const UINT sides = radius > 4 ? 20 : 8, hub = sketch->vertex_count;
    const D3DXVECTOR3 normal = xyz(0, 0, -1);
    sketch_vertex(sketch, centre, normal);
    for (UINT side = 0; side < sides; side++) {
        const float t = 2 * D3DX_PI * (float)side / (float)sides;
        sketch_vertex(sketch, xyz_step(centre, radius, xyz(sinf(t), cosf(t), 0)), normal);
        add_indices(sketch, hub, hub + 1 + side, hub + 1 + (side + 1) % sides);
    }
}

void sketch_line(Sketch *sketch, D3DXVECTOR3 from, D3DXVECTOR3 to, float width)
{
    const D3DXVECTOR3 along = xyz_sub(to, from), down = xyz_scale(xyz_unit(xyz(along.y, -along.x, 0)), width);
    sketch_quad(sketch, xyz_step(from, -0.5f, down), along, down);
}

void sketch_frame(Sketch *sketch, D3DXVECTOR3 top_left, float width, float height, float line_width)
{
    const D3DXVECTOR3 corner = xyz_sub(top_left, xyz(line_width / 2, line_width / 2, 0));
    for (int side = 0; side < 2; side++) {
        const float far_side = (float)side;
        sketch_quad(sketch, xyz_add(corner, xyz(0, far_side * height, 0)), xyz(width + line_width, 0, 0),
                    xyz(0, line_width, 0));
        sketch_quad(sketch, xyz_add(corner, xyz(far_side * width, 0, 0)), xyz(line_width, 0, 0), xyz(0, height, 0));
    }
}
