/* motion.h: what moves in an animation. */
#pragma once
#include "classroom/slide.h"

typedef enum MotionKind {
    MOTION_CLOCK, /* runs on from the slide's moment, at its own speed */
    MOTION_MORPH, /* the observer goes from one space to another and back, while the clock stands */
    MOTION_SWEEP, /* so does a parameter, between two values */
} MotionKind;

typedef struct Motion {
    MotionKind kind;
    int frame_count; /* 0 for a still picture */
    int parameter;   /* of a sweep */
    float from, to;
} Motion;

int motion_frame_count(double seconds); /* at least 1 */

/* Changes the slide, as it is at frame 0, to another frame. */
void motion_apply(const Motion *motion, int frame, Slide *slide);
