/* observer.c: the observer's camera, and where things land in its picture. observer_frame.c records the scene. */
#include "inspect/observer.h"

#include <cglm/cglm.h>

static const float FILL_ACROSS = 0.88f, FILL_UP = 0.76f;      /* of the picture; the rest is for labels and tags */
static const float GHOST_OPACITY = 0.3f, LOST_OPACITY = 0.6f; /* the second for a draw that is all ghost */

/* The scene's own holds only from where the observer starts, so it gives way to most of the ball as that turns. */
static Silhouette silhouette_to_fit(const Observer *observer)
{
    const ObserverChoices *choices = &observer->choices;
    const Framing *framings = observer->framings.spaces;
    const int from = LESSER((int)choices->space, SPACE_SCREEN - 1);
    const Silhouette at_start =
        silhouette_mix(framings[from].silhouette, framings[from + 1].silhouette, choices->space - (float)from);
    const float turned = hypotf(remainderf(choices->yaw, 360), choices->pitch);
    return silhouette_mix(at_start, (Silhouette){-0.88f, 0.88f, -0.7f, 0.7f}, glm_smoothstep(10, 70, turned));
}

void observer_aim(Observer *observer)
{
    const ObserverChoices *choices = &observer->choices;
    const float yaw = glm_rad(OBSERVER_START_YAW + choices->yaw);
    const float pitch = glm_rad(CLAMPED(OBSERVER_START_PITCH + choices->pitch, -89.0f, 89.0f));
    const float distance =
        OBSERVER_DISTANCE * exp2f(-fminf(choices->zoom, 0)); /* out by stepping back, and in with the lens */
    vec3 eye = {-distance * sinf(yaw) * cosf(pitch), distance * sinf(pitch), -distance * cosf(yaw) * cosf(pitch)};
    mat4 view;
    glm_lookat_lh(eye, GLM_VEC3_ZERO, GLM_YUP, view);
    memcpy(&observer->camera.view, view, sizeof view);

    const float side = (float)LESSER(observer->width, observer->height), near_z = distance / 10;
    const float x = side / (float)observer->width, y = side / (float)observer->height;
    const Silhouette silhouette = silhouette_to_fit(observer);
    const float fill = 2 * fminf(FILL_ACROSS / (x * (silhouette.right - silhouette.left)),
                                 FILL_UP / (y * (silhouette.top - silhouette.bottom)));
    const float lens = fill * OBSERVER_DISTANCE * exp2f(fmaxf(choices->zoom, 0)), size = fill * exp2f(choices->zoom);
    const float pan_x = choices->pan_x - size * (silhouette.left + silhouette.right) / 2;
    const float pan_y = choices->pan_y - size * (silhouette.bottom + silhouette.top) / 2;
    observer->camera.projection =
        (D3dMatrix){{{lens * x, 0, 0, 0}, {0, lens * y, 0, 0}, {pan_x * x, pan_y * y, 1, 1}, {0, 0, -near_z, 0}}};
}

static bool is_left_out(const Observer *observer, uint32_t draw)
{
    return draw >= observer->first_left_out && draw < observer->first_left_out + observer->left_out_count;
}

Presence observer_presence(const Observer *observer, uint32_t draw, Part part)
{
    const Draw *draws = observer->survey->path.frame->draws;
    const float space = observer->choices.space;
    Presence presence = {&observer->morph, 1};
    if ((is_left_out(observer, draw) && !is_left_out(observer, observer->draw)) ||
        !passes_share_colors(draws[draw].pass, observer_draw(observer)->pass))
        presence.opacity = 0;
    else if (draws[draw].layout->pretransformed && space < SPACE_NDC)
        presence = (Presence){&observer->in_box, fmaxf(space - SPACE_CLIP, 0)};
    else if (space < SPACE_WORLD && !framing_shares_object_space(&draws[draw], observer_draw(observer)))
        presence = (Presence){&observer->in_world, space * space};

    if (part != PART_REMOVED)
        return presence;

    const float ghost = arrlenu(observer->survey->draws[draw].parts[PART_KEPT]) ? GHOST_OPACITY : LOST_OPACITY;
    if (space > SPACE_CLIP) /* it never reaches the divide, and fades where it was */
        return (Presence){&observer->in_clip_space, presence.opacity * ghost * fmaxf(1 - 5 * (space - SPACE_CLIP), 0)};
    presence.opacity *= space < SPACE_WORLD ? 1 + (ghost - 1) * space : ghost;
    return presence;
}

static bool place_with(const Morph *morph, const Draw *draw, const SurveyedVertex *vertex, Vec3 *place)
{
    const Vec4 morphed = morph_place(morph, vertex, draw->raster->viewport);
    *place = vec4_xyz(morphed);
    return morphed.w > 0 && isfinite(vec3_dot(*place, *place));
}

bool observer_place(const Observer *observer, uint32_t draw, const SurveyedVertex *vertex, Vec3 *place)
{
    const Presence presence = observer_presence(observer, draw, PART_KEPT);
    return presence.opacity > 0.5f &&
           place_with(presence.morph, &observer->survey->path.frame->draws[draw], vertex, place);
}

bool observer_place_line(const Observer *observer, const SurveyedVertex *from, const SurveyedVertex *to, Vec3 ends[2])
{
    SurveyedVertex line[2] = {*from, *to};
    if (observer->choices.space > SPACE_CLIP && !frustum_clip_line(line))
        return false;
    const Morph *morph = observer->choices.space < SPACE_WORLD ? &observer->in_world : &observer->morph;
    const Draw *draw = observer_draw(observer);
    return place_with(morph, draw, &line[0], &ends[0]) && place_with(morph, draw, &line[1], &ends[1]);
}

static Vec4 to_clip_space(const Observer *observer, Vec3 place)
{
    return matrix_transform(matrix_transform(vec4_point(place), &observer->camera.view), &observer->camera.projection);
}

static Vec3 to_pixel(const Observer *observer, Vec4 clip)
{
    return vec4_xyz(
        cpu_screen_position((Viewport){.width = observer->width, .height = observer->height, .max_z = 1}, clip));
}

bool observer_project(const Observer *observer, Vec3 place, Vec3 *pixel)
{
    const Vec4 clip = to_clip_space(observer, place);
    *pixel = to_pixel(observer, clip);
    return clip.z >= 0;
}

bool observer_project_line(const Observer *observer, const Vec3 ends[2], Vec3 pixels[2])
{
    SurveyedVertex line[2] = {{.raster = to_clip_space(observer, ends[0])},
                              {.raster = to_clip_space(observer, ends[1])}};
    if (!frustum_clip_line(line))
        return false;
    pixels[0] = to_pixel(observer, line[0].raster);
    pixels[1] = to_pixel(observer, line[1].raster);
    return true;
}

static bool place_for_pick(const void *context, uint32_t draw, const SurveyedVertex *vertex, Vec3 *pixel)
{
    Vec3 place;
    return observer_place(context, draw, vertex, &place) && observer_project(context, place, pixel);
}

Pick observer_pick(const Observer *observer, const float *depths, float x, float y)
{
    const Pass *pass = observer_draw(observer)->pass;
    return pick_vertex(observer->survey,
                       (PickView){observer->width, observer->height, depths, place_for_pick, observer, pass}, x, y);
}
