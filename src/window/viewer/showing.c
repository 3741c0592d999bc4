#include "viewer/showing.h"

#include "classroom/excuse.h"
#include "gl/backend.h"
#include "ui/ui.h"

static const Take NO_TAKE;

static Renderer *gl_renderer(const Showing *showing)
{
    return showing->pictures.paths[RENDERER_GL].renderer;
}

bool showing_create(Showing *showing, const char *shader_folder, Problem *problem)
{
    showing->take = &NO_TAKE;
    showing->stale = true;
    showing->inspector = inspector_create(shader_folder);
    return pictures_create(&showing->pictures, problem);
}

void showing_destroy(Showing *showing)
{
    inspector_destroy(showing->inspector);
    renderer_destroy(showing->inset_renderer);
    pictures_destroy(&showing->pictures);
}

void showing_start_afresh(Showing *showing)
{
    renderer_destroy(showing->inset_renderer); /* with the last lesson's shaders */
    showing->inset_renderer = NULL;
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
    compared.playing = b->playing;
    return slide_equal(&compared, b);
}

static void draw_inset(Showing *showing, const ShowingOrder *order, const Slide *slide)
{
    Problem problem;
    if (!showing->inset_renderer)
        showing->inset_renderer = renderer_create(RENDERER_GL, &problem);
    const Take *take = order->source.record(order->source.state, slide, order->inset_view, &problem);
    if (!showing->inset_renderer || !take)
        return;
    renderer_set_conversion(showing->inset_renderer, slide->convention, mistakes_add(take->mistakes, order->forgotten));
    if (renderer_draw(showing->inset_renderer, take->frame, &problem))
        showing->inset = pictures_image_of(showing->inset_renderer, take->frame, showing->version);
    showing->inset.smooth = true;
}

void showing_record(Showing *showing, const ShowingOrder *order, const Slide *slide, Message *message)
{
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
    if (order->forgotten)
        draw_inset(showing, order, slide); /* first, since a source keeps only its latest take */
    Problem problem;
    showing->take = source->record(source->state, slide, order->view, &problem);
    if (!showing->take) {
        showing->take = &NO_TAKE;
        message_complain(message, &problem);
    }
    renderer_set_conversion(gl_renderer(showing), slide->convention, showing->take->mistakes);
    if (showing->stale || showing->take->mistakes != mistakes_before)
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
    return &frame->draws[CLAMPED(slide->inspector.draw, 0, (int)frame_draw_count(frame) - 1)];
}

void showing_draw(Showing *showing, Slide *slide, bool is_timed, Shown *shown)
{
    const Take *take = showing->take;
    const Wording wording = {take->frame ? take->notation : slide_notation(slide), slide->layout.one_notation};
    const SlidePath path = wording_shows(wording, NOTATION_OPENGL) ? slide->layout.path : PATH_CPU;
    if (take->frame)
        pictures_update(&showing->pictures, &(PictureOrder){take->frame, showing->version, path, slide->layout.view,
                                                            ui_seconds(), is_timed, excuse_is_z_fight(&take->output)});
    const Conversion *conversion = gl_conversion(renderer_gl(gl_renderer(showing)));
    *shown = (Shown){.frame = take->frame,
                     .notes = &take->output,
                     .lesson = take->frame ? showing->order.source.lesson : &NO_LESSON,
                     .input = &take->input,
                     .runner = take->runner,
                     .wording = wording,
                     .version = showing->version,
                     .draw = chosen_draw(take->frame, slide),
                     .switches = slide->convention,
                     .conversion = conversion,
                     .pictures = &showing->pictures,
                     .is_timed = is_timed,
                     .notes_fit_gl = !take->mistakes || pictures_look_alike(&showing->pictures),
                     .unconverted = showing->order.forgotten ? showing->inset : (UiImage){0},
                     .answers = answers_for(showing, slide, conversion),
                     .inspector = showing->inspector,
                     .layout = &slide->layout,
                     .code = &slide->code,
                     .camera = &slide->camera,
                     .choices = &slide->inspector};
    if (take->frame)
        inspector_show(showing->inspector, &(Inspected){.frame = take->frame,
                                                        .version = showing->version,
                                                        .gl = gl_renderer(showing),
                                                        .cpu = showing->pictures.paths[RENDERER_CPU].renderer,
                                                        .wording = wording,
                                                        .path = path == PATH_CPU ? RENDERER_CPU : RENDERER_GL,
                                                        .lesson = shown->notes,
                                                        .topic = shown->lesson->name,
                                                        .choices = shown->choices,
                                                        .answers = shown->answers});
}
