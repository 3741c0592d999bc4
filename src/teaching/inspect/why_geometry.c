/* why_geometry.c: why a draw reached no pixel. Its primitives may have been lost at several steps; the cause is the
 * step that removed the last of them. */
#include <stdio.h>

#include "inspect/evidence.h"
#include "inspect/trace.h"

typedef struct Extent {
    float least, greatest;
} Extent;

static void extend(Extent *extent, float value)
{
    extent->least = fminf(extent->least, value);
    extent->greatest = fmaxf(extent->greatest, value);
}

typedef struct Words {
    char text[48];
} Words;

/* "2 to 3.5", or "2" if both ends read alike. */
static Words in_words(Extent extent)
{
    Words least, greatest, both;
    snprintf(least.text, sizeof least.text, "%.4g", (double)extent.least);
    snprintf(greatest.text, sizeof greatest.text, "%.4g", (double)extent.greatest);
    snprintf(both.text, sizeof both.text, "%.16s to %.16s", least.text, greatest.text);
    return strcmp(least.text, greatest.text) == 0 ? least : both;
}

typedef struct Whereabouts {
    Extent view_z, w;
    Extent ndc[3]; /* of the vertices in front of the eye, with depth in 0..1 */
} Whereabouts;

static Whereabouts find_whereabouts(const Evidence *evidence)
{
    const Extent empty = {INFINITY, -INFINITY};
    Whereabouts found = {empty, empty, {empty, empty, empty}};
    for (uint32_t i = 0; i < evidence->draw->vertices.count; i++) {
        const SurveyedVertex *vertex = &evidence->surveyed->vertices[i];
        const Vec4 p = vertex->raster;
        extend(&found.view_z, vertex->places[SPACE_VIEW].z);
        extend(&found.w, p.w);
        if (p.w > 0) {
            extend(&found.ndc[0], p.x / p.w);
            extend(&found.ndc[1], p.y / p.w);
            extend(&found.ndc[2], p.z / p.w);
        }
    }
    return found;
}

static bool is_identity(const D3dMatrix *matrix)
{
    bool same = true;
    for (int row = 0; row < 4; row++)
        for (int column = 0; column < 4; column++)
            same &= matrix->m[row][column] == (float)(row == column);
    return same;
}

static Diagnosis behind_the_eye(const Evidence *evidence)
{
    const Whereabouts found = find_whereabouts(evidence);
    const float z_to_w = path_matrix(evidence->path, evidence->draw, MATRIX_PROJECTION).m[2][3];
    const Extent z = found.view_z;
    if (evidence->draw->layout->pretransformed)
        return diagnose(CAUSE_BEHIND_EYE, "make it 1", "Every vertex counts as behind the eye, as its rhw is negative");
    if (z_to_w != 0 && z.least * z_to_w <= 0 && z.greatest * z_to_w <= 0)
        return diagnose(CAUSE_BEHIND_EYE, "turn the camera to it, or give view and projection the same hand",
                        "Every vertex is behind the eye: the projection looks along %s, but in view space the draw "
                        "lies at z = %s",
                        z_to_w > 0 ? "+z" : "-z", in_words(z).text);
    return diagnose(CAUSE_BEHIND_EYE,
                    evidence->path.notation == NOTATION_OPENGL && !path_convention(evidence->path).row_vectors
                        ? "check the last row of each matrix"
                        : "check the last column of each matrix",
                    "Every vertex is behind the eye: clip w is %s, and must be above 0", in_words(found.w).text);
}

/* The clipper tries near and far first, so a side plane that is named at all shows that the draw is beside the view. */
static ClipPlane chief_plane(const Statistics *statistics)
{
    ClipPlane chief = PLANE_LEFT;
    for (ClipPlane plane = PLANE_LEFT; plane < PLANE_COUNT; plane++)
        if (statistics->outside[plane] > statistics->outside[chief])
            chief = plane;
    if (statistics->outside[chief])
        return chief;
    return statistics->outside[PLANE_FAR] > statistics->outside[PLANE_NEAR] ? PLANE_FAR : PLANE_NEAR;
}

static const char *depth_remedy(const Evidence *evidence, ClipPlane plane)
{
    const Draw *draw = evidence->draw;
    if (draw->layout->pretransformed)
        return "keep z within that range";
    if (evidence->path.notation == NOTATION_DIRECT3D && is_identity(&draw->camera->projection))
        return "the projection is still the identity, so set D3DTS_PROJECTION";
    return plane == PLANE_NEAR ? "move it away, or bring the near plane closer"
                               : "bring it closer, or move the far plane out";
}

