/* render.c: `southpaw render`, one picture as a PNG. */
#include "app/command.h"
#include "app/exhibit.h"
#include "app/window.h"
#include "classroom/names.h"

static bool write_difference(Exhibit *exhibit, const char *filename, Problem *problem)
{
    Shot gl, cpu;
    if (!exhibit_draw_both(exhibit, &gl, &cpu, problem))
        return false;
    Image picture = {0};
    compare_paint(gl, cpu, exhibit->take->frame->target.depth_format, &picture);
    const bool written = image_write_png(filename, &picture, problem);
    image_destroy(&picture);
    return written;
}

static bool write_view(Renderer *renderer, View view, const char *filename, Problem *problem)
{
    const Image *drawn = renderer_picture(renderer);
    Image painted = {0};
    if (view == VIEW_OVERDRAW) {
        view_paint_overdraw(drawn, &painted);
    } else if (view == VIEW_DEPTH) {
        const float *depths = renderer_depths(renderer);
        painted = image_create(drawn->width, drawn->height);
        view_paint_depth(depths, view_widen_depth_range(DEPTH_RANGE_EMPTY, depths, image_pixel_count(drawn)), &painted);
    }
    const bool written = image_write_png(filename, painted.pixels ? &painted : drawn, problem);
    image_destroy(&painted);
    return written;
}

static bool write_picture(Exhibit *exhibit, const char *filename, Problem *problem)
{
    const SlideLayout *layout = &exhibit->slide.layout;
    const Take *recorded = exhibit->take;
    Take viewed = *recorded;
    Frame scratch = {0};
    viewed.frame = view_frame(layout->view, recorded->frame, &scratch);
    exhibit->take = &viewed;

    bool written;
    if (layout->path == PATH_DIFFERENCE) {
        written = write_difference(exhibit, filename, problem);
    } else {
        Renderer *renderer = exhibit_draw(exhibit, layout->path, problem);
        written = renderer && write_view(renderer, layout->view, filename, problem);
    }
    exhibit->take = recorded;
    frame_free(&scratch);
    return written;
}

static bool check_needs_no_window(const Options *options, Problem *problem)
{
    if (options->path == PATH_SIDE_BY_SIDE || options->path == PATH_WIPE)
        return problem_refuse(problem, "needs-window",
                              "--path %s is a layout of the window; add --window, or use gl, cpu or diff",
                              path_names[options->path]);
    return !(options_have(options, OPTION_THEME) || options_have(options, OPTION_TEXT_SIZE)) ||
           problem_refuse(problem, "needs-window", "--theme and --text-size are about the panels; add --window");
}

/* Whoever writes -o a.jpg expects a JPEG. */
static bool check_output_name(const char *filename, Problem *problem)
{
    static const char *const others[] = {".json", ".jpg", ".jpeg", ".bmp", ".tga", ".gif", ".pdf", ".svg", ".glsl"};
    bool other = model_has_known_extension(filename);
    for (size_t i = 0; i < COUNT_OF(others); i++)
        other |= text_ends_with(filename, others[i]);
    return !other || problem_refuse(problem, "output-misnamed",
                                    "render writes PNG, and %s is named as something else; end it in .png", filename);
}

Status command_render(const Options *options, Problem *problem)
{
    const char *filename = options->text[OPTION_OUTPUT];
    if (!check_output_name(filename, problem))
        return STATUS_REFUSED;
    if (options_have(options, OPTION_WINDOW))
        return status_of(window_write_png(options, filename, problem));
    if (!check_needs_no_window(options, problem))
        return STATUS_REFUSED;

    Exhibit exhibit;
    const bool written =
        exhibit_open(&exhibit, options->arguments[0], options, problem) && write_picture(&exhibit, filename, problem);
    exhibit_close(&exhibit);
    return status_of(written);
}
