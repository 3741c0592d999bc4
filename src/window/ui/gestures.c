#include "ui/gestures.h"

#include "base/number.h"

#define SLOP_EMS         0.6f /* a finger that stays within this has not moved */
#define HOLD_SECONDS     0.5
#define VELOCITY_SECONDS 0.04  /* over which a finger's speed is smoothed */
#define PAUSE_SECONDS    0.1   /* a finger that has rested this long flings nothing */
#define GLIDE_SECONDS    0.35f /* in which a glide slows to 1/e */
#define LEAST_GLIDE_EMS  4.0f  /* a second */

static UiPoint difference(UiPoint a, UiPoint b)
{
    return ui_point(a.x - b.x, a.y - b.y);
}

static float length(UiPoint vector)
{
    return hypotf(vector.x, vector.y);
}

static UiPoint midpoint(const Gestures *gestures)
{
    const UiPoint *places = gestures->places;
    return ui_point((places[0].x + places[1].x) / 2, (places[0].y + places[1].y) / 2);
}

static float spread(const Gestures *gestures)
{
    return fmaxf(length(difference(gestures->places[0], gestures->places[1])), 1);
}

/* 0 or 1; or -1 for a third finger, or a pen in the air. */
static int find_finger(const Gestures *gestures, int finger)
{
    if (gestures->phase == PHASE_IDLE || gestures->phase == PHASE_GLIDING)
        return -1;
    return finger == gestures->fingers[0]                                        ? 0
           : gestures->phase == PHASE_PINCHING && finger == gestures->fingers[1] ? 1
                                                                                 : -1;
}

static Gesture go_down(Gestures *gestures, const Event *event)
{
    const UiPoint at = ui_point(event->x, event->y);
    const GesturePhase phase = gestures->phase;
    if (phase == PHASE_IDLE || phase == PHASE_GLIDING || find_finger(gestures, event->finger) >= 0) {
        *gestures = (Gestures){.phase = PHASE_UNDECIDED,
                               .fingers = {event->finger},
                               .places = {at},
                               .caught_glide = phase == PHASE_GLIDING,
                               .began = event->seconds,
                               .moved = event->seconds};
        return (Gesture){.kind = GESTURE_TOUCH, .at = at};
    }
    if (phase == PHASE_PINCHING)
        return (Gesture){0};
    gestures->phase = PHASE_PINCHING;
    gestures->fingers[1] = event->finger;
    gestures->places[1] = at;
    return (Gesture){.kind = GESTURE_PINCH_START, .at = midpoint(gestures)};
}

static Gesture pinch(Gestures *gestures, int index, UiPoint at)
{
    const UiPoint before = midpoint(gestures);
    const float spread_before = spread(gestures);
    gestures->places[index] = at;
    const UiPoint after = midpoint(gestures);
    return (Gesture){GESTURE_PINCH, after, difference(after, before), spread(gestures) / spread_before};
}

/* A running mean, in which each step counts for as long as it took. */
static void measure_velocity(Gestures *gestures, UiPoint motion, double now)
{
    const double seconds = fmax(now - gestures->moved, 1e-3);
    const float weight = (float)(1 - exp(-seconds / VELOCITY_SECONDS));
    gestures->velocity.x += weight * (motion.x / (float)seconds - gestures->velocity.x);
    gestures->velocity.y += weight * (motion.y / (float)seconds - gestures->velocity.y);
    gestures->moved = now;
}

static Gesture swipe(Gestures *gestures, const Event *event, float em)
{
    const UiPoint from = gestures->places[0], at = ui_point(event->x, event->y), motion = difference(at, from);
    const bool starts = gestures->phase != PHASE_SWIPING;
    if (gestures->phase == PHASE_SPENT)
        gestures->places[0] = at;
    if (gestures->phase == PHASE_SPENT || (starts && length(motion) < SLOP_EMS * em))
        return (Gesture){0};
    gestures->phase = PHASE_SWIPING;
    gestures->places[0] = at;
    measure_velocity(gestures, motion, event->seconds);
    return (Gesture){.kind = starts ? GESTURE_SWIPE_START : GESTURE_SWIPE, .at = starts ? from : at, .motion = motion};
}

