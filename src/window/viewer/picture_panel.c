/* picture_panel.c: what the camera sees, on one path or both, and the mouse that turns the camera. */
#include <cglm/util.h>

#include "gl/backend.h"
#include "ui/widgets.h"
#include "viewer/state.h"

#define DEGREES_PER_EM     5.0f
#define ZOOM_PER_NOTCH     0.9f
#define WHEEL_STEP_SECONDS 0.4

static const UiRect whole_image = {0, 0, 1, 1};

void picture_bar(Viewer *viewer, UiRect rect)
{
    static const char *const paths[PATH_COUNT] = {"GL", "CPU", "Both", "Wipe", "Diff"};
    static const char *const views[VIEW_COUNT] = {"Colour", "Depth", "Wire", "Overdraw"};
    SlideLayout *layout = &viewer->slide.layout;
    int path = (int)layout->path, view = (int)layout->view;
    const float paths_width = ui_segmented_width(paths, PATH_COUNT),
                views_width = ui_segmented_width(views, VIEW_COUNT);
    const bool roomy = rect.width >= paths_width + views_width + ui_em();
    const UiRect view_rect = ui_cut_right(&rect, roomy ? views_width : ui_menu_button_width(views[view]));
    const UiRect path_rect = ui_cut_left(&rect, fminf(paths_width, rect.width - ui_spacing()));

    ui_segmented_at("path", path_rect, paths, PATH_COUNT, &path);
    ui_tooltip_for(path_rect, "Which path draws the picture (C)");
    ui_move_to(ui_rect_at(view_rect, 0, 0));
    if (roomy ? ui_segmented_at("view", view_rect, views, VIEW_COUNT, &view)
              : ui_dropdown("view", views, VIEW_COUNT, &view, fmaxf(view_rect.width, 1)))
        path = path == PATH_DIFFERENCE ? PATH_GL : path; /* the difference has no views */
    ui_tooltip_for(view_rect, "What the picture shows (D)");
    layout->path = (SlidePath)path;
    layout->view = (View)view;
}

/* ---- The mouse ---- */

/* Moves the target across the view, so that what lies at its distance about follows the mouse. */
static void slide_camera(LessonCamera *camera, UiPoint motion, float picture_height)
{
    const float yaw = glm_rad(camera->yaw), pitch = glm_rad(camera->pitch);
    const float right[3] = {cosf(yaw), 0, -sinf(yaw)};
    const float up[3] = {sinf(pitch) * sinf(yaw), cosf(pitch), sinf(pitch) * cosf(yaw)};
    for (int i = 0; i < 3; i++)
        camera->target[i] += (up[i] * motion.y - right[i] * motion.x) * camera->distance / picture_height;
}

static void move_camera(Viewer *viewer, UiMouse mouse, UiRect picture)
{
    LessonCamera camera = viewer->slide.camera;
    if (!viewer->showing.take || viewer->slide.lesson->camera.distance == 0 || (!mouse.dragged && mouse.wheel == 0))
        return;
    if (mouse.button != MOUSE_LEFT || mouse.modifiers & MODIFIER_SHIFT) {
        slide_camera(&camera, mouse.motion, picture.height);
    } else {
        camera.yaw = remainderf(camera.yaw + DEGREES_PER_EM * mouse.motion.x / ui_em(), 360);
        camera.pitch += DEGREES_PER_EM * mouse.motion.y / ui_em();
    }
    if (mouse.wheel != 0) {
        camera.distance *= powf(ZOOM_PER_NOTCH, mouse.wheel);
        viewer->wheel_until = viewer->now + WHEEL_STEP_SECONDS;
    }
    viewer->slide.camera = lesson_camera_clamp(camera);
}

static void use_mouse(Viewer *viewer, const char *id, UiRect picture)
{
    const UiMouse mouse = ui_mouse_area(id, picture);
    SlideLayout *layout = &viewer->slide.layout;
    move_camera(viewer, mouse, picture);
    if (mouse.clicked)
        layout->tool = inspector_click_picture(viewer->inspector, picture, mouse.position, layout->tool);
    if (mouse.hovered) {
        viewer->has_cursor = true;
        viewer->cursor[0] = (mouse.position.x - picture.x) / picture.width;
        viewer->cursor[1] = (mouse.position.y - picture.y) / picture.height;
    }
}

/* ---- The pictures ---- */

static void draw_image(const Viewer *viewer, UiImage image, UiRect picture, UiRect part)
{
    const float scale = picture.width / (float)viewer->showing.frame->target.width;
    image.smooth = scale != 1 && scale < 3;
    ui_draw_image(image,
                  ui_rect(picture.x + part.x * picture.width, picture.y, part.width * picture.width, picture.height),
                  part);
}

/* With a dark rim, since the picture behind it may be of any colour. */
static void draw_labels(const Viewer *viewer, UiRect picture)
{
    const LessonOutput *output = viewer->showing.output;
    for (int i = 0; output && i < output->label_count; i++) {
        const LessonLabel *label = &output->labels[i];
        UiPoint at = ui_point(picture.x + label->pixel[0], picture.y + label->pixel[1]);
        if (!label->in_picture || !ui_rect_contains(picture, at))
            continue;
        const UiRect inside = ui_rect_inset(picture, ui_text_width(UI_FONT_BOLD, label->text) / 2 + 2, ui_em() / 2);
        at = ui_point(CLAMPED(at.x, inside.x, inside.x + inside.width),
                      CLAMPED(at.y, inside.y, inside.y + inside.height));
        ui_draw_rimmed_text(at, UI_FONT_BOLD, label->color | 0xFF000000, label->text);
    }
}

