/* canvas.h: free drawing in the current panel, clipped to it, in the framebuffer's pixels. */
#pragma once
#include "ui/geometry.h"
#include "ui/theme.h"

/* Thicknesses and radii are in pixels: give them in ui_em() so that they grow with the text. */
void ui_draw_line(UiPoint from, UiPoint to, UiColor color, float thickness);
void ui_draw_dashed_line(UiPoint from, UiPoint to, UiColor color, float thickness);
void ui_draw_arrow(UiPoint from, UiPoint to, UiColor color, float thickness);
void ui_draw_polyline(const UiPoint *points, int count, bool closed, UiColor color, float thickness);
void ui_draw_rect(UiRect rect, UiColor color, float rounding, float thickness);
void ui_draw_circle(UiPoint centre, float radius, UiColor color, float thickness);
void ui_fill_rect(UiRect rect, UiColor color, float rounding);
void ui_fill_circle(UiPoint centre, float radius, UiColor color);
/* Convex, in either winding. */
void ui_fill_polygon(const UiPoint *points, int count, UiColor color);

/* `anchor` is the point of the text's box that lands on `at`: (0, 0) its top left, (1, 0.5) the middle of its right. */
void ui_draw_text(UiPoint at, UiPoint anchor, UiFont font, UiColor color, const char *text);
void ui_draw_wrapped_text(UiPoint top_left, float width, UiFont font, UiColor color, const char *text);
/* At the left of `rect`, centred in height, and cut short with an ellipsis if it does not fit. */
void ui_draw_fitted_text(UiRect rect, UiFont font, UiColor color, const char *text);
/* Centred on `at`, with a dark rim: for light text over a picture. */
void ui_draw_rimmed_text(UiPoint at, UiFont font, UiColor color, const char *text);
/* Text on a small plate of the panel's colour, legible over any picture. Returns the plate. */
UiRect ui_draw_tag(UiPoint at, UiPoint anchor, UiFont font, UiColor color, const char *text);
UiRect ui_tag_rect(UiPoint at, UiPoint anchor, UiFont font, const char *text);

/* What all text is made of: the bytes of one line from `text` up to `end`. */
void ui_draw_span(UiPoint top_left, UiFont font, UiColor color, const char *text, const char *end);
float ui_span_width(UiFont font, const char *text, const char *end);
/* The end of the longest start of the span that is no wider than `width`. */
const char *ui_span_that_fits(UiFont font, const char *text, const char *end, float width);

/* An OpenGL texture whose first row is the top one, as the renderers' are. It is drawn opaque, whatever its alpha. */
typedef struct UiImage {
    unsigned texture;
    int width, height;
    uint64_t version; /* must change when the texels do: what has not changed is not drawn again */
    bool smooth;      /* filtered; otherwise each pixel takes its nearest texel */
} UiImage;

/* `part` is in fractions of the image; {0, 0, 1, 1} is all of it. */
void ui_draw_image(UiImage image, UiRect rect, UiRect part);
/* Copies 0xAARRGGBB pixels, top row first, into `image`, which is all zero at first. */
void ui_image_upload(UiImage *image, const uint32_t *pixels, int width, int height);
void ui_image_release(UiImage *image);

/* For shapes and text that were coloured for a dark picture, and lie over a white one: take a mark before drawing them,
 * and hand it back afterwards. What was light turns dark in its own hue, and dark rims turn white. */
int ui_ink_mark(void);
void ui_ink_for_paper(int mark);

void ui_push_clip(UiRect rect);
void ui_pop_clip(void);
