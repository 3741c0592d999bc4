/* why_panel.c: "why is it black?" The faults come first, and then the draws that are only out of sight. */
#include "viewer/inspector/state.h"

enum { MOST_LISTED = 100 };

/* A click makes the draw the chosen one. */
static void list_finding(Inspector *inspector, const WhyFinding *finding, const char *draws, bool reported)
{
    const float name_width = 7.5f * ui_em(), margin = 0.4f * ui_em();
    const UiPoint indent =
        tool_is_narrow(ui_room()) ? ui_point(0, ui_line_height(UI_FONT_BODY)) : ui_point(name_width, 0);
    const float text_width = ui_room().width - indent.x - 2 * margin;
    const UiRect row = ui_reserve(0, ui_wrapped_height(UI_FONT_BODY, finding->message, text_width) + indent.y + margin);
    const UiMouse mouse = ui_mouse_area("finding", row);
    ui_fill_rect(row, ui_color(mouse.hovered ? UI_CONTROL : UI_CARD), ui_rounding());
    const UiPoint top_left = ui_point(row.x + margin, row.y + margin / 2);
    ui_draw_fitted_text(ui_rect(top_left.x, top_left.y, name_width - margin, ui_line_height(UI_FONT_BODY)),
                        UI_FONT_BOLD, ui_color(reported ? UI_WRONG : UI_MUTED), draws);
    ui_draw_wrapped_text(ui_point(top_left.x + indent.x, top_left.y + indent.y), text_width, UI_FONT_BODY,
                         ui_color(reported ? UI_TEXT : UI_MUTED), finding->message);
    if (ui_was_chosen(mouse))
        inspector_choose(inspector, (Pick){finding->draw != NO_DRAW, (uint32_t)finding->draw, 0});
}

static void list_findings(Inspector *inspector, const Why *why, bool reported, const char *heading)
{
    size_t listed = 0, left_out = 0;
    for (size_t i = 0, alike; i < arrlenu(why->findings); i += alike) {
        char draws[WHY_NAME_SIZE];
        alike = why_name_draws(why, i, draws);
        if (why_reports(why, &why->findings[i]) != reported)
            continue;
        if (listed++ == 0 && heading)
            ui_heading(heading);
        if (listed > MOST_LISTED) {
            left_out += alike;
            continue;
        }
        ui_push_id((int)i);
        list_finding(inspector, &why->findings[i], draws, reported);
        ui_pop_id();
    }
    if (left_out)
        ui_textf(UI_FONT_BODY, UI_MUTED, "And %zu more draws.", left_out);
}

static void show_findings(Inspector *inspector)
{
    const Why *why = inspector_why(inspector);
    if (!inspector_is_light(inspector) && inspector->explained.showing != inspector->showing) {
        ui_text(UI_FONT_BODY, UI_MUTED, "This frame is large, so the answer comes once it holds still.");
        return;
    }
    const char *path = inspector->shown.path == RENDERER_GL ? "GL" : "CPU";
    size_t faults = 0;
    for (size_t i = 0; i < arrlenu(why->findings); i++)
        faults += why_reports(why, &why->findings[i]);
    if (why->nothing_shows)
        ui_textf(UI_FONT_BOLD, UI_TEXT, "Nothing shows on the %s path.", path);
    else if (faults)
        ui_textf(UI_FONT_BOLD, UI_TEXT, "On the %s path, %zu of %u draws %s a fault.", path, faults,
                 frame_draw_count(inspector->shown.frame), faults == 1 ? "has" : "have");
    else
        ui_textf(UI_FONT_BOLD, UI_GOOD, "✓ On the %s path, no draw is lost or black through a fault.", path);
    list_findings(inspector, why, true, NULL);
    list_findings(inspector, why, false, "Out of sight or black, as may be meant");
    if (!arrlenu(why->findings))
        ui_text(UI_FONT_BODY, UI_MUTED,
                "When a draw shows nothing, or shows black, its first cause is given here. "
                "A picture that shows but is wrong is for the difference view and the vertex trace.");
}

void why_panel(Inspector *inspector, UiRect rect)
{
    ui_begin_region("why", rect, false);
    if (!inspector->shown.answers)
        ui_text(UI_FONT_BODY, UI_MUTED, "This is an exercise, so the cause stays hidden until the answer is revealed.");
    else
        show_findings(inspector);
    ui_end_region();
}
