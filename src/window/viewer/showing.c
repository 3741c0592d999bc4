/* showing.c: from the live slide to the frame on show, and on to its pictures. */
#include "gl/backend.h"
#include "ui/ui.h"
#include "viewer/state.h"

/* After a stall the scene goes on from where it was, rather than jumping. */
#define LONGEST_TIME_STEP 0.25

static Renderer *gl_renderer(const Viewer *viewer)
{
    return viewer->pictures.paths[RENDERER_GL].renderer;
}

/* ---- Which slide ---- */

static void arrive(Viewer *viewer)
{
    viewer->slide = viewer->arrival.slide;
    presenter_arrived(viewer->options.presenter);
    history_start(&viewer->history, &viewer->slide);
    viewer->showing.stale = true;
    paste_close(viewer->paste);
    viewer->scroll_to_top = true;
    viewer->idea_folded = false;
    viewer->figures_ems = 0;
    renderer_destroy(viewer->caption.renderer); /* with the last lesson's shaders */
    viewer->caption = (SwitchCaption){0};
    if (viewer->message.is_error) /* it was about something else */
        viewer->message.until = 0;
    viewer->mistake_caption_folded = false;
    viewer->code.typing = -1;
    if (viewer->tab == TAB_MATRICES)
        viewer->tab = TAB_LESSON;
    if (viewer->slide.model[0] && player_model_warning(viewer->player, 0))
        action_tell(viewer, false, "%s%s", player_model_warning(viewer->player, 0),
                    player_model_warning(viewer->player, 1) ? " ('southpaw render' lists its other faults.)" : "");
}

static void follow_presenter(Viewer *viewer)
{
    Presenter *presenter = viewer->options.presenter;
    Arrival *arrival = &viewer->arrival;
    arrival->pending = presenter_take_slide(presenter, &arrival->slide) || arrival->pending;
    if (!arrival->pending)
        return;

    Problem problem;
    const PlayerLoad load = player_prepare(viewer->player, &arrival->slide, &arrival->fraction, &problem);
    arrival->pending = load == PLAYER_LOADING;
    arrival->is_first = arrival->is_first && arrival->pending;
    if (load == PLAYER_READY)
        arrive(viewer);
    else if (load == PLAYER_FAILED)
        action_tell(viewer, true, "%s", problem.text);
    ui_request_frame();
}

/* After any arrival, which would clear it: a page that is opened by a bad link has both at once. */
static void pass_on_message(Viewer *viewer)
{
    const char *message;
    bool is_error;
    if (presenter_take_message(viewer->options.presenter, &message, &is_error))
        action_tell(viewer, is_error, "%s", message);
}

bool showing_finish_loading(Viewer *viewer, Problem *problem)
{
    if (viewer->message.is_error)
        return problem_set(problem, "%s", viewer->message.line.text);
    if (!viewer->arrival.pending)
        return true;
    if (!player_record(viewer->player, &viewer->arrival.slide, (PlayerView){.width = 1, .height = 1}, problem))
        return false;
    viewer->arrival.pending = viewer->arrival.is_first = false;
    arrive(viewer);
    return true;
}

bool showing_is_moving(const Viewer *viewer)
{
    const Slide *slide = &viewer->slide;
    return viewer->window && viewer->showing.take && slide->playing && slide->lesson->period > 0 &&
           !slide->layout.curtain && !viewer->help_open && !viewer->presenter_asks;
}

void showing_advance(Viewer *viewer, double seconds)
{
    Slide *slide = &viewer->slide;
    if (showing_is_moving(viewer))
        slide->seconds = (float)fmod(slide->seconds + fmin(seconds, LONGEST_TIME_STEP), slide->lesson->period);
    if (viewer->options.presenter) {
        follow_presenter(viewer);
        pass_on_message(viewer);
    }
    if (inspector_update_shaders(viewer->inspector, gl_renderer(viewer))) {
        viewer->showing.stale = true;
        ui_request_frame();
    }
}

/* ---- Its frame ---- */

static PlayerView view_for(const Viewer *viewer, UiRect picture)
{
    PlayerView view = {.width = CLAMPED((int)picture.width, 1, IMAGE_SIZE_LIMIT),
                       .height = CLAMPED((int)picture.height, 1, IMAGE_SIZE_LIMIT)};
    if (viewer->slide.lesson->follows_cursor && viewer->has_cursor) {
        view.has_cursor = true;
        view.cursor[0] = viewer->cursor[0] * (float)view.width;
        view.cursor[1] = viewer->cursor[1] * (float)view.height;
    }
    return view;
}

static bool same_view(PlayerView a, PlayerView b)
{
    return a.width == b.width && a.height == b.height && a.has_cursor == b.has_cursor && a.cursor[0] == b.cursor[0] &&
           a.cursor[1] == b.cursor[1];
}

