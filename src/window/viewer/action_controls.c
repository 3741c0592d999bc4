/* action_controls.c: an action as a button, and as a row of a menu. */
#include "viewer/actions.h"

void action_button(Viewer *viewer, Action action, UiRect rect, const char *face, UiButtonStyle style)
{
    if (style == UI_BUTTON_QUIET && !action_is_possible(viewer, action))
        ui_draw_text(ui_rect_at(rect, 0.5f, 0.5f), ui_point(0.5f, 0.5f), UI_FONT_BODY, ui_color(UI_BORDER), face);
    else if (ui_button_at(action_info(action)->name, rect, face,
                          action_is_possible(viewer, action) ? style : UI_BUTTON_DISABLED))
        action_do(viewer, action);
    ui_tooltip_for(rect, action_tip(action).text);
}

void action_menu_item(Viewer *viewer, Action action)
{
    if (!action_is_possible(viewer, action))
        return;
    if (ui_selectable(action_info(action)->name, NULL, action_is_on(viewer, action))) {
        action_do(viewer, action);
        ui_close_popup();
    }
    ui_draw_text(ui_rect_at(ui_rect_inset(ui_last_rect(), ui_spacing(), 0), 1, 0.5f), ui_point(1, 0.5f), UI_FONT_SMALL,
                 ui_color(UI_MUTED), action_key_name(action, 0).text);
}
