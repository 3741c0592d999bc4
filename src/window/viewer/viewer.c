/* viewer.c: the viewer's life, and the order of one step: wait, take events, move on, record, draw, describe, paint. */
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/system.h"
#include "inspect/hand.h"
#include "platform/page.h"
#include "ui/context.h"
#include "viewer/export/exporting.h"
#include "viewer/reading.h"
#include "viewer/screenshot.h"
#include "viewer/state.h"

/* A little over 60 a second, so that where the driver waits for the monitor, this never does. */
#define FRAME_SECONDS (1.0 / 62)
/* After a stall the scene goes on from where it was, rather than jumping. */
#define LONGEST_TIME_STEP 0.25
/* A pause in typing that is this long ends a step to undo. */
#define TYPING_PAUSE_SECONDS 1.0

static Presenter *presenter_for_frame(const ViewerOptions *options)
{
    Slide slide = slide_for_lesson(&NO_LESSON);
    slide.convention = options->frame_convention;
    if (frame_draw_count(options->frame) && hand_is_right(options->frame->draws, SPACE_VIEW))
        slide.convention.left_handed = true; /* which flips nothing: the program has OpenGL's hand already */
    slide.layout = (SlideLayout){.path = options->frame_path == RENDERER_CPU ? PATH_CPU : PATH_GL,
                                 .wipe = slide.layout.wipe,
                                 .matrix_panel = true,
                                 .observer = true,
                                 .tool = TOOL_VERTEX};
    Presenter *presenter = presenter_create();
    presenter_show_frame(presenter, &slide);
    return presenter;
}

/* What a page finds is its own work from before a reload, so it does not ask. */
static void start_keeping(Viewer *viewer)
{
    keeper_open(&viewer->keeper);
    if (!viewer->frozen)
        keeper_look(&viewer->keeper);
    if (page_is_present())
        action_do(viewer, ACTION_RECOVER);
}

Viewer *viewer_create(PlatformWindow *window, const ViewerOptions *options, Problem *problem)
{
    Viewer *viewer = memory_allocate(1, sizeof *viewer);
    viewer->window = window;
    viewer->last_moved = -1;
    viewer->size = window ? window_size(window) : (WindowSize){0};
    viewer->now = system_seconds();
    viewer->presenter = options->frame ? presenter_for_frame(options) : options->presenter;
    if (options->frame) {
        viewer->frozen = memory_allocate(1, sizeof *viewer->frozen);
        viewer->frozen->frame = options->frame;
        viewer->frozen_title = options->frame_title ? options->frame_title : "Your program";
    }
    viewer->player = player_create();
    viewer->slide = slide_for_lesson(lesson_at(0)); /* shown only if the first slide cannot be */
    viewer->display = (Display){.theme = options->light_theme ? UI_THEME_LIGHT : UI_THEME_DARK,
                                .text_percent = options->text_percent,
                                .text_size_is_chosen = options->text_percent && options->text_percent != 100};
    panels_create(&viewer->panels, viewer->presenter, &viewer->keeper);
    presenting_set(&viewer->panels.presenting, options->presenting && !options->frame);
    /* The renderers come first: without a window, it is they that make the context. */
    if (!showing_create(&viewer->showing, options->shaders, problem) || !ui_create(window, problem)) {
        viewer_destroy(viewer);
        return NULL;
    }
    presenter_use_shaders(viewer->presenter, inspector_shader_session(viewer->showing.inspector));
    if (window)
        start_keeping(viewer);
    return viewer;
}

void viewer_destroy(Viewer *viewer)
{
    if (!viewer)
        return;
    export_destroy(viewer->export);
    panels_destroy(&viewer->panels);
    ui_destroy();
    reading_release();
    showing_destroy(&viewer->showing);
    player_destroy(viewer->player);
    keeper_close(&viewer->keeper);
    presenter_use_shaders(viewer->presenter, NULL);
    if (viewer->frozen)
        presenter_destroy(viewer->presenter);
    free(viewer->frozen);
    free(viewer);
}

