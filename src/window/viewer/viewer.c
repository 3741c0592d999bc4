/* viewer.c: the viewer's life, and the order of one step: wait, take events, move on, record, draw, describe, paint. */
#include <stdio.h>
#include <string.h>

#include "base/system.h"
#include "ui/context.h"
#include "viewer/state.h"

/* A little over 60 a second, so that where the driver waits for the monitor, this never does. */
#define FRAME_SECONDS (1.0 / 62)

Slide viewer_slide_for_frame(const ViewerOptions *options)
{
    Slide slide = slide_for_lesson(lesson_at(0));
    slide.convention = options->frame_convention;
    slide.layout = (SlideLayout){.path = options->frame_path == RENDERER_CPU ? PATH_CPU : PATH_GL,
                                 .wipe = slide.layout.wipe,
                                 .matrix_panel = true,
                                 .observer = true,
                                 .tool = TOOL_VERTEX};
    return slide;
}

Viewer *viewer_create(PlatformWindow *window, const ViewerOptions *options, Problem *problem)
{
    Viewer *viewer = memory_allocate(1, sizeof *viewer);
    viewer->window = window;
    viewer->size = window ? window_size(window) : (WindowSize){0};
    viewer->options = *options;
    viewer->now = system_seconds();
    viewer->theme = options->light_theme ? UI_THEME_LIGHT : UI_THEME_DARK;
    viewer->text_percent = options->text_percent ? options->text_percent : 100;
    viewer->text_size_is_chosen = viewer->text_percent != 100;
    viewer->slide = options->frame ? viewer_slide_for_frame(options) : slide_for_lesson(lesson_at(0));
    viewer->arrival.is_first = options->presenter != NULL;
    viewer->showing.stale = true;
    viewer->code.lit = viewer->code.typing = viewer->lit_element = -1;
    viewer->player = player_create();
    viewer->inspector = inspector_create(options->shaders);
    viewer->paste = paste_create();
    history_start(&viewer->history, &viewer->slide);
    /* The renderers come first: without a window, it is they that make the context. */
    if (pictures_create(&viewer->pictures, problem) && ui_create(window, problem))
        return viewer;
    viewer_destroy(viewer);
    return NULL;
}

void viewer_destroy(Viewer *viewer)
{
    if (!viewer)
        return;
    inspector_destroy(viewer->inspector);
    paste_destroy(viewer->paste);
    if (viewer->options.presenter)
        presenter_release_pictures(viewer->options.presenter);
    ui_destroy();
    renderer_destroy(viewer->caption.renderer);
    pictures_destroy(&viewer->pictures);
    player_destroy(viewer->player);
    history_free(&viewer->history);
    free(viewer);
}

/* ---- Waiting and events ---- */

static bool is_visible(const Viewer *viewer)
{
    return viewer->size.width > 0 && viewer->size.height > 0;
}

static bool wants_frame(const Viewer *viewer)
{
    return ui_wants_frame() || showing_is_moving(viewer);
}

static double seconds_to_sleep(const Viewer *viewer)
{
    const double now = system_seconds();
    if (wants_frame(viewer) && is_visible(viewer))
        return viewer->drawn_at + FRAME_SECONDS - now;
    double seconds = inspector_sleep_limit(viewer->inspector);
    const double deadlines[] = {viewer->message.until, viewer->caption.until, viewer->wheel_until};
    for (size_t i = 0; i < COUNT_OF(deadlines); i++)
        if (deadlines[i] > 0)
            seconds = fmin(seconds, deadlines[i] - now);
    return seconds;
}

static void expire(const Viewer *viewer, double *until)
{
    if (*until > 0 && viewer->now >= *until) {
        *until = 0;
        ui_request_frame();
    }
}

static void handle_event(Viewer *viewer, const Event *event)
{
    /* Escape belongs to an open menu; the other keys work through one. */
    const bool taken = ui_has_keyboard() || (event->key == KEY_ESCAPE && ui_has_popup());
    ui_feed(event);
    if (event->kind == EVENT_KEY_DOWN || event->kind == EVENT_CHARACTER)
        keys_handle(viewer, event, taken);
    else if (event->kind == EVENT_DROP && viewer->options.presenter)
        action_open(viewer, event->filename);
    else if (event->kind == EVENT_ADDRESS && viewer->options.presenter)
        presenter_open_fragment(viewer->options.presenter, event->filename);
    else if (event->kind == EVENT_CLOSE)
        action_close(viewer);
    else if (event->kind == EVENT_EXPOSE || event->kind == EVENT_RESIZE)
        viewer->exposed = true;
}

static void take_events(Viewer *viewer)
{
    for (const Event *next; (next = window_peek_event(viewer->window)) && viewer->status == VIEWER_RUNNING;) {
        if (!ui_is_ready_for(next) && is_visible(viewer))
            break;
        Event event;
        window_next_event(viewer->window, &event);
        handle_event(viewer, &event);
    }
}

/* ---- One frame ---- */

