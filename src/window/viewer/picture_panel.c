#include "viewer/picture_panel.h"

#include <cglm/util.h>
#include <stdio.h>

#include "inspect/render_targets.h"
#include "viewer/labels.h"

#define DEGREES_PER_EM     5.0f
#define ZOOM_PER_NOTCH     0.9f
#define WHEEL_STEP_SECONDS 0.4

static const UiRect whole_image = {0, 0, 1, 1};

PlayerView picture_view(const PicturePanel *panel, const Lesson *lesson, UiRect rect)
{
    PlayerView view = {.width = CLAMPED((int)rect.width, 1, IMAGE_SIZE_LIMIT),
                       .height = CLAMPED((int)rect.height, 1, IMAGE_SIZE_LIMIT)};
    if (lesson->follows_cursor && panel->has_cursor) {
        view.has_cursor = true;
        view.cursor[0] = panel->cursor[0] * (float)view.width;
        view.cursor[1] = panel->cursor[1] * (float)view.height;
    }
    return view;
}

bool picture_is_cramped(UiRect picture)
{
    return ui_is_handheld() && (picture.width < 30 * ui_em() || picture.height < 16 * ui_em());
}

void picture_set_view(SlideLayout *layout, View view)
{
    layout->view = view;
    if (layout->path == PATH_DIFFERENCE)
        layout->path = PATH_SIDE_BY_SIDE;
}

static bool shows_back_buffer(const Shown *shown)
{
    return !pass_is_off_screen(shown->pass);
}

void picture_target_menu(const Shown *shown, UiRect rect)
{
    ui_tooltip_for(rect, action_tip(ACTION_NEXT_TARGET).text);
    RenderTargetName name = render_target_name(shown->frame, shown->pass);
    name.brief[0] += 'A' - 'a';
    if (!ui_menu_button("render target", rect, name.brief,
                        shows_back_buffer(shown) ? UI_BUTTON_PLAIN : UI_BUTTON_PRIMARY, 19 * ui_em()))
        return;
    const Pass **passes = render_targets_list(shown->frame);
    for (int number = 0; number < arrlen(passes); number++) {
        name = render_target_name(shown->frame, passes[number]);
        name.brief[0] += 'A' - 'a';
        if (ui_selectable(name.brief, name.kind, passes[number] == shown->pass)) {
            shown->choices->render_target = number;
            ui_close_popup();
        }
    }
    arrfree(passes);
    ui_end_popup();
}