Source viewer_source(const Viewer *viewer)
{
    Source source = !viewer->frozen ? source_of_slide(viewer->player, &viewer->slide)
                                    : source_of_frame(viewer->frozen, viewer->frozen_title);
    if (viewer->frozen)
        paste_replace_source(viewer->panels.paste, viewer->player, &source);
    return source;
}

/* ---- Waiting and events ---- */

static bool is_visible(const Viewer *viewer)
{
    return viewer->size.width > 0 && viewer->size.height > 0;
}

static bool is_moving(const Viewer *viewer)
{
    return viewer->showing.take->frame && viewer->slide.playing && viewer_source(viewer).lesson->period > 0 &&
           !showing_holds_clock(&viewer->showing) && viewer->showing.rests_until == 0 &&
           !viewer->slide.layout.curtain && !viewer->panels.help_open && !viewer->panels.presenter_asks;
}

static bool wants_frame(const Viewer *viewer)
{
    return viewer->export || ((ui_wants_frame() || is_moving(viewer)) && is_visible(viewer));
}

/* Not while shaders are edited, since each edit starts afresh; nor while keys are typed, which would have to wait. */
static bool may_rehearse(const Viewer *viewer)
{
    return is_visible(viewer) && viewer->slide.layout.tool != TOOL_SHADER && !ui_has_keyboard() && !ui_is_dragging();
}

/* Sleeps until there is an event, a frame is due, or something that lasts only a while has run out. */
static void wait_for_work(Viewer *viewer)
{
    double *const deadlines[] = {&viewer->message.until, &viewer->panels.captions.switch_until,
                                 &viewer->panels.picture.wheel_until, &viewer->typing_until,
                                 &viewer->showing.rests_until};
    const double now = system_seconds();
    double seconds = fmin(inspector_sleep_limit(viewer->showing.inspector), keeper_sleep_limit(&viewer->keeper));
    seconds = fmin(seconds, presenter_sleep_limit(viewer->presenter, &viewer->slide));
    if (may_rehearse(viewer))
        seconds = fmin(seconds, rehearsal_sleep_limit(&viewer->rehearsal, now));
    for (size_t i = 0; i < COUNT_OF(deadlines); i++)
        if (*deadlines[i] > 0)
            seconds = fmin(seconds, *deadlines[i] - now);
    window_wait(viewer->window, wants_frame(viewer) ? viewer->drawn_at + FRAME_SECONDS - now : seconds);

    viewer->now = system_seconds();
    for (size_t i = 0; i < COUNT_OF(deadlines); i++) {
        if (*deadlines[i] > 0 && viewer->now >= *deadlines[i]) {
            *deadlines[i] = 0;
            ui_request_frame();
        }
    }
}

static void touch(Viewer *viewer)
{
    viewer->is_touched = true;
    keeper_expect_change(&viewer->keeper);
}

/* Escape belongs to an open menu; the other keys work through one. The help closes as it opened. A note and code have
 * no undo of their own. */
static bool key_is_taken(const Viewer *viewer, Action action, const Event *event)
{
    if (ui_stops_take(event))
        return true;
    if (action_overrides_typing(action, event) || (action == ACTION_HELP && viewer->panels.help_open) ||
        ((action == ACTION_UNDO || action == ACTION_REDO) && (ui_is_typing_prose() || ui_edits_code())))
        return false;
    return ui_has_keyboard() || (action == ACTION_DISMISS && ui_has_popup());
}

/* A figure is of the slide as it was, so only Escape, closing and the mouse count meanwhile. */
static void handle_event_in_export(Viewer *viewer, const Event *event)
{
    const Action action = event->kind == EVENT_CLOSE ? ACTION_QUIT : action_for_event(viewer, event);
    ui_feed(event);
    if (action == ACTION_DISMISS || action == ACTION_QUIT)
        action_do(viewer, ACTION_STOP_EXPORT);
    if (action == ACTION_QUIT)
        action_do(viewer, ACTION_QUIT);
}

