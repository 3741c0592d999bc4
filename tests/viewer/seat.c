#include "viewer/seat.h"

#include <string.h>

#include "ui/context.h"
#include "ui/names.h"

Seat seat;
static Image picture;
static Text seen;

int seat_open(void **state)
{
    return seat_open_sized(state, 1280, 720);
}

int seat_open_sized(void **state, int width, int height)
{
    if (desktop_open(state) != 0)
        return -1;
    desktop_do("mousemove 1599 899"); /* the real mouse stays out of the window */
    Problem problem;
    seat.window = window_create(&(WindowOptions){.title = "Test", .width = width, .height = height}, &problem);
    if (!seat.window)
        print_error("%s\n", problem.text);
    return seat.window ? 0 : -1;
}

static void leave(void)
{
    viewer_destroy(seat.viewer);
    presenter_destroy(seat.presenter);
    seat.viewer = NULL;
    seat.presenter = NULL;
}

int seat_close(void **state)
{
    leave();
    window_destroy(seat.window);
    image_destroy(&picture);
    text_free(&seen);
    return desktop_close(state);
}

void seat_start_with(const ViewerOptions *options)
{
    leave();
    Problem problem;
    seat.presenter = options->presenter;
    seat.viewer = viewer_create(seat.window, options, &problem);
    if (!seat.viewer)
        fail_msg("%s", problem.text);
    seat_settle();
}

Slide *seat_start_on(const char *subject)
{
    Presenter *presenter = presenter_create();
    presenter_open(presenter, subject);
    seat_start_with(&(ViewerOptions){.presenter = presenter});
    return &seat.viewer->slide;
}

Slide *seat_start(const char *lesson)
{
    Presenter *presenter = presenter_create();
    Slide slide = slide_for_lesson(lesson_find(lesson));
    slide.playing = false;
    slide.seconds = 1;
    presenter_show(presenter, &slide);
    seat_start_with(&(ViewerOptions){.presenter = presenter});
    return &seat.viewer->slide;
}

static void step(void)
{
    seat.viewer->drawn_at = 0; /* no waiting for the next sixtieth of a second */
    viewer_step(seat.viewer);
}

void seat_settle(void)
{
    while (seat.viewer->status == VIEWER_RUNNING && (window_peek_event(seat.window) || ui_wants_frame()))
        step();
}

static void post(Event event)
{
    window_post_event(seat.window, event);
}

void seat_post_key(int key, unsigned modifiers)
{
    post((Event){.kind = EVENT_KEY_DOWN, .key = (Key)key, .modifiers = modifiers});
    post((Event){.kind = EVENT_KEY_UP, .key = (Key)key, .modifiers = modifiers});
}

void seat_post_drag(UiPoint from, UiPoint to, MouseButton button)
{
    post((Event){.kind = EVENT_MOUSE_MOVE, .x = from.x, .y = from.y});
    post((Event){.kind = EVENT_MOUSE_DOWN, .button = button, .x = from.x, .y = from.y});
    post((Event){.kind = EVENT_MOUSE_MOVE, .x = to.x, .y = to.y});
    post((Event){.kind = EVENT_MOUSE_UP, .button = button, .x = to.x, .y = to.y});
}

void seat_post_touch(EventKind kind, int finger, UiPoint at, double seconds)
{
    static double now;
    now += seconds;
    post((Event){.kind = kind, .finger = finger, .seconds = now, .x = at.x, .y = at.y});
}

void seat_post_swipe(UiPoint from, UiPoint to, double seconds_at_rest)
{
    seat_post_touch(EVENT_TOUCH_DOWN, 0, from, 1);
    for (int i = 1; i <= 4; i++)
        seat_post_touch(EVENT_TOUCH_MOVE, 0,
                        ui_point(from.x + (to.x - from.x) * (float)i / 4, from.y + (to.y - from.y) * (float)i / 4),
                        0.02);
    seat_post_touch(EVENT_TOUCH_UP, 0, to, seconds_at_rest);
}

void seat_key(int key, unsigned modifiers)
{
    seat_post_key(key, modifiers);
    seat_settle();
}

void seat_type(const char *ascii)
{
    for (; *ascii; ascii++) {
        const Key key = (Key)(*ascii >= 'a' && *ascii <= 'z' ? *ascii - 'a' + 'A' : *ascii);
        post((Event){.kind = EVENT_KEY_DOWN, .key = key});
        post((Event){.kind = EVENT_CHARACTER, .character = (uint32_t)*ascii});
        post((Event){.kind = EVENT_KEY_UP, .key = key});
    }
    seat_settle();
}

void seat_drag(UiPoint from, UiPoint to, MouseButton button)
{
    seat_post_drag(from, to, button);
    post((Event){.kind = EVENT_MOUSE_LEAVE});
    seat_settle();
}

bool seat_has_control(const char *name)
{
    return desktop_find_control(ui_names(), name).width > 0;
}

UiRect seat_control(const char *name)
{
    const Region region = desktop_find_control(ui_names(), name);
    if (!region.width)
        fail_msg("There is no control \"%s\" among these:\n%s", name, ui_names());
    return ui_rect((float)region.x, (float)region.y, (float)region.width, (float)region.height);
}

UiPoint seat_centre(const char *name)
{
    const UiPoint centre = ui_rect_at(seat_control(name), 0.5f, 0.5f);
    return ui_point(floorf(centre.x), floorf(centre.y));
}

void seat_click(const char *name)
{
    seat_click_at(seat_centre(name));
}

void seat_click_at(UiPoint at)
{
    seat_drag(at, at, MOUSE_LEFT);
}

static void note(const char *text, const char *end)
{
    text_append_bytes(&seen, text, end ? (size_t)(end - text) : strlen(text));
    text_append(&seen, "\n");
}

static const char *read_during(void (*steps)(void))
{
    text_clear(&seen);
    text_append(&seen, "\n");
    ui_read_along(note);
    ui_request_frame();
    steps();
    ui_read_along(NULL);
    return seen.bytes;
}

const char *seat_text(void)
{
    return read_during(seat_settle);
}

const char *seat_next_text(void)
{
    return read_during(step);
}

bool seat_says(const char *words)
{
    for (const char *text = seat_text(); *text; text++) {
        size_t i = 0;
        while (words[i] && (text[i] == words[i] || (text[i] == '\n' && words[i] == ' ')))
            i++;
        if (!words[i])
            return true;
    }
    return false;
}

const Image *seat_picture(void)
{
    image_resize(&picture, seat.viewer->size.width, seat.viewer->size.height);
    ui_read_pixels(picture.pixels);
    return &picture;
}

int seat_count_color(UiRect rect, UiColor color)
{
    const Image *shot = seat_picture();
    int count = 0;
    for (int y = (int)rect.y; y < (int)(rect.y + rect.height); y++)
        for (int x = (int)rect.x; x < (int)(rect.x + rect.width); x++)
            count += *image_at(shot, x, y) == color;
    return count;
}
