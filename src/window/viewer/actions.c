/* actions.c: what each action does, and the table of them all. */
#include "classroom/shipped_scenes.h"
#include "inspect/render_targets.h"
#include "ui/context.h"
#include "viewer/export/exporting.h"
#include "viewer/factor_list.h"
#include "viewer/state.h"

#define UNUSED __attribute__((unused))

enum { TIME_STEPS_PER_SECOND = 20 };

static int cycled(int value, int by, int count)
{
    return (value + by + count) % count;
}

/* ---- Conventions ---- */

void action_set_switch(Viewer *viewer, Switch which, bool value)
{
    switch_set(&viewer->slide.convention, which, value);
    if (which == SWITCH_DEPTH && viewer->slide.layout.matrix < MATRIX_PROJECTION)
        viewer->slide.layout.matrix = MATRIX_PROJECTION; /* the only one that it changes */
    panels_show_matrices(&viewer->panels);
    if (viewer->has_answers)
        panels_explain_switch(&viewer->panels, which);
}

void action_toggle_mistakes(Viewer *viewer, MistakeSet mistakes)
{
    if (!viewer->has_answers) {
        message_say(&viewer->message, "Mistakes are locked until the answer is revealed.");
        return;
    }
    viewer->slide.mistakes = mistakes_toggle(viewer->slide.mistakes, mistakes);
    panels_explain_mistakes(&viewer->panels, mistakes);
}

void action_try_in(Viewer *viewer, const Lesson *lesson)
{
    Slide slide = slide_for_lesson(lesson);
    slide.convention = viewer->slide.convention;
    slide.mistakes = viewer->slide.mistakes;
    presenter_show(viewer->presenter, &slide);
}

static bool has_gl_path(const Viewer *viewer, UNUSED int argument)
{
    return slide_has_gl_path(&viewer->slide);
}

static void flip(Viewer *viewer, int which)
{
    action_set_switch(viewer, (Switch)which, !switch_get(viewer->slide.convention, (Switch)which));
}

static void forget(Viewer *viewer, int which)
{
    action_toggle_mistakes(viewer, mistakes_forgetting((Switch)which));
}

static void mend(Viewer *viewer, UNUSED int argument)
{
    viewer->slide.mistakes = 0;
}

static bool can_mend(const Viewer *viewer, UNUSED int argument)
{
    return viewer->has_answers && viewer->slide.mistakes;
}

static void step_conversion(Viewer *viewer, int by)
{
    SlideLayout *layout = &viewer->slide.layout;
    layout->matrix_panel = true;
    if (!factor_list_step(layout, viewer->showing.take->runner, viewer->slide.inspector.draw, by) &&
        !layout->one_notation)
        layout->step = cycled(layout->step, by, 1 + CONVERSION_STEP_COUNT);
    panels_show_matrices(&viewer->panels);
    if (viewer->panels.handheld.is_on && !action_is_on(viewer, ACTION_MATRIX_PANEL))
        action_do(viewer, ACTION_MATRIX_PANEL);
}

static void change_path(Viewer *viewer, int by)
{
    viewer->slide.layout.path = (SlidePath)cycled((int)viewer->slide.layout.path, by, PATH_COUNT);
}

static void change_view(Viewer *viewer, int by)
{
    SlideLayout *layout = &viewer->slide.layout;
    picture_set_view(layout, (View)cycled((int)layout->view, by, VIEW_COUNT));
}

static bool has_targets(const Viewer *viewer, UNUSED int argument)
{
    return viewer->showing.take->frame && render_target_count(viewer->showing.take->frame) > 1;
}

static void change_target(Viewer *viewer, int by)
{
    const int count = render_target_count(viewer->showing.take->frame);
    int *chosen = &viewer->slide.inspector.render_target;
    *chosen = cycled(LESSER(*chosen, count - 1), by, count);
}

static void paste(Viewer *viewer, UNUSED int argument)
{
    const char *text = ui_clipboard();
    if (!text)
        return;
    paste_take_text(viewer->panels.paste, text);
    viewer->slide.layout.curtain = false;
    panels_show_pasted(&viewer->panels, &viewer->slide);
}

/* ---- Time ---- */

static bool has_motion(const Viewer *viewer, UNUSED int argument)
{
    return viewer_source(viewer).lesson->period > 0;
}