static void handle_event(Viewer *viewer, const Event *event)
{
    const Action action = action_for_event(viewer, event);
    const bool acts = action != ACTION_COUNT && !key_is_taken(viewer, action, event);
    if (event->kind != EVENT_MOUSE_MOVE)
        touch(viewer);
    if (ui_has_keyboard() && !ui_stops_take(event) && (event->kind == EVENT_CHARACTER || event->kind == EVENT_KEY_DOWN))
        viewer->typing_until = viewer->now + TYPING_PAUSE_SECONDS;
    if (event->kind != EVENT_EXPOSE)
        showing_note_input(&viewer->showing);
    ui_feed(event);
    if (acts)
        action_do(viewer, action);
    else if (event->kind == EVENT_DROP && !viewer->frozen)
        arrival_note_drop(&viewer->arrival, event->filename);
    else if (event->kind == EVENT_ADDRESS)
        presenter_open_fragment(viewer->presenter, event->filename);
    else if (event->kind == EVENT_CLOSE)
        action_do(viewer, ACTION_QUIT);
    else if (event->kind == EVENT_EXPOSE || event->kind == EVENT_RESIZE)
        viewer->exposed = true;
}

static void take_events(Viewer *viewer)
{
    for (const Event *next; (next = window_peek_event(viewer->window)) && viewer->status == VIEWER_RUNNING;) {
        const bool too_soon = next->kind == EVENT_KEY_DOWN && !viewer->title[0]; /* nothing is on show to act on */
        if (is_visible(viewer) && (too_soon || !ui_is_ready_for(next)))
            break;
        Event event;
        window_next_event(viewer->window, &event);
        (viewer->export ? handle_event_in_export : handle_event)(viewer, &event);
    }
}

/* ---- One frame ---- */

/* Its message comes after any arrival, which would clear it: a page that is opened by a bad link has both at once. */
static void follow_presenter(Viewer *viewer)
{
    if (arrival_advance(&viewer->arrival, viewer->presenter, viewer->player, !viewer->window, &viewer->message)) {
        viewer->slide = viewer->arrival.slide;
        viewer->last_moved = -1;
        touch(viewer);
        showing_start_afresh(&viewer->showing);
        panels_start_afresh(&viewer->panels, &viewer->slide);
    }
    viewer->has_slide |= !viewer->arrival.pending;
    if (presenter_take_message(viewer->presenter, &viewer->message))
        ui_request_frame();
}

static void advance(Viewer *viewer, double seconds)
{
    Slide *slide = &viewer->slide;
    if (seconds > 0 && is_moving(viewer))
        slide->seconds =
            (float)fmod(slide->seconds + fmin(seconds, LONGEST_TIME_STEP), viewer_source(viewer).lesson->period);
    follow_presenter(viewer);
    if (presenter_follow_file(viewer->presenter, slide)) {
        touch(viewer);
        ui_request_frame();
    }
    presenter_follow_shaders(viewer->presenter, slide);
    showing_update_shaders(&viewer->showing);
    if (viewer->showing.stale) /* a watched shader may have been saved */
        touch(viewer);
}

static void arrange_and_record(Viewer *viewer)
{
    panels_arrange(&viewer->panels, &viewer->slide);
    const ShowingOrder order = panels_order(&viewer->panels, viewer_source(viewer), &viewer->slide);
    if (viewer->has_slide)
        showing_record(&viewer->showing, &order, &viewer->slide, &viewer->message);
}

static const char *title_of(const Viewer *viewer)
{
    return viewer->has_slide ? viewer_source(viewer).title : slide_title(&viewer->arrival.slide);
}

static void note_moved_parameter(Viewer *viewer)
{
    const Slide *recorded = &viewer->showing.slide;
    for (int i = 0; recorded->lesson == viewer->slide.lesson && i < recorded->lesson->parameter_count; i++)
        if (recorded->code.values[i] != viewer->slide.code.values[i])
            viewer->last_moved = i;
}

