/* observer_overlay.c: what is drawn over the observer's picture. Nothing here is hidden by the scene. */
#include <stdio.h>

#include "inspect/trace.h"
#include "viewer/inspector/overlay.h"
#include "viewer/inspector/state.h"

enum { MOST_CLIP_MARKS = 500, CONE_SIDES = 16 };

#define FRUSTUM_COLOR ((UiColor)0xFFD5DBE8u)
#define LIGHT_COLOR   ((UiColor)0xFFFFE680u)

/* 1 in that space, and 0 from halfway to the next. */
static float nearness_to(const Overlay *overlay, float first, float last)
{
    return fmaxf(1 - 2 * fmaxf(fmaxf(first - overlay->space, overlay->space - last), 0), 0);
}

static void label_vertex(Overlay *overlay, const SurveyedVertex *vertex, UiColor color, const char *text)
{
    UiPoint point;
    if (overlay_find_point(overlay, vertex, &point))
        overlay_draw_label(overlay, point, UI_FONT_SMALL, overlay_of_world(overlay, color), text);
}

/* A place on the screen as the subject's notation has it, or the other way round. */
static Vec3 screen_as_written(const Overlay *overlay, Vec3 place)
{
    const FramePath path = overlay->observer->survey->path;
    return (Vec3){place.x,
                  path.notation == NOTATION_OPENGL
                      ? trace_window_y(path.frame, observer_draw(overlay->observer), place.y)
                      : place.y,
                  place.z};
}

/* ---- Axes */

static void draw_axes(Overlay *overlay, int end)
{
    static const char *const names[] = {"x", "y", "z"};
    const Morph *morph = &overlay->observer->morph;
    const Space space = morph->from + (Space)end;
    const Framing framing = overlay->observer->framings.spaces[space];
    const float opacity =
        2 * (end ? morph->progress : 1 - morph->progress) - 1; /* one set goes before the next comes */
    for (int axis = 0; axis < 3 && opacity > 0; axis++) {
        const Vec3 tip = framing_axis_tip(framing, space, axis);
        Vec3 ends[2] = {{0, 0, 0}, tip};
        for (int i = 0; i < 2; i++)
            ends[i] =
                morph_end_place(morph, end, space == SPACE_SCREEN ? screen_as_written(overlay, ends[i]) : ends[i]);
        const UiColor color = ui_faded(ui_color_over_picture(UI_AXIS_X + (UiRole)axis), opacity);
        UiPoint points[2];
        if (!overlay_find_display_line(overlay, ends, points))
            continue;
        ui_draw_arrow(points[0], points[1], color, 0.13f * ui_em());
        overlay_draw_label(overlay, points[1], UI_FONT_BOLD, color, names[axis]);
    }
}

/* ---- The camera */

/* The box's own corners are on its planes only to within rounding, so they are placed without being clipped. */
static bool find_corner(const Overlay *overlay, int corner, Vec3 *place)
{
    const Observer *observer = overlay->observer;
    const Morph *morph = !overlay->frustum->is_bounded && overlay->space < SPACE_NDC ? &observer->in_box
                         : overlay->space < SPACE_WORLD                              ? &observer->in_world
                                                                                     : &observer->morph;
    const Viewport viewport = observer_draw(observer)->raster->viewport;
    *place = vec4_xyz(morph_place(morph, &overlay->frustum->corners[corner], viewport));
    return isfinite(vec3_length(*place));
}

static void label_corner(Overlay *overlay, int corner, float opacity, const char *text)
{
    Vec3 place;
    UiPoint point;
    if (find_corner(overlay, corner, &place) && overlay_find_display_point(overlay, place, &point))
        overlay_draw_label(overlay, point, UI_FONT_SMALL, ui_faded(FRUSTUM_COLOR, opacity), text);
}

