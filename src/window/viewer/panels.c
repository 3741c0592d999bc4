#include "viewer/panels.h"

#include "gl/backend.h"
#include "viewer/factor_list.h"
#include "viewer/figures.h"

#define MOST_STRIP_EMS 6.0f /* three lines of numbers */

void panels_create(Panels *panels, Presenter *presenter, const Keeper *keeper)
{
    panels->presenter = presenter;
    panels->keeper = keeper;
    panels->handheld.tab = ACTION_LESSON_PANEL;
    panels->paste = paste_create();
    panels->side.code.lit = panels->side.code.typing = panels->matrix.lit_element = -1;
}

void panels_destroy(Panels *panels)
{
    paste_destroy(panels->paste);
    scene_panel_free(&panels->side.scene);
    panels_release_graphics(panels);
}

void panels_release_graphics(Panels *panels)
{
    chooser_free(&panels->chooser);
    presenter_release_pictures(panels->presenter);
}

static bool has_lessons(const Panels *panels)
{
    return presenter_track(panels->presenter) != TRACK_FRAME;
}

static bool is_quiz(const Panels *panels)
{
    return presenter_track(panels->presenter) == TRACK_QUIZ;
}

static bool is_plain(const Panels *panels)
{
    return presenting_hides_the_rest(&panels->presenting) && !panels->handheld.is_on;
}

static LessonOutput figures_in_focus(const Panels *panels, const LessonOutput *notes)
{
    LessonOutput wanted = *notes;
    if (is_plain(panels))
        presenting_filter(panels->focus, &wanted);
    return wanted;
}

static bool shows_lesson_tab(const Panels *panels)
{
    return !is_plain(panels) && !is_quiz(panels) &&
           (panels->side.tab == TAB_LESSON || panels->side.tab == TAB_MISTAKES) &&
           !ui_rect_is_empty(panels->layout.side);
}

/* ---- What has just happened ---- */

void panels_start_afresh(Panels *panels, const Slide *live)
{
    SidePanel *side = &panels->side;
    if (!panels->pasted_is_coming)
        paste_close(panels->paste);
    panels->pasted_is_coming = false;
    scene_panel_start_afresh(&side->scene);
    panels->figures_ems = 0;
    panels->captions = (Captions){0};
    side->scroll_to_top = true;
    side->idea_folded = false;
    side->code.typing = -1;
    if (side->tab == TAB_MATRICES || side->tab == TAB_WORDS || is_quiz(panels) || panels->presenting.is_on)
        side->tab = TAB_LESSON;
    presenting_start_afresh(&panels->presenting);
    handheld_start_afresh(&panels->handheld, &live->layout, is_quiz(panels));
}

void panels_present(Panels *panels, bool on)
{
    presenting_set(&panels->presenting, on);
    panels->side.tab = TAB_LESSON;
}

void panels_follow_full_screen(Panels *panels, bool is_full_screen)
{
    Presenting *presenting = &panels->presenting;
    if (is_full_screen != presenting->was_full_screen && is_full_screen != presenting->is_on &&
        (!is_full_screen || presenter_track(panels->presenter) == TRACK_DECK))
        panels_present(panels, is_full_screen);
    presenting->was_full_screen = is_full_screen;
}

void panels_show_pasted(Panels *panels, Slide *live)
{
    const Scene *scene = paste_take_scene(panels->paste);
    if (!scene || !has_lessons(panels))
        return;
    if (live->code.scene && scene_equal(live->code.scene, panels->pasted)) {
        slide_edit_scene(live, scene);
    } else {
        const Slide slide = slide_for_scene(scene);
        presenter_add_scene(panels->presenter, &slide);
        panels->pasted_is_coming = true;
    }
    panels->pasted = scene;
    panels->side.tab = TAB_LESSON;
    ui_request_frame();
}

void panels_show_matrices(Panels *panels)
{
    if (panels->layout.matrices_in_side)
        panels->side.tab = TAB_MATRICES;
}

/* Either caption may go at the top of the lesson's tab. */
void panels_explain_switch(Panels *panels, Switch which)
{
    switch_caption_open(&panels->captions, which);
    panels->side.scroll_to_top = shows_lesson_tab(panels);
}