static void draw_frame(Viewer *viewer)
{
    if (viewer->window)
        panels_follow_full_screen(&viewer->panels, window_is_full_screen(viewer->window));
    const float scale = display_scale(&viewer->display, viewer->window, viewer->size, viewer->panels.presenting.is_on);
    const bool handheld = viewer->panels.handheld.is_on =
        !viewer->frozen &&
        display_is_handheld(&viewer->display, viewer->window, viewer->size, viewer->panels.presenting.is_on);
    ui_begin_frame(
        &(UiFrame){viewer->size.width, viewer->size.height, scale, viewer->display.theme, viewer->now, handheld});
    arrange_and_record(viewer);
    if (panels_make_room_for(&viewer->panels, &viewer->showing.take->output))
        arrange_and_record(viewer);

    Shown shown;
    showing_draw(&viewer->showing, &viewer->slide, viewer->window != NULL, &shown);
    shown.title = title_of(viewer);
    shown.places = &viewer->panels.layout;
    shown.message = &viewer->message;
    shown.viewer = viewer;
    viewer->has_answers = shown.answers != NULL;
    reading_offer(PAGE_TITLE, shown.title);
    reading_offer(PAGE_NOTE, viewer->slide.note[0] || !viewer->has_slide ? viewer->slide.note : shown.lesson->idea);
    panels_describe(&viewer->panels, &shown, &viewer->slide, &viewer->display, &viewer->arrival);
    note_moved_parameter(viewer);

    const bool changed = ui_end_frame();
    reading_offer(PAGE_CONTROL, ui_marked_words());
    reading_end_frame();
    if (viewer->window && (changed || viewer->exposed)) {
        ui_present();
        window_swap(viewer->window);
    }
    viewer->exposed = false;
    viewer->drawn_at = viewer->now;
}

/* Time that went to other programs is not the picture's. */
static void draw_timed_frame(Viewer *viewer)
{
    const uint64_t version = viewer->showing.version;
    const double start = system_seconds();
    const clock_t worked = clock();
    draw_frame(viewer);
    if (version != viewer->showing.version)
        showing_note_picture_time(&viewer->showing,
                                  fmin(system_seconds() - start, (double)(clock() - worked) / CLOCKS_PER_SEC));
}

/* A drag, a turn of the wheel and a burst of typing are each one step to undo, but are kept as they go. */
static void note_edits(Viewer *viewer)
{
    const bool in_gesture =
        ui_is_dragging() || viewer->panels.picture.wheel_until > 0 || (viewer->typing_until > 0 && ui_has_keyboard());
    if (!in_gesture)
        presenter_note_edits(viewer->presenter);
    keeper_expect_change(&viewer->keeper);
    viewer->is_touched = in_gesture || ui_wants_frame();
}

static void keep_work(Viewer *viewer)
{
    if (keeper_sleep_limit(&viewer->keeper) > 0)
        return;
    const bool is_wanted = page_is_present() || presenter_has_work(viewer->presenter);
    keeper_update(&viewer->keeper, is_wanted ? presenter_work(viewer->presenter) : NULL, &viewer->message);
}

static void after_frame(Viewer *viewer)
{
    if (viewer->is_touched)
        note_edits(viewer);
    if (viewer->screenshot_wanted)
        screenshot_save(viewer->size, &viewer->message);
    viewer->screenshot_wanted = false;
    presenter_update_page(viewer->presenter, &viewer->slide);

    char title[sizeof viewer->title];
    snprintf(title, sizeof title, "%.*s – Southpaw", SLIDE_TITLE_SIZE, title_of(viewer));
    if (strcmp(title, viewer->title) != 0) {
        memcpy(viewer->title, title, sizeof title);
        window_set_title(viewer->window, title);
    }
}

static void release_graphics(Viewer *viewer)
{
    viewer->export_was_cut |= viewer->export != NULL;
    if (viewer->export)
        exporting_stop(viewer);
    panels_release_graphics(&viewer->panels);
    showing_release_graphics(&viewer->showing);
    ui_release_graphics();
}

