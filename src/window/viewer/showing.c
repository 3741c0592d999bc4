#include "viewer/showing.h"

#include "base/system.h"
#include "classroom/excuse.h"
#include "gl/backend.h"
#include "inspect/render_targets.h"
#include "ui/ui.h"

#define SLOW_PICTURE_SECONDS 0.3
#define TYPING_GAP_SECONDS   0.7

static const Take NO_TAKE;

static Renderer *gl_renderer(const Showing *showing)
{
    return showing->pictures.paths[RENDERER_GL].renderer;
}

bool showing_create(Showing *showing, const char *shader_folder, Problem *problem)
{
    showing->inspector = inspector_create(shader_folder);
    return showing_renew_graphics(showing, problem);
}

void showing_destroy(Showing *showing)
{
    inspector_destroy(showing->inspector);
    renderer_destroy(showing->inset_renderer);
    pictures_destroy(&showing->pictures);
}

void showing_release_graphics(Showing *showing)
{
    inspector_release_graphics(showing->inspector);
    renderer_destroy(showing->inset_renderer);
    showing->inset_renderer = NULL;
    pictures_destroy(&showing->pictures);
    showing->pictures = (Pictures){0};
}

bool showing_renew_graphics(Showing *showing, Problem *problem)
{
    showing_forget(showing);
    showing->rests_until = 0;
    return pictures_create(&showing->pictures, problem);
}

void showing_start_afresh(Showing *showing)
{
    renderer_destroy(showing->inset_renderer); /* with the last lesson's shaders */
    showing->inset_renderer = NULL;
    showing->last_good.lesson = NULL;
    showing->slow_pictures = 0;
    showing->rests_until = 0;
    showing->stale = true;
}

void showing_forget(Showing *showing)
{
    showing->take = &NO_TAKE;
    showing->stale = true;
}

void showing_update_shaders(Showing *showing)
{
    if (inspector_update_shaders(showing->inspector, gl_renderer(showing))) {
        showing->stale = true;
        ui_request_frame();
    }
}

/* ---- The frame ---- */

static bool same_view(PlayerView a, PlayerView b)
{
    return a.width == b.width && a.height == b.height && a.has_cursor == b.has_cursor && a.cursor[0] == b.cursor[0] &&
           a.cursor[1] == b.cursor[1] && a.stepped_draw == b.stepped_draw && a.factors_left_out == b.factors_left_out;
}

static bool same_picture(const Slide *a, const Slide *b)
{
    Slide compared = *a;
    slide_copy_writing(&compared, b);
    compared.layout = b->layout;
    compared.inspector = b->inspector;
    compared.inspector.render_target = a->inspector.render_target;
    compared.playing = b->playing;
    compared.shaders = b->shaders; /* they count once they are compiled */
    return slide_equal(&compared, b);
}

Renderer *showing_inset_renderer(Showing *showing)
{
    if (!showing->inset_renderer)
        showing->inset_renderer = renderer_create(RENDERER_GL, &(Problem){0});
    return showing->inset_renderer;
}

static void draw_inset(Showing *showing, const ShowingOrder *order, const Slide *slide)
{
    Problem problem;
    const Take *take = order->source.record(order->source.state, slide, order->inset_view, &problem);
    if (!showing_inset_renderer(showing) || !take)
        return;
    renderer_set_conversion(showing->inset_renderer, slide->convention, mistakes_add(take->mistakes, order->forgotten));
    if (renderer_draw(showing->inset_renderer, take->frame, &problem))
        showing->inset = pictures_image_of(showing->inset_renderer, take->frame->target, showing->version);
    showing->inset.smooth = true;
}

/* A slow picture or two may only have been compiling their shaders. */
static bool is_slow(const Showing *showing)
{
    return showing->slide.code.scene && showing->slow_pictures >= 3;
}