static void step_time(Viewer *viewer, int steps)
{
    Slide *slide = &viewer->slide;
    const float period = viewer_source(viewer).lesson->period;
    const float seconds = (roundf(slide->seconds * TIME_STEPS_PER_SECOND) + (float)steps) / TIME_STEPS_PER_SECOND;
    slide->seconds = seconds - period * floorf(seconds / period);
    slide->playing = false;
}

/* ---- Lessons and slides ---- */

static bool has_slides(const Viewer *viewer, UNUSED int argument)
{
    return viewer->frozen == NULL;
}

static bool is_frozen(const Viewer *viewer, UNUSED int argument)
{
    return viewer->frozen != NULL;
}

static bool can_move(const Viewer *viewer, int by)
{
    const int index = presenter_index(viewer->presenter) + by;
    return index >= 0 && index < presenter_count(viewer->presenter);
}

static void move(Viewer *viewer, int by)
{
    presenter_go_to(viewer->presenter, presenter_index(viewer->presenter) + by);
}

/* The panels stay as the user has arranged them. */
static void reset(Viewer *viewer, UNUSED int argument)
{
    Slide *slide = &viewer->slide;
    Slide original = presenter_original(viewer->presenter, slide);
    const int step = original.layout.step, factors = original.layout.factors;
    original.layout = slide->layout;
    original.layout.step = step;
    original.layout.factors = factors;
    original.playing = slide->playing;
    original.revealed = slide->revealed;
    *slide = original;
    viewer->panels.captions.switch_until = 0;
}

static bool can_travel(const Viewer *viewer, int by)
{
    return presenter_can_travel(viewer->presenter, by) || (by < 0 && viewer->typing_until > 0);
}

static void travel(Viewer *viewer, int by)
{
    ui_leave_field();
    const Scene *before = viewer->slide.code.scene;
    presenter_travel(viewer->presenter, &viewer->slide, by);
    if (viewer->slide.code.scene != before) /* its account is of a picture that has gone */
        paste_close(viewer->panels.paste);
}

static bool can_save(const Viewer *viewer, UNUSED int argument)
{
    return !viewer->frozen && !viewer->panels.presenter_asks;
}

static void save(Viewer *viewer, UNUSED int argument)
{
    presenter_save(viewer->presenter);
}

static bool shows_scene(const Viewer *viewer, UNUSED int argument)
{
    return viewer->slide.code.scene && can_save(viewer, 0);
}

static void save_scene(Viewer *viewer, UNUSED int argument)
{
    presenter_save_scene(viewer->presenter, true);
}

static void new_scene(Viewer *viewer, UNUSED int argument)
{
    const Slide slide = slide_for_scene(scene_start(0));
    presenter_add_scene(viewer->presenter, &slide);
    presenting_set(&viewer->panels.presenting, false); /* it is to be written */
}

static bool has_found_work(const Viewer *viewer, UNUSED int argument)
{
    return viewer->keeper.has_found;
}

static bool can_recover(const Viewer *viewer, UNUSED int argument)
{
    return viewer->keeper.has_found && !viewer->keeper.unreadable.text[0];
}

static void recover(Viewer *viewer, UNUSED int argument)
{
    presenter_restore(viewer->presenter, &viewer->keeper.found);
    keeper_finish_with_found(&viewer->keeper, presenter_work(viewer->presenter), &viewer->message);
}

static void put_off(Viewer *viewer, UNUSED int argument)
{
    viewer->keeper.has_found = false;
}

static void discard(Viewer *viewer, UNUSED int argument)
{
    keeper_finish_with_found(&viewer->keeper, NULL, &viewer->message);
}

static void leave(Viewer *viewer, int status)
{
    viewer->panels.help_open = false;
    viewer->leaving = (ViewerStatus)status;
    presenter_ask_to_close(viewer->presenter);
}

/* ---- The projector ---- */

#define FLAG(member) ((int)offsetof(Viewer, member))

static bool flag_is_set(const Viewer *viewer, int flag)
{
    return *(const bool *)((const char *)viewer + flag);
}

static void toggle_flag(Viewer *viewer, int flag)
{
    *(bool *)((char *)viewer + flag) = !flag_is_set(viewer, flag);
}

static bool is_presenting(const Viewer *viewer, UNUSED int argument)
{
    return viewer->panels.presenting.is_on;
}

/* A phone has no room for the class's view. */
static bool can_present(const Viewer *viewer, UNUSED int argument)
{
    return has_slides(viewer, 0) &&
           (is_presenting(viewer, 0) || !display_is_handheld(&viewer->display, viewer->window, viewer->size, true));
}

