/* render.c: `southpaw render`, one picture as a PNG, or many as a GIF. */
#include "app/animation.h"
#include "app/command.h"
#include "app/exhibit.h"
#include "app/window.h"
#include "classroom/names.h"
#include "figure/gif.h"

static bool paint_difference(Exhibit *exhibit, Image *picture, Problem *problem)
{
    Shot gl, cpu;
    if (!exhibit_draw_both(exhibit, &gl, &cpu, problem))
        return false;
    compare_paint(gl, cpu, pass_target(exhibit->take->frame, exhibit->pass).depth_format, picture);
    return true;
}

/* Returns the renderer's own picture, or `canvas`. */
static const Image *paint_view(Renderer *renderer, View view, Image *canvas)
{
    const Image *drawn = renderer_picture(renderer);
    if (view == VIEW_OVERDRAW) {
        view_paint_overdraw(drawn, canvas);
    } else if (view == VIEW_DEPTH) {
        const float *depths = renderer_depths(renderer);
        image_resize(canvas, drawn->width, drawn->height);
        view_paint_depth(depths, view_widen_depth_range(DEPTH_RANGE_EMPTY, depths, image_pixel_count(drawn)), canvas);
    }
    return canvas->pixels ? canvas : drawn;
}

/* NULL if it cannot be drawn. */
static const Image *draw_picture(Exhibit *exhibit, Image *canvas, Problem *problem)
{
    if (!exhibit_choose_target(exhibit, problem))
        return NULL;
    const SlideLayout *layout = &exhibit->slide.layout;
    const Take *recorded = exhibit->take;
    Take viewed = *recorded;
    Frame scratch = {0};
    viewed.frame = view_frame(layout->view, recorded->frame, exhibit->pass, &scratch);
    exhibit->take = &viewed;

    const Image *picture;
    if (layout->path == PATH_DIFFERENCE) {
        picture = paint_difference(exhibit, canvas, problem) ? canvas : NULL;
    } else {
        Renderer *renderer = exhibit_draw(exhibit, layout->path, problem);
        picture = renderer ? paint_view(renderer, layout->view, canvas) : NULL;
    }
    exhibit->take = recorded;
    frame_free(&scratch);
    return picture;
}

static bool check_same_size(const Image *picture, Target target, Problem *problem)
{
    return (picture->width == target.width && picture->height == target.height) ||
           problem_refuse(problem, "target-changes-size",
                          "the render target changes size, and a GIF cannot; add --figure to fit it to one");
}

static bool write_gif(Exhibit *exhibit, const Motion *motion, const char *filename, Image *canvas, Problem *problem)
{
    if (!exhibit_choose_target(exhibit, problem))
        return false;
    const Target target = pass_target(exhibit->take->frame, exhibit->pass);
    Gif *gif = gif_create(filename, target.width, target.height, motion->frame_count, problem);
    const Slide first = exhibit->slide;
    bool good = gif != NULL;
    while (good && !gif_is_whole(gif)) {
        animation_report(gif_progress(gif));
        exhibit->slide = first;
        motion_apply(motion, gif_wanted_frame(gif), &exhibit->slide);
        const Image *picture = exhibit_record(exhibit, problem) ? draw_picture(exhibit, canvas, problem) : NULL;
        good = picture && check_same_size(picture, target, problem) && gif_add(gif, picture, problem);
    }
    gif_destroy(gif);
    return good;
}

static bool write_plainly(Exhibit *exhibit, const char *filename, Problem *problem)
{
    Motion motion;
    Image canvas = {0};
    bool written = animation_read_motion(exhibit->options, &exhibit->slide, &motion, problem);
    if (written && motion.frame_count) {
        written = write_gif(exhibit, &motion, filename, &canvas, problem);
    } else if (written) {
        const Image *picture = draw_picture(exhibit, &canvas, problem);
        written = picture && image_write_png(filename, picture, problem);
    }
    image_destroy(&canvas);
    return written;
}

static bool check_window_options(const Options *options, Problem *problem)
{
    const bool moves = options_have(options, OPTION_DURATION) || options_have(options, OPTION_SWEEP) ||
                       options->observer[0] != options->observer[1];
    return !(moves || options_have(options, OPTION_FIGURE)) ||
           problem_refuse(problem, "options-exclusive",
                          "--window is one still picture of the panels; leave it out for a figure or an animation");
}

static bool check_needs_no_window(const Options *options, Problem *problem)
{
    if (options->path == PATH_SIDE_BY_SIDE || options->path == PATH_WIPE)
        return problem_refuse(problem, "needs-window",
                              "--path %s is a layout of the window; add --window, or use gl, cpu or diff",
                              path_names[options->path]);
    return !(options_have(options, OPTION_THEME) || options_have(options, OPTION_TEXT_SIZE) ||
             options_have(options, OPTION_OBSERVER)) ||
           problem_refuse(
               problem, "needs-window",
               "--theme, --text-size and --observer are not about a plain picture; add --figure or --window");
}

/* Whoever writes -o a.jpg expects a JPEG. */
static bool check_output_name(const char *filename, bool is_animation, Problem *problem)
{
    if (is_animation)
        return text_ends_with(filename, ".gif") ||
               problem_refuse(problem, "output-misnamed", "--duration writes a GIF; end %s in .gif", filename);
    if (text_ends_with(filename, ".gif"))
        return problem_refuse(problem, "output-misnamed",
                              "%s is named as an animation; add --duration SECONDS, or end it in .png", filename);
    static const char *const others[] = {".json", ".jpg", ".jpeg", ".bmp", ".tga", ".pdf", ".svg", ".glsl"};
    bool other = model_has_known_extension(filename);
    for (size_t i = 0; i < COUNT_OF(others); i++)
        other |= text_ends_with(filename, others[i]);
    return !other || problem_refuse(problem, "output-misnamed",
                                    "render writes PNG, and %s is named as something else; end it in .png", filename);
}

Status command_render(const Options *options, Problem *problem)
{
    const char *filename = options->text[OPTION_OUTPUT];
    if (!check_output_name(filename, options_have(options, OPTION_DURATION), problem))
        return STATUS_REFUSED;
    if (options_have(options, OPTION_WINDOW) || options_have(options, OPTION_PRESENT))
        return status_of(check_window_options(options, problem) && window_write_png(options, filename, problem));
    if (options_have(options, OPTION_FIGURE))
        return status_of(window_write_figure(options, filename, problem));
    if (!check_needs_no_window(options, problem))
        return STATUS_REFUSED;

    Exhibit exhibit;
    const bool written =
        exhibit_open(&exhibit, options->arguments[0], options, problem) && write_plainly(&exhibit, filename, problem);
    exhibit_close(&exhibit);
    return status_of(written);
}
