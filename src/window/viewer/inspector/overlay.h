/* overlay.h: lines and labels over the observer's picture, placed by points of the scene or of display space. */
#pragma once
#include "inspect/observer.h"
#include "ui/ui.h"

enum { MOST_LABELS = 48, OVERLAY_MOST_TAGS = 2 };

#define OVERLAY_SHADOW ((UiColor)0xD0101319u)

typedef struct OverlayTag {
    UiPoint at, anchor;
    UiFont font;
    UiColor color;
    char text[96];
} OverlayTag;

typedef struct Overlay {
    const Observer *observer;
    const Frustum *frustum;
    UiRect picture;
    float space;
    UiRect labels[MOST_LABELS];
    int label_count;
    OverlayTag tags[OVERLAY_MOST_TAGS];
    int tag_count;
} Overlay;

Overlay overlay_on(const Observer *observer, UiRect picture);

/* Each is false if there is nothing of it in the picture. */
bool overlay_find_display_point(const Overlay *overlay, Vec3 place, UiPoint *point);
bool overlay_find_display_line(const Overlay *overlay, const Vec3 ends[2], UiPoint points[2]);
bool overlay_find_point(const Overlay *overlay, const SurveyedVertex *vertex, UiPoint *point);
bool overlay_find_line(const Overlay *overlay, const SurveyedVertex *from, const SurveyedVertex *to, UiPoint points[2]);

/* Things of the world fade out for object space, as the rest of the scene does. */
UiColor overlay_of_world(const Overlay *overlay, UiColor color);

void overlay_draw_line(const Overlay *overlay, const SurveyedVertex *from, const SurveyedVertex *to, UiColor color,
                       float ems);

void overlay_keep_clear(Overlay *overlay, UiRect rect);

/* A tag in a left corner of `inside`: at the top for `down` 0, and at the foot for 1. Tags take their places before any
 * label and are drawn after the lines. One that has no room is left out. */
void overlay_add_tag(Overlay *overlay, UiRect inside, float down, UiFont font, UiColor color, const char *text);
void overlay_draw_tags(const Overlay *overlay);

/* Beside `at`, on the first side where it covers no earlier label; or not at all. */
void overlay_draw_label(Overlay *overlay, UiPoint at, UiFont font, UiColor color, const char *text);
