/* status_bar.c: whether the paths agree, what each costs, and the buttons that fold and open the panels. */
#include <inttypes.h>
#include <stdio.h>

#include "classroom/excuse.h"
#include "platform/gl_context.h"
#include "ui/names.h"
#include "viewer/bars.h"
#include "viewer/reading.h"

static void panel_buttons(Viewer *viewer, UiRect *room)
{
    for (Action action = ACTION_SHADER; action >= ACTION_LESSON_PANEL && action_is_possible(viewer, action); action--) {
        const char *name = action_info(action)->name;
        const bool on = action_is_on(viewer, action);
        const UiRect rect = ui_cut_right(room, ui_text_width(UI_FONT_SMALL, name) + 0.75f * ui_em());
        const UiMouse mouse = ui_mouse_area(name, rect);
        ui_stop_describe("%s, %s", name, on ? "open" : "closed");
        if (on || mouse.hovered)
            ui_fill_rect(ui_rect_inset(rect, 1, 1), ui_color(on ? UI_VALUE_FILL : UI_CONTROL), ui_rounding());
        ui_draw_text(ui_rect_at(rect, 0.5f, 0.5f), ui_point(0.5f, 0.5f), UI_FONT_SMALL,
                     ui_color(on ? UI_TEXT : UI_MUTED), name);
        ui_tooltip_for(rect, action_tip(action).text);
        if (ui_was_chosen(mouse))
            action_do(viewer, action);
    }
    ui_cut_right(room, ui_spacing());
}

/* Left out whole if there is no room for it. */
static UiRect put(UiRect *room, UiRole role, const char *text)
{
    const float width = ui_text_width(UI_FONT_SMALL, text);
    if (width > room->width)
        return (UiRect){0};
    const UiRect rect = ui_cut_left(room, width + ui_em());
    ui_draw_fitted_text(rect, UI_FONT_SMALL, ui_color(role), text);
    return rect;
}

/* A reading that tests can find by its words, as they find a control. */
static UiRect put_named(UiRect *room, UiRole role, const char *text)
{
    const UiRect rect = put(room, role, text);
    if (!ui_rect_is_empty(rect))
        ui_names_note(text, rect);
    return rect;
}

static void explain_verdict(const Agreement *agreement, UiRect rect)
{
    const Difference *difference = &agreement->difference;
    Text text = {0};
    text_printf(&text,
                "%zu of %zu pixels differ: %zu in colour, by more than %d of 255, and %zu in depth, by more than "
                "rounding and 1/%d of the way to 0 or 1. "
                "The paths agree if at most %.1f%% do.",
                difference->differing_pixels, difference->pixel_count, difference->color_pixels,
                COMPARE_COLOR_TOLERANCE, difference->depth_pixels, COMPARE_DEPTH_PARTS,
                COMPARE_ALLOWED_PER_MILLE / 10.0);
    agreement_append_allowances(agreement, " ", "", &text);
    ui_tooltip_for(rect, text.bytes);
    text_free(&text);
}

static void verdict(const Shown *shown, UiRect *room)
{
    if (shown->pictures->undecided) {
        reading_keep(PAGE_AGREEMENT);
        put_named(room, UI_MUTED, "Comparing GL and CPU…");
        return;
    }
    const Agreement *agreement = &shown->pictures->verdict;
    const Difference *difference = &agreement->difference;
    const double percent = 100.0 * (double)difference->differing_pixels / (double)difference->pixel_count;
    char text[64];
    if (difference->agree)
        snprintf(text, sizeof text, "✓ GL and CPU agree%s", agreement->fight_pixels ? ", z-fighting apart" : "");
    else
        snprintf(text, sizeof text, "≠ GL and CPU differ%s: %.1f%%",
                 pictures_look_alike(shown->pictures) ? " in depth" : "", percent);
    const UiRole role = difference->agree ? UI_GOOD : excuse_for(shown->notes, agreement) ? UI_CHANGED : UI_WRONG;
    const UiRect rect = put_named(room, role, text);
    ui_stop_cells("verdict", rect, 1, 1);
    explain_verdict(agreement, rect);
    /* Without the share, which changes all the while that a scene moves. */
    reading_offer(PAGE_AGREEMENT, difference->agree ? "GL and CPU agree." : "GL and CPU differ.");
}

