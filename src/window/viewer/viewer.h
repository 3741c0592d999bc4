/* viewer.h: the window as a whole, from outside. viewer.c has the order of one frame, and panels.h the panels. */
#pragma once
#include "base/image.h"
#include "platform/window.h"
#include "renderer/renderer.h"
#include "viewer/actions.h"
#include "viewer/deck/presenter.h"
#include "viewer/export/export.h"

enum { VIEWER_LEAST_TEXT_PERCENT = 70, VIEWER_MOST_TEXT_PERCENT = 300 };

/* All of it is borrowed, and must outlive the viewer. */
typedef struct ViewerOptions {
    Presenter *presenter; /* the lessons, a deck or a quiz; or else NULL, and ... */
    const Frame *frame;   /* ... another program's frozen frame, to be inspected */
    const char *frame_title;
    Convention frame_convention;
    RendererKind frame_path;

    const char *shaders; /* a folder to load and watch, or NULL */
    bool light_theme, presenting;
    int text_percent; /* 0 for 100 */
} ViewerOptions;

/* Draws in `window`, whose context must be current and which must outlive the viewer. There is one viewer at a time. */
Viewer *viewer_create(PlatformWindow *window, const ViewerOptions *options, Problem *problem);
void viewer_destroy(Viewer *viewer);

typedef enum ViewerStatus {
    VIEWER_RUNNING,
    VIEWER_CLOSED,  /* the user closed the window, and nothing is left unsaved */
    VIEWER_RESUMED, /* the user pressed F1 or Escape to go back to the program whose frame is on show */
} ViewerStatus;

/* Takes the window's events and draws one frame. While nothing moves, it sleeps until an event comes. */
ViewerStatus viewer_step(Viewer *viewer);

/* Draws the whole window once, with no display, and makes `picture` of it. Time stands still at the slide's. */
bool viewer_render(const ViewerOptions *options, int width, int height, Image *picture, Problem *problem);

/* Writes a figure of the slide, with no display. `report` hears how far it has got, from 0 to 1. */
bool viewer_export(const ViewerOptions *options, const ExportOrder *order, void (*report)(float progress),
                   Problem *problem);