static void toggle_presenting(Viewer *viewer, UNUSED int argument)
{
    panels_present(&viewer->panels, !is_presenting(viewer, 0));
}

static void toggle_cue(Viewer *viewer, UNUSED int argument)
{
    viewer->panels.presenting.shows_cue = !viewer->panels.presenting.shows_cue;
    if (!viewer->slide.cue[0])
        message_say(&viewer->message, "This slide has no cue.");
}

static bool matrices_are_in_sight(const Viewer *viewer, UNUSED int argument)
{
    const Panels *panels = &viewer->panels;
    return viewer->slide.layout.matrix_panel && (!panels->layout.matrices_in_side || panels->side.tab == TAB_MATRICES);
}

static void toggle_matrices(Viewer *viewer, UNUSED int argument)
{
    viewer->slide.layout.matrix_panel = !matrices_are_in_sight(viewer, 0);
    viewer->panels.wants_matrices = viewer->slide.layout.matrix_panel;
}

static bool tool_is_open(const Viewer *viewer, int tool)
{
    return viewer->slide.layout.tool == (SlideTool)tool;
}

static void toggle_tool(Viewer *viewer, int tool)
{
    viewer->slide.layout.tool = tool_is_open(viewer, tool) ? TOOL_NONE : (SlideTool)tool;
}

static void fold(Viewer *viewer, UNUSED int argument)
{
    SlideLayout *layout = &viewer->slide.layout;
    Handheld *handheld = &viewer->panels.handheld;
    if (handheld->is_on) {
        handheld_toggle(handheld, handheld->tab == ACTION_COUNT ? ACTION_LESSON_PANEL : ACTION_COUNT, layout);
        return;
    }
    const bool any_open = layout->lesson_panel || layout->matrix_panel || layout->tool != TOOL_NONE;
    layout->lesson_panel = layout->matrix_panel = !any_open;
    layout->tool = TOOL_NONE;
}

static bool has_tab(const Viewer *viewer, int tab)
{
    return viewer->panels.handheld.is_on && (tab != ACTION_WORDS || viewer->slide.code.scene) &&
           (tab != ACTION_MISTAKES || has_gl_path(viewer, 0));
}

static void turn_to_tab(Viewer *viewer, int tab)
{
    handheld_toggle(&viewer->panels.handheld, (Action)tab, &viewer->slide.layout);
}

static bool can_swap_layout(const Viewer *viewer, UNUSED int argument)
{
    return viewer->panels.handheld.is_on || viewer->display.layout_is_swapped || ui_is_touched();
}

static void resize_text(Viewer *viewer, int steps)
{
    display_resize_text(&viewer->display, steps);
}

static void change_theme(Viewer *viewer, UNUSED int argument)
{
    viewer->display.theme = viewer->display.theme == UI_THEME_DARK ? UI_THEME_LIGHT : UI_THEME_DARK;
}

static void toggle_full_screen(Viewer *viewer, UNUSED int argument)
{
    window_set_full_screen(viewer->window, !window_is_full_screen(viewer->window));
}

static bool can_export(const Viewer *viewer, int kind)
{
    const Lesson *lesson = viewer_source(viewer).lesson;
    if (!viewer->showing.take->frame || viewer->export)
        return false;
    if (kind == EXPORT_SWEEP)
        return viewer->last_moved >= 0 && viewer->last_moved < lesson->parameter_count;
    return kind != EXPORT_CLOCK || lesson->period > 0;
}

static void start_export(Viewer *viewer, int kind)
{
    exporting_start(viewer, (ExportKind)kind);
}

/* Its button is part of the frame in hand, so the next step does it. */
static void stop_export(Viewer *viewer, UNUSED int argument)
{
    viewer->export_is_unwanted = true;
}

/* Closes the topmost thing that is open. */
static void dismiss(Viewer *viewer, UNUSED int argument)
{
    Captions *captions = &viewer->panels.captions;
    if (viewer->message.until > 0 || captions->switch_until > 0)
        viewer->message.until = captions->switch_until = 0;
    else if (captions_are_open(captions))
        captions_close(captions);
    else if (action_is_possible(viewer, ACTION_PUT_OFF))
        action_do(viewer, ACTION_PUT_OFF);
    else if (paste_is_open(viewer->panels.paste))
        paste_close(viewer->panels.paste);
    else if (action_is_possible(viewer, ACTION_RESUME))
        action_do(viewer, ACTION_RESUME);
    else if (action_is_on(viewer, ACTION_CUE) || action_is_on(viewer, ACTION_SHOW_ALL))
        viewer->panels.presenting.shows_cue = viewer->panels.presenting.shows_all = false;
    else if (window_is_full_screen(viewer->window))
        action_do(viewer, ACTION_FULL_SCREEN);
    else if (is_presenting(viewer, 0))
        action_do(viewer, ACTION_PRESENT);
}