/* Tap or hold is settled by the events' own clock, so that a slow frame cannot turn one into the other. */
static Gesture lift(Gestures *gestures, int index, const Event *event)
{
    const GesturePhase phase = gestures->phase;
    const bool is_meant = event->kind == EVENT_TOUCH_UP;
    gestures->phase = PHASE_IDLE;
    if (phase == PHASE_PINCHING) {
        gestures->phase = PHASE_SPENT;
        gestures->fingers[0] = gestures->fingers[1 - index];
        gestures->places[0] = gestures->places[1 - index];
    } else if (phase == PHASE_SWIPING && is_meant && event->seconds - gestures->moved < PAUSE_SECONDS) {
        gestures->phase = PHASE_GLIDING;
        gestures->ticked = 0;
    }
    if (phase == PHASE_PINCHING || phase == PHASE_SWIPING)
        return (Gesture){.kind = GESTURE_END};
    if (phase == PHASE_SPENT || !is_meant || gestures->caught_glide)
        return (Gesture){0};
    return (Gesture){.kind = event->seconds - gestures->began < HOLD_SECONDS ? GESTURE_TAP : GESTURE_HOLD,
                     .at = gestures->places[0]};
}

Gesture gestures_feed(Gestures *gestures, const Event *event, float em)
{
    if (event->kind == EVENT_TOUCH_DOWN)
        return go_down(gestures, event);
    const int index = find_finger(gestures, event->finger);
    if (index < 0)
        return (Gesture){0};
    if (event->kind != EVENT_TOUCH_MOVE)
        return lift(gestures, index, event);
    return gestures->phase == PHASE_PINCHING ? pinch(gestures, index, ui_point(event->x, event->y))
                                             : swipe(gestures, event, em);
}

/* v(t) = v e^(-t/T), so the way that it goes in t is v T (1 - e^(-t/T)), at any rate of frames. */
static Gesture glide(Gestures *gestures, float seconds, float em)
{
    const UiPoint v = gestures->velocity;
    const float left = expf(-seconds / GLIDE_SECONDS), way = GLIDE_SECONDS * (1 - left);
    gestures->velocity = ui_point(left * v.x, left * v.y);
    if (length(gestures->velocity) < LEAST_GLIDE_EMS * em)
        gestures->phase = PHASE_IDLE;
    return (Gesture){.kind = GESTURE_GLIDE, .motion = ui_point(way * v.x, way * v.y)};
}

Gesture gestures_tick(Gestures *gestures, double seconds, float em)
{
    if (gestures->ticked == 0)
        gestures->ticked = seconds;
    const double passed = seconds - gestures->ticked;
    if (gestures->phase == PHASE_GLIDING) {
        gestures->ticked = seconds;
        return glide(gestures, (float)passed, em);
    }
    if (gestures->phase != PHASE_UNDECIDED || passed < HOLD_SECONDS)
        return (Gesture){0};
    gestures->phase = PHASE_HOLDING;
    return (Gesture){.kind = GESTURE_HOLD, .at = gestures->places[0]};
}

bool gestures_are_timed(const Gestures *gestures)
{
    return gestures->phase == PHASE_UNDECIDED || gestures->phase == PHASE_GLIDING;
}

void gestures_stop_glide(Gestures *gestures)
{
    if (gestures->phase == PHASE_GLIDING)
        gestures->phase = PHASE_IDLE;
}

/* ---- Aiming ---- */

UiPoint gestures_land(UiRect rect, UiPoint at)
{
    const UiRect inside = ui_rect_inset(rect, fminf(2, rect.width / 2), fminf(2, rect.height / 2));
    return ui_point(CLAMPED(at.x, inside.x, inside.x + inside.width),
                    CLAMPED(at.y, inside.y, inside.y + inside.height));
}

static bool reaches(const FingerTarget *target, UiPoint at)
{
    const UiRect rect = target->rect;
    return ui_rect_contains(ui_rect_inset(rect, fminf(rect.width - target->least_size, 0) / 2,
                                          fminf(rect.height - target->least_size, 0) / 2),
                            at);
}

int gestures_aim(const FingerTarget *targets, int count, UiPoint at)
{
    int hit = count - 1;
    while (hit >= 0 && !ui_rect_contains(targets[hit].rect, at))
        hit--;
    int best = hit;
    float nearest = INFINITY;
    for (int i = hit + 1; i < count; i++) {
        const UiRect rect = targets[i].rect;
        const float distance = length(difference(gestures_land(rect, at), at));
        const bool lies_on_hit = hit < 0 || ui_rect_contains(targets[hit].rect, ui_rect_at(rect, 0.5f, 0.5f));
        if (lies_on_hit && reaches(&targets[i], at) && distance <= nearest) {
            best = i;
            nearest = distance;
        }
    }
    return best;
}
