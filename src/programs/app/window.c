/* window.c: `southpaw [SUBJECT]` and `southpaw quiz`, the commands that open the window. */
#include "app/window.h"

#include <sys/stat.h>

#include "app/animation.h"
#include "app/command.h"
#include "app/exhibit.h"
#include "base/file.h"
#include "classroom/quiz.h"
#include "platform/alert.h"
#include "viewer/viewer.h"

static const char OPENING_LESSON[] = "orbit";

static ViewerOptions viewer_options(const Options *options, Presenter *presenter)
{
    return (ViewerOptions){.presenter = presenter,
                           .shaders = options->text[OPTION_SHADERS],
                           .light_theme = options->light_theme,
                           .presenting = options_have(options, OPTION_PRESENT),
                           .text_percent = options->text_percent};
}

/* A model that can be judged at once is, so that a bad one is refused before a window opens. A large one is left to
 * the window, which shows its progress. */
static bool check_model(const char *filename, Problem *problem)
{
    struct stat status;
    if (!filename[0] ||
        (stat(filename, &status) == 0 && status.st_size > MEGABYTE && status.st_size <= MODEL_MAX_FILE_BYTES))
        return true;
    Model *model = model_load(filename, NULL, problem);
    const bool loaded = model != NULL;
    model_destroy(model);
    return loaded;
}

/* `motion` is NULL but for a figure, which has no editor in which to show a scene's fault. */
static bool present_subject(Presenter *presenter, const Options *options, Motion *motion, Problem *problem)
{
    const char *subject = arrlen(options->arguments) ? options->arguments[0] : OPENING_LESSON;
    Exhibit exhibit;
    const bool good = exhibit_choose(&exhibit, subject, options, problem) &&
                      (exhibit.kind != SUBJECT_MODEL || check_model(exhibit.slide.model, problem)) &&
                      (!motion || (exhibit_check_scene(&exhibit, problem) &&
                                   animation_read_motion(options, &exhibit.slide, motion, problem)));
    if (good) {
        exhibit.deck.slides[exhibit.index] = exhibit.slide;
        if (subject_is_deck(exhibit.kind))
            presenter_show_deck(presenter, &exhibit.deck, subject, exhibit.index);
        else if (exhibit.kind == SUBJECT_SCENE)
            presenter_add_scene_file(presenter, &exhibit.slide, subject);
        else
            presenter_show(presenter, &exhibit.slide);
    }
    exhibit_close(&exhibit);
    return good;
}

static bool step(void *viewer)
{
    return viewer_step(viewer) == VIEWER_RUNNING;
}

static bool run_window(const Options *options, Presenter *presenter, Problem *problem)
{
    const WindowOptions window_options = {.title = "Southpaw",
                                          .width = options->width,
                                          .height = options->height,
                                          .scale_to_monitor = !options_have(options, OPTION_SIZE)};
    alert_close_own_console();
    PlatformWindow *window = window_create(&window_options, problem);
    const ViewerOptions chosen = viewer_options(options, presenter);
    Viewer *viewer = window ? viewer_create(window, &chosen, problem) : NULL;
    const bool opened = viewer != NULL;
    if (opened)
        window_run(step, viewer);
    viewer_destroy(viewer);
    window_destroy(window);
    return opened;
}

Status command_window(const Options *options, Problem *problem)
{
    Presenter *presenter = presenter_create();
    const bool shown = present_subject(presenter, options, NULL, problem) && run_window(options, presenter, problem);
    presenter_destroy(presenter);
    return status_of(shown);
}

Status command_quiz(const Options *options, Problem *problem)
{
    Presenter *presenter = presenter_create();
    presenter_start_quiz(presenter, options_have(options, OPTION_SEED) ? options->seed : quiz_fresh_seed());
    const bool shown = run_window(options, presenter, problem);
    presenter_destroy(presenter);
    return status_of(shown);
}

bool window_write_png(const Options *options, const char *filename, Problem *problem)
{
    Presenter *presenter = presenter_create();
    const ViewerOptions chosen = viewer_options(options, presenter);
    Image picture = {0};
    const bool written = present_subject(presenter, options, NULL, problem) &&
                         viewer_render(&chosen, options->width, options->height, &picture, problem) &&
                         image_write_png(filename, &picture, problem);
    image_destroy(&picture);
    presenter_destroy(presenter);
    return written;
}

bool window_write_figure(const Options *options, const char *filename, Problem *problem)
{
    Presenter *presenter = presenter_create();
    const ViewerOptions chosen = viewer_options(options, presenter);
    ExportOrder order = {.filename = filename,
                         .width = options->width,
                         .height = options->height,
                         .theme = options->light_theme ? UI_THEME_LIGHT : UI_THEME_DARK,
                         .text_percent = options->text_percent};
    const bool written = present_subject(presenter, options, &order.motion, problem) &&
                         viewer_export(&chosen, &order, animation_report, problem);
    presenter_destroy(presenter);
    return written;
}
