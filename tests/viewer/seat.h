/* seat.h: a viewer in a real window within the test's own process, so that a test can send it events and then look
 * at its state as well as at its pixels. */
#pragma once
#include "support/desktop.h"
#include "viewer/state.h"

typedef struct Seat {
    PlatformWindow *window;
    Presenter *presenter;
    Viewer *viewer;
} Seat;

extern Seat seat;

/* For cmocka_run_group_tests. The window is 1280 x 720. */
int seat_open(void **state);
int seat_open_sized(void **state, int width, int height);
int seat_close(void **state);

/* A new viewer on the lesson, paused at one second. Returns its live slide. */
Slide *seat_start(const char *lesson);
Slide *seat_start_on(const char *subject); /* as it opens */
void seat_start_with(const ViewerOptions *options);

/* Steps until every event is taken and the interface has settled; an animation goes on no further. */
void seat_settle(void);

/* These only queue events. */
void seat_post_key(int key, unsigned modifiers);
void seat_post_drag(UiPoint from, UiPoint to, MouseButton button);

/* These settle too. */
void seat_key(int key, unsigned modifiers);
void seat_type(const char *ascii);
void seat_click(const char *name);
void seat_click_at(UiPoint at);
void seat_drag(UiPoint from, UiPoint to, MouseButton button);

/* A finger's event, `seconds` after the last. It is only queued. */
void seat_post_touch(EventKind kind, int finger, UiPoint at, double seconds);
/* In four steps. A finger that then lifts at once flings what it has moved. */
void seat_post_swipe(UiPoint from, UiPoint to, double seconds_at_rest);

/* A control, named as for desktop_control. The first two fail the test if there is none. */
UiRect seat_control(const char *name);
UiPoint seat_centre(const char *name);
bool seat_has_control(const char *name);

/* Each piece of text in the window, between line ends; valid until the next call. */
const char *seat_text(void);
const char *seat_next_text(void);  /* of just one more frame, settled or not */
bool seat_says(const char *words); /* wherever their lines break */

/* The window's picture, valid until the next call. */
const Image *seat_picture(void);
/* How many pixels within `rect` have just this colour. */
int seat_count_color(UiRect rect, UiColor color);
