/* framing.c: a floor may run to the horizon and a sky to infinity, so the scene is measured by a median, not by its
 * bounding box. */
#include "inspect/framing.h"

#include <cglm/util.h>

#include "inspect/hand.h"

enum { SAMPLES_PER_DRAW = 64, MOST_SAMPLED_DRAWS = 64 };

static const float FLOOR_THICKNESS = 0.1f;
static const float BULK_REACH = 1.4f;      /* times the median distance from the eye */
static const float OUTSKIRTS_REACH = 1.4f; /* times the ball's radius: what else is kept in the picture */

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

typedef enum Standing { STANDING_SOLID, STANDING_FLOOR, STANDING_LINES, STANDING_COUNT } Standing;

/* The height of a draw whose triangles are level, give or take the thickness of a grid's bars; otherwise infinity. */
static float level_of(const Survey *survey, uint32_t index)
{
    const Draw *draw = &survey->path.frame->draws[index];
    const SurveyedVertex *vertices = survey->draws[index].vertices;
    if (draw->layout->pretransformed || topology_corner_count(draw->topology) < 3)
        return INFINITY;
    float rise = 0, reach = 0;
    for (uint32_t i = 1; i < draw->vertices.count; i += draw->vertices.count / SAMPLES_PER_DRAW + 1) {
        const Vec3 offset = vec3_sub(position_in(&vertices[i], SPACE_WORLD), position_in(&vertices[0], SPACE_WORLD));
        rise = GREATER(rise, fabsf(offset.y));
        reach = GREATER(reach, fabsf(offset.x) + fabsf(offset.z));
    }
    return rise < 0.01f * reach ? position_in(&vertices[0], SPACE_WORLD).y : INFINITY;
}

static Standing standing_of(const Survey *survey, uint32_t index, float lowest_level)
{
    if (topology_corner_count(survey->path.frame->draws[index].topology) < 3)
        return STANDING_LINES;
    return level_of(survey, index) < lowest_level + FLOOR_THICKNESS ? STANDING_FLOOR : STANDING_SOLID;
}

