/* target.h: for the window: an exercise's target picture, and the mark that the slide on show has earned. */
#pragma once
#include "classroom/player.h"
#include "marking/mark.h"

typedef struct TargetWatch TargetWatch;

typedef struct TargetState {
    const Image *picture;
    uint64_t version; /* changes when its pixels may have */
    Mark mark;
    bool is_due; /* the mark is out of date: call again soon */
} TargetState;

/* It must be destroyed before the OpenGL context is. */
TargetWatch *target_watch_create(void);
void target_watch_destroy(TargetWatch *watch);

/* `live` has a target. `as_set` is the same slide before the student touched it, whose camera and time are those of a
 * target that is a file, and whose text says what a scene's task is. One that is drawn follows the student's, at the
 * size of `view`; the mark does not. Nothing is done again until something changes, and the result lasts until the next
 * call. NULL if a file cannot be read. */
const TargetState *target_watch(TargetWatch *watch, const Slide *live, const Slide *as_set, const GlShaders *shaders,
                                PlayerView view, Problem *problem);
