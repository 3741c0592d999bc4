/* states.c: whether two draws are cut, culled, tested and blended alike. A state that is not in use is not compared. */
#include "marking/duel.h"
#include "marking/transforms.h"

static bool has_triangles(const Draw *draw)
{
    return topology_corner_count(draw->topology) == 3;
}

static bool culls_any(const Shape *shape)
{
    const CullMode mode = shape->draw->raster->cull;
    for (uint32_t i = 0; mode != CULL_NONE && i < shape->draw->primitive_count; i++)
        if (shape_is_sampled(shape) || shape_facing(shape, i) * (mode == CULL_CLOCKWISE ? -1.0f : 1.0f) > 0)
            return true;
    return false;
}

bool culling_agrees(const Duel *duel, bool same_winding, Finding *finding)
{
    const CullMode given = duel->given.draw->raster->cull, wanted = duel->wanted.draw->raster->cull;
    if (!has_triangles(duel->wanted.draw) || (!culls_any(&duel->given) && !culls_any(&duel->wanted)))
        return true;
    if (given == CULL_NONE || wanted == CULL_NONE)
        return finding_report(finding, OFF_BY_A_STATE, "%s is %sculled", duel->name, given == CULL_NONE ? "not " : "");
    return (given == wanted) == same_winding ||
           finding_report(finding, OFF_BY_A_STATE, "%s has the wrong side culled", duel->name);
}

/* ---- The user's clip planes, by what they cut away */

/* How far inside all of them the vertex is. */
static float clearance(const Draw *draw, const Corner *corner)
{
    float least = INFINITY;
    for (int i = 0; i < draw->raster->clip_plane_count; i++) {
        const float length = vec3_length(vec4_xyz(draw->raster->clip_planes[i]));
        least = fminf(least, corner->traced.clip_distances[i] / fmaxf(length, 1e-6f));
    }
    return least;
}

/* Whether it has the answer's printed digits, as they are or once the normal is of unit length. */
static bool plane_is_rounded(Vec4 given, Vec4 wanted)
{
    bool rounded = false;
    for (int i = 0; i < 2; i++) {
        const float scale = i ? 1 / vec3_length(vec4_xyz(wanted)) : 1;
        rounded |= vec3_gap(vec4_xyz(given), vec3_scale(vec4_xyz(wanted), scale)) <= HALF_A_DIGIT &&
                   within(given.w, wanted.w * scale, HALF_A_DIGIT);
    }
    return rounded;
}

static bool planes_are_rounded(const Raster *given, const Raster *wanted)
{
    bool rounded = given->clip_plane_count == wanted->clip_plane_count;
    for (int i = 0; rounded && i < wanted->clip_plane_count; i++)
        rounded = plane_is_rounded(given->clip_planes[i], wanted->clip_planes[i]);
    return rounded;
}

static bool clipping_agrees(const Duel *duel, Finding *finding)
{
    if (planes_are_rounded(duel->given.draw->raster, duel->wanted.draw->raster))
        return true;
    bool given_cut = false, wanted_cut = false, any_left = false;
    float worst = 0;
    FOR_EACH_PAIR(pair, duel) {
        const float a = clearance(duel->given.draw, pair->given), b = clearance(duel->wanted.draw, pair->wanted);
        given_cut |= a < 0;
        wanted_cut |= b < 0;
        any_left |= a >= 0 || b >= 0;
        worst = fmaxf(worst, fabsf(a - b));
    }
    if (worst <= ROUNDING * duel->last_digit || !any_left || (!given_cut && !wanted_cut))
        return true;
    if (given_cut != wanted_cut)
        return finding_report(finding, OFF_BY_A_STATE, "%s is %scut by a clip plane", duel->name,
                              given_cut ? "" : "not ");
    return finding_report(finding, worst / (worst + 2), "%s is cut by a plane that is up to %s out of place",
                          duel->name, SPELL(worst));
}

/* ---- The rest. Each gives the name of a state that differs, or NULL. */

