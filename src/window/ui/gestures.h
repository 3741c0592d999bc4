/* gestures.h: what fingers mean by what they do. Pure arithmetic; imgui_touch.cpp acts on it.
 *
 * Until a finger has moved, lifted or lingered, nobody can know what it is for, so going down presses nothing. */
#pragma once
#include "platform/input.h"
#include "ui/geometry.h"

typedef enum GestureKind {
    GESTURE_NONE,
    GESTURE_TOUCH,       /* the first finger has gone down, at `at` */
    GESTURE_TAP,         /* at */
    GESTURE_HOLD,        /* at: a long press */
    GESTURE_SWIPE_START, /* at is where the finger went down, and motion how far it has come */
    GESTURE_SWIPE,       /* at, motion */
    GESTURE_GLIDE,       /* motion: of what a swipe has flung, as it slows down */
    GESTURE_PINCH_START, /* at, midway between the two fingers */
    GESTURE_PINCH,       /* at, motion, growth */
    GESTURE_END,         /* of a swipe or a pinch */
} GestureKind;

typedef struct Gesture {
    GestureKind kind;
    UiPoint at, motion;
    float growth; /* of the distance between two fingers: 2 if it has doubled */
} Gesture;

typedef enum GesturePhase {
    PHASE_IDLE,
    PHASE_UNDECIDED,
    PHASE_HOLDING,
    PHASE_SWIPING,
    PHASE_GLIDING,
    PHASE_PINCHING,
    PHASE_SPENT, /* one finger of a pinch is still down */
} GesturePhase;

/* All zero is ready for use. */
typedef struct Gestures {
    GesturePhase phase;
    int fingers[2];
    UiPoint places[2];
    bool caught_glide;
    double began, moved; /* on the events' clock */
    double ticked;       /* on the frames': when the finger was first seen, or the glide last; 0 for not yet */
    UiPoint velocity;    /* in pixels a second */
} Gestures;

/* Takes an EVENT_TOUCH_*. `em` is the size of the text. */
Gesture gestures_feed(Gestures *gestures, const Event *event, float em);
/* Once a frame, for what time alone brings about. Frames must go on for as long as gestures_are_timed. */
Gesture gestures_tick(Gestures *gestures, double seconds, float em);
bool gestures_are_timed(const Gestures *gestures);
void gestures_stop_glide(Gestures *gestures);

/* ---- Aiming ---- */

typedef struct FingerTarget {
    UiRect rect;
    float least_size; /* it answers as if it were this wide and this high */
} FingerTarget;

/* The index of the target that a finger at `at` means, or -1. Later ones lie on top. A direct hit counts, unless it is
 * on the ground beside something small, such as a picture beside a handle; then the nearest such thing does. */
int gestures_aim(const FingerTarget *targets, int count, UiPoint at);
/* The point that is nearest to `at` and well inside `rect`. */
UiPoint gestures_land(UiRect rect, UiPoint at);
