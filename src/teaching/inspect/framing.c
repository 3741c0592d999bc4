/* framing.c: a floor may run to the horizon and a sky to infinity, so the scene is measured by a median, not by its
 * bounding box. */
#include "inspect/framing.h"

#include "inspect/hand.h"

enum { SAMPLES_PER_DRAW = 64, MOST_SAMPLED_DRAWS = 64 };

static const float BULK_REACH = 1.4f; /* times the median distance from the eye */

/* The far plane is taken in if the scene shrinks by no more than this. In clip space the frustum is the subject. */
static const float FAR_PLANE_COST = 1.85f, FAR_PLANE_COST_IN_CLIP_SPACE = 4;

bool framing_shares_object_space(const Draw *a, const Draw *b)
{
    bool same = !a->layout->pretransformed && !b->layout->pretransformed;
    for (int row = 0; row < 4; row++)
        for (int column = 0; column < 4; column++)
            same &= a->world.m[row][column] == b->world.m[row][column];
    return same;
}

static Vec3 position_in(const SurveyedVertex *vertex, Space space)
{
    const Vec4 place = vertex->places[space];
    return vec3_scale(vec4_xyz(place), space == SPACE_CLIP ? 1 : 1 / place.w);
}

static float distance_from_eye(const SurveyedVertex *vertex)
{
    return vec3_length(position_in(vertex, SPACE_VIEW));
}

static void sample_draw(SurveyedVertex **samples, const Survey *survey, uint32_t draw)
{
    const uint32_t count = survey->path.frame->draws[draw].vertices.count;
    for (uint32_t i = 0; i < count; i += count / SAMPLES_PER_DRAW + 1)
        if (isfinite(distance_from_eye(&survey->draws[draw].vertices[i])))
            arrput(*samples, survey->draws[draw].vertices[i]);
}

static int compare_distances(const void *a, const void *b)
{
    const float to_a = distance_from_eye(a), to_b = distance_from_eye(b);
    return (to_a > to_b) - (to_a < to_b);
}

/* Nearest first. Lines and points count only if there are no triangles: a grid is not the subject. */
static void sample_scene(SurveyedVertex **samples, const Survey *survey)
{
    const Frame *frame = survey->path.frame;
    const uint32_t count = frame_draw_count(frame);
    for (int fewest_corners = 3; fewest_corners > 0 && !arrlenu(*samples); fewest_corners -= 2)
        for (uint32_t i = 0; i < count; i += count / MOST_SAMPLED_DRAWS + 1)
            if (!frame->draws[i].layout->pretransformed &&
                topology_corner_count(frame->draws[i].topology) >= fewest_corners)
                sample_draw(samples, survey, i);
    if (*samples)
        qsort(*samples, arrlenu(*samples), sizeof **samples, compare_distances);
}

static void add_plane(SurveyedVertex **points, const Frustum *frustum, int first_corner)
{
    for (int corner = 0; corner < CORNER_FAR && frustum->is_bounded; corner++)
        arrput(*points, frustum->corners[first_corner + corner]);
}

static Vec3 stretched(Vec3 v, Vec3 stretch)
{
    return (Vec3){v.x * stretch.x, v.y * stretch.y, v.z * stretch.z};
}

/* Nearly the smallest ball that holds the points (Badoiu and Clarkson): step towards the furthest, by less each time.
 * Unlike a bounding box it turns with them, so world space and view space get the same ball. */
static Framing fit_points(const SurveyedVertex *points, Space space, Vec3 stretch)
{
    enum { STEPS = 24 };
    Vec3 *places = NULL;
    for (size_t i = 0; i < arrlenu(points); i++)
        arrput(places, stretched(position_in(&points[i], space), stretch));

    Framing framing = {.stretch = stretch, .centre = places ? places[0] : (Vec3){0, 0, 0}};
    for (int step = 1; step <= STEPS; step++) {
        Vec3 furthest = {0, 0, 0};
        for (size_t i = 0; i < arrlenu(places); i++) {
            const Vec3 offset = vec3_sub(places[i], framing.centre);
            if (vec3_dot(offset, offset) > vec3_dot(furthest, furthest))
                furthest = offset;
        }
        framing.radius = vec3_length(furthest);
        framing.centre = vec3_add(framing.centre, vec3_scale(furthest, 1 / (float)(step + 1)));
    }
    arrfree(places);
    const bool usable = isnormal(framing.radius) && isfinite(vec3_length(framing.centre));
    return usable ? framing : (Framing){.stretch = stretch, .radius = 1};
}

/* The eye, the near plane and the bulk of the scene. */
static void find_points(SurveyedVertex **points, const Survey *survey, const Frustum *frustum)
{
    sample_scene(points, survey);
    const float median = arrlenu(*points) ? distance_from_eye(&(*points)[arrlenu(*points) / 2]) : 0;
    while (arrlenu(*points) && distance_from_eye(&arrlast(*points)) > BULK_REACH * median)
        (void)arrpop(*points);
    if (frustum->has_eye)
        arrput(*points, frustum->eye);
    add_plane(points, frustum, 0);
}

