/* context.h: the life of the interface, for its owner: start it, feed it events, and paint each frame.
 * There is one interface at a time, as there is one Dear ImGui. An OpenGL context must be current throughout. */
#pragma once
#include "base/problem.h"
#include "platform/window.h"
#include "ui/ui.h"

/* `window` gives the clipboard and the cursor; it is NULL when there is no display. */
bool ui_create(PlatformWindow *window, Problem *problem);
void ui_destroy(void);
/* For a context that is lost, and the one that takes its place. There are no frames in between. */
void ui_release_graphics(void);
bool ui_renew_graphics(Problem *problem);

/* Dear ImGui looks at the mouse and keys once a frame, so it would miss a press and release between two frames. This
 * says whether `event` may be fed now; if not, it must wait for the next frame, and so must those behind it. */
bool ui_is_ready_for(const Event *event);
void ui_feed(const Event *event);

/* True while a text field or a dialog has the keyboard. */
bool ui_has_keyboard(void);
/* In a field that wraps, which has no undo of its own. */
bool ui_is_typing_prose(void);
/* Nor has the editor of code. */
bool ui_edits_code(void);
/* Takes the keyboard from any other field, which would otherwise keep its own copy of a text that has changed. */
void ui_leave_field(void);
bool ui_has_popup(void);
/* True from a button's going down on a control until it comes up. */
bool ui_is_dragging(void);
/* True if the last frame may not be final, even with no more input. */
bool ui_wants_frame(void);

typedef struct UiFrame {
    int width, height;
    float scale; /* the text size times the screen's content scale */
    UiTheme theme;
    double seconds;
    bool handheld; /* see touch.h */
} UiFrame;

void ui_begin_frame(const UiFrame *frame);
/* Brings the interface's own picture up to date. Returns false if no pixel changed. */
bool ui_end_frame(void);

/* Copies that picture to the window's framebuffer, or to 0xAARRGGBB pixels with the top row first. */
void ui_present(void);
void ui_read_pixels(uint32_t *pixels);