void showing_note_picture_time(Showing *showing, double seconds)
{
    showing->slow_pictures = seconds > SLOW_PICTURE_SECONDS ? showing->slow_pictures + 1 : 0;
    if (is_slow(showing))
        showing->rests_until = system_seconds() + seconds;
}

void showing_note_input(Showing *showing)
{
    if (is_slow(showing))
        showing->rests_until = fmax(showing->rests_until, system_seconds() + TYPING_GAP_SECONDS);
}

bool showing_holds_clock(const Showing *showing)
{
    return showing->has_fault && !scene_fault(showing->slide.code.scene);
}

/* From where the camera is now; at the present time too, if the text alone is at fault and that can be drawn. */
static const Take *record_last_good(const Showing *showing, const ShowingOrder *order, const Slide *slide)
{
    Slide good = showing->last_good;
    if (!good.lesson)
        return NULL;
    Problem unused;
    good.camera = slide->camera.distance > 0 ? slide->camera : good.camera;
    good.convention = slide->convention;
    good.mistakes = slide->mistakes;
    good.seconds = scene_fault(slide->code.scene) ? slide->seconds : good.seconds;
    const Take *take = order->source.record(order->source.state, &good, order->view, &unused);
    return take ? take : order->source.record(order->source.state, &showing->last_good, order->view, &unused);
}

/* A text that failed as it opened is not run again. */
static const Take *record(Showing *showing, const ShowingOrder *order, const Slide *slide, Message *message)
{
    const Source *source = &order->source;
    const SceneFault *fault = slide->code.scene ? scene_fault(slide->code.scene) : NULL;
    Problem problem;
    const Take *take = fault ? NULL : source->record(source->state, slide, order->view, &problem);
    if (!take && !fault && source->fault)
        fault = source->fault(source->state);
    showing->has_fault = fault != NULL;
    if (take) {
        showing->last_good = *slide;
    } else if (fault) {
        showing->fault = *fault;
        take = record_last_good(showing, order, slide);
    } else {
        message_complain(message, &problem);
    }
    return take ? take : &NO_TAKE;
}

void showing_record(Showing *showing, const ShowingOrder *order, const Slide *slide, Message *message)
{
    if (showing->rests_until > 0)
        return;
    const Source *source = &order->source;
    const ShowingOrder last = showing->order;
    showing->order = *order;
    showing->stale |= source->state != last.source.state || source->version != last.source.version ||
                      (order->forgotten && order->forgotten != last.forgotten);
    if (!showing->stale && same_picture(slide, &showing->slide) &&
        (source->has_own_size || same_view(order->view, last.view)))
        return;

    const MistakeSet mistakes_before = showing->take->mistakes;
    showing->version++;
    showing->inset = (UiImage){0};
    if (order->forgotten && !showing->has_fault)
        draw_inset(showing, order, slide); /* first, since a source keeps only its latest take */
    showing->take = record(showing, order, slide, message);
    renderer_set_conversion(gl_renderer(showing), slide->convention, showing->take->mistakes);
    if (showing->stale || showing->take->mistakes != mistakes_before ||
        slide->inspector.render_target != showing->slide.inspector.render_target)
        pictures_compare_soon(&showing->pictures);
    showing->slide = *slide;
    showing->stale = false;
}

/* ---- What the panels see ---- */

/* The one place that keeps an exercise's secrets. */
static const Answers *answers_for(Showing *showing, const Slide *slide, const Conversion *conversion)
{
    if (slide_hides_answers(slide))
        return NULL;
    const LessonOutput *notes = &showing->take->output;
    const char *disagreement = showing->pictures.undecided ? NULL : excuse_for(notes, &showing->pictures.verdict);
    showing->answers = (Answers){.mistakes = slide->mistakes,
                                 .faultless = conversion_create(conversion->convention, 0),
                                 .notice = notes->notice[0] ? notes->notice : disagreement};
    return &showing->answers;
}