static Framing fit_scene(SurveyedVertex **points, const Frustum *frustum, Space space, Vec3 stretch)
{
    const size_t count = arrlenu(*points);
    const Framing close = fit_points(*points, space, stretch);
    add_plane(points, frustum, CORNER_FAR);
    const Framing whole = fit_points(*points, space, stretch);
    arrsetlen(*points, count);
    const float cost = space == SPACE_CLIP ? FAR_PLANE_COST_IN_CLIP_SPACE : FAR_PLANE_COST;
    return whole.radius <= cost * close.radius ? whole : close;
}

static Framing fit_object(SurveyedVertex **points, const Survey *survey, uint32_t draw, Vec3 stretch)
{
    const Frame *frame = survey->path.frame;
    array_clear(*points);
    arrput(*points, ((SurveyedVertex){.places[SPACE_OBJECT].w = 1})); /* the origin, where the axes stand */
    for (uint32_t i = 0; i < frame_draw_count(frame); i++)
        if (frame->draws[i].vertices.block == frame->draws[draw].vertices.block &&
            framing_shares_object_space(&frame->draws[i], &frame->draws[draw]))
            sample_draw(points, survey, i);
    Framing framing = fit_points(*points, SPACE_OBJECT, stretch);
    framing.radius *= 1.7f; /* room for the axes */
    return framing;
}

static Framing fit_box(Vec3 low, Vec3 high, Vec3 stretch)
{
    const Vec3 diagonal = stretched(vec3_sub(high, low), stretch);
    return (Framing){.stretch = stretch,
                     .centre = stretched(vec3_scale(vec3_add(low, high), 0.5f), stretch),
                     .radius = 0.62f * vec3_length(diagonal)}; /* a little over half, for the corners' labels */
}

static Vec3 stretch_for_hand(FramePath path, uint32_t draw, Space space)
{
    const bool flips = !path_convention(path).left_handed;
    return (Vec3){1, 1, hand_is_right(&path.frame->draws[draw], space) != flips ? -1.0f : 1.0f};
}

Framings framing_fit(const Survey *survey, uint32_t draw, const Frustum *frustum)
{
    SurveyedVertex *points = NULL;
    find_points(&points, survey, frustum);

    const Vec3 plain = {1, 1, 1}, hand = stretch_for_hand(survey->path, draw, SPACE_WORLD);
    const Target target = survey->path.frame->target;
    const Vec3 screen = {(float)target.width, (float)target.height, 1};
    Framings framings;
    framings.spaces[SPACE_WORLD] = fit_scene(&points, frustum, SPACE_WORLD, hand);
    framings.spaces[SPACE_VIEW] =
        fit_scene(&points, frustum, SPACE_VIEW, stretch_for_hand(survey->path, draw, SPACE_VIEW));
    framings.spaces[SPACE_CLIP] = fit_scene(&points, frustum, SPACE_CLIP, plain);
    framings.spaces[SPACE_NDC] = fit_box((Vec3){-1, -1, frustum->near_z}, plain, plain);
    framings.spaces[SPACE_SCREEN] = fit_box((Vec3){0, 0, 0}, screen, (Vec3){1, -1, 0.5f * fminf(screen.x, screen.y)});
    framings.spaces[SPACE_OBJECT] = fit_object(&points, survey, draw, hand);
    arrfree(points);
    return framings;
}

bool framing_is_stale(Framing held, Framing wanted)
{
    const float drift = vec3_length(vec3_sub(wanted.centre, held.centre)) + fabsf(wanted.radius - held.radius);
    return drift > 0.35f * LESSER(held.radius, wanted.radius);
}

Framing framing_mix(Framing from, Framing to, float amount)
{
    /* Sizes may be a thousandfold apart, so the radius changes by equal factors, and the centre keeps step with it. */
    const float radius = from.radius * powf(to.radius / from.radius, amount);
    const float gap = to.radius - from.radius;
    const float share = fabsf(gap) > 0.01f * radius ? (radius - from.radius) / gap : amount;
    return (Framing){to.stretch, vec3_add(from.centre, vec3_scale(vec3_sub(to.centre, from.centre), share)), radius};
}

Framing framing_join(Framing a, Framing b)
{
    const Vec3 apart = vec3_sub(b.centre, a.centre);
    const float distance = vec3_length(apart), radius = (distance + a.radius + b.radius) / 2;
    if (radius <= b.radius)
        return b;
    if (radius <= a.radius)
        return (Framing){b.stretch, a.centre, a.radius};
    return (Framing){b.stretch, vec3_add(a.centre, vec3_scale(apart, (radius - a.radius) / distance)), radius};
}

D3dMatrix framing_matrix(Framing framing)
{
    const Vec3 scale = vec3_scale(framing.stretch, 1 / framing.radius);
    const Vec3 shift = vec3_scale(framing.centre, -1 / framing.radius);
    return (D3dMatrix){{{scale.x, 0, 0, 0}, {0, scale.y, 0, 0}, {0, 0, scale.z, 0}, {shift.x, shift.y, shift.z, 1}}};
}
