/* observer.h: the scene seen from outside, in any space, as a Frame of its own that the CPU path draws.
 *
 * Its vertices are the surveyed ones, already lit and fogged: drawing the scene again with another camera would move
 * the highlights and the fog. What lies outside the view is a ghost, and is gone after clip space. */
#pragma once
#include "inspect/morph.h"
#include "inspect/pick.h"

#define OBSERVER_BACKDROP     ((Argb)0xFF232833u)
#define OBSERVER_CULLED_TINT  ((Argb)0xFFB0419Bu)
#define OBSERVER_NORMAL_COLOR ((Argb)0xFF7FE9F0u)

/* Set the first block of fields, then call observer_record. All zero is empty. */
typedef struct Observer {
    const Survey *survey;
    const Frame *whole;                      /* NULL, or the frame of which only a sketch.h was surveyed */
    uint32_t draw;                           /* whose camera and object space are shown */
    uint32_t first_left_out, left_out_count; /* draws that are not shown, unless `draw` is one of them */
    Frustum frustum;
    Framings framings;
    ObserverChoices choices;
    int width, height;

    Frame frame;
    Camera camera;
    Morph morph;
    Morph in_world, in_clip_space, in_box; /* for what does not follow the morph all the way */
    struct ObservedVertex *vertices;
} Observer;

void observer_record(Observer *observer);
void observer_free(Observer *observer);

static inline const Draw *observer_draw(const Observer *observer)
{
    return &observer->survey->path.frame->draws[observer->draw];
}

/* All that is needed when only the yaw, pitch, zoom or pan have changed. */
void observer_aim(Observer *observer);

/* Where a vertex of a draw is in display space. False if it is not shown in the present space. */
bool observer_place(const Observer *observer, uint32_t draw, const SurveyedVertex *vertex, Vec3 *place);

/* The same for a line of the world, such as a frustum's edge. After clip space, only its part in view is left. */
bool observer_place_line(const Observer *observer, const SurveyedVertex *from, const SurveyedVertex *to, Vec3 ends[2]);

/* From display space to the observer's pixels and depth. False if it is behind the observer. */
bool observer_project(const Observer *observer, Vec3 place, Vec3 *pixel);

/* The part of a line that is in the observer's picture. */
bool observer_project_line(const Observer *observer, const Vec3 ends[2], Vec3 pixels[2]);

/* `depths` is what drawing the observer's frame left. */
Pick observer_pick(const Observer *observer, const float *depths, float x, float y);

/* ---- Shared by the two files of the body */

/* How a draw appears. The rest of the scene fades out for object space, and pretransformed draws in for the box. */
typedef struct Presence {
    const Morph *morph;
    float opacity;
} Presence;

Presence observer_presence(const Observer *observer, uint32_t draw, Part part);