static void draw_path_name(UiRect picture, RendererKind kind, float across)
{
    ui_draw_tag(ui_rect_at(ui_rect_inset(picture, ui_spacing(), ui_spacing()), across, 0), ui_point(across, 0),
                UI_FONT_BODY, ui_color(kind == RENDERER_GL ? UI_GL : UI_D3D),
                kind == RENDERER_GL ? "OpenGL" : "Direct3D on the CPU");
}

static void draw_overlays(Viewer *viewer, UiRect picture, RendererKind kind)
{
    const SlidePath path = viewer->slide.layout.path;
    ui_push_clip(picture);
    /* The labels stand where Direct3D puts things, so over a broken picture they would point at nothing. */
    if (kind == RENDERER_CPU || !viewer->showing.mistakes || pictures_look_alike(&viewer->pictures))
        draw_labels(viewer, picture);
    if (kind == RENDERER_GL || path == PATH_CPU)
        inspector_mark_picture(viewer->inspector, picture, viewer->slide.layout.tool);
    ui_pop_clip();
}

static void show_path(Viewer *viewer, RendererKind kind, UiRect picture)
{
    draw_image(viewer, viewer->pictures.paths[kind].shown, picture, whole_image);
    use_mouse(viewer, kind == RENDERER_GL ? "gl" : "cpu", picture);
    draw_overlays(viewer, picture, kind);
    draw_path_name(picture, kind, 0);
}

static void show_wipe(Viewer *viewer, UiRect picture)
{
    float *wipe = &viewer->slide.layout.wipe;
    const float split = roundf(*wipe * picture.width) / picture.width;
    draw_image(viewer, viewer->pictures.paths[RENDERER_GL].shown, picture, (UiRect){0, 0, split, 1});
    draw_image(viewer, viewer->pictures.paths[RENDERER_CPU].shown, picture, (UiRect){split, 0, 1 - split, 1});
    use_mouse(viewer, "gl", picture);
    draw_overlays(viewer, picture, RENDERER_GL);
    draw_path_name(picture, RENDERER_GL, 0);
    draw_path_name(picture, RENDERER_CPU, 1);

    const UiPoint centre = ui_rect_at(picture, split, 0.5f);
    const UiMouse mouse =
        ui_mouse_area("wipe", ui_rect(centre.x - 0.8f * ui_em(), picture.y, 1.6f * ui_em(), picture.height));
    if (mouse.hovered || mouse.held)
        ui_set_cursor(CURSOR_SIDEWAYS);
    if (mouse.dragged)
        *wipe = CLAMPED((mouse.position.x - picture.x) / picture.width, 0.0f, 1.0f);
    ui_draw_line(ui_rect_at(picture, split, 0), ui_rect_at(picture, split, 1), ui_color(UI_ON_ACCENT), ui_em() / 10);
    ui_fill_circle(centre, 0.8f * ui_em(), ui_color(UI_ACCENT));
    ui_draw_text(centre, ui_point(0.5f, 0.5f), UI_FONT_BOLD, ui_color(UI_ON_ACCENT), "↔");
}

static void show_difference(Viewer *viewer, UiRect picture)
{
    draw_image(viewer, viewer->pictures.difference, picture, whole_image);
    use_mouse(viewer, "gl", picture);
    ui_push_clip(picture);
    inspector_mark_picture(viewer->inspector, picture, viewer->slide.layout.tool);
    ui_pop_clip();
    ui_draw_tag(ui_point(picture.x + ui_spacing(), picture.y + ui_spacing()), ui_point(0, 0), UI_FONT_BODY,
                ui_color(UI_TEXT), "Where the paths differ");
}

static void show_pictures(Viewer *viewer)
{
    const Target target = viewer->showing.frame->target;
    const UiRect first = layout_letterbox(viewer->layout.pictures[0], target.width, target.height);
    if (ui_rect_is_empty(first))
        return;
    const SlidePath path = viewer->pictures.shown_path;
    if (path == PATH_WIPE)
        show_wipe(viewer, first);
    else if (path == PATH_DIFFERENCE)
        show_difference(viewer, first);
    else
        show_path(viewer, path == PATH_CPU ? RENDERER_CPU : RENDERER_GL, first);
    if (path == PATH_SIDE_BY_SIDE)
        show_path(viewer, RENDERER_CPU, layout_letterbox(viewer->layout.pictures[1], target.width, target.height));
    picture_legends(viewer, first);
    if (viewer->showing.take)
        presenter_target_overlay(viewer->options.presenter, &viewer->slide,
                                 gl_shaders(renderer_gl(viewer->pictures.paths[RENDERER_GL].renderer)), first);
}

void picture_panel(Viewer *viewer)
{
    viewer->has_cursor = false;
    if (viewer->showing.frame)
        show_pictures(viewer);
    captions_over_picture(viewer, ui_rect_inset(viewer->layout.camera, ui_spacing(), ui_spacing()));
}
