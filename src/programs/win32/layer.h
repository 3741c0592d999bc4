/* layer.h: what the files of the Win32 layer share. The layer is linked into the program, and uses only the public
 * calls of southpaw.h; so its own few names carry the same prefix. */
#pragma once
#include <southpaw.h>
#include <windows.h>

typedef struct Win32Window {
    HWND handle; /* NULL when none is open */
    POINT place; /* of its top left corner, on the screen */
    /* What GetWindowLongPtr gives. Index i of a class's extra bytes is extra[i / 4]. */
    LONG_PTR procedure, instance, style, extended_style, user_data, extra[8];
    bool shown, blurred, closing, needs_paint;
} Win32Window;

extern Win32Window southpaw_win32;

/* All that the user has moved the mouse and its wheel. The totals wrap round. */
typedef struct MouseTravel {
    DWORD x, y, wheel;
} MouseTravel;

extern MouseTravel southpaw_win32_travel;

static inline bool is_open(HWND window)
{
    return window && window == southpaw_win32.handle;
}

/* For the caller to free. NULL and resource numbers give an empty string. */
char *southpaw_win32_utf8(SouthpawString string);

/* input.c: notes a key's new state, and makes the message for a key or mouse event. Its kind is WM_NULL for others. */
MSG southpaw_win32_input_message(const SouthpawEvent *event);

/* timers.c: the WM_TIMER that is due, if any; how long until one is, or INFINITY; and the end of a window's timers. */
bool southpaw_win32_take_timer(MSG *message, bool removes);
double southpaw_win32_seconds_to_timer(void);
void southpaw_win32_kill_timers(HWND window);

/* Notes the error for GetLastError, and returns FALSE. */
static inline BOOL fail(DWORD error)
{
    SetLastError(error);
    return FALSE;
}

/* The layer ends the program if memory runs out. */
static inline void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count, size);
    if (!memory)
        abort();
    return memory;
}