static const Draw *chosen_draw(const Frame *frame, const Slide *slide)
{
    if (!frame || frame_draw_count(frame) == 0)
        return NULL;
    return &frame->draws[render_target_chosen_draw(frame, &slide->inspector)];
}

static bool is_quick_to_draw(const Frame *frame)
{
    enum { MOST_PRIMITIVES = 300000 };
    uint64_t primitives = 0;
    for (uint32_t i = 0; i < frame_draw_count(frame); i++)
        primitives += frame->draws[i].primitive_count;
    return primitives <= MOST_PRIMITIVES;
}

/* One, wherever the pixels are the subject: so too in a program's own frame, off screen, and beside an exercise's
 * target. */
static SampleCount choose_samples(const Showing *showing, const Slide *slide, const Pass *pass)
{
    const Take *take = showing->take;
    if (pass_is_off_screen(pass) || take->output.one_sample || excuse_is_z_fight(&take->output) ||
        take->mistakes & MISTAKE_BIT(MISTAKE_HALF_PIXEL_LEFT_OUT))
        return SAMPLES_ONE;
    if (showing->order.figure_samples)
        return showing->order.figure_samples;
    const bool is_studied =
        slide->layout.tool == TOOL_PIXEL || showing->order.source.has_own_size || slide->target.kind != TARGET_NONE;
    return is_studied || !is_quick_to_draw(take->frame) ? SAMPLES_ONE : SAMPLES_SOME;
}

void showing_draw(Showing *showing, Slide *slide, bool is_timed, Shown *shown)
{
    const Take *take = showing->take;
    const Wording wording = {take->frame ? take->notation : slide_notation(slide), slide->layout.one_notation};
    const SlidePath path = wording_shows(wording, NOTATION_OPENGL) ? slide->layout.path : PATH_CPU;
    const Pass *pass = take->frame ? render_target_at(take->frame, slide->inspector.render_target) : NULL;
    if (take->frame)
        pictures_update(&showing->pictures,
                        &(PictureOrder){take->frame, pass, showing->version, path, slide->layout.view, ui_seconds(),
                                        is_timed, excuse_is_z_fight(&take->output),
                                        choose_samples(showing, slide, pass)});
    const Conversion *conversion = gl_conversion(renderer_gl(gl_renderer(showing)));
    *shown = (Shown){.frame = take->frame,
                     .notes = &take->output,
                     .lesson = take->frame ? showing->order.source.lesson : &NO_LESSON,
                     .input = &take->input,
                     .fault = showing->has_fault ? &showing->fault : NULL,
                     .runner = showing->has_fault ? NULL : take->runner,
                     .wording = wording,
                     .version = showing->version,
                     .pass = pass,
                     .draw = chosen_draw(take->frame, slide),
                     .switches = slide->convention,
                     .conversion = conversion,
                     .pictures = &showing->pictures,
                     .is_timed = is_timed,
                     .notes_fit_gl = !take->mistakes || pictures_look_alike(&showing->pictures),
                     .unconverted = showing->order.forgotten ? showing->inset : (UiImage){0},
                     .answers = answers_for(showing, slide, conversion),
                     .is_exercise = slide->exercise,
                     .inspector = showing->inspector,
                     .layout = &slide->layout,
                     .code = &slide->code,
                     .camera = &slide->camera,
                     .choices = &slide->inspector};
    if (take->frame)
        inspector_show(showing->inspector, &(Inspected){.frame = take->frame,
                                                        .pass = pass,
                                                        .version = showing->version,
                                                        .gl = gl_renderer(showing),
                                                        .cpu = showing->pictures.paths[RENDERER_CPU].renderer,
                                                        .wording = wording,
                                                        .is_timed = is_timed,
                                                        .path = path == PATH_CPU ? RENDERER_CPU : RENDERER_GL,
                                                        .lesson = shown->notes,
                                                        .topic = shown->lesson->name,
                                                        .choices = shown->choices,
                                                        .answers = shown->answers});
}
