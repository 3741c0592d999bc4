#include "viewer/export/exporting.h"

#include <stdio.h>

#include "figure/gif.h"
#include "ui/context.h"
#include "viewer/screenshot.h"

enum { WIDEST_GIF = 960, SWEEP_SECONDS = 4, MORPH_SECONDS = 8 };

/* Of the window's height, for the progress and its button. */
#define FOOT_SHARE 0.1f

static Motion motion_of(const Viewer *viewer, ExportKind kind)
{
    const Lesson *lesson = viewer_source(viewer).lesson;
    if (kind == EXPORT_CLOCK)
        return (Motion){.kind = MOTION_CLOCK,
                        .frame_count = motion_frame_count(fminf(lesson->period, GIF_MOST_SECONDS))};
    if (kind == EXPORT_MORPH)
        return (Motion){MOTION_MORPH, motion_frame_count(MORPH_SECONDS), .from = SPACE_WORLD, .to = SPACE_SCREEN};
    if (kind == EXPORT_STILL)
        return (Motion){0};
    const Parameter *parameter = &lesson->parameters[viewer->last_moved];
    return (Motion){MOTION_SWEEP, motion_frame_count(SWEEP_SECONDS), viewer->last_moved, parameter->min,
                    parameter->max};
}

static UiRect room_above_foot(WindowSize size)
{
    return ui_rect(0, 0, (float)size.width, ceilf((1 - FOOT_SHARE) * (float)size.height));
}

void exporting_start(Viewer *viewer, ExportKind kind)
{
    const ScreenshotName name = screenshot_free_name(kind == EXPORT_STILL ? "png" : "gif");
    const UiRect room = room_above_foot(viewer->size);
    const float width =
        fminf(fminf(room.width, room.height * 16 / 9), kind == EXPORT_STILL ? IMAGE_SIZE_LIMIT : WIDEST_GIF);
    const ExportOrder order = {.filename = name.text,
                               .width = GREATER((int)width, 1),
                               .height = GREATER((int)(width * 9 / 16), 1),
                               .motion = motion_of(viewer, kind),
                               .theme = viewer->display.theme};
    Problem problem;
    viewer->export = export_create(&order, viewer_source(viewer), &viewer->slide, &problem);
    if (!viewer->export)
        message_complain(&viewer->message, &problem);
}

void exporting_stop(Viewer *viewer)
{
    export_destroy(viewer->export);
    viewer->export = NULL;
    showing_forget(&viewer->showing);
    ui_request_frame();
}

static void describe_foot(Viewer *viewer, UiRect foot)
{
    char text[64];
    snprintf(text, sizeof text, "Making %s", export_order(viewer->export)->filename);
    ui_begin_panel("progress", foot, UI_PANEL_BAR);
    action_button(viewer, ACTION_STOP_EXPORT, ui_reserve(ui_button_width("Stop (Escape)"), ui_control_height()),
                  "Stop (Escape)", UI_BUTTON_PLAIN);
    ui_same_line();
    ui_label(UI_FONT_BODY, UI_TEXT, text);
    ui_same_line();
    ui_progress(export_progress(viewer->export), 0.4f * foot.width);
    ui_end_panel();
}

/* A window that has become too small is drawn past its edges. */
static bool step(Viewer *viewer, WindowSize size, Problem *problem)
{
    Export *export = viewer->export;
    const ExportOrder *order = export_order(export);
    size = (WindowSize){GREATER(size.width, order->width), GREATER(size.height, order->height)};
    const UiRect room = room_above_foot(size);
    const UiPoint corner = ui_point(floorf((room.width - (float)order->width) / 2),
                                    fmaxf(floorf((room.height - (float)order->height) / 2), 0));
    ui_begin_frame(
        &(UiFrame){size.width, size.height, export_text_scale(export), order->theme, viewer->now, .handheld = false});
    const bool drawn = export_draw(export, &viewer->showing, corner, problem);
    if (viewer->window && (float)order->height <= room.height)
        describe_foot(viewer, ui_rect(0, room.height, room.width, (float)size.height - room.height));
    ui_end_frame();
    return drawn && export_take(export, size.width, size.height, problem);
}

bool exporting_step_unseen(Viewer *viewer, Problem *problem)
{
    return step(viewer, (WindowSize){0}, problem);
}

void exporting_step(Viewer *viewer)
{
    Problem problem;
    const bool stepped = step(viewer, viewer->size, &problem), is_done = export_progress(viewer->export) == 1;
    ui_present();
    window_swap(viewer->window);
    if (!stepped)
        message_complain(&viewer->message, &problem);
    else if (is_done)
        screenshot_announce(export_order(viewer->export)->filename, &viewer->message);
    if (!stepped || is_done)
        exporting_stop(viewer);
    ui_request_frame();
}