/* Nearest first. The floor counts only if nothing stands on it, and a grid only if there is no floor either. */
static void sample_scene(SurveyedVertex **samples, const Survey *survey, const Pass *pass)
{
    const Frame *frame = survey->path.frame;
    const uint32_t count = frame_draw_count(frame);
    float lowest_level = INFINITY;
    for (uint32_t i = 0; i < count; i += count / MOST_SAMPLED_DRAWS + 1)
        if (passes_share_colors(frame->draws[i].pass, pass))
            lowest_level = fminf(lowest_level, level_of(survey, i));
    for (Standing standing = 0; standing < STANDING_COUNT && !arrlenu(*samples); standing++)
        for (uint32_t i = 0; i < count; i += count / MOST_SAMPLED_DRAWS + 1)
            if (!frame->draws[i].layout->pretransformed && passes_share_colors(frame->draws[i].pass, pass) &&
                standing_of(survey, i, lowest_level) == standing)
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

/* ---- Silhouettes. A scene is seldom round, so its ball alone would leave most of the picture empty. */

static const Silhouette WHOLE_BALL = {-1, 1, -1, 1};
static const Silhouette NO_SILHOUETTE = {INFINITY, -INFINITY, INFINITY, -INFINITY};

typedef struct Sight {
    Vec3 right, up, ahead;
} Sight;

static Sight sight_at_start(void)
{
    const float yaw = glm_rad(OBSERVER_START_YAW), pitch = glm_rad(OBSERVER_START_PITCH);
    const Vec3 right = {cosf(yaw), 0, -sinf(yaw)},
               ahead = {sinf(yaw) * cosf(pitch), -sinf(pitch), cosf(yaw) * cosf(pitch)};
    return (Sight){right, vec3_cross(ahead, right), ahead};
}

static void silhouette_take_stretched(Framing *framing, Vec3 position)
{
    const Sight sight = sight_at_start();
    const Vec3 place = vec3_scale(vec3_sub(position, framing->centre), 1 / framing->radius);
    const float perspective = OBSERVER_DISTANCE / (OBSERVER_DISTANCE + vec3_dot(place, sight.ahead));
    const float x = perspective * vec3_dot(place, sight.right), y = perspective * vec3_dot(place, sight.up);
    const Silhouette old = framing->silhouette;
    framing->silhouette =
        (Silhouette){fminf(old.left, x), fmaxf(old.right, x), fminf(old.bottom, y), fmaxf(old.top, y)};
}

static void silhouette_take(Framing *framing, Vec3 position)
{
    silhouette_take_stretched(framing, stretched(position, framing->stretch));
}

/* Two opposite corners of the other's silhouette. */
static void silhouette_take_in(Framing *framing, Framing other)
{
    const Sight sight = sight_at_start();
    for (int i = 0; i < 2; i++) {
        const Vec3 corner = vec3_add(vec3_scale(sight.right, i ? other.silhouette.right : other.silhouette.left),
                                     vec3_scale(sight.up, i ? other.silhouette.top : other.silhouette.bottom));
        silhouette_take_stretched(framing, vec3_add(other.centre, vec3_scale(corner, other.radius)));
    }
}

/* The axes count too, unless the origin is far from the rest. */
static void silhouette_points(Framing *framing, const SurveyedVertex *points, Space space)
{
    framing->silhouette = NO_SILHOUETTE;
    for (size_t i = 0; i < arrlenu(points); i++)
        silhouette_take(framing, position_in(&points[i], space));
    for (int axis = 0; axis < 3 && vec3_length(framing->centre) < 1.2f * framing->radius; axis++)
        silhouette_take(framing, framing_axis_tip(*framing, space, axis));
    const Silhouette silhouette = framing->silhouette;
    const float size = fmaxf(silhouette.right - silhouette.left, silhouette.top - silhouette.bottom);
    if (!(size > 0.2f && size < 4))
        framing->silhouette = WHOLE_BALL;
}

Vec3 framing_axis_tip(Framing framing, Space space, int axis)
{
    const float reach = (space == SPACE_OBJECT ? 0.6f : space >= SPACE_NDC ? 0.4f : 0.22f) * framing.radius;
    return (Vec3){axis == 0 ? reach : 0, axis == 1 ? reach : 0, axis == 2 ? reach / fabsf(framing.stretch.z) : 0};
}

Silhouette silhouette_mix(Silhouette from, Silhouette to, float amount)
{
    return (Silhouette){glm_lerp(from.left, to.left, amount), glm_lerp(from.right, to.right, amount),
                        glm_lerp(from.bottom, to.bottom, amount), glm_lerp(from.top, to.top, amount)};
}

/* ---- Balls */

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

/* The eye, the near plane and the bulk of the scene. `outskirts` gets the rest of the scene. */
static void find_points(SurveyedVertex **points, SurveyedVertex **outskirts, const Survey *survey, const Pass *pass,
                        const Frustum *frustum)
{
    sample_scene(points, survey, pass);
    const float median = arrlenu(*points) ? distance_from_eye(&(*points)[arrlenu(*points) / 2]) : 0;
    while (arrlenu(*points) && distance_from_eye(&arrlast(*points)) > BULK_REACH * median)
        arrput(*outskirts, arrpop(*points));
    if (frustum->has_eye)
        arrput(*points, frustum->eye);
    add_plane(points, frustum, 0);
}

static Framing fit_scene(SurveyedVertex **points, const SurveyedVertex *outskirts, const Frustum *frustum, Space space,
                         Vec3 stretch)
{
    const size_t count = arrlenu(*points);
    const Framing close = fit_points(*points, space, stretch);
    add_plane(points, frustum, CORNER_FAR);
    const Framing whole = fit_points(*points, space, stretch);
    const float cost = space == SPACE_CLIP ? FAR_PLANE_COST_IN_CLIP_SPACE : FAR_PLANE_COST;
    const bool takes_far_plane = whole.radius <= cost * close.radius;
    Framing framing = takes_far_plane ? whole : close;
    if (!takes_far_plane || space != SPACE_CLIP) /* its corners are empty, and may leave the picture */
        arrsetlen(*points, count);
    for (size_t i = 0; i < arrlenu(outskirts); i++)
        if (vec3_length(vec3_sub(stretched(position_in(&outskirts[i], space), stretch), framing.centre)) <
            OUTSKIRTS_REACH * framing.radius)
            arrput(*points, outskirts[i]);
    silhouette_points(&framing, *points, space);
    arrsetlen(*points, count);
    return framing;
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
    silhouette_points(&framing, *points, SPACE_OBJECT);
    return framing;
}

static Framing fit_box(Vec3 low, Vec3 high, Vec3 stretch)
{
    const Vec3 diagonal = stretched(vec3_sub(high, low), stretch);
    Framing framing = {stretch, stretched(vec3_scale(vec3_add(low, high), 0.5f), stretch),
                       0.62f * vec3_length(diagonal), NO_SILHOUETTE};
    for (int corner = 0; corner < 8; corner++)
        silhouette_take(&framing,
                        (Vec3){corner & 1 ? high.x : low.x, corner & 2 ? high.y : low.y, corner & 4 ? high.z : low.z});
    return framing;
}

static Vec3 stretch_for_hand(FramePath path, uint32_t draw, Space space)
{
    const bool flips = !path_convention(path).left_handed;
    return (Vec3){1, 1, hand_is_right(&path.frame->draws[draw], space) != flips ? -1.0f : 1.0f};
}

Framings framing_fit(const Survey *survey, uint32_t draw, const Frustum *frustum)
{
    SurveyedVertex *points = NULL, *outskirts = NULL;
    const Pass *pass = survey->path.frame->draws[draw].pass;
    find_points(&points, &outskirts, survey, pass, frustum);

    const Vec3 plain = {1, 1, 1}, hand = stretch_for_hand(survey->path, draw, SPACE_WORLD);
    const Target target = pass_target(survey->path.frame, pass);
    const Vec3 screen = {(float)target.width, (float)target.height, 1};
    Framings framings;
    framings.spaces[SPACE_WORLD] = fit_scene(&points, outskirts, frustum, SPACE_WORLD, hand);
    framings.spaces[SPACE_VIEW] =
        fit_scene(&points, outskirts, frustum, SPACE_VIEW, stretch_for_hand(survey->path, draw, SPACE_VIEW));
    framings.spaces[SPACE_CLIP] = fit_scene(&points, outskirts, frustum, SPACE_CLIP, plain);
    framings.spaces[SPACE_NDC] = fit_box((Vec3){-1, -1, frustum->near_z}, plain, plain);
    framings.spaces[SPACE_SCREEN] = fit_box((Vec3){0, 0, 0}, screen, (Vec3){1, -1, 0.5f * fminf(screen.x, screen.y)});
    framings.spaces[SPACE_OBJECT] = fit_object(&points, survey, draw, hand);
    arrfree(points);
    arrfree(outskirts);
    return framings;
}

float framing_gap(Framing a, Framing b)
{
    const Silhouette s = a.silhouette, t = b.silhouette;
    const float edges = fmaxf(fmaxf(fabsf(s.left - t.left), fabsf(s.right - t.right)),
                              fmaxf(fabsf(s.bottom - t.bottom), fabsf(s.top - t.top)));
    return vec3_length(vec3_sub(b.centre, a.centre)) + fabsf(b.radius - a.radius) + edges * b.radius;
}

bool framing_is_stale(Framing held, Framing wanted)
{
    return framing_gap(held, wanted) > 0.25f * LESSER(held.radius, wanted.radius);
}

Framing framing_mix(Framing from, Framing to, float amount)
{
    /* Sizes may be a thousandfold apart, so the radius changes by equal factors, and the centre keeps step with it. */
    const float radius = from.radius * powf(to.radius / from.radius, amount);
    const float gap = to.radius - from.radius;
    const float share = fabsf(gap) > 0.01f * radius ? (radius - from.radius) / gap : amount;
    return (Framing){to.stretch, vec3_add(from.centre, vec3_scale(vec3_sub(to.centre, from.centre), share)), radius,
                     silhouette_mix(from.silhouette, to.silhouette, amount)};
}

Framing framing_join(Framing a, Framing b)
{
    const Vec3 apart = vec3_sub(b.centre, a.centre);
    const float distance = vec3_length(apart), radius = (distance + a.radius + b.radius) / 2;
    Framing joined = radius <= b.radius ? b : a;
    if (radius > a.radius && radius > b.radius)
        joined = (Framing){.centre = vec3_add(a.centre, vec3_scale(apart, (radius - a.radius) / distance)),
                           .radius = radius};
    joined.stretch = b.stretch;
    joined.silhouette = NO_SILHOUETTE;
    silhouette_take_in(&joined, a);
    silhouette_take_in(&joined, b);
    return joined;
}

D3dMatrix framing_matrix(Framing framing)
{
    const Vec3 scale = vec3_scale(framing.stretch, 1 / framing.radius);
    const Vec3 shift = vec3_scale(framing.centre, -1 / framing.radius);
    return (D3dMatrix){{{scale.x, 0, 0, 0}, {0, scale.y, 0, 0}, {0, 0, scale.z, 0}, {shift.x, shift.y, shift.z, 1}}};
}