/* ---- The table ---- */

enum { SHIFT = MODIFIER_SHIFT, CTRL = MODIFIER_CONTROL, TYPED = SHORTCUT_TYPED };

#define TOGGLES(member) toggle_flag, FLAG(member), .is_on = flag_is_set
#define EXPORTS(kind)   start_export, kind, .is_possible = can_export
#define WITH_GL         .is_possible = has_gl_path
#define IS_TAB(action)  turn_to_tab, action, .is_possible = has_tab
#define OPENS(tool)     toggle_tool, tool, .is_on = tool_is_open

// clang-format off
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
static const ActionInfo actions[ACTION_COUNT] = {
    [ACTION_SWITCH + SWITCH_HANDEDNESS] = {"Handedness", {{'H'}}, flip, SWITCH_HANDEDNESS, WITH_GL,
                                           .heading = "Conventions", .help = "handedness, majorness, vectors, depth"},
    [ACTION_SWITCH + SWITCH_MAJORNESS]  = {"Majorness", {{'M'}}, flip, SWITCH_MAJORNESS, WITH_GL},
    [ACTION_SWITCH + SWITCH_VECTORS]    = {"Vectors", {{'V'}}, flip, SWITCH_VECTORS, WITH_GL},
    [ACTION_SWITCH + SWITCH_DEPTH]      = {"Depth", {{'Z'}}, flip, SWITCH_DEPTH, WITH_GL},
    [ACTION_FORGET + SWITCH_HANDEDNESS] = {"Forget the hand", {{'H', SHIFT}}, forget, SWITCH_HANDEDNESS, WITH_GL,
                                           .help = "forget to convert"},
    [ACTION_FORGET + SWITCH_MAJORNESS]  = {"Forget the storage", {{'M', SHIFT}}, forget, SWITCH_MAJORNESS, WITH_GL},
    [ACTION_FORGET + SWITCH_VECTORS]    = {"Forget the side", {{'V', SHIFT}}, forget, SWITCH_VECTORS, WITH_GL},
    [ACTION_FORGET + SWITCH_DEPTH]      = {"Forget the depth range", {{'Z', SHIFT}}, forget, SWITCH_DEPTH, WITH_GL},
    [ACTION_NEXT_STEP]     = {"Next step", {{'N'}}, step_conversion, 1, .help = "step through the conversion or the factors",
                              .tip = "Step through the conversion"},
    [ACTION_PREVIOUS_STEP] = {"Previous step", {{'N', SHIFT}}, step_conversion, -1},
    [ACTION_ONE_NOTATION]  = {"One notation only", {{'O'}}, TOGGLES(slide.layout.one_notation),
                              .help = "hide or show the other notation"},
    [ACTION_NEXT_PATH]     = {"Next path", {{'C'}}, change_path, 1, WITH_GL, .help = "either path, both, wipe, difference",
                              .tip = "Which path draws the picture"},
    [ACTION_PREVIOUS_PATH] = {"Previous path", {{'C', SHIFT}}, change_path, -1, WITH_GL},
    [ACTION_NEXT_VIEW]     = {"Next view", {{'D'}}, change_view, 1, .help = "colour, depth, wireframe, overdraw",
                              .tip = "What the picture shows"},
    [ACTION_PREVIOUS_VIEW] = {"Previous view", {{'D', SHIFT}}, change_view, -1},
    [ACTION_NEXT_TARGET]   = {"Next render target", {{'G'}}, change_target, 1, .is_possible = has_targets,
                              .help = "each render target", .tip = "Which render target is on show"},
    [ACTION_PREVIOUS_TARGET] = {"Previous render target", {{'G', SHIFT}}, change_target, -1, .is_possible = has_targets},
    [ACTION_PASTE]         = {"Explain a copied matrix", {{'V', CTRL}}, paste,
                              .help = "explain the matrix on the clipboard"},
    [ACTION_MEND]          = {"Mend them all", {{0}}, mend, .is_possible = can_mend},

    [ACTION_PLAY]    = {"Pause or play", {{KEY_SPACE}}, TOGGLES(slide.playing), .is_possible = has_motion,
                        .heading = "Time", .help = "pause or play"},
    [ACTION_EARLIER] = {"A step back", {{'[', TYPED}}, step_time, -1, .is_possible = has_motion,
                        .help = "a step back or on"},
    [ACTION_LATER]   = {"A step on", {{']', TYPED}}, step_time, 1, .is_possible = has_motion},

    [ACTION_BACK]   = {"Back", {{KEY_LEFT}, {KEY_UP}, {KEY_PAGE_UP}}, move, -1, .is_possible = can_move,
                       .heading = "Lessons and slides", .help = "back and on; also Page Up and Down"},
    [ACTION_ON]     = {"On", {{KEY_RIGHT}, {KEY_DOWN}, {KEY_PAGE_DOWN}}, move, 1, .is_possible = can_move},
    [ACTION_RESET]  = {"Reset", {{'R'}}, reset, .help = "reset"},
    [ACTION_UNDO]   = {"Undo", {{'Z', CTRL}}, travel, -1, .is_possible = can_travel, .repeats = true,
                       .help = "undo and redo"},
    [ACTION_REDO]   = {"Redo", {{'Y', CTRL}, {'Z', CTRL | SHIFT}}, travel, 1, .is_possible = can_travel, .repeats = true},
    [ACTION_SAVE]   = {"Save", {{'S', CTRL}}, save, .is_possible = can_save, .while_typing = true,
                       .help = "save the deck", .tip = "Saves every slide as it is now"},
    [ACTION_NEW_SCENE]  = {"New scene", {{'E'}}, new_scene, .is_possible = has_slides, .help = "write a new scene"},
    [ACTION_SAVE_SCENE] = {"Save the scene", {{0}}, save_scene, .is_possible = shows_scene,
                           .tip = "Saves the scene's text as a .lua file"},
    [ACTION_RECOVER] = {"Bring it back", {{0}}, recover, .is_possible = can_recover},
    [ACTION_PUT_OFF] = {"Later", {{0}}, put_off, .is_possible = has_found_work, .tip = "The next window offers it again"},
    [ACTION_DISCARD] = {"Discard", {{0}}, discard, .is_possible = has_found_work, .tip = "Deletes that work for good"},
    [ACTION_RESUME] = {"Resume", {{KEY_F1}}, leave, VIEWER_RESUMED, .is_possible = is_frozen,
                       .help = "freeze or resume your own program"},

    [ACTION_PRESENT]      = {"Present", {{'P'}}, toggle_presenting, .is_possible = can_present, .is_on = is_presenting,
                             .heading = "Projector", .help = "present; all the controls; your cue",
                             .tip = "Start or stop presenting"},
    [ACTION_SHOW_ALL]     = {"All the controls", {{'A'}}, TOGGLES(panels.presenting.shows_all), .is_possible = is_presenting,
                             .tip = "Show or hide the other controls"},
    [ACTION_CUE]          = {"Cue", {{'I'}}, toggle_cue, FLAG(panels.presenting.shows_cue), .is_on = flag_is_set,
                             .is_possible = is_presenting, .tip = "Show or hide your instructions"},
    [ACTION_CURTAIN]      = {"Curtain", {{'B'}, {'.', TYPED}}, TOGGLES(slide.layout.curtain),
                             .help = "the curtain; also the full stop"},
    [ACTION_FOLD]         = {"Fold or open the panels", {{'F'}}, fold, .help = "fold or open the panels"},
    [ACTION_LESSON_PANEL] = {"Lesson", {{'1'}}, TOGGLES(slide.layout.lesson_panel), .is_possible = has_slides,
                             .help = "lesson, matrices, observer", .tip = "The idea and the code"},
    [ACTION_MATRIX_PANEL] = {"Matrices", {{'2'}}, toggle_matrices, .is_on = matrices_are_in_sight,
                             .tip = "As written and as stored"},
    [ACTION_OBSERVER]     = {"Observer", {{'3'}}, TOGGLES(slide.layout.observer),
                             .tip = "The scene and its camera, from outside"},
    [ACTION_VERTEX]       = {"Vertex", {{'4'}}, OPENS(TOOL_VERTEX), .help = "vertex, pixel, why, shader",
                             .tip = "One vertex in every space"},
    [ACTION_PIXEL]        = {"Pixel", {{'5'}}, OPENS(TOOL_PIXEL), .tip = "All that happened to one pixel"},
    [ACTION_WHY]          = {"Why", {{'6'}}, OPENS(TOOL_WHY), .tip = "Why is it black?"},
    [ACTION_SHADER]       = {"Shader", {{'7'}}, OPENS(TOOL_SHADER), .tip = "The GLSL in use, to read and edit"},
    [ACTION_SLIDES]       = {"Slides", {{0}}, IS_TAB(ACTION_SLIDES), .tip = "The lectures, your slides and the quiz"},
    [ACTION_WORDS]        = {"Words", {{0}}, IS_TAB(ACTION_WORDS), .tip = "All that a scene can say"},
    [ACTION_VIEWS]        = {"View", {{0}}, IS_TAB(ACTION_VIEWS), .tip = "Which path draws, and what it shows"},
    [ACTION_MISTAKES]     = {"Mistakes", {{0}}, IS_TAB(ACTION_MISTAKES), .tip = "Every way to get the conversion wrong"},
    [ACTION_SWAP_LAYOUT]  = {"Desktop or touch layout", {{0}}, toggle_flag, FLAG(display.layout_is_swapped),
                             .is_possible = can_swap_layout},
    [ACTION_LARGER_TEXT]  = {"Larger text", {{'+', CTRL}, {'=', CTRL}, {KEY_PAD_ADD, CTRL}}, resize_text, 1,
                             .help = "text size"},
    [ACTION_SMALLER_TEXT] = {"Smaller text", {{'-', CTRL}, {KEY_PAD_SUBTRACT, CTRL}}, resize_text, -1},
    [ACTION_NATURAL_TEXT] = {"Natural text", {{'0', CTRL}, {KEY_PAD_0, CTRL}}, resize_text, 0},
    [ACTION_THEME]        = {"Light or dark", {{'T'}}, change_theme, .help = "light or dark"},
    /* F5 is what a clicker's "present" button sends. */
    [ACTION_FULL_SCREEN]  = {"Full screen", {{KEY_F11}, {KEY_F5}}, toggle_full_screen, .help = "full screen"},
    [ACTION_SCREENSHOT]   = {"Save a screenshot", {{KEY_F12}}, TOGGLES(screenshot_wanted), .help = "save a screenshot, or a figure"},
    [ACTION_FIGURE]       = {"Save a figure", {{KEY_F12, SHIFT}}, EXPORTS(EXPORT_STILL)},
    [ACTION_CLOCK_GIF]    = {"Save a GIF of the motion", {{0}}, EXPORTS(EXPORT_CLOCK)},
    [ACTION_MORPH_GIF]    = {"Save a GIF of the observer's morph", {{0}}, EXPORTS(EXPORT_MORPH)},
    [ACTION_SWEEP_GIF]    = {"Save a GIF of the last slider's sweep", {{0}}, EXPORTS(EXPORT_SWEEP)},
    [ACTION_STOP_EXPORT]  = {"Stop", {{0}}, stop_export},
    [ACTION_HELP]         = {"The keys", {{'?', TYPED}, {KEY_F1}}, TOGGLES(panels.help_open), .help = "this list"},
    [ACTION_DISMISS]      = {"Dismiss", {{KEY_ESCAPE}}, dismiss, .help = "close what is on top"},
    [ACTION_QUIT]         = {"Quit", {{'Q', CTRL}}, leave, VIEWER_CLOSED, .help = "quit"},
};
// clang-format on

const ActionInfo *action_info(Action action)
{
    return &actions[action];
}

bool action_is_possible(const Viewer *viewer, Action action)
{
    return !actions[action].is_possible || actions[action].is_possible(viewer, actions[action].argument);
}

/* On a phone or tablet, what opens a panel turns to its tab instead. */
static bool is_tab(const Viewer *viewer, Action action)
{
    return viewer->panels.handheld.is_on && handheld_is_tab(action);
}

bool action_is_on(const Viewer *viewer, Action action)
{
    if (is_tab(viewer, action))
        return viewer->panels.handheld.tab == action;
    return actions[action].is_on && actions[action].is_on(viewer, actions[action].argument);
}

void action_do(Viewer *viewer, Action action)
{
    ui_request_frame();
    if (!action_is_possible(viewer, action))
        return;
    if (is_tab(viewer, action))
        turn_to_tab(viewer, (int)action);
    else
        actions[action].run(viewer, actions[action].argument);
}
