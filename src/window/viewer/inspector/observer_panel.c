/* observer_panel.c: the observer's picture, the mouse that turns it, and its controls. */
#include <stdio.h>

#include "viewer/inspector/state.h"

static const float DEGREES_PER_EM = 6, ZOOM_PER_NOTCH = 0.25f, LEAST_ZOOM = -8, MOST_ZOOM = 10;

void observer_view_free(ObserverView *view)
{
    observer_free(&view->observer);
    renderer_destroy(view->renderer);
    supersampler_free(&view->supersampler);
    ui_image_release(&view->smoothed);
}

/* ---- Gliding */

/* A second for each step, slowing at every stop so that each space is seen on the way; quicker if there is far to go.
 */
static float glide_space(float shown, float wanted, float seconds)
{
    const float gap = fabsf(wanted - shown), off_stop = fabsf(shown - roundf(shown));
    const float step = seconds * (0.35f + 2.6f * sqrtf(off_stop * (1 - off_stop))) * (1 + 0.25f * floorf(gap));
    return step >= gap ? wanted : shown + copysignf(step, wanted - shown);
}

/* The framing holds still while the scene moves about within it, and follows only when the scene has left it. */
static void refit(ObserverView *view, const Framings *fitted, bool at_once)
{
    for (Space space = 0; space < SPACE_COUNT; space++) {
        Framing *wanted = &view->wanted.spaces[space], *held = &view->observer.framings.spaces[space];
        if (at_once || space >= SPACE_NDC || framing_is_stale(*wanted, fitted->spaces[space]))
            *wanted = fitted->spaces[space];
        held->stretch = wanted->stretch = fitted->spaces[space].stretch;
        if (at_once || space >= SPACE_NDC || fabsf(view->observer.choices.space - (float)space) >= 1)
            *held = *wanted;
    }
}

static bool glide_framings(ObserverView *view, float seconds)
{
    bool moved = false;
    for (Space space = 0; space < SPACE_COUNT; space++) {
        Framing *held = &view->observer.framings.spaces[space];
        const Framing wanted = view->wanted.spaces[space];
        const float gap = framing_gap(*held, wanted);
        moved |= gap > 0;
        *held = gap > 0.004f * wanted.radius ? framing_mix(*held, wanted, 1 - expf(-9 * seconds)) : wanted;
    }
    return moved;
}

/* ---- The picture */

static bool same_aim(const ObserverChoices *a, const ObserverChoices *b)
{
    return a->yaw == b->yaw && a->pitch == b->pitch && a->zoom == b->zoom && a->pan_x == b->pan_x &&
           a->pan_y == b->pan_y;
}

/* Returns true if the scene or its camera is another than in the last picture. */
static bool follow_scene(Inspector *inspector, bool at_once, bool may_sketch)
{
    ObserverView *view = &inspector->observer;
    Observer *observer = &view->observer;
    const uint32_t draw = inspector_draw(inspector);
    observer->whole = may_sketch && inspector_survey_waits(inspector) ? inspector->shown.frame : NULL;
    observer->survey = observer->whole ? inspector_sketch(inspector) : inspector_survey(inspector);
    if (view->surveys_taken == inspector->surveys_taken && observer->draw == draw)
        return false;
    view->surveys_taken = inspector->surveys_taken;
    observer->draw = draw;
    const LessonOutput *lesson = inspector->shown.lesson;
    observer->first_left_out = lesson ? lesson->first_axes_draw : 0;
    observer->left_out_count = lesson ? lesson->axes_draw_count : 0;
    observer->frustum = frustum_of(observer->survey->path, &inspector->shown.frame->draws[draw]);
    const Framings fitted = framing_fit(observer->survey, draw, &observer->frustum);
    refit(view, &fitted, at_once);
    return true;
}

/* A target that is all given in pixels has nothing to show before the divide. */
static float first_space(const Inspector *inspector)
{
    const Frame *frame = inspector->shown.frame;
    for (uint32_t i = 0; i < frame_draw_count(frame); i++)
        if (!frame->draws[i].layout->pretransformed && passes_share_colors(frame->draws[i].pass, inspector->shown.pass))
            return SPACE_OBJECT;
    return SPACE_NDC;
}

