/* layout.h: where each panel goes. Pure arithmetic.
 *
 *     top bar
 *     side | picture bar       | matrices
 *          | camera | observer |
 *          | figures           |
 *          | dock
 *     status bar
 *
 * While presenting, the note stands under the top bar, and a strip of controls in the place of the status bar.
 *
 * A phone or tablet has one panel at a time, upright or sideways:
 *
 *     top bar                  top bar    | panel
 *     camera                   camera     |
 *     switch bar               switch bar |
 *     divide                   divide     | tab bar
 *     panel
 *     tab bar
 */
#pragma once
#include "classroom/slide.h"
#include "ui/geometry.h"

typedef struct LayoutWishes {
    UiRect window;
    float em;
    SlideLayout slide;
    float dock_ems;    /* 0 for no dock */
    float figures_ems; /* 0 if the lesson has none */
    bool has_editor;   /* in the side panel */
    bool pasting;      /* the matrices' column explains a pasted one */
    bool presenting;
    bool picture_bar_is_out;            /* it keeps its width, which is the middle's */
    float note_height, controls_height; /* in pixels, while presenting */

    bool handheld; /* then `slide` has at most one panel open */
    bool has_switch_bar;
    bool typing;         /* on a keyboard that may have taken half of the screen */
    float picture_share; /* upright; 0 for the usual */
} LayoutWishes;

/* A panel that is folded away, or has no room, is empty. */
typedef struct Layout {
    UiRect top_bar, status_bar, side, matrices, picture_bar, camera, observer, figures, dock, note, controls;
    UiRect pictures[2];    /* within `camera`, and of one size; the second is empty unless they are side by side */
    bool matrices_in_side; /* as a tab, since a column of their own would leave too little picture */

    UiRect switch_bar, divide, tab_bar;
    UiRect panel;         /* the same as `side`, `matrices` or `dock` */
    float picture_height; /* with the observer and the figures */
} Layout;

float layout_gap(float em); /* between panels */
Layout layout_arrange(const LayoutWishes *wishes);

/* A figure has only pictures, the observer, and `figures` for its plots. */
Layout layout_figure(UiRect whole, float em, SlideLayout slide, int plot_count);

/* The largest rectangle of this shape in the middle of `room`; at one pixel to a pixel if that nearly fills it. */
UiRect layout_letterbox(UiRect room, int width, int height);