void panels_explain_mistakes(Panels *panels, MistakeSet latest)
{
    panels->captions = (Captions){.latest_mistakes = latest};
    panels->matrix.seeks_wrong_numbers = panels->side.scroll_to_top = true;
}

/* ---- Their places ---- */

/* A column is for code, or for tall figures beside a single picture. Otherwise the controls make a strip. */
static void wish_to_present(Panels *panels, const Slide *live, LayoutWishes *wishes)
{
    const Focus focus = panels->focus = presenting_focus(&panels->presenting, live);
    const bool is_open = wishes->slide.lesson_panel, has_code = focus_has(focus.parts, FOCUS_CODE);
    const bool has_column = is_quiz(panels) || has_code ||
                            (wishes->figures_ems > MOST_STRIP_EMS && !wishes->slide.matrix_panel &&
                             !wishes->slide.observer && wishes->slide.path != PATH_SIDE_BY_SIDE);
    wishes->presenting = true;
    wishes->slide.lesson_panel &= has_column;
    wishes->has_editor &= has_code;
    wishes->picture_bar_is_out = !focus_has(focus.parts, FOCUS_PATHS) && !focus_has(focus.parts, FOCUS_VIEWS);
    wishes->note_height =
        presenting_note_height(&panels->presenting, live, presenter_track(panels->presenter), wishes->window.width);
    if (is_open && !has_column)
        wishes->controls_height =
            presenting_controls_height(focus, live->lesson, wishes->window.width - 2 * layout_gap(wishes->em));
    if (is_open && has_column && !has_code)
        wishes->figures_ems = 0;
}

void panels_arrange(Panels *panels, const Slide *live)
{
    const SlideLayout wanted = live->layout;
    if ((is_plain(panels) || panels->handheld.is_on) != ui_rect_is_empty(panels->layout.status_bar))
        panels->figures_ems = 0; /* the other view had other figures */
    LayoutWishes wishes = {.window = ui_window_rect(),
                           .em = ui_em(),
                           .slide = wanted,
                           .dock_ems = inspector_tool_height(wanted.tool),
                           .figures_ems = panels->figures_ems,
                           .has_editor = live->code.scene != NULL,
                           .pasting = paste_is_open(panels->paste)};
    wishes.slide.matrix_panel |= wishes.pasting;
    wishes.slide.lesson_panel &= has_lessons(panels);
    if (is_plain(panels))
        wish_to_present(panels, live, &wishes);
    else if (panels->handheld.is_on)
        handheld_wish(&panels->handheld, live, &panels->side, &wishes);
    panels->layout = layout_arrange(&wishes);
    if (panels->wants_matrices)
        panels_show_matrices(panels);
    panels->wants_matrices = false;
}

ShowingOrder panels_order(const Panels *panels, Source source, const Slide *slide)
{
    const PicturePanel *picture = &panels->picture;
    PlayerView view = picture_view(picture, source.lesson, panels->layout.pictures[0]);
    view.factors_left_out = factor_list_left_out(&slide->layout);
    view.stepped_draw = view.factors_left_out ? slide->inspector.draw : 0;
    return (ShowingOrder){.source = source,
                          .view = view,
                          .forgotten = switch_caption_forgotten(&panels->captions),
                          .inset_view = picture_view(picture, source.lesson, switch_caption_inset(&panels->layout))};
}

/* Their strip never shrinks, so that the picture holds still while a number is dragged. */
bool panels_make_room_for(Panels *panels, const LessonOutput *notes)
{
    const float before = panels->figures_ems;
    const LessonOutput wanted = figures_in_focus(panels, notes);
    panels->figures_ems = fmaxf(before, figures_height(&wanted, panels->layout.picture_bar.width) / ui_em());
    return panels->figures_ems > before;
}

/* ---- Each in its place ---- */

static bool begin(const char *id, UiRect rect, UiPanelStyle style)
{
    if (ui_rect_is_empty(rect))
        return false;
    ui_begin_panel(id, rect, style);
    return true;
}

