/* southpaw.h: what Southpaw adds to Direct3D 9: a window, a clock, and the GL path's switches.
 * docs/your-program.md shows them at work. Call them from the main thread.
 *
 *     HWND window = southpaw_window_create("Triangle", 640, 480);
 *     ... give the window to CreateDevice ...
 *     while (southpaw_window_update(window)) {
 *         ... draw, then Present ...
 *     }
 *
 * F1 in the window freezes the next frame and opens the inspector on it. */
#pragma once
#include "d3d9.h"

#include <stdbool.h>

/* Windows' virtual-key numbers. A letter or digit is its own upper-case character: 'W', '1'. */
typedef enum SouthpawKey {
    SOUTHPAW_MOUSE_LEFT = 0x01,
    SOUTHPAW_MOUSE_RIGHT = 0x02,
    SOUTHPAW_MOUSE_MIDDLE = 0x04,
    SOUTHPAW_KEY_BACKSPACE = 0x08,
    SOUTHPAW_KEY_TAB = 0x09,
    SOUTHPAW_KEY_ENTER = 0x0D,
    SOUTHPAW_KEY_SHIFT = 0x10,
    SOUTHPAW_KEY_CONTROL = 0x11,
    SOUTHPAW_KEY_ALT = 0x12,
    SOUTHPAW_KEY_ESCAPE = 0x1B,
    SOUTHPAW_KEY_SPACE = 0x20,
    SOUTHPAW_KEY_PAGE_UP,
    SOUTHPAW_KEY_PAGE_DOWN,
    SOUTHPAW_KEY_END,
    SOUTHPAW_KEY_HOME,
    SOUTHPAW_KEY_LEFT,
    SOUTHPAW_KEY_UP,
    SOUTHPAW_KEY_RIGHT,
    SOUTHPAW_KEY_DOWN,
    SOUTHPAW_KEY_INSERT = 0x2D,
    SOUTHPAW_KEY_DELETE = 0x2E,
    SOUTHPAW_KEY_PAD_0 = 0x60, /* the other digits follow */
    SOUTHPAW_KEY_F1 = 0x70,    /* F2 to F12 follow; F1 itself comes only with Shift */
    SOUTHPAW_KEY_COUNT = 0x100
} SouthpawKey;

typedef enum SouthpawEventKind {
    SOUTHPAW_EVENT_KEY_DOWN,   /* key, repeat */
    SOUTHPAW_EVENT_KEY_UP,     /* key */
    SOUTHPAW_EVENT_CHARACTER,  /* character */
    SOUTHPAW_EVENT_MOUSE_DOWN, /* key, x, y */
    SOUTHPAW_EVENT_MOUSE_UP,   /* key, x, y */
    SOUTHPAW_EVENT_MOUSE_MOVE, /* x, y */
    SOUTHPAW_EVENT_WHEEL,      /* notches */
    SOUTHPAW_EVENT_RESIZE,     /* x, y are the new width and height */
    SOUTHPAW_EVENT_REDRAW,     /* a program that draws only when asked should draw now */
    SOUTHPAW_EVENT_FOCUS,
    SOUTHPAW_EVENT_BLUR,
    SOUTHPAW_EVENT_CLOSE, /* a request: the window stays until it is destroyed */
} SouthpawEventKind;

typedef struct SouthpawEvent {
    SouthpawEventKind kind;
    int key; /* a SouthpawKey, letter or digit */
    bool repeat;
    uint32_t character; /* a Unicode code point */
    int x, y;           /* pixels from the top left */
    float notches;      /* positive away from the user */
} SouthpawEvent;

/* Opens a window whose picture is width x height pixels. Returns NULL, and logs why, if that cannot be done.
 * Under SOUTHPAW_CAPTURE the window is imaginary and needs no display. */
SOUTHPAW_C_FUNCTION HWND southpaw_window_create(const char *title, int width, int height);
/* Accepts NULL. A device that still uses the window may be released afterwards. */
SOUTHPAW_C_FUNCTION void southpaw_window_destroy(HWND window);

/* Handles and discards all waiting events. False once the user has asked to close the window. */
SOUTHPAW_C_FUNCTION bool southpaw_window_update(HWND window);
/* For programs that want each event instead: takes the oldest one, waiting for at most `seconds`. */
SOUTHPAW_C_FUNCTION bool southpaw_window_next_event(HWND window, SouthpawEvent *event, double seconds);

