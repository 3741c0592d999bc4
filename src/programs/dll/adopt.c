/* adopt.c: a device draws off screen, and Present copies its picture into the program's window. So that window needs no
 * pixel format, may be a control in a dialog, and on the CPU path needs no OpenGL. F1 opens a second one. */
#include "dll/adopt.h"

#include "base/log.h"
#include "common/misuse.h"
#include "dll/call.h"
#include "dll/windows/clock.h"
#include "dll/windows/modal.h"
#include "dll/windows/program_window.h"
#include "frame/copy.h"
#include "guest/guest.h"
#include "host/capture.h"

typedef struct Adopted {
    struct SouthpawWindow screen;
    ProgramWindow *window; /* NULL if the program gave none */
    bool waits_for_monitor;
    bool is_ruined; /* its Renderer was left in the middle of a frame */
    BlankWatch blank_watch;
} Adopted;

/* Every HAL device draws in the context of one hidden window. That is current only during a call, so the next call may
 * come from another thread. */
static PlatformWindow *hidden, *inspector;
static Adopted *drawing; /* the last to be prepared */

static void conclude_drawing(bool has_escaped)
{
    if (has_escaped && drawing)
        drawing->is_ruined = true;
    if (hidden)
        window_use_context(inspector);
}

static bool prepare(HWND screen)
{
    drawing = (Adopted *)screen;
    if (drawing->is_ruined) {
        ADVISE("device-ruined", "This device draws no more, because a frame could not be finished; release it and "
                                "create another.");
        return false;
    }
    call_conclude_with(conclude_drawing);
    if (hidden)
        window_use_context(hidden);
    return true;
}

static void fit(HWND screen, D3DPRESENT_PARAMETERS *parameters)
{
    Adopted *adopted = (Adopted *)screen;
    if (!adopted->window)
        return;
    adopted->waits_for_monitor = parameters->PresentationInterval != D3DPRESENT_INTERVAL_IMMEDIATE;
    program_window_set_full_screen(adopted->window, !parameters->Windowed && !capture_is_on());
    WindowSize size = program_window_size(adopted->window);
    if (parameters->BackBufferWidth == 0)
        parameters->BackBufferWidth = (UINT)CLAMPED(size.width, 1, IMAGE_SIZE_LIMIT);
    if (parameters->BackBufferHeight == 0)
        parameters->BackBufferHeight = (UINT)CLAMPED(size.height, 1, IMAGE_SIZE_LIMIT);
}

/* It has copies, because the program's window procedure still hears of the focus, and might draw or call Reset. */
typedef struct Inspection {
    ProgramWindow *window;
    DrawnFrame drawn;
    Frame frame;
    Image picture;
} Inspection;

static void inspect(void *context)
{
    Inspection *inspection = context;
    frame_copy(&inspection->frame, inspection->drawn.frame);
    inspection->drawn.frame = &inspection->frame;
    const Image *shown = renderer_picture(inspection->drawn.renderer);
    inspection->picture = image_create(shown->width, shown->height);
    memcpy(inspection->picture.pixels, shown->pixels, image_pixel_count(shown) * sizeof *shown->pixels);
    char title[256];
    program_window_title(inspection->window, title, sizeof title);

    modal_begin(inspection->window, &inspection->picture);
    WindowOptions options = {
        .title = title, .width = 1280, .height = 720, .scale_to_monitor = true, .beside_others = true};
    Problem problem;
    inspector = window_create(&options, &problem);
    if (inspector)
        guest_inspect(inspector, title, &inspection->drawn);
    else
        log_line("F1 cannot open the inspector, which needs a graphics driver with OpenGL 3.3.");
}

/* Present does not return meanwhile, so the program stands still. */
static void freeze(Adopted *adopted, const DrawnFrame *drawn)
{
    static bool is_unavailable; /* while it is open, and for good if it was left half way */
    if (is_unavailable)
        return;
    is_unavailable = true;
    clock_pause();
    Inspection inspection = {.window = adopted->window, .drawn = *drawn};
    bool has_finished = escape_try(inspect, &inspection);
    modal_end();
    window_destroy(inspector);
    inspector = NULL;
    image_destroy(&inspection.picture);
    if (has_finished)
        frame_free(&inspection.frame);
    clock_resume();
    prepare(&adopted->screen);
    is_unavailable = !has_finished;
}

static void show(HWND screen, const DrawnFrame *drawn)
{
    Adopted *adopted = (Adopted *)screen;
    if (!adopted->window)
        return;
    blank_watch_frame(&adopted->blank_watch, drawn);
    if (capture_is_on()) {
        program_window_ask_for_frame(adopted->window);
        return;
    }
    program_window_paint(adopted->window, renderer_picture(drawn->renderer));
    if (modal_was_asked_for(adopted->window))
        freeze(adopted, drawn);
    else if (adopted->waits_for_monitor)
        program_wait_for_monitor();
}

static bool will_inspect(HWND screen)
{
    const Adopted *adopted = (Adopted *)screen;
    return adopted->window && (modal_was_asked_for(adopted->window) || !adopted->blank_watch.finished);
}

static void destroy(IUnknown *object)
{
    Adopted *adopted = (Adopted *)object;
    blank_watch_conclude(&adopted->blank_watch);
    if (screen_window() == &adopted->screen)
        screen_set_window(NULL);
    if (drawing == adopted)
        drawing = NULL;
    if (adopted->window)
        program_window_set_full_screen(adopted->window, false);
    free(adopted->window);
    free(adopted);
}

HWND adopt_window(HWND window, bool needs_opengl)
{
    ProgramWindow *own = window ? program_window_create(window) : NULL;
    if (window && !own)
        return window; /* which CreateDevice refuses */
    if (own && !capture_is_on())
        modal_watch_for_key(own);

    program_keep_scaling();
    if (needs_opengl && !hidden) { /* If this fails so does the Renderer, which says why. */
        WindowOptions options = {.title = "Southpaw", .width = 64, .height = 64, .hidden = true};
        hidden = window_create(&options, &(Problem){0});
    }
    Adopted *adopted = memory_allocate(1, sizeof *adopted);
    *adopted = (Adopted){.screen = {{COM_KIND(IUnknown), .destroy = destroy}, fit, show, will_inspect, prepare},
                         .window = own};
    screen_set_window(&adopted->screen);
    prepare(&adopted->screen);
    return &adopted->screen;
}