static void news(const Panels *panels, const Shown *shown, const Arrival *arrival, UiRect room)
{
    offer_card(panels->keeper, shown->viewer, &room);
    captions_news(shown->message, arrival, room);
}

static void curtain(const Panels *panels, const Shown *shown, const Arrival *arrival)
{
    UiRect rect = shown->places->camera;
    if (!ui_rect_is_empty(shown->places->observer)) {
        const UiPoint corner = ui_rect_at(shown->places->observer, 1, 1);
        rect = ui_rect(rect.x, rect.y, corner.x - rect.x, corner.y - rect.y);
    }
    if (!begin("curtain", rect, UI_PANEL_BARE))
        return;
    ui_fill_rect(rect, ui_color(UI_PANEL), ui_rounding());
    const UiPoint centre = ui_rect_at(rect, 0.5f, 0.45f);
    ui_draw_text(centre, ui_point(0.5f, 1), UI_FONT_TITLE, ui_color(UI_TEXT), "What will it look like?");
    const char *face = ui_is_handheld() ? "Show it" : "Show it  (B)";
    const float width = ui_button_width(face);
    action_button(shown->viewer, ACTION_CURTAIN,
                  ui_rect(roundf(centre.x - width / 2), roundf(centre.y + ui_em()), width, ui_control_height()), face,
                  UI_BUTTON_PRIMARY);
    news(panels, shown, arrival, ui_rect_inset(rect, ui_spacing(), ui_spacing()));
    ui_end_panel();
}

static void captions_and_news(Panels *panels, const Shown *shown, const Arrival *arrival, UiRect rect)
{
    const UiRect inside = ui_rect_inset(rect, ui_spacing(), ui_spacing());
    captions_over_picture(&panels->captions, shown, inside);
    news(panels, shown, arrival, inside);
}

static void views(Panels *panels, const Shown *shown, const Slide *live, const Arrival *arrival)
{
    const Layout *layout = &panels->layout;
    const bool observer_is_wider = shown->frame && layout->observer.width > layout->camera.width; /* on a phone */
    if (begin("camera", layout->camera, UI_PANEL_BARE)) {
        const UiRect picture = picture_panel(&panels->picture, shown);
        if (!ui_rect_is_empty(picture))
            picture_legends(shown, picture, switch_caption_is_about(&panels->captions, SWITCH_HANDEDNESS));
        if (!ui_rect_is_empty(picture) && shown->lesson == live->lesson)
            presenter_target_overlay(panels->presenter, live,
                                     gl_shaders(renderer_gl(shown->pictures->paths[RENDERER_GL].renderer)), picture);
        if (!observer_is_wider)
            captions_and_news(panels, shown, arrival, layout->camera);
        ui_end_panel();
    }
    if (shown->frame && begin("observer", layout->observer, UI_PANEL_BARE)) {
        if (inspector_observer(shown->inspector, shown->layout->tool, layout->observer))
            shown->layout->tool = TOOL_VERTEX;
        if (observer_is_wider)
            captions_and_news(panels, shown, arrival, layout->observer);
        ui_end_panel();
    }
}

static void dock(const Shown *shown)
{
    const UiRect rect = shown->places->dock;
    if (!shown->frame || !begin("dock", rect, UI_PANEL_BARE))
        return;
    ui_fill_rect(rect, ui_color(UI_PANEL), ui_rounding());
    inspector_tool(shown->inspector, shown->layout->tool, ui_rect_inset(rect, ui_padding(), ui_card_padding()));
    ui_end_panel();
}

static void side(Panels *panels, const Shown *shown, const SideTabs *tabs, const LessonOutput *notes)
{
    if (!begin("side", panels->layout.side, UI_PANEL_BARE))
        return;
    panels->side.hides_cue = panels->presenting.is_on && !panels->presenting.shows_cue;
    if (is_plain(panels))
        presenting_column(panels->focus, &panels->side, shown, tabs, notes);
    else
        side_panel(&panels->side, shown, tabs);
    ui_end_panel();
}

