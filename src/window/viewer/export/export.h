/* export.h: a figure in the making, as a PNG or a GIF: the picture with its labels, plots and observer, and no
 * controls. It is drawn by the interface, one frame to a step, so a window shows it as it goes and stays alive. */
#pragma once
#include "figure/motion.h"
#include "viewer/showing.h"

typedef struct ExportOrder {
    const char *filename;
    int width, height;
    Motion motion;
    UiTheme theme;
    int text_percent; /* on top of a size that suits the figure's own; 0 for 100 */
} ExportOrder;

typedef struct Export Export;

/* Copies the order and the slide. The source must outlive it. */
Export *export_create(const ExportOrder *order, Source source, const Slide *slide, Problem *problem);
void export_destroy(Export *export);

const ExportOrder *export_order(const Export *export);
float export_text_scale(const Export *export); /* for ui_begin_frame */
float export_progress(const Export *export);   /* 1 once the file is written */

/* A step. Between ui_begin_frame and ui_end_frame, draw the next frame at `corner`; afterwards take it from the
 * interface's picture, which is `width` by `height`. */
bool export_draw(Export *export, Showing *showing, UiPoint corner, Problem *problem);
bool export_take(Export *export, int width, int height, Problem *problem);