static void name_renderer(UiRect *room)
{
    char name[48], text[320];
    gl_context_shorten_renderer(gl_context_renderer(), name, sizeof name);
    snprintf(text, sizeof text, "on %s", name);
    const UiRect rect = put_named(room, UI_MUTED, text);
    snprintf(text, sizeof text, "GL is drawn by %s.", gl_context_renderer());
    ui_tooltip_for(rect, text);
}

/* They go on running in every lesson, with their panel closed. */
static void edited_shaders(Viewer *viewer, UiRect *room)
{
    UiRect rect = put(room, UI_CHANGED, "with edited shaders");
    if (ui_rect_is_empty(rect))
        rect = put(room, UI_CHANGED, "edited");
    ui_tooltip_for(rect, "The GL path runs your shaders, not the built-in ones. Click to see them.");
    if (ui_was_chosen(ui_mouse_area("edited shaders", rect)))
        action_do(viewer, ACTION_SHADER);
}

void status_of_paths(const Shown *shown, bool with_verdict, UiRect *room)
{
    if (with_verdict)
        verdict(shown, room);
    if (shader_session_is_edited(inspector_shader_session(shown->inspector)))
        edited_shaders(shown->viewer, room);
}

static void path_times(const Shown *shown, UiRect *room)
{
    char text[64];
    snprintf(text, sizeof text, "GL %.1f ms · CPU %.1f ms", 1000 * shown->pictures->paths[RENDERER_GL].seconds,
             1000 * shown->pictures->paths[RENDERER_CPU].seconds);
    /* A picture for a slide should come out the same each time. */
    if (shown->is_timed && wording_shows(shown->wording, NOTATION_OPENGL))
        ui_tooltip_for(put(room, UI_MUTED, text), "How long each path takes to draw this frame");
}

static void counts(const Statistics *statistics, UiRect *room)
{
    const struct {
        uint64_t count;
        const char *what;
    } parts[] = {{statistics_drawn(statistics), "drawn"},
                 {statistics->fates[FATE_CULLED], "culled"},
                 {statistics->fates[FATE_BEHIND_EYE], "behind the eye"},
                 {statistics->fates[FATE_CLIPPED], "clipped"},
                 {statistics->fates[FATE_OUTSIDE], "outside"}};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        char text[64];
        snprintf(text, sizeof text, "%" PRIu64 " %s", parts[i].count, parts[i].what);
        if (i == 0 || parts[i].count > 0)
            ui_tooltip_for(put(room, UI_MUTED, text), "Triangles, in the whole frame");
    }
}

static void triangle_counts(StatusBar *bar, const Shown *shown, UiRect *room)
{
    /* Any oftener, and they could not be read. The first picture does not wait for the shaders that count them. */
    const uint64_t compared = shown->pictures->compared;
    const bool missed_one = bar->compared != compared; /* as a phone's tab does while it is closed */
    if ((compared == shown->version || missed_one) && bar->has_been_shown) {
        bar->compared = compared;
        const Statistics *statistics = inspector_statistics(shown->inspector);
        bar->statistics = statistics ? *statistics : (Statistics){0};
    } else if (!inspector_is_light(shown->inspector)) { /* whose counts could be seconds old */
        bar->statistics = (Statistics){0};
    }
    bar->has_been_shown = true;
    if (bar->statistics.primitives > 0)
        counts(&bar->statistics, room);
}

void status_lines(StatusBar *bar, const Shown *shown)
{
    if (!shown->frame || shown->layout->curtain)
        return;
    UiRect line = ui_reserve(0, ui_line_height(UI_FONT_BODY));
    triangle_counts(bar, shown, &line);
    line = ui_reserve(0, ui_line_height(UI_FONT_BODY));
    path_times(shown, &line);
    if (!shown->wording.alone)
        name_renderer(&line);
}

void status_bar(StatusBar *bar, const Shown *shown, UiRect rect)
{
    rect.height = fminf(rect.height, ui_control_height());
    if (rect.width > 38 * ui_em())
        panel_buttons(shown->viewer, &rect);
    if (!shown->frame || shown->layout->curtain)
        return;
    if (wording_shows(shown->wording, NOTATION_OPENGL))
        status_of_paths(shown, true, &rect);
    if (!shown->wording.alone) /* a browser's driver may be named after either API */
        name_renderer(&rect);
    path_times(shown, &rect);
    triangle_counts(bar, shown, &rect);
}