static void update_picture(Inspector *inspector, UiRect picture, bool dragging, bool clicked)
{
    ObserverView *view = &inspector->observer;
    Observer *observer = &view->observer;
    const bool first = !view->renderer;
    const float seconds = (float)fmin(ui_seconds() - view->shown_at, 0.1); /* after a sleep, a glide starts afresh */
    view->shown_at = ui_seconds();

    const ObserverChoices old = observer->choices;
    ObserverChoices now = inspector->shown.choices->observer;
    const float wanted_space = fmaxf(now.space, first_space(inspector));
    now.space = first || dragging ? wanted_space : glide_space(old.space, wanted_space, seconds);
    observer->choices = now;

    bool record = follow_scene(inspector, first, !first && !clicked);
    const bool gliding = glide_framings(view, seconds) || now.space != wanted_space;
    record |= gliding || now.space != old.space || now.normals != old.normals || now.culled != old.culled ||
              observer->width != (int)picture.width || observer->height != (int)picture.height;
    if (gliding)
        ui_request_frame();
    if (!record && same_aim(&now, &old))
        return;

    observer->width = (int)picture.width;
    observer->height = (int)picture.height;
    (record ? observer_record : observer_aim)(observer);
    Problem none; /* the CPU path cannot fail */
    if (first)
        view->renderer = renderer_create(RENDERER_CPU, &none);
    renderer_draw(view->renderer, &observer->frame, &none);
    view->image = (UiImage){.texture = renderer_texture(view->renderer),
                            .width = (int)picture.width,
                            .height = (int)picture.height,
                            .version = block_next_serial()};
}

/* ---- The mouse */

static void steer(ObserverChoices *choices, UiMouse mouse, UiRect picture)
{
    const float unit = fminf(picture.width, picture.height) / 2;
    if (mouse.dragged && (mouse.button != MOUSE_LEFT || mouse.modifiers & MODIFIER_SHIFT)) {
        choices->pan_x += mouse.motion.x / unit;
        choices->pan_y -= mouse.motion.y / unit;
    } else if (mouse.dragged) {
        choices->yaw = remainderf(choices->yaw + mouse.motion.x / ui_em() * DEGREES_PER_EM, 360);
        choices->pitch = CLAMPED(choices->pitch + mouse.motion.y / ui_em() * DEGREES_PER_EM, -89 - OBSERVER_START_PITCH,
                                 89 - OBSERVER_START_PITCH);
    }
    if (mouse.wheel != 0) { /* what is under the pointer stays there */
        const float zoom = CLAMPED(choices->zoom + ZOOM_PER_NOTCH * mouse.wheel, LEAST_ZOOM, MOST_ZOOM);
        const float growth = exp2f(zoom - choices->zoom);
        const UiPoint centre = ui_rect_at(picture, 0.5f, 0.5f);
        const float x = (mouse.position.x - centre.x) / unit, y = (centre.y - mouse.position.y) / unit;
        choices->pan_x = x + (choices->pan_x - x) * growth;
        choices->pan_y = y + (choices->pan_y - y) * growth;
        choices->zoom = zoom;
    }
}

static Pick pick_at(const Inspector *inspector, UiMouse mouse, UiRect picture)
{
    const ObserverView *view = &inspector->observer;
    return observer_pick(&view->observer, renderer_depths(view->renderer), mouse.position.x - picture.x - 0.5f,
                         mouse.position.y - picture.y - 0.5f);
}

/* ---- Controls */

static void aim_button(ObserverChoices *choices, const char *label, float yaw, float pitch)
{
    if (ui_button(label, UI_BUTTON_PLAIN)) {
        choices->yaw = yaw - OBSERVER_START_YAW;
        choices->pitch = pitch - OBSERVER_START_PITCH;
        choices->zoom = choices->pan_x = choices->pan_y = 0;
    }
}

static void show_menu(ObserverChoices *choices, UiRect button)
{
    if (!ui_menu_button("show", button, "Show", UI_BUTTON_PLAIN, 17 * ui_em()))
        return;
    ui_checkbox("Normals", &choices->normals);
    ui_checkbox("Lights", &choices->lights);
    ui_checkbox("Culled faces", &choices->culled);
    ui_checkbox("Vertices that clipping made", &choices->clipped);
    ui_heading("Look from");
    aim_button(choices, "Start", OBSERVER_START_YAW, OBSERVER_START_PITCH);
    ui_same_line();
    aim_button(choices, "Side", -90, 0);
    ui_same_line();
    aim_button(choices, "Top", 0, 89);
    ui_same_line();
    aim_button(choices, "Front", 0, 0);
    ui_text(UI_FONT_SMALL, UI_MUTED,
            "Drag to turn, and with the right button to move. The wheel zooms. Click a vertex to trace it.");
    ui_end_popup();
}

