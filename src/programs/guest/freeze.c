/* freeze.c: F1. Present does not return while the viewer has the window, so the program, its clock and its Frame all
 * stand still. */
#include "base/log.h"
#include "base/system.h"
#include "guest/guest.h"
#include "viewer/viewer.h"

static const WindowSize panels_need = {1280, 720};

/* A student's window is often 300 pixels wide. */
static WindowSize room_for_panels(const PlatformWindow *window)
{
    float scale = window_content_scale(window);
    WindowSize size = window_size(window), monitor = window_monitor_size(window);
    int width = LESSER((int)(scale * (float)panels_need.width), monitor.width);
    int height = LESSER((int)(scale * (float)panels_need.height), monitor.height);
    return (WindowSize){GREATER(size.width, width), GREATER(size.height, height)};
}

bool guest_inspect(PlatformWindow *window, const char *title, const DrawnFrame *drawn)
{
    ViewerOptions options = {.frame = drawn->frame,
                             .frame_title = title,
                             .frame_convention = drawn->convention,
                             .frame_path = renderer_kind(drawn->renderer)};
    Problem problem;
    Viewer *viewer = viewer_create(window, &options, &problem);
    if (!viewer) {
        log_line("%s", problem.text);
        return true;
    }
    ViewerStatus status = VIEWER_RUNNING;
    while (status == VIEWER_RUNNING)
        status = viewer_step(viewer);
    viewer_destroy(viewer);
    return status == VIEWER_RESUMED;
}

void guest_freeze(Guest *guest, const DrawnFrame *drawn)
{
    PlatformWindow *window = guest->platform;
    double start = system_seconds();
    bool was_full_screen = window_is_full_screen(window);
    guest->wants_freeze = false;
    if (!was_full_screen)
        window_resize(window, room_for_panels(window));
    window_show_cursor(window, true);

    bool resumes = guest_inspect(window, guest->title, drawn);

    window_set_full_screen(window, was_full_screen);
    if (!was_full_screen)
        window_resize(window, guest->size);
    window_set_title(window, guest->title);
    window_set_cursor(window, CURSOR_ARROW);
    window_show_cursor(window, !guest->hides_cursor);
    guest_release_keys(guest); /* They may have come up unseen. */
    if (!resumes)
        guest_post(guest, (SouthpawEvent){.kind = SOUTHPAW_EVENT_CLOSE});
    clock_leave_out(system_seconds() - start);
}
