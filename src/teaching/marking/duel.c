#include "marking/duel.h"

#include "cpu/probe.h"
#include "inspect/render_targets.h"
#include "marking/transforms.h"

enum { RUN = 64 }; /* vertices that are traced at once */

static Color own_color(const Draw *draw, uint32_t vertex, VertexField field, Argb absent)
{
    Argb color = absent;
    if (field.count)
        memcpy(&color, draw_vertex_bytes(draw, vertex) + field.offset, sizeof color);
    return color_unpack(color);
}

static void trace(Shape *shape, const Frame *frame, uint32_t number)
{
    const Draw *draw = shape->draw = &frame->draws[number];
    const uint32_t count = LESSER(draw->vertices.count, (uint32_t)MOST_CORNERS);
    arrsetlen(shape->corners, count);
    for (uint32_t done = 0; done < count; done += RUN) {
        const uint32_t first = (uint32_t)((uint64_t)done * draw->vertices.count / count);
        const uint32_t length = LESSER(count - done, (uint32_t)RUN);
        TracedVertex run[RUN];
        cpu_vertex_source.trace(cpu_vertex_source.context, frame, number, first, length, run);
        for (uint32_t i = 0; i < length; i++) {
            Corner *corner = &shape->corners[done + i];
            corner->traced = run[i];
            corner->own_diffuse = own_color(draw, first + i, draw->layout->diffuse, 0xFFFFFFFF);
            corner->own_specular = own_color(draw, first + i, draw->layout->specular, 0);
        }
    }
}

float shape_facing(const Shape *shape, uint32_t triangle)
{
    Vec3 rays[3];
    for (int i = 0; i < 3; i++) {
        const Vec4 clip = shape->corners[draw_corner_vertex(shape->draw, triangle, i)].traced.clip;
        rays[i] = (Vec3){clip.x, clip.y, clip.w};
    }
    return vec3_dot(rays[0], vec3_cross(rays[1], rays[2]));
}

static bool pairs_agree(const Duel *duel, bool same_winding, Finding *finding)
{
    return placement_agrees(duel, finding) && culling_agrees(duel, same_winding, finding) &&
           states_agree(duel, finding) && texturing_agrees(duel, finding) && shading_agrees(duel, finding);
}

static bool targets_agree(const Duel *duel, const Frame *given, const Frame *wanted, Finding *finding)
{
    const Pass *a = duel->given.draw->pass, *b = duel->wanted.draw->pass;
    if (!pass_is_off_screen(a) && !pass_is_off_screen(b))
        return true;
    const RenderTargetName x = render_target_name(given, a), y = render_target_name(wanted, b);
    return (strcmp(x.brief, y.brief) == 0 && strcmp(x.kind, y.kind) == 0) ||
           finding_report(finding, OFF_BY_A_STATE, "%s goes to %s (%s) instead of %s (%s)", duel->name, x.brief, x.kind,
                          y.brief, y.kind);
}

bool duel_agrees(Duel *duel, const Frame *given, uint32_t given_draw, const Frame *wanted, uint32_t wanted_draw,
                 Finding *finding)
{
    trace(&duel->given, given, given_draw);
    trace(&duel->wanted, wanted, wanted_draw);
    if (!targets_agree(duel, given, wanted, finding))
        return false;
    placement_find_places(duel);
    const bool one_mesh = pairing_in_order(duel);
    if (one_mesh && pairs_agree(duel, true, finding))
        return true;

    /* A plain cube after a quarter turn is the same cube, and a triangle may start at any corner. */
    Finding by_place;
    if (!pairing_by_place(duel))
        return one_mesh ? false : finding_report(finding, 0.5f, "%s has another shape", duel->name);
    const bool same_winding = pairing_keeps_winding(duel);
    if (one_mesh && !same_winding && duel->wanted.draw->lighting->enabled)
        return false; /* a mirror image splits each quad the other way, which shows in the light */
    if (!pairs_agree(duel, same_winding, one_mesh ? &by_place : finding))
        return false;
    const bool moved = !transforms_agree(&duel->given.draw->world, &duel->wanted.draw->world, duel->last_digit);
    if (!cover_agrees(duel, same_winding, one_mesh && moved ? &by_place : finding)) /* a move is the better reason */
        return false;
    *finding = (Finding){0};
    return true;
}

void duel_free(Duel *duel)
{
    arrfree(duel->given.corners);
    arrfree(duel->wanted.corners);
    arrfree(duel->pairs);
}