static void describe_space(const Inspector *inspector, char *text, size_t size)
{
    const Observer *observer = &inspector->observer.observer;
    const FramePath path = observer->survey->path;
    const Space space = (Space)lroundf(observer->choices.space);
    const bool left_handed = observer->framings.spaces[SPACE_WORLD].stretch.z > 0;
    if (fabsf(observer->choices.space - (float)space) > 0.1f)
        snprintf(text, size, "Between %s and %s", trace_space_name(observer->morph.from),
                 trace_space_name(observer->morph.from + 1));
    else if (space < SPACE_SCREEN && observer_draw(observer)->layout->pretransformed)
        snprintf(text, size, "Draw %u is given in pixels", observer->draw);
    else if (space == SPACE_OBJECT)
        snprintf(text, size, "Draw %u, before its %s matrix", observer->draw,
                 notation_role_name(path.notation, MATRIX_WORLD));
    else if (space == SPACE_WORLD)
        snprintf(text, size, "%s", left_handed ? "Left-handed" : "Right-handed");
    else if (space == SPACE_VIEW)
        snprintf(text, size, "The eye at the origin, looking along %s",
                 observer->frustum.corners[CORNER_FAR].places[SPACE_VIEW].z < 0 ? "−z" : "+z");
    else if (space == SPACE_CLIP)
        snprintf(text, size, "Before the divide: %s ≤ z ≤ w is kept", path_near_z(path) < 0 ? "−w" : "0");
    else if (space == SPACE_NDC)
        snprintf(text, size, "Divided by w: the frustum is a box");
    else
        snprintf(text, size, "Pixels, y %s, and depth", path.notation == NOTATION_OPENGL ? "up" : "down");
}

static void add_tags(const Inspector *inspector, Overlay *overlay, UiRect inside)
{
    const Observer *observer = &inspector->observer.observer;
    char remark[96];
    describe_space(inspector, remark, sizeof remark);
    overlay_add_tag(overlay, inside, 0, UI_FONT_BODY, ui_color(UI_TEXT),
                    observer->whole ? "Observer: a sample" : "Observer");
    overlay_add_tag(overlay, inside, 1, UI_FONT_SMALL,
                    ui_color(path_near_z(observer->survey->path) < 0 ? UI_GL : UI_D3D), remark);
}

/* The vertex that a click would choose, and the one that is being traced. */
static void mark_vertices(const Inspector *inspector, UiMouse mouse, UiRect picture)
{
    const Observer *observer = &inspector->observer.observer;
    if (mouse.hovered && !mouse.dragged && inspector_is_light(inspector))
        observer_mark_vertex(observer, picture, pick_at(inspector, mouse, picture), false);
    const Pick chosen = {true, observer->draw, inspector_vertex(inspector)};
    observer_mark_vertex(observer, picture, observer->whole ? inspector->sketched_vertex : chosen, true);
}

