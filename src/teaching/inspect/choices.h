/* choices.h: what the user has chosen to look at in the inspector. Plain data, so that a slide can keep it. */
#pragma once
#include <stdbool.h>

/* The spaces that a vertex passes through, in order. */
typedef enum Space { SPACE_OBJECT, SPACE_WORLD, SPACE_VIEW, SPACE_CLIP, SPACE_NDC, SPACE_SCREEN, SPACE_COUNT } Space;

typedef struct ObserverChoices {
    float space;        /* a Space; in between, the scene is on its way from one to the next */
    float yaw, pitch;   /* degrees, from where the observer starts */
    float zoom;         /* doublings of the size that fits the scene */
    float pan_x, pan_y; /* right and up, in halves of the shorter side of the picture */
    bool normals, lights, culled, clipped;
} ObserverChoices;

/* Numbers that the frame on show does not have are taken as the nearest that it has. */
typedef struct InspectorChoices {
    ObserverChoices observer;
    int render_target; /* the one on show, as render_targets.h numbers them */
    int draw, vertex;
    bool has_pixel;
    int pixel_x, pixel_y;
} InspectorChoices;

static inline InspectorChoices inspector_initial_choices(void)
{
    return (InspectorChoices){.observer = {.space = SPACE_WORLD}};
}
