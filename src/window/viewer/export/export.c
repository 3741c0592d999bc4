#include "viewer/export/export.h"

#include "figure/gif.h"
#include "figure/paper.h"
#include "ui/context.h"
#include "viewer/picture_panel.h"
#include "viewer/plot.h"

struct Export {
    ExportOrder order;
    char *filename;
    Source source;
    Slide first, slide; /* as it was ordered, and at the frame in hand */
    Gif *gif;           /* NULL for a still */
    int steps;
    UiPoint corner;
    int plot_count; /* the most so far, so that the picture holds still */

    Take take; /* on paper, with ... */
    Frame paper;
    bool on_paper;
};

Export *export_create(const ExportOrder *order, Source source, const Slide *slide, Problem *problem)
{
    const SceneFault *fault = slide->code.scene ? scene_fault(slide->code.scene) : NULL;
    if (fault && !scene_refuse(fault, problem))
        return NULL;
    const int frame_count = order->motion.frame_count;
    Gif *gif = frame_count ? gif_create(order->filename, order->width, order->height, frame_count, problem) : NULL;
    if (frame_count && !gif)
        return NULL;
    Export *export = memory_allocate(1, sizeof *export);
    export->order = *order;
    export->order.filename = export->filename = memory_copy_string(order->filename);
    export->source = source;
    export->first = *slide;
    if (slide->layout.path == PATH_WIPE)
        export->first.layout.path = PATH_SIDE_BY_SIDE;
    if (!slide_has_gl_path(slide))
        export->first.layout.path = PATH_CPU;
    export->gif = gif;
    return export;
}

void export_destroy(Export *export)
{
    if (!export)
        return;
    gif_destroy(export->gif);
    frame_free(&export->paper);
    free(export->filename);
    free(export);
}

const ExportOrder *export_order(const Export *export)
{
    return &export->order;
}

/* Text keeps its size relative to the figure, so more pixels print sharper and no smaller. */
float export_text_scale(const Export *export)
{
    const ExportOrder *order = &export->order;
    const float natural = sqrtf((float)order->width * (float)order->height / (960 * 540));
    return fminf(fmaxf(natural, 0.8f) * (float)(order->text_percent ? order->text_percent : 100) / 100, 6);
}

float export_progress(const Export *export)
{
    return export->gif ? gif_progress(export->gif) : (float)export->steps;
}

/* ---- Drawing */

static const Take *record(void *state, const Slide *slide, PlayerView view, Problem *problem)
{
    Export *export = state;
    const Take *take = export->source.record(export->source.state, slide, view, problem);
    export->on_paper = take && export->order.theme == UI_THEME_LIGHT && !export->source.has_own_size &&
                       slide->layout.view == VIEW_COLOR && paper_recolor(&export->paper, take);
    if (!export->on_paper)
        return take;
    export->take = *take;
    export->take.frame = &export->paper;
    return &export->take;
}

static SampleCount sample_count(const Export *export)
{
    return export->gif ? SAMPLES_SOME : SAMPLES_MANY;
}

static bool arrange_and_record(Export *export, Showing *showing, UiRect whole, Layout *layout, Problem *problem)
{
    *layout = layout_figure(whole, ui_em(), export->slide.layout, export->plot_count);
    ShowingOrder order = {.source = {.title = export->source.title,
                                     .lesson = export->source.lesson,
                                     .has_own_size = export->source.has_own_size,
                                     .state = export,
                                     .record = record},
                          .view = picture_view(&(PicturePanel){0}, export->source.lesson, layout->pictures[0]),
                          .figure_samples = sample_count(export)};
    Message message = {0};
    showing_record(showing, &order, &export->slide, &message);
    if (!showing->take->frame) {
        *problem = message.line;
        return false;
    }
    if (showing->take->output.plot_count <= export->plot_count)
        return true;
    export->plot_count = showing->take->output.plot_count;
    return arrange_and_record(export, showing, whole, layout, problem);
}

static void draw_plots(const LessonOutput *notes, UiRect room)
{
    const bool in_a_row = room.width > 1.5f * room.height;
    const float count = (float)GREATER(notes->plot_count, 1);
    const float share = floorf(in_a_row ? room.width / count : fminf(room.height / count, 0.85f * room.width));
    if (!in_a_row)
        ui_cut_top(&room, floorf((room.height - count * share) / 2));
    for (int i = 0; i < notes->plot_count; i++)
        plot_draw(&notes->plots[i],
                  ui_rect_inset((in_a_row ? ui_cut_left : ui_cut_top)(&room, share), ui_padding(), ui_padding()));
}

static ObserverFit observer_fit(const Export *export)
{
    return export->steps == 0 ? OBSERVER_FIT : gif_is_choosing_colors(export->gif) ? OBSERVER_WIDEN : OBSERVER_HOLD;
}

bool export_draw(Export *export, Showing *showing, UiPoint corner, Problem *problem)
{
    const UiRect whole = ui_rect(corner.x, corner.y, (float)export->order.width, (float)export->order.height);
    if (export->steps == 0)
        showing_start_afresh(showing);
    export->corner = corner;
    export->slide = export->first;
    if (export->gif)
        motion_apply(&export->order.motion, gif_wanted_frame(export->gif), &export->slide);
    Layout layout;
    if (!arrange_and_record(export, showing, whole, &layout, problem))
        return false;
    Shown shown;
    showing_draw(showing, &export->slide, false, &shown);
    shown.places = &layout;
    if (showing->pictures.failed) {
        *problem = showing->pictures.failure;
        return false;
    }

    ui_begin_panel("figure", whole, UI_PANEL_BARE);
    ui_fill_rect(whole, export->order.theme == UI_THEME_LIGHT ? 0xFFFFFFFFu : ui_color(UI_PANEL), 0);
    if (!ui_rect_is_empty(layout.pictures[0]))
        picture_for_figure(&shown, export->on_paper);
    if (export->slide.layout.observer)
        inspector_observer_figure(showing->inspector, layout.observer, observer_fit(export), sample_count(export),
                                  export->on_paper);
    draw_plots(shown.notes, layout.figures);
    ui_end_panel();
    return true;
}

/* ---- Saving */

bool export_take(Export *export, int width, int height, Problem *problem)
{
    Image all = image_create(width, height);
    ui_read_pixels(all.pixels);
    const Image figure = {export->order.width, export->order.height, all.pixels}; /* each row moves up into place */
    for (int y = 0; y < figure.height; y++)
        memmove(image_at(&figure, 0, y), image_at(&all, (int)export->corner.x, (int)export->corner.y + y),
                (size_t)figure.width * sizeof(Argb));
    const bool taken =
        export->gif ? gif_add(export->gif, &figure, problem) : image_write_png(export->filename, &figure, problem);
    image_destroy(&all);
    export->steps++;
    return taken;
}