static void label_frustum(Overlay *overlay, float opacity)
{
    const float before_divide = opacity * nearness_to(overlay, SPACE_WORLD, SPACE_CLIP);
    label_corner(overlay, 0, before_divide, "near");
    label_corner(overlay, CORNER_FAR | CORNER_TOP, before_divide, "far");

    for (int i = 0; i < 2; i++) {
        char text[64];
        const int corner = i ? FRUSTUM_CORNER_COUNT - 1 : 0;
        const Vec4 clip = overlay->frustum->corners[corner].places[SPACE_CLIP];
        snprintf(text, sizeof text, "(%s, %s)", i ? "1, 1" : "−1, −1",
                 clip.z > clip.w / 2    ? "1"
                 : clip.z < -clip.w / 2 ? "−1"
                                        : "0");
        label_corner(overlay, corner, nearness_to(overlay, SPACE_NDC, SPACE_NDC), text);

        const Viewport viewport = observer_draw(overlay->observer)->raster->viewport;
        const int on_screen =
            overlay->observer->survey->path.notation == NOTATION_OPENGL ? corner : corner ^ CORNER_TOP;
        const Vec3 pixel = screen_as_written(
            overlay, vec4_xyz(cpu_screen_position(viewport, overlay->frustum->corners[on_screen].raster)));
        snprintf(text, sizeof text, "(%ld, %ld, %.2g)", lroundf(pixel.x), lroundf(pixel.y),
                 fabs(round(100 * (double)pixel.z) / 100));
        label_corner(overlay, on_screen, nearness_to(overlay, SPACE_SCREEN, SPACE_SCREEN), text);
    }
}

/* A far plane well outside the framing would be a stray line across the picture, so it fades with its distance. */
static void draw_frustum_edge(const Overlay *overlay, int corner, int bit, float opacity)
{
    Vec3 ends[2];
    UiPoint points[2];
    if (!find_corner(overlay, corner, &ends[0]) || !find_corner(overlay, corner | bit, &ends[1]) ||
        !overlay_find_display_line(overlay, ends, points))
        return;
    const bool near_face = !((corner | bit) & CORNER_FAR);
    const float strength = near_face ? 1 : CLAMPED(2.4f - vec3_length(ends[0]), 0.22f, 0.75f);
    ui_draw_line(points[0], points[1], ui_faded(FRUSTUM_COLOR, opacity * strength),
                 (near_face ? 0.13f : 0.09f) * ui_em());
}

static void draw_frustum(Overlay *overlay)
{
    const float opacity = overlay->frustum->is_bounded ? fminf(overlay->space * overlay->space, 1)
                                                       : CLAMPED(overlay->space - SPACE_CLIP, 0.0f, 1.0f);
    for (int corner = 0; corner < FRUSTUM_CORNER_COUNT; corner++)
        for (int bit = CORNER_RIGHT; bit <= CORNER_FAR; bit *= 2)
            if (!(corner & bit))
                draw_frustum_edge(overlay, corner, bit, opacity);
    label_frustum(overlay, opacity);
}

/* The divide sends the eye to infinity, so it is shown only up to clip space. */
static void draw_eye(Overlay *overlay)
{
    const Frustum *frustum = overlay->frustum;
    if (!frustum->has_eye || overlay->space > SPACE_CLIP)
        return;
    for (int corner = 0; corner < CORNER_FAR && frustum->is_bounded; corner++)
        overlay_draw_line(overlay, &frustum->eye, &frustum->corners[corner], ui_faded(FRUSTUM_COLOR, 0.45f), 0.07f);
    UiPoint point;
    if (overlay_find_point(overlay, &frustum->eye, &point)) {
        ui_fill_circle(point, 0.25f * ui_em(), overlay_of_world(overlay, FRUSTUM_COLOR));
        const float width = ui_text_width(UI_FONT_SMALL, "eye"); /* on the left, away from the frustum */
        const float x = fmaxf(point.x - width - 0.5f * ui_em(), overlay->picture.x);
        overlay_draw_label(overlay, ui_point(x, point.y - 0.1f * ui_em()), UI_FONT_SMALL,
                           overlay_of_world(overlay, FRUSTUM_COLOR), "eye");
    }
}