bool inspector_observer(Inspector *inspector, SlideTool tool, UiRect rect)
{
    ObserverChoices *choices = &inspector->shown.choices->observer;
    ObserverView *view = &inspector->observer;
    const UiRect slider = ui_cut_bottom(&rect, 2.5f * ui_em());
    const UiRect picture = ui_rect(rect.x, rect.y, fminf(floorf(rect.width), IMAGE_SIZE_LIMIT),
                                   fminf(floorf(rect.height), IMAGE_SIZE_LIMIT));
    ui_fill_rect(slider, ui_color(UI_PANEL), 0);
    const bool dragging =
        observer_slider(slider, view->renderer ? view->observer.choices.space : choices->space, &choices->space);
    if (ui_rect_is_empty(picture) || !frame_draw_count(inspector->shown.frame) || !inspector->can_survey) {
        inspector_excuse(inspector, picture);
        return false;
    }

    UiMouse mouse = ui_drag_area("observer", picture);
    ui_stop_steers(&mouse);
    UiRect inside = ui_rect_inset(picture, 0.4f * ui_em(), 0.4f * ui_em());
    steer(choices, mouse, picture);
    update_picture(inspector, picture, dragging, mouse.clicked);
    ui_draw_image(view->image, picture, ui_rect(0, 0, 1, 1));
    ui_push_clip(picture);
    UiRect top = ui_rect(inside.x, inside.y, inside.width, ui_control_height());
    const UiRect button = ui_cut_right(&top, ui_menu_button_width("Show"));
    Overlay overlay = overlay_on(&view->observer, picture);
    overlay_keep_clear(&overlay, button);
    add_tags(inspector, &overlay, inside);
    observer_overlay(&overlay, inspector->shown.lesson);
    if (tool == TOOL_VERTEX)
        mark_vertices(inspector, mouse, picture);
    overlay_draw_tags(&overlay);
    ui_pop_clip();
    show_menu(choices, button);

    const Pick pick = mouse.clicked ? pick_at(inspector, mouse, picture) : (Pick){.found = false};
    inspector_choose(inspector, pick);
    return pick.found;
}

/* ---- In a figure */

static void frame_figure(Inspector *inspector, ObserverFit fit)
{
    ObserverView *view = &inspector->observer;
    view->surveys_taken = 0;
    follow_scene(inspector, true, false);
    view->surveys_taken = 0; /* so that the window's own picture is recorded anew */
    for (Space space = 0; space < SPACE_NDC; space++) {
        Framing *held = &view->held.spaces[space], *fitted = &view->observer.framings.spaces[space];
        if (fit != OBSERVER_HOLD)
            *held = fit == OBSERVER_FIT ? *fitted : framing_join(*held, *fitted);
        *fitted = (Framing){fitted->stretch, held->centre, held->radius, held->silhouette};
    }
}

static void add_figure_caption(const Inspector *inspector, Overlay *overlay, UiRect picture)
{
    static const char *const titles[SPACE_COUNT] = {"Object space", "World space", "View space",
                                                    "Clip space",   "NDC",         "Screen"};
    const float space = inspector->observer.observer.choices.space;
    const UiRect inside = ui_rect_inset(picture, 0.4f * ui_em(), 0.4f * ui_em());
    char text[96];
    if (fabsf(space - roundf(space)) > 0.1f)
        snprintf(text, sizeof text, "%s → %s", titles[(int)space], titles[(int)space + 1]);
    else
        snprintf(text, sizeof text, "%s", titles[lroundf(space)]);
    overlay_add_tag(overlay, inside, 0, UI_FONT_BOLD, ui_color(UI_TEXT), text);
}

void inspector_observer_figure(Inspector *inspector, UiRect rect, ObserverFit fit, SampleCount samples, bool on_paper)
{
    ObserverView *view = &inspector->observer;
    Observer *observer = &view->observer;
    if (ui_rect_is_empty(rect) || !frame_draw_count(inspector->shown.frame) || !inspector->can_survey) {
        inspector_excuse(inspector, rect);
        return;
    }
    observer->choices = inspector->shown.choices->observer;
    observer->choices.space = fmaxf(observer->choices.space, first_space(inspector));
    observer->width = (int)rect.width;
    observer->height = (int)rect.height;
    frame_figure(inspector, fit);
    observer_record(observer);
    if (on_paper)
        observer->frame.clears[0].color = 0xFFFFFFFFu;

    Problem none; /* the CPU path cannot fail */
    if (!view->renderer)
        view->renderer = renderer_create(RENDERER_CPU, &none);
    supersampler_draw(&view->supersampler, samples, view->renderer, &observer->frame, &none);
    ui_image_upload(&view->smoothed, view->supersampler.picture.pixels, observer->width, observer->height);
    ui_draw_image(view->smoothed, rect, ui_rect(0, 0, 1, 1));
    ui_push_clip(rect);
    const int mark = ui_ink_mark();
    Overlay overlay = overlay_on(observer, rect);
    add_figure_caption(inspector, &overlay, rect);
    observer_overlay(&overlay, inspector->shown.lesson);
    if (on_paper)
        ui_ink_for_paper(mark);
    overlay_draw_tags(&overlay);
    ui_pop_clip();
}
