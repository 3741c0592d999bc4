/* screen.h: what a device needs of the window that it presents in. guest/ has the window itself, because F1 opens the
 * viewer, which is built on this module. */
#pragma once
#include <d3d9.h>

#include "common/com.h"
#include "renderer/renderer.h"

/* A frame that has just been drawn. */
typedef struct DrawnFrame {
    const Frame *frame;
    Renderer *renderer; /* has its picture */
    Convention convention;
} DrawnFrame;

/* What an HWND points to. A device holds it, so that its OpenGL context outlasts the device. */
struct SouthpawWindow {
    IUnknown unknown;
    /* Gives a back buffer of size 0 the window's size, and enters or leaves full screen. */
    void (*fit)(HWND window, D3DPRESENT_PARAMETERS *parameters);
    void (*show)(HWND window, const DrawnFrame *drawn);
    /* Whether the next `show` will draw the Frame again. NULL stands for always, which is slower: see d3d9/past.h. */
    bool (*will_inspect)(HWND window);
    /* NULL, or called before a device uses its Renderer, which it must leave alone if this is false. */
    bool (*prepare)(HWND window);
};

/* There is one window at a time. CreateDevice trusts no other HWND. NULL when there is none. */
HWND screen_window(void);
void screen_set_window(HWND window);

/* In d3d9.dll a program passes one of Windows' own windows. The adopter makes one of ours that stands for it, with no
 * reference yet, and sets it as the open one. Without an adopter, screen_adopt gives `window` back. */
typedef HWND ScreenAdopter(HWND window, bool needs_opengl);
void screen_set_adopter(ScreenAdopter *adopter);
HWND screen_adopt(HWND window, bool needs_opengl);