/* ---- Lights */

static SurveyedVertex follow(const Overlay *overlay, Vec3 world_position)
{
    return frustum_follow(overlay->frustum, vec4_point(world_position));
}

static void draw_cone(const Overlay *overlay, Vec3 apex, Vec3 axis, float angle)
{
    const Vec3 side = vec3_unit(vec3_cross(axis, fabsf(vec3_unit(axis).y) < 0.9f ? (Vec3){0, 1, 0} : (Vec3){1, 0, 0}));
    const Vec3 across = vec3_scale(side, vec3_length(axis) * sinf(angle / 2));
    const Vec3 up = vec3_cross(vec3_unit(axis), across), centre = vec3_add(apex, vec3_scale(axis, cosf(angle / 2)));
    const SurveyedVertex tip = follow(overlay, apex);
    SurveyedVertex previous = follow(overlay, vec3_add(centre, across));
    for (int i = 1; i <= CONE_SIDES; i++) {
        const float turn = 2 * (float)M_PI * (float)i / CONE_SIDES;
        const SurveyedVertex rim =
            follow(overlay, vec3_add(centre, vec3_add(vec3_scale(across, cosf(turn)), vec3_scale(up, sinf(turn)))));
        overlay_draw_line(overlay, &previous, &rim, LIGHT_COLOR, 0.07f);
        if (i % (CONE_SIDES / 4) == 0)
            overlay_draw_line(overlay, &tip, &rim, LIGHT_COLOR, 0.07f);
        previous = rim;
    }
}

static void draw_sun(UiPoint at, UiColor color)
{
    const float em = ui_em();
    ui_fill_circle(at, 0.3f * em, color);
    for (int i = 0; i < 8; i++) {
        const float x = em * cosf((float)i * (float)M_PI / 4), y = em * sinf((float)i * (float)M_PI / 4);
        ui_draw_line(ui_point(at.x + 0.45f * x, at.y + 0.45f * y), ui_point(at.x + 0.68f * x, at.y + 0.68f * y), color,
                     0.1f * em);
    }
}

/* A directional light has no place, so it is shown shining on the middle of the view. */
static void draw_light(Overlay *overlay, const Light *light)
{
    const FramePath path = overlay->observer->survey->path;
    const Framing framing = overlay->observer->framings.spaces[SPACE_WORLD];
    const Vec3 middle = {framing.centre.x, framing.centre.y, framing.centre.z * framing.stretch.z};
    const Vec3 ray =
        vec3_scale(vec3_unit(vec4_xyz(path_light(path, vec4_direction(light->direction)))), 0.3f * framing.radius);
    const Vec3 position = light->kind == LIGHT_DIRECTIONAL ? vec3_sub(middle, vec3_scale(ray, 2.4f))
                                                           : vec4_xyz(path_light(path, vec4_point(light->position)));
    const SurveyedVertex from = follow(overlay, position), to = follow(overlay, vec3_add(position, ray));
    UiPoint points[2];
    if (light->kind == LIGHT_SPOT)
        draw_cone(overlay, position, ray, light->phi);
    if (light->kind != LIGHT_POINT && overlay_find_line(overlay, &from, &to, points))
        ui_draw_arrow(points[0], points[1], overlay_of_world(overlay, LIGHT_COLOR), 0.12f * ui_em());
    if (overlay_find_point(overlay, &from, &points[0])) {
        char name[32];
        snprintf(name, sizeof name, "light %u", light->number);
        draw_sun(points[0], overlay_of_world(overlay, LIGHT_COLOR));
        overlay_draw_label(overlay, ui_point(points[0].x + 0.4f * ui_em(), points[0].y), UI_FONT_SMALL,
                           overlay_of_world(overlay, LIGHT_COLOR), name);
    }
}

