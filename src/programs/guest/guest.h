/* guest.h: the window of someone else's program, as southpaw.h offers it. window.c makes it and shows frames in it,
 * events.c has its input, and freeze.c lends it to the viewer on F1. */
#pragma once
#include <southpaw.h>

#include "guest/blank.h"
#include "host/screen.h"
#include "platform/window.h"

typedef struct Guest {
    struct SouthpawWindow screen;
    PlatformWindow *platform; /* NULL under SOUTHPAW_CAPTURE */
    char *title;
    WindowSize size; /* as the program has been told */
    BlankWatch blank_watch;

    SouthpawEvent *events; /* a growable array of those that the program has not taken */
    bool held[SOUTHPAW_KEY_COUNT], tapped[SOUTHPAW_KEY_COUNT];
    POINT cursor;
    bool hides_cursor, wants_close, wants_freeze;
    unsigned empty_polls; /* since the last Present */
} Guest;

/* NULL, with a line in the log, unless `window` is the one that is open. */
Guest *guest_of(HWND window, const char *function);

/* events.c */
void guest_post(Guest *guest, SouthpawEvent event);
void guest_release_keys(Guest *guest);

/* freeze.c: returns when the user goes back to the program. */
void guest_freeze(Guest *guest, const DrawnFrame *drawn);
/* The viewer alone, in any window. False if the user closed that. */
bool guest_inspect(PlatformWindow *window, const char *title, const DrawnFrame *drawn);

/* clock.c: takes time that the program did not see off its clock. */
void clock_leave_out(double seconds);