static bool renew_graphics(Viewer *viewer)
{
    Problem problem;
    viewer->message = (Message){0}; /* which may be about a draw that the loss cut short */
    if (viewer->export_was_cut)
        message_say(&viewer->message, "The browser reset its graphics before the figure was saved. Make it again.");
    viewer->export_was_cut = false;
    presenter_suspect_shaders(viewer->presenter);
    return showing_renew_graphics(&viewer->showing, &problem) && ui_renew_graphics(&problem);
}

/* A browser may take the graphics away for a while. All else is kept, and the pictures are made again from it. */
static bool follow_graphics(Viewer *viewer)
{
    const bool had = !viewer->lacks_graphics, has = page_has_graphics();
    if (has != had) {
        viewer->lacks_graphics = !has || !renew_graphics(viewer);
        if (viewer->lacks_graphics)
            release_graphics(viewer);
    }
    return !viewer->lacks_graphics;
}

ViewerStatus viewer_step(Viewer *viewer)
{
    if (!follow_graphics(viewer)) {
        keep_work(viewer);
        return viewer->status;
    }
    const bool was_moving = is_moving(viewer);
    const double before = viewer->now;
    wait_for_work(viewer);
    viewer->size = window_size(viewer->window);
    take_events(viewer);
    if (viewer->export && viewer->export_is_unwanted)
        exporting_stop(viewer);
    viewer->export_is_unwanted = false;
    if (!viewer->export)
        advance(viewer, was_moving ? viewer->now - before : 0);
    if (viewer->export) {
        exporting_step(viewer);
    } else if (wants_frame(viewer)) {
        draw_timed_frame(viewer);
        after_frame(viewer);
        rehearsal_put_off(&viewer->rehearsal, &viewer->showing, system_seconds());
    } else if (may_rehearse(viewer)) {
        rehearsal_step(&viewer->rehearsal, &viewer->showing, viewer->now);
    }
    keep_work(viewer);
    if (presenter_may_close(viewer->presenter))
        viewer->status = viewer->leaving;
    return viewer->status;
}

/* ---- Without a display ---- */

static bool take_first_slide(Viewer *viewer, Problem *problem)
{
    advance(viewer, 0);
    if (viewer->message.is_error) {
        *problem = viewer->message.line;
        return false;
    }
    const char *fault = inspector_shader_fault(viewer->showing.inspector);
    return !fault || problem_refuse(problem, "shaders-refused", "%s", fault);
}

static bool draw_until_settled(Viewer *viewer, Problem *problem)
{
    enum { MOST_FRAMES = 12 }; /* it settles in about four */
    if (!take_first_slide(viewer, problem))
        return false;
    for (int frame = 0; frame < MOST_FRAMES && ui_wants_frame(); frame++)
        draw_frame(viewer);
    if (viewer->showing.pictures.failed) {
        *problem = viewer->showing.pictures.failure;
        return false;
    }
    return true;
}

bool viewer_render(const ViewerOptions *options, int width, int height, Image *picture, Problem *problem)
{
    Viewer *viewer = viewer_create(NULL, options, problem);
    if (!viewer)
        return false;
    viewer->size = (WindowSize){width, height};
    const bool drawn = draw_until_settled(viewer, problem);
    if (drawn) {
        *picture = image_create(width, height);
        ui_read_pixels(picture->pixels);
    }
    viewer_destroy(viewer);
    return drawn;
}

bool viewer_export(const ViewerOptions *options, const ExportOrder *order, void (*report)(float progress),
                   Problem *problem)
{
    Viewer *viewer = viewer_create(NULL, options, problem);
    bool good = viewer && take_first_slide(viewer, problem) &&
                (viewer->export = export_create(order, viewer_source(viewer), &viewer->slide, problem));
    while (good && export_progress(viewer->export) < 1) {
        report(export_progress(viewer->export));
        good = exporting_step_unseen(viewer, problem);
    }
    viewer_destroy(viewer);
    return good;
}