/* ---- Marks */

static bool find_vertex(const Overlay *overlay, uint32_t draw, uint32_t vertex, UiPoint *point)
{
    Vec3 place;
    return observer_place(overlay->observer, draw, &overlay->observer->survey->draws[draw].vertices[vertex], &place) &&
           overlay_find_display_point(overlay, place, point);
}

static void draw_clip_marks(const Overlay *overlay)
{
    const Survey *survey = overlay->observer->survey;
    const float r = 0.27f * ui_em();
    for (uint32_t draw = 0; draw < frame_draw_count(survey->path.frame); draw++) {
        const uint32_t *made = survey->draws[draw].made_by_clipping;
        for (size_t i = 0; i < arrlenu(made); i += arrlenu(made) / MOST_CLIP_MARKS + 1) {
            UiPoint at;
            if (!find_vertex(overlay, draw, made[i], &at))
                continue;
            const UiPoint diamond[] = {{at.x - r, at.y}, {at.x, at.y - r}, {at.x + r, at.y}, {at.x, at.y + r}};
            ui_fill_polygon(diamond, 4, ui_color_over_picture(UI_CHANGED));
            ui_draw_polyline(diamond, 4, true, OVERLAY_SHADOW, 1);
        }
    }
}

/* A lesson speaks of Direct3D's world, so for a path that flips, its z is turned over. */
static SurveyedVertex lesson_point(const Overlay *overlay, D3DXVECTOR3 point)
{
    const float hand = path_convention(overlay->observer->survey->path).left_handed ? 1 : -1;
    return follow(overlay, (Vec3){point.x, point.y, hand * point.z});
}

static void draw_lesson(Overlay *overlay, const LessonOutput *lesson)
{
    for (int i = 0; i < lesson->line_count; i++) {
        const SurveyedVertex from = lesson_point(overlay, lesson->lines[i].from),
                             to = lesson_point(overlay, lesson->lines[i].to);
        overlay_draw_line(overlay, &from, &to, lesson->lines[i].color, 0.12f);
    }
    for (int i = 0; i < lesson->label_count; i++) {
        const SurveyedVertex at = lesson_point(overlay, lesson->labels[i].world);
        if (lesson->labels[i].in_world && label_is_on(&lesson->labels[i], overlay->observer->survey->path.gl))
            label_vertex(overlay, &at, lesson->labels[i].color, lesson->labels[i].text);
    }
}

void observer_overlay(Overlay *overlay, const LessonOutput *lesson)
{
    const Observer *observer = overlay->observer;
    const Draw *draw = observer_draw(observer);
    draw_axes(overlay, 0);
    draw_axes(overlay, 1);
    draw_eye(overlay);
    draw_frustum(overlay);
    for (int i = 0; observer->choices.lights && draw->lighting->enabled && i < draw->lighting->light_count; i++)
        draw_light(overlay, &draw->lighting->lights[i]);
    if (lesson && !draw->layout->pretransformed && !pass_is_off_screen(draw->pass))
        draw_lesson(overlay, lesson);
    if (observer->choices.clipped)
        draw_clip_marks(overlay);
}

void observer_mark_vertex(const Observer *observer, UiRect picture, Pick vertex, bool chosen)
{
    const Overlay overlay = overlay_on(observer, picture);
    UiPoint points[2];
    if (chosen && observer->frustum.has_eye &&
        overlay_find_line(&overlay, &observer->frustum.eye,
                          &observer->survey->draws[vertex.draw].vertices[vertex.vertex], points))
        ui_draw_dashed_line(points[0], points[1], overlay_of_world(&overlay, ui_color_over_picture(UI_FOCUS)),
                            0.09f * ui_em());
    if (vertex.found && find_vertex(&overlay, vertex.draw, vertex.vertex, &points[0]))
        inspector_draw_ring(points[0], chosen);
}