static void arrange(Viewer *viewer)
{
    const SlideTool tool = viewer->slide.layout.tool;
    LayoutWishes wishes = {.window = ui_window_rect(),
                           .em = ui_em(),
                           .slide = viewer->slide.layout,
                           .dock_ems = tool == TOOL_NONE ? 0 : inspector_tool_height(tool),
                           .figures_ems = viewer->showing.take ? viewer->figures_ems : 0};
    wishes.slide.lesson_panel = wishes.slide.lesson_panel && viewer->options.presenter;
    if (paste_is_open(viewer->paste)) { /* its panel shows the matrices itself, and wants the room */
        wishes.slide.lesson_panel = wishes.wide_side = true;
        wishes.slide.matrix_panel = false;
    }
    viewer->layout = layout_arrange(&wishes);
}

/* The picture's size depends on the figures below it, which are known only once the lesson has run. Their strip never
 * shrinks, so that the picture holds still while a number is dragged. */
static void arrange_and_record(Viewer *viewer)
{
    arrange(viewer);
    showing_record(viewer);
    const Take *take = viewer->showing.take;
    const float ems = take ? figures_height(&take->output, viewer->layout.picture_bar.width) / ui_em() : 0;
    if (ems > viewer->figures_ems) {
        viewer->figures_ems = ems;
        arrange(viewer);
        showing_record(viewer);
    }
}

/* On a projector the text keeps about the share of the screen that it has at 1280 x 720. */
static int natural_text_percent(const Viewer *viewer)
{
    if (!viewer->window || !window_is_full_screen(viewer->window))
        return 100;
    const float room = fminf((float)viewer->size.width / 1280, (float)viewer->size.height / 720);
    return CLAMPED(10 * (int)(10 * room / window_content_scale(viewer->window)), 100, VIEWER_MOST_TEXT_PERCENT);
}

static void draw_frame(Viewer *viewer)
{
    if (!viewer->text_size_is_chosen)
        viewer->text_percent = natural_text_percent(viewer);
    const float scale = (float)viewer->text_percent / 100 * (viewer->window ? window_content_scale(viewer->window) : 1);
    ui_begin_frame(&(UiFrame){viewer->size.width, viewer->size.height, scale, viewer->theme, viewer->now});
    arrange_and_record(viewer);
    showing_draw(viewer);
    panels_describe(viewer);
    const bool changed = ui_end_frame();
    if (viewer->window && (changed || viewer->exposed)) {
        ui_present();
        window_swap(viewer->window);
    }
    viewer->exposed = viewer->scroll_to_top = false;
    viewer->drawn_at = viewer->now;
}

static void after_frame(Viewer *viewer)
{
    if (!ui_is_dragging() && viewer->wheel_until == 0)
        history_note(&viewer->history, &viewer->slide);
    if (viewer->screenshot_wanted)
        action_save_screenshot(viewer);
    viewer->screenshot_wanted = false;
    if (viewer->caption.until > 0 && !viewer->caption.inset_wanted) {
        viewer->caption.inset_wanted = viewer->showing.stale = true;
        ui_request_frame();
    }

    if (viewer->options.presenter)
        presenter_update_page(viewer->options.presenter, &viewer->slide);

    char title[sizeof viewer->title];
    snprintf(title, sizeof title, "%.*s – Southpaw", SLIDE_TITLE_SIZE, showing_title(viewer));
    if (strcmp(title, viewer->title) != 0) {
        memcpy(viewer->title, title, sizeof title);
        window_set_title(viewer->window, title);
    }
}

ViewerStatus viewer_step(Viewer *viewer)
{
    const bool was_moving = showing_is_moving(viewer);
    window_wait(viewer->window, seconds_to_sleep(viewer));
    const double before = viewer->now;
    viewer->now = system_seconds();
    viewer->size = window_size(viewer->window);
    expire(viewer, &viewer->wheel_until);
    expire(viewer, &viewer->message.until);
    expire(viewer, &viewer->caption.until);
    take_events(viewer);
    showing_advance(viewer, was_moving ? viewer->now - before : 0);
    if (wants_frame(viewer) && is_visible(viewer)) {
        draw_frame(viewer);
        after_frame(viewer);
    }
    if (viewer->options.presenter && presenter_may_close(viewer->options.presenter))
        viewer->status = VIEWER_CLOSED;
    return viewer->status;
}

/* ---- Without a display ---- */

bool viewer_render(const ViewerOptions *options, int width, int height, Image *picture, Problem *problem)
{
    enum { MOST_FRAMES = 12 }; /* it settles in about four */
    Viewer *viewer = viewer_create(NULL, options, problem);
    if (!viewer)
        return false;
    viewer->size = (WindowSize){width, height};
    showing_advance(viewer, 0);
    const bool loaded = showing_finish_loading(viewer, problem);
    for (int frame = 0; loaded && frame < MOST_FRAMES && ui_wants_frame(); frame++)
        draw_frame(viewer);
    const char *fault =
        viewer->pictures.failed ? viewer->pictures.failure.text : inspector_shader_fault(viewer->inspector);
    const bool failed = loaded && fault;
    if (failed)
        problem_set(problem, "%s", fault);
    if (loaded && !failed) {
        *picture = image_create(width, height);
        ui_read_pixels(picture->pixels);
    }
    viewer_destroy(viewer);
    return loaded && !failed;
}