/* Keys and mouse buttons, as of the last event handled. A tap, however short, counts as down until the next Present. */
SOUTHPAW_C_FUNCTION bool southpaw_window_key_is_down(HWND window, int key);
SOUTHPAW_C_FUNCTION POINT southpaw_window_cursor(HWND window);
SOUTHPAW_C_FUNCTION void southpaw_window_move_cursor(HWND window, POINT place);
SOUTHPAW_C_FUNCTION void southpaw_window_show_cursor(HWND window, bool shown);
/* Left and top are 0. */
SOUTHPAW_C_FUNCTION RECT southpaw_window_area(HWND window);
SOUTHPAW_C_FUNCTION void southpaw_window_resize(HWND window, int width, int height);
SOUTHPAW_C_FUNCTION void southpaw_window_set_title(HWND window, const char *title);

/* The program's clock, from 0. It stands still while the inspector is open. Under SOUTHPAW_CAPTURE it reads
 * floor(1000 k / 60) milliseconds after k calls of Present. */
SOUTHPAW_C_FUNCTION double southpaw_seconds(void);
SOUTHPAW_C_FUNCTION DWORD southpaw_milliseconds(void);
/* Returns at once under SOUTHPAW_CAPTURE. */
SOUTHPAW_C_FUNCTION void southpaw_sleep(double seconds);

/* Between wide strings and UTF-8. Each converts `count` units, a zero among them included, writes as many as fit in
 * `room`, and returns how many there are in all. */
SOUTHPAW_C_FUNCTION size_t southpaw_narrow(const wchar_t *wide, size_t count, char *utf8, size_t room);
SOUTHPAW_C_FUNCTION size_t southpaw_widen(const char *utf8, size_t count, wchar_t *wide, size_t room);

/* Finds a file or folder as Windows would, with either slash and in any letter case, and writes its real name. False if
 * there is none, or if that name and its zero need more than `room`. */
SOUTHPAW_C_FUNCTION bool southpaw_find_file(const char *filename, char *found, size_t room);

/* How a HAL device spells its matrices for OpenGL. No setting changes the picture. All false is textbook OpenGL. */
typedef struct SouthpawSwitches {
    bool left_handed;
    bool row_major;
    bool row_vectors;
    bool depth_zero_to_one;
} SouthpawSwitches;

/* A device starts with the switches in the environment's SOUTHPAW_SWITCHES: the letters of those that are on, such as
 * "HV". A REF device converts nothing, so it only remembers them. */
SOUTHPAW_C_FUNCTION HRESULT southpaw_set_switches(IDirect3DDevice9 *device, SouthpawSwitches switches);
SOUTHPAW_C_FUNCTION HRESULT southpaw_get_switches(IDirect3DDevice9 *device, SouthpawSwitches *switches);

/* Where pixel (i, j) is sampled, in the screen coordinates that the viewport gives and that XYZRHW vertices have. */
typedef enum SouthpawPixelCenters {
    SOUTHPAW_CENTERS_AT_INTEGERS, /* at (i, j), as in Direct3D 9; a device starts so, and Reset goes back to it */
    SOUTHPAW_CENTERS_AT_HALVES,   /* at (i + 1/2, j + 1/2), as in OpenGL and Direct3D 10 */
} SouthpawPixelCenters;

/* For the draws that follow. It changes no matrix, and nothing up to clip space. */
SOUTHPAW_C_FUNCTION HRESULT southpaw_set_pixel_centers(IDirect3DDevice9 *device, SouthpawPixelCenters centers);

/* Where the lights are worked out. A device starts with the first of each choice below, and Reset goes back to it. */
typedef enum SouthpawLighting {
    SOUTHPAW_LIGHTING_PER_VERTEX, /* Gouraud shading, as in Direct3D 9 */
    SOUTHPAW_LIGHTING_PER_PIXEL,  /* Phong shading: the same formulas, on each pixel's own position and unit normal */
} SouthpawLighting;

/* The cosine that is raised to the material's Power. */
typedef enum SouthpawHighlight {
    SOUTHPAW_HIGHLIGHT_BLINN, /* N.H, as in Direct3D 9 */
    SOUTHPAW_HIGHLIGHT_PHONG, /* R.E, where R is the light's reflection and E points to the eye */
} SouthpawHighlight;

/* For the lit draws that follow. Per pixel implies D3DRS_NORMALIZENORMALS, and yields to D3DSHADE_FLAT. */
SOUTHPAW_C_FUNCTION HRESULT southpaw_set_lighting(IDirect3DDevice9 *device, SouthpawLighting lighting);
SOUTHPAW_C_FUNCTION HRESULT southpaw_set_highlight(IDirect3DDevice9 *device, SouthpawHighlight highlight);