static bool boxes_equal(PixelBox a, PixelBox b)
{
    return !memcmp(&a, &b, sizeof a);
}

static bool point_sizes_agree(const Duel *duel)
{
    FOR_EACH_PAIR(pair, duel)
        if (!within(pair->given->traced.point_size, pair->wanted->traced.point_size, 0.1f))
            return false;
    return duel->given.draw->raster->points.sprite == duel->wanted.draw->raster->points.sprite;
}

static const char *raster_difference(const Duel *duel)
{
    const Draw *draw = duel->wanted.draw;
    const Raster *a = duel->given.draw->raster, *b = draw->raster;
    const bool deep = !draw_ignores_depth(draw), triangles = has_triangles(draw);
    if (!boxes_equal(viewport_box(a->viewport), viewport_box(b->viewport)))
        return "viewport";
    if (deep && (a->viewport.min_z != b->viewport.min_z || a->viewport.max_z != b->viewport.max_z))
        return "range of depths in its viewport";
    if (!boxes_equal(a->scissor, b->scissor))
        return "scissor rectangle";
    if (triangles && a->fill != b->fill)
        return "fill mode";
    if (a->flat != b->flat)
        return "shading";
    if (deep && triangles && (a->depth_bias != b->depth_bias || a->slope_depth_bias != b->slope_depth_bias))
        return "depth bias";
    const bool points = draw->topology == TOPOLOGY_POINTS || (triangles && b->fill == FILL_POINT);
    return points && !point_sizes_agree(duel) ? "point size" : NULL;
}

static bool stencils_equal(const Stencil *a, const Stencil *b)
{
    if (!a->enabled || !b->enabled)
        return a->enabled == b->enabled;
    return a->reference == b->reference && a->read_mask == b->read_mask && a->write_mask == b->write_mask &&
           !memcmp(&a->clockwise, &b->clockwise, sizeof a->clockwise) &&
           !memcmp(&a->counterclockwise, &b->counterclockwise, sizeof a->counterclockwise);
}

static bool blends_equal(const Output *a, const Output *b)
{
    if (!a->blends || !b->blends)
        return a->blends == b->blends;
    const bool constant = b->color_blend.source >= BLEND_CONSTANT || b->color_blend.target >= BLEND_CONSTANT;
    return !memcmp(&a->color_blend, &b->color_blend, sizeof a->color_blend) &&
           (!constant || color_gap(a->blend_constant, b->blend_constant) <= UNSEEN_COLOR);
}

/* A sprite drops the pixels whose alpha is 0, which blending would have left unseen. */
static bool tests_alpha(const Draw *draw)
{
    const Output *output = draw->output;
    const bool idle = output->alpha_comparison == COMPARE_GREATER && output->alpha_reference == 0 && output->blends &&
                      output->color_blend.source == BLEND_SOURCE_ALPHA && !output->writes_depth;
    return output->alpha_comparison != COMPARE_ALWAYS && !idle;
}

static const char *output_difference(const Draw *given, const Draw *wanted)
{
    const Output *a = given->output, *b = wanted->output;
    if (a->depth_comparison != b->depth_comparison || a->writes_depth != b->writes_depth)
        return "depth test";
    if ((tests_alpha(given) || tests_alpha(wanted)) &&
        (a->alpha_comparison != b->alpha_comparison || a->alpha_reference != b->alpha_reference))
        return "alpha test";
    if (!stencils_equal(&a->stencil, &b->stencil))
        return "stencil test";
    if (!blends_equal(a, b))
        return "blending";
    return a->write_mask != b->write_mask ? "colour write mask" : NULL;
}

bool states_agree(const Duel *duel, Finding *finding)
{
    const char *state = raster_difference(duel);
    if (!state)
        state = output_difference(duel->given.draw, duel->wanted.draw);
    return state ? finding_report(finding, OFF_BY_A_STATE, "%s has the wrong %s", duel->name, state)
                 : clipping_agrees(duel, finding);
}