void picture_bar(const Shown *shown, UiRect rect, bool with_paths, bool with_views)
{
    SlideLayout *layout = shown->layout;
    static const char *const paths[PATH_COUNT] = {"GL", "CPU", "Both", "Wipe", "Diff"};
    static const char *const views[VIEW_COUNT] = {"Colour", "Depth", "Wire", "Overdraw"};
    int path = (int)layout->path, view = (int)layout->view;
    if (with_views && !ui_is_handheld() && action_is_possible(shown->viewer, ACTION_NEXT_TARGET)) {
        picture_target_menu(shown, ui_cut_right(&rect, fminf(ui_menu_button_width("Back buffer"), 0.25f * rect.width)));
        ui_cut_right(&rect, ui_spacing());
    }
    const bool has_paths = with_paths && wording_shows(shown->wording, NOTATION_OPENGL);
    const float paths_width = has_paths ? ui_segmented_width(paths, PATH_COUNT) : 0,
                views_width = ui_segmented_width(views, VIEW_COUNT);
    const bool has_line = ui_is_handheld(); /* to itself, each of them */
    const bool roomy = has_line || rect.width >= paths_width + views_width + ui_em();
    const UiRect view_rect =
        has_line ? rect : ui_cut_right(&rect, roomy ? views_width : ui_menu_button_width(views[view]));
    const UiRect path_rect = has_line ? rect : ui_cut_left(&rect, fminf(paths_width, rect.width - ui_spacing()));

    if (has_paths) {
        ui_segmented_at("path", path_rect, paths, PATH_COUNT, &path);
        ui_tooltip_for(path_rect, action_tip(ACTION_NEXT_PATH).text);
    }
    layout->path = (SlidePath)path;
    if (!with_views)
        return;
    if (!roomy)
        ui_move_to(ui_rect_at(view_rect, 0, 0));
    if (roomy ? ui_segmented_at("view", view_rect, views, VIEW_COUNT, &view)
              : ui_dropdown("view", views, VIEW_COUNT, &view, fmaxf(view_rect.width, 1)))
        picture_set_view(layout, (View)view);
    ui_tooltip_for(view_rect, action_tip(ACTION_NEXT_VIEW).text);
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

static void move_camera(PicturePanel *panel, const Shown *shown, UiMouse mouse, UiRect picture)
{
    LessonCamera camera = *shown->camera;
    if (shown->lesson->camera.distance == 0 || (!mouse.dragged && mouse.wheel == 0))
        return;
    if (mouse.button != MOUSE_LEFT || mouse.modifiers & MODIFIER_SHIFT) {
        slide_camera(&camera, mouse.motion, picture.height);
    } else {
        camera.yaw = remainderf(camera.yaw + DEGREES_PER_EM * mouse.motion.x / ui_em(), 360);
        camera.pitch += DEGREES_PER_EM * mouse.motion.y / ui_em();
    }
    if (mouse.wheel != 0) {
        camera.distance *= powf(ZOOM_PER_NOTCH, mouse.wheel);
        panel->wheel_until = ui_seconds() + WHEEL_STEP_SECONDS;
    }
    *shown->camera = lesson_camera_clamp(camera);
}

static void use_mouse(PicturePanel *panel, const Shown *shown, const char *id, UiRect picture)
{
    UiMouse mouse = ui_drag_area(id, picture);
    ui_stop_steers(&mouse);
    ui_stop_describe("The picture");
    ui_push_id(id[0]);
    if (shows_back_buffer(shown)) /* a lesson's handles, labels, camera and cursor are the back buffer's */
        handles_use(&panel->grip, shown, picture, &mouse);
    ui_pop_id();
    SlideLayout *layout = shown->layout;
    if (shows_back_buffer(shown))
        move_camera(panel, shown, mouse, picture);
    /* A finger cannot hover, so its tap may only be pointing; or putting the keyboard away. */
    const bool only_points = ui_is_touched() && shown->lesson->follows_cursor && layout->tool == TOOL_NONE;
    if (mouse.clicked && !only_points && ui_keypad() == KEYPAD_NONE)
        layout->tool = inspector_click_picture(shown->inspector, picture, mouse.position, layout->tool);
    if (mouse.hovered && shows_back_buffer(shown)) {
        panel->has_cursor = true;
        panel->cursor[0] = (mouse.position.x - picture.x) / picture.width;
        panel->cursor[1] = (mouse.position.y - picture.y) / picture.height;
    }
}

/* ---- The pictures ---- */

static Target target_on_show(const Shown *shown)
{
    return pass_target(shown->frame, shown->pass);
}

static void draw_image(const Shown *shown, UiImage image, UiRect picture, UiRect part)
{
    const float scale = picture.width / (float)target_on_show(shown).width;
    image.smooth = scale != 1 && scale < 3;
    ui_draw_image(image,
                  ui_rect(picture.x + part.x * picture.width, picture.y, part.width * picture.width, picture.height),
                  part);
}

static UiRect draw_path_name(const Shown *shown, UiRect picture, RendererKind kind, float across)
{
    const char *cpu = shown->wording.notation == NOTATION_OPENGL ? "On the CPU" : "Direct3D on the CPU";
    const UiFont font = ui_is_handheld() ? UI_FONT_SMALL : UI_FONT_BODY;
    if (ui_is_handheld() && ui_text_width(font, cpu) + 3 * ui_spacing() > picture.width)
        cpu = "CPU";
    char name[64];
    if (!shows_back_buffer(shown))
        snprintf(name, sizeof name, "%s: %s", kind == RENDERER_GL ? "GL" : "CPU",
                 render_target_name(shown->frame, shown->pass).brief);
    return ui_draw_tag(ui_rect_at(ui_rect_inset(picture, ui_spacing(), ui_spacing()), across, 0), ui_point(across, 0),
                       font, ui_color(kind == RENDERER_GL ? UI_GL : UI_D3D),
                       shown->pass           ? name
                       : kind == RENDERER_GL ? "OpenGL"
                                             : cpu);
}

static void draw_overlays(const Shown *shown, UiRect picture, RendererKind kind)
{
    const SlidePath path = shown->pictures->shown_path;
    const bool goes_unnamed = shows_back_buffer(shown) && path == PATH_GL && picture_is_cramped(picture);
    UiRect tags[MOST_TAGS] = {goes_unnamed ? (UiRect){0} : draw_path_name(shown, picture, kind, 0)};
    if (path == PATH_WIPE)
        tags[1] = draw_path_name(shown, picture, RENDERER_CPU, 1);
    ui_push_clip(picture);
    if (shows_back_buffer(shown) && (kind == RENDERER_CPU || shown->notes_fit_gl))
        labels_draw(shown->notes, picture, path == PATH_WIPE ? shown->layout->wipe : kind == RENDERER_GL ? 1 : 0, tags);
    if (kind == RENDERER_GL || path == PATH_CPU)
        inspector_mark_picture(shown->inspector, picture, shown->layout->tool);
    ui_pop_clip();
}

static void show_path(PicturePanel *panel, const Shown *shown, RendererKind kind, UiRect picture)
{
    draw_image(shown, shown->pictures->paths[kind].shown, picture, whole_image);
    use_mouse(panel, shown, kind == RENDERER_GL ? "gl" : "cpu", picture);
    draw_overlays(shown, picture, kind);
}

static void show_wipe(PicturePanel *panel, const Shown *shown, UiRect picture)
{
    float *wipe = &shown->layout->wipe;
    const float split = roundf(*wipe * picture.width) / picture.width;
    draw_image(shown, shown->pictures->paths[RENDERER_GL].shown, picture, (UiRect){0, 0, split, 1});
    draw_image(shown, shown->pictures->paths[RENDERER_CPU].shown, picture, (UiRect){split, 0, 1 - split, 1});
    use_mouse(panel, shown, "gl", picture);
    draw_overlays(shown, picture, RENDERER_GL);

    const UiPoint centre = ui_rect_at(picture, split, 0.5f);
    const UiMouse mouse =
        ui_drag_area("wipe", ui_rect(centre.x - 0.8f * ui_em(), picture.y, 1.6f * ui_em(), picture.height));
    if (mouse.hovered || mouse.held)
        ui_set_cursor(CURSOR_SIDEWAYS);
    *wipe = CLAMPED(mouse.dragged ? (mouse.position.x - picture.x) / picture.width
                                  : *wipe + ui_stop_arrows(UI_ARROWS_SLIDER).x / UI_SLIDER_STEPS,
                    0.0f, 1.0f);
    ui_draw_line(ui_rect_at(picture, split, 0), ui_rect_at(picture, split, 1), ui_color(UI_ON_ACCENT), ui_em() / 10);
    ui_fill_circle(centre, 0.8f * ui_em(), ui_color(UI_ACCENT));
    ui_draw_text(centre, ui_point(0.5f, 0.5f), UI_FONT_BOLD, ui_color(UI_ON_ACCENT), "↔");
}

static void show_difference(PicturePanel *panel, const Shown *shown, UiRect picture)
{
    draw_image(shown, shown->pictures->difference, picture, whole_image);
    use_mouse(panel, shown, "gl", picture);
    ui_push_clip(picture);
    inspector_mark_picture(shown->inspector, picture, shown->layout->tool);
    ui_pop_clip();
    ui_draw_tag(ui_point(picture.x + ui_spacing(), picture.y + ui_spacing()), ui_point(0, 0), UI_FONT_BODY,
                ui_color(UI_TEXT), "Where the paths differ");
}

UiRect picture_panel(PicturePanel *panel, const Shown *shown)
{
    panel->has_cursor = false;
    if (!shown->frame)
        return (UiRect){0};
    const Target target = target_on_show(shown);
    const UiRect first = layout_letterbox(shown->places->pictures[0], target.width, target.height);
    if (ui_rect_is_empty(first))
        return first;
    const SlidePath path = shown->pictures->shown_path;
    if (path == PATH_WIPE)
        show_wipe(panel, shown, first);
    else if (path == PATH_DIFFERENCE)
        show_difference(panel, shown, first);
    else
        show_path(panel, shown, path == PATH_CPU ? RENDERER_CPU : RENDERER_GL, first);
    if (path == PATH_SIDE_BY_SIDE)
        show_path(panel, shown, RENDERER_CPU,
                  layout_letterbox(shown->places->pictures[1], target.width, target.height));
    return first;
}

void picture_for_figure(const Shown *shown, bool on_paper)
{
    const SlidePath path = shown->layout->path;
    const bool both = path == PATH_SIDE_BY_SIDE;
    for (int i = 0; i <= both; i++) {
        const RendererKind kind = i == 1 || path == PATH_CPU ? RENDERER_CPU : RENDERER_GL;
        const UiRect picture =
            layout_letterbox(shown->places->pictures[i], target_on_show(shown).width, target_on_show(shown).height);
        draw_image(shown, path == PATH_DIFFERENCE ? shown->pictures->difference : shown->pictures->paths[kind].shown,
                   picture, whole_image);
        ui_push_clip(picture);
        const UiRect tags[MOST_TAGS] = {both ? draw_path_name(shown, picture, kind, 0) : (UiRect){0}};
        const int mark = ui_ink_mark();
        if (path != PATH_DIFFERENCE && shows_back_buffer(shown) && (kind == RENDERER_CPU || shown->notes_fit_gl))
            labels_draw(shown->notes, picture, kind == RENDERER_GL ? 1 : 0, tags);
        if (on_paper)
            ui_ink_for_paper(mark);
        if (on_paper && (both || shown->layout->observer)) /* nothing else would part it from its neighbour */
            ui_draw_rect(picture, ui_color(UI_BORDER), 0, ui_em() / 16);
        if (shown->layout->view != VIEW_COLOR && i == 0)
            picture_legends(shown, picture, false); /* for the key to its colours */
        ui_pop_clip();
    }
}