static Diagnosis outside(const Evidence *evidence)
{
    const Statistics *statistics = &evidence->surveyed->statistics;
    const ClipPlane plane = chief_plane(statistics);
    const bool in_opengl = evidence->path.notation == NOTATION_OPENGL;
    const Cause cause = CAUSE_OUTSIDE_NEAR + LESSER(plane, PLANE_USER);
    const char *share =
        statistics->outside[plane] == statistics->primitives ? "It is all" : "None of it is in view, and much of it is";
    if (plane >= PLANE_USER) {
        const Vec4 kept = evidence->draw->raster->clip_planes[plane - PLANE_USER];
        const Vec4 p = in_opengl && !path_convention(evidence->path).left_handed ? conversion_flip(kept) : kept;
        return diagnose(cause, "negate the plane to keep the other side",
                        "%s outside the user clip plane (%.3g, %.3g, %.3g, %.3g)", share, (double)p.x, (double)p.y,
                        (double)p.z, (double)p.w);
    }

    const int axis = plane <= PLANE_FAR ? 2 : plane <= PLANE_RIGHT ? 0 : 1;
    const Extent extent = find_whereabouts(evidence).ndc[axis];
    if (plane <= PLANE_FAR && in_opengl)
        return diagnose(
            cause, depth_remedy(evidence, plane),
            "%s outside the %s plane: after the divide, z is %s, and only -1 to 1 is drawn", share,
            trace_plane_name(plane),
            in_words((Extent){conversion_remap(extent.least, 1), conversion_remap(extent.greatest, 1)}).text);
    if (plane <= PLANE_FAR)
        return diagnose(cause, depth_remedy(evidence, plane),
                        "%s outside the %s plane: its depth would be %s, and only 0 to 1 is drawn", share,
                        trace_plane_name(plane), in_words(extent).text);
    return diagnose(cause, NULL, "%s outside the %s plane: after the divide, %c is %s, and only -1 to 1 is drawn",
                    share, trace_plane_name(plane), "xy"[axis], in_words(extent).text);
}

static Diagnosis culled(const Evidence *evidence)
{
    const Statistics *statistics = &evidence->surveyed->statistics;
    const bool clockwise =
        (evidence->draw->raster->cull == CULL_CLOCKWISE) != path_vertex_source(evidence->path).reverses_winding;
    Diagnosis found =
        diagnose(CAUSE_CULLED,
                 in_notation(evidence->path, "reverse the order of the vertices, or change D3DRS_CULLMODE",
                             "reverse the order of the vertices, or cull the other side"),
                 "All faces in view are culled: they run %s on screen, which is the winding that is removed",
                 clockwise ? "clockwise" : "counter-clockwise");
    found.excused = statistics->fates[FATE_CULLED] < statistics->fates[FATE_OUTSIDE]; /* it is only leaving the view */
    return found;
}

static Diagnosis empty_viewport(FramePath path, Viewport viewport, Target target)
{
    if (box_is_empty(viewport_box(viewport)))
        return diagnose(CAUSE_EMPTY_VIEWPORT,
                        in_notation(path, "give SetViewport a width and a height", "give it a width and a height"),
                        "The viewport is empty: it is %d by %d pixels", viewport.width, viewport.height);
    return diagnose(CAUSE_EMPTY_VIEWPORT, "move it back with SetViewport",
                    "The viewport is as good as empty: it starts at (%d, %d), outside the %d by %d target", viewport.x,
                    viewport.y, target.width, target.height);
}

Diagnosis why_no_fragments(const Evidence *evidence)
{
    const Raster *raster = evidence->draw->raster;
    const Target target = pass_target(evidence->path.frame, evidence->draw->pass);
    const Statistics *statistics = &evidence->surveyed->statistics;
    if (box_is_empty(box_intersect(viewport_box(raster->viewport), target_box(target))))
        return empty_viewport(evidence->path, raster->viewport, target);
    if (statistics_drawn(statistics) && box_is_empty(raster_bounds(raster, target)))
        return diagnose(CAUSE_SCISSORED, "change it with SetScissorRect",
                        "The scissor rectangle leaves no pixel of the viewport");
    if (statistics_drawn(statistics))
        return diagnose(CAUSE_NO_PIXEL, NULL,
                        "What is in view is too small or too thin to cover any pixel's sample point");
    if (statistics->fates[FATE_CULLED])
        return culled(evidence);
    if (statistics->fates[FATE_NO_AREA])
        return diagnose(CAUSE_NO_AREA, NULL,
                        "Its triangles have no area on screen: they are seen edge on, or their corners coincide to "
                        "1/256 of a pixel");
    if (statistics->fates[FATE_OUTSIDE])
        return outside(evidence);
    if (statistics->fates[FATE_BEHIND_EYE])
        return behind_the_eye(evidence);
    return diagnose(CAUSE_NAN_VERTICES,
                    in_notation(evidence->path, "check the vertex data, the stride and the FVF", "check the positions"),
                    "Every primitive has a corner whose position is NaN or infinite");
}
