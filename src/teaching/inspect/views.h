/* views.h: other ways to look at a frame. Either path draws them itself, so a mistake shows in them too:
 *
 *     const Frame *shown = view_frame(view, frame, pass, &scratch);    then run `shown` on a path, and read it back
 *     view_paint_depth(...) or view_paint_overdraw(...)                colour and wireframe need no painting
 */
#pragma once
#include "base/image.h"
#include "frame/frame.h"

typedef enum View { VIEW_COLOR, VIEW_DEPTH, VIEW_WIREFRAME, VIEW_OVERDRAW, VIEW_COUNT } View;

/* The frame to run for a view of the target of `pass`: `frame` itself for colour and depth, and otherwise `scratch`,
 * filled anew. That borrows from `frame`, so run it before `frame` is reset. It starts all zero, and the caller frees
 * it with frame_free. */
const Frame *view_frame(View view, const Frame *frame, const Pass *pass, Frame *scratch);

/* ---- Depth */

typedef struct DepthRange {
    float least, greatest;
} DepthRange;

#define DEPTH_RANGE_EMPTY ((DepthRange){1, 0})

/* Widens `range` to hold the depths, apart from 0 and 1, which a clear leaves. Perspective crowds depths near 1, so
 * only this range is spread from white to dark. Pass both paths' depths through it to paint them on one scale. */
DepthRange view_widen_depth_range(DepthRange range, const float *depths, size_t count);

/* For a legend too. White at the least depth, dark at the greatest, and black outside the range. */
Argb view_depth_color(DepthRange range, float depth);

/* `picture` already has the size of the depth buffer. */
void view_paint_depth(const float *depths, DepthRange range, Image *picture);

/* ---- Overdraw: how many fragments each pixel had, whether or not they passed the tests. */

enum { OVERDRAW_COLOR_COUNT = 8 }; /* the last stands for that many and more */

/* For a legend too. Each is brighter than the one before. */
Argb view_overdraw_color(unsigned fragments);

/* Resizes `picture`. `counted` is what a path drew from the overdraw view's frame; the two may be one image. */
void view_paint_overdraw(const Image *counted, Image *picture);