static void note_and_controls(Panels *panels, const Shown *shown, Slide *live)
{
    const Layout *layout = &panels->layout;
    if (begin("note", layout->note, UI_PANEL_BARE)) {
        presenting_note(&panels->presenting, live, presenter_track(panels->presenter), layout->note);
        ui_end_panel();
    }
    if (begin("controls", layout->controls, UI_PANEL_BARE)) {
        presenting_controls(panels->focus, &panels->side.code, shown, live, layout->controls);
        ui_end_panel();
    }
}

static void handheld_bars(Panels *panels, const Shown *shown, Slide *live)
{
    const Layout *layout = &panels->layout;
    if (begin("switch bar", layout->switch_bar, UI_PANEL_BARE)) {
        handheld_switch_bar(shown, live, layout->switch_bar);
        ui_end_panel();
    }
    if (layout->divide.height >= ui_em() && begin("divide", layout->divide, UI_PANEL_BARE)) {
        handheld_divide(&panels->handheld, shown, layout->divide);
        ui_end_panel();
    }
    if (begin("tab bar", layout->tab_bar, UI_PANEL_BARE)) {
        handheld_tab_bar(&panels->handheld, shown, layout->tab_bar);
        ui_end_panel();
    }
}

void panels_describe(Panels *panels, const Shown *shown, Slide *live, const Display *display, const Arrival *arrival)
{
    const Layout *layout = &panels->layout;
    const SideTabs tabs = {panels->presenter, live, &panels->captions, &panels->matrix, panels->paste, &panels->status};
    const LessonOutput notes = figures_in_focus(panels, shown->notes);
    panels->captions.setting = (CaptionSetting){.has_lesson_tab = shows_lesson_tab(panels) && !live->code.scene,
                                                .has_other_lessons = has_lessons(panels),
                                                .quiz_explains = is_quiz(panels)};
    if (is_plain(panels) && !panels->presenting.has_shown_slide && live->note[0] && shown->answers)
        captions_leave_to_note(&panels->captions, shown);
    panels->presenting.has_shown_slide = true;
    dock(shown);
    if (shown->layout->curtain)
        curtain(panels, shown, arrival);
    else
        views(panels, shown, live, arrival);
    if (begin("picture bar", layout->picture_bar, UI_PANEL_BARE)) {
        const FocusSet parts = is_plain(panels) ? panels->focus.parts : ~(FocusSet)0;
        picture_bar(shown, layout->picture_bar, focus_has(parts, FOCUS_PATHS), focus_has(parts, FOCUS_VIEWS));
        ui_end_panel();
    }
    if (begin("figures", layout->figures, UI_PANEL_SCROLLING)) {
        figures(&notes);
        ui_end_panel();
    }
    if (begin("matrices", layout->matrices, UI_PANEL_BARE)) {
        ui_fill_rect(layout->matrices, ui_color(UI_PANEL), ui_rounding());
        ui_begin_page("page", ui_rect_inset(layout->matrices, ui_padding(), ui_card_padding()));
        if (paste_is_open(panels->paste))
            paste_panel(panels->paste);
        else
            matrix_panel(&panels->matrix, shown);
        ui_end_region();
        ui_end_panel();
    }
    side(panels, shown, &tabs, &notes);
    note_and_controls(panels, shown, live);
    handheld_bars(panels, shown, live);
    panels_show_pasted(panels, live);
    if (begin("status", layout->status_bar, UI_PANEL_BAR)) {
        status_bar(&panels->status, shown, ui_room());
        ui_end_panel();
    }
    ui_begin_panel("top", layout->top_bar, panels->handheld.is_on ? UI_PANEL_BARE : UI_PANEL_BAR);
    if (is_plain(panels))
        presenting_bar(&panels->presenting, panels->focus, shown, &tabs, ui_room());
    else
        top_bar(&panels->chooser, shown, display, has_lessons(panels) ? panels->presenter : NULL, ui_room());
    help_dialog(&panels->help_open, !panels->presenter_asks);
    presenter_follow_shaders(panels->presenter, live);
    presenter_follow(panels->presenter, live);
    panels->presenter_asks = presenter_dialogs(panels->presenter);
    ui_end_panel();
    switch_caption_end_frame(&panels->captions);
}