static bool is_current(const Viewer *viewer, PlayerView view, bool is_lesson)
{
    const Showing *showing = &viewer->showing;
    if (showing->stale || showing->slide.seconds != viewer->slide.seconds ||
        (is_lesson && !same_view(showing->view, view)))
        return false;
    Slide edited = showing->slide;
    history_copy_edits(&edited, &viewer->slide);
    return slide_equal(&edited, &showing->slide);
}

static void record_lesson(Viewer *viewer, PlayerView view)
{
    Showing *showing = &viewer->showing;
    Problem problem;
    const Take *take = showing->take = player_record(viewer->player, &viewer->slide, view, &problem);
    showing->frame = take ? take->frame : NULL;
    showing->output = take ? &take->output : NULL;
    showing->mistakes = take ? take->mistakes : 0;
    if (!take)
        action_tell(viewer, true, "%s", problem.text);
}

/* Pasted matrices take the place of a program's frame, and either takes the place of the lesson. */
static bool take_ready_frame(Viewer *viewer, PlayerView view)
{
    Showing *showing = &viewer->showing;
    const PastedScene pasted = paste_scene(viewer->paste, view.width, view.height);
    const uint64_t paste_version = pasted.frame ? pasted.version + 1 : 0;
    showing->stale = showing->stale || paste_version != showing->paste_version;
    showing->paste_version = paste_version;
    if (!pasted.frame && !viewer->options.frame)
        return false;
    showing->take = NULL;
    showing->frame = pasted.frame ? pasted.frame : viewer->options.frame;
    showing->output = pasted.frame ? pasted.output : NULL;
    showing->mistakes = viewer->slide.mistakes;
    return true;
}

static void draw_inset(Viewer *viewer, bool is_lesson)
{
    SwitchCaption *caption = &viewer->caption;
    Problem problem;
    if (!caption->renderer)
        caption->renderer = renderer_create(RENDERER_GL, &problem);
    if (is_lesson)
        record_lesson(viewer, view_for(viewer, switch_caption_inset(viewer)));
    if (!caption->renderer || !viewer->showing.frame)
        return;
    renderer_set_conversion(caption->renderer, viewer->slide.convention,
                            mistakes_add(viewer->showing.mistakes, mistakes_forgetting(caption->which)));
    if (renderer_draw(caption->renderer, viewer->showing.frame, &problem))
        caption->inset = pictures_image_of(caption->renderer, viewer->showing.frame, viewer->showing.version);
    caption->inset.smooth = true;
}

void showing_record(Viewer *viewer)
{
    Showing *showing = &viewer->showing;
    const PlayerView view = view_for(viewer, viewer->layout.pictures[0]);
    const MistakeSet mistakes_before = showing->mistakes;
    const bool is_lesson = !take_ready_frame(viewer, view);
    if (is_current(viewer, view, is_lesson) || (is_lesson && viewer->arrival.is_first))
        return;
    showing->version++;
    if (viewer->caption.until > 0 && viewer->caption.inset_wanted)
        draw_inset(viewer, is_lesson); /* first, since the player keeps only its latest frame */
    if (is_lesson)
        record_lesson(viewer, view);
    renderer_set_conversion(gl_renderer(viewer), viewer->slide.convention, showing->mistakes);
    if (showing->stale || showing->mistakes != mistakes_before)
        pictures_compare_soon(&viewer->pictures);
    showing->slide = viewer->slide;
    showing->view = view;
    showing->stale = false;
}

void showing_draw(Viewer *viewer)
{
    const Showing *showing = &viewer->showing;
    Slide *slide = &viewer->slide;
    if (!showing->frame)
        return;
    pictures_update(&viewer->pictures, &(PictureOrder){showing->frame, showing->version, slide->layout.path,
                                                       slide->layout.view, viewer->now, viewer->window != NULL});
    inspector_show(viewer->inspector, &(Inspected){.frame = showing->frame,
                                                   .version = showing->version,
                                                   .gl = gl_renderer(viewer),
                                                   .cpu = viewer->pictures.paths[RENDERER_CPU].renderer,
                                                   .path = slide->layout.path == PATH_CPU ? RENDERER_CPU : RENDERER_GL,
                                                   .lesson = showing->output,
                                                   .choices = &slide->inspector,
                                                   .hides_answers = slide_hides_answers(slide)});
}

/* ---- Questions ---- */

const char *showing_title(const Viewer *viewer)
{
    if (viewer->showing.paste_version)
        return "Pasted matrices";
    if (viewer->options.frame)
        return viewer->options.frame_title ? viewer->options.frame_title : "Your program";
    return slide_title(viewer->arrival.is_first ? &viewer->arrival.slide : &viewer->slide);
}

const Draw *showing_chosen_draw(const Viewer *viewer)
{
    const Frame *frame = viewer->showing.frame;
    if (!frame || frame_draw_count(frame) == 0)
        return NULL;
    return &frame->draws[CLAMPED(viewer->slide.inspector.draw, 0, (int)frame_draw_count(frame) - 1)];
}

const Conversion *showing_conversion(const Viewer *viewer)
{
    return gl_conversion(renderer_gl(gl_renderer(viewer)));
}
