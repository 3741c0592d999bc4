/* marker.h: draws an exercise's target picture, and tells how near the student's picture has come to it. */
#pragma once
#include "classroom/player.h"
#include "gl/shaders.h"
#include "inspect/compare.h"

typedef struct Marker Marker;

typedef struct Mark {
    const Image *target;
    uint64_t target_version; /* changes when the target's pixels may have */
    Difference difference;   /* in colour, as `southpaw compare --against` judges it */
} Mark;

/* It draws in the OpenGL context that is current when it first marks, and must be destroyed before that is. */
Marker *marker_create(void);
void marker_destroy(Marker *marker);

/* Marks the GL picture of a slide that has a target, as the student's shaders draw it. A target that is drawn gets the
 * size of `view`, which has no say in the verdict. Nothing is drawn again until something changes, and the mark lasts
 * until the next call. NULL if a file cannot be read. */
const Mark *marker_mark(Marker *marker, const Slide *slide, const GlShaders *shaders, PlayerView view,
                        Problem *problem);
