/* frustum.c: the view volume is the box of normalized device coordinates, sent back through the inverse projection. */
#include "inspect/frustum.h"

static SurveyedVertex with_places(const Frustum *frustum, Vec4 world, Vec4 view, Vec4 clip)
{
    Vec4 raster = clip;
    raster.z = (clip.z - frustum->near_z * clip.w) / (1 - frustum->near_z);
    return (SurveyedVertex){.places = {world, world, view, clip}, .raster = raster};
}

SurveyedVertex frustum_follow(const Frustum *frustum, Vec4 world_position)
{
    const Vec4 view = matrix_transform(world_position, &frustum->view);
    return with_places(frustum, world_position, view, matrix_transform(view, &frustum->projection));
}

static SurveyedVertex from_view_space(const Frustum *frustum, const D3dMatrix *view_to_world, Vec4 view)
{
    return with_places(frustum, matrix_transform(view, view_to_world), view,
                       matrix_transform(view, &frustum->projection));
}

static Vec4 box_corner(const Frustum *frustum, int corner)
{
    return (Vec4){corner & CORNER_RIGHT ? 1 : -1, corner & CORNER_TOP ? 1 : -1,
                  corner & CORNER_FAR ? 1 : frustum->near_z, 1};
}

/* Finds both ends of one of the four long edges. Sent back, a corner's w is 1 / its distance, so the end with the
 * greater w is the nearer, also when depth is reversed. */
static bool find_edge(Frustum *frustum, const D3dMatrix *clip_to_view, const D3dMatrix *view_to_world, int corner)
{
    const Vec4 a = matrix_transform(box_corner(frustum, corner), clip_to_view);
    const Vec4 b = matrix_transform(box_corner(frustum, corner | CORNER_FAR), clip_to_view);
    const bool reversed = b.w > 1.001f * a.w;
    const Vec4 near_end = reversed ? b : a;
    Vec4 far_end = reversed ? a : b;
    if (fabsf(far_end.w) < 1e-6f * near_end.w)
        far_end = vec4_mix(far_end, near_end, 1e-3f);
    frustum->corners[corner] = from_view_space(frustum, view_to_world, vec4_divided(near_end));
    frustum->corners[corner | CORNER_FAR] = from_view_space(frustum, view_to_world, vec4_divided(far_end));
    return near_end.w > 0 && far_end.w > 0;
}

Frustum frustum_of(FramePath path, const Draw *draw)
{
    Frustum frustum = {.view = path_matrix(path, draw, MATRIX_VIEW),
                       .projection = path_view_to_clip(path, draw),
                       .near_z = path_near_z(path)};
    D3dMatrix view_to_world, clip_to_view;
    frustum.is_bounded = !draw->layout->pretransformed && matrix_invert(&frustum.view, &view_to_world) &&
                         matrix_invert(&frustum.projection, &clip_to_view);
    if (frustum.is_bounded) {
        frustum.eye = from_view_space(&frustum, &view_to_world, (Vec4){0, 0, 0, 1});
        frustum.has_eye = frustum.projection.m[3][3] == 0;
    }
    for (int corner = 0; corner < CORNER_FAR && frustum.is_bounded; corner++)
        frustum.is_bounded = find_edge(&frustum, &clip_to_view, &view_to_world, corner);
    for (int corner = 0; corner < FRUSTUM_CORNER_COUNT && !frustum.is_bounded; corner++) {
        const Vec4 place = box_corner(&frustum, corner);
        frustum.corners[corner] = with_places(&frustum, place, place, place);
    }
    return frustum;
}

SurveyedVertex frustum_between(const SurveyedVertex *a, const SurveyedVertex *b, float fraction)
{
    return survey_mix((const SurveyedVertex *const[]){a, b, b}, (Vec3){1 - fraction, fraction, 0});
}

bool frustum_clip_line(SurveyedVertex ends[2])
{
    static const Raster whole_volume = {.viewport = {.width = 1, .height = 1, .max_z = 1}, .clips_depth = true};
    const TracedVertex from = {.raster = ends[0].raster}, to = {.raster = ends[1].raster};
    ClippedPrimitive clipped;
    cpu_clip_primitive(&(Draw){.topology = TOPOLOGY_LINES, .raster = &whole_volume},
                       (const TracedVertex *const[]){&from, &to, &to}, &clipped);
    if (clipped.corner_count < 2)
        return false;
    const SurveyedVertex a = ends[0], b = ends[1];
    for (int i = 0; i < 2; i++)
        ends[i] = frustum_between(&a, &b, clipped.corners[i].weights.y);
    return true;
}
