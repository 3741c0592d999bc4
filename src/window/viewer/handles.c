#include "viewer/handles.h"

#include <string.h>

#include "lessons/handle.h"

#define TURN_ACROSS_PICTURE 90.0f /* degrees, at which the scene about follows the mouse */

static void draw_ring(UiPoint centre, bool lit)
{
    const float em = ui_em();
    ui_draw_circle(centre, 0.55f * em, 0xC0000000u, 0.24f * em);
    ui_draw_circle(centre, 0.55f * em, ui_color_over_picture(lit ? UI_TEXT : UI_CHANGED), 0.13f * em);
}

/* Its numbers are rounded, so it goes on until one of them changes. */
static void nudge(const Shown *shown, const LessonHandle *handle, const float pixel[2], UiPoint step)
{
    enum { MOST_STEPS = 200 };
    float *values = shown->code->values, before[LESSON_MAX_PARAMETERS];
    memcpy(before, values, sizeof before);
    bool has_moved = step.x == 0 && step.y == 0;
    for (int steps = 1; steps <= MOST_STEPS && !has_moved; steps++) {
        handle_drag(handle, (const float[]){pixel[0] + (float)steps * step.x, pixel[1] + (float)steps * step.y},
                    shown->lesson->parameters, values);
        for (int i = 0; i < shown->lesson->parameter_count; i++)
            has_moved |= values[i] != before[i];
    }
}

static UiMouse use_handle(Grip *grip, const Shown *shown, UiRect picture, const LessonHandle *handle)
{
    const float scale = picture.width / (float)shown->frame->target.width, reach = 0.8f * ui_em();
    float pixel[2];
    const bool is_ahead = handle_pixel(handle, pixel);
    const UiPoint at = ui_point(picture.x + scale * (pixel[0] + 0.5f), picture.y + scale * (pixel[1] + 0.5f));
    const bool in_sight = is_ahead && ui_rect_contains(picture, at);
    const UiMouse mouse =
        ui_drag_area(handle->name, in_sight ? ui_rect(at.x - reach, at.y - reach, 2 * reach, 2 * reach) : (UiRect){0});
    const UiPoint arrow = ui_stop_arrows(UI_ARROWS_POINT);
    nudge(shown, handle, pixel, ui_point(arrow.x * reach / scale, arrow.y * reach / scale));
    if (mouse.pressed)
        *grip = (Grip){.handle = *handle, .offset = ui_point(at.x - mouse.position.x, at.y - mouse.position.y)};
    if (mouse.dragged) {
        pixel[0] = (mouse.position.x + grip->offset.x - picture.x) / scale - 0.5f;
        pixel[1] = (mouse.position.y + grip->offset.y - picture.y) / scale - 0.5f;
        handle_drag(&grip->handle, pixel, shown->lesson->parameters, shown->code->values);
    }
    if (mouse.hovered || mouse.held)
        ui_set_cursor(CURSOR_HAND);
    if (in_sight)
        draw_ring(at, mouse.hovered || mouse.held);
    return mouse;
}

static void turn(Grip *grip, const Shown *shown, UiRect picture, UiMouse mouse)
{
    const Parameter *parameter = &shown->lesson->parameters[shown->notes->turned_parameter];
    float *value = &shown->code->values[shown->notes->turned_parameter];
    if (mouse.pressed)
        grip->turn = *value;
    if (mouse.dragged && mouse.motion.x != 0) {
        grip->turn -= TURN_ACROSS_PICTURE * mouse.motion.x / picture.width;
        grip->turn = CLAMPED(grip->turn, parameter->min, parameter->max);
        *value = parameter_round(parameter, grip->turn);
    }
}

void handles_use(Grip *grip, const Shown *shown, UiRect picture, UiMouse *picture_mouse)
{
    if (shown->notes->turns && !shown->is_exercise) /* the angle is marked, and looking about must cost nothing */
        turn(grip, shown, picture, *picture_mouse);
    if (!shown->notes_fit_gl && shown->pictures->shown_path != PATH_CPU) /* a ring would stand on nothing */
        return;
    for (int i = 0; i < shown->notes->handle_count; i++) {
        const UiMouse mouse = use_handle(grip, shown, picture, &shown->notes->handles[i]);
        picture_mouse->hovered |= mouse.hovered;
        picture_mouse->clicked |= mouse.clicked;
        picture_mouse->wheel += mouse.wheel;
    }
}
