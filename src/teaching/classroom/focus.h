/* focus.h: what a slide is about, which is all that the class sees beside its picture while it is presented. */
#pragma once
#include <stdint.h>

#include "convention/switches.h"
#include "lessons/lesson.h"

typedef enum FocusPart {
    FOCUS_CODE,
    FOCUS_NUMBERS,
    FOCUS_PLOTS,
    FOCUS_TIME,
    FOCUS_SWITCH, /* + a Switch */
    FOCUS_PATHS = FOCUS_SWITCH + SWITCH_COUNT,
    FOCUS_VIEWS,
    FOCUS_MISTAKES,
    FOCUS_VERDICT,
    FOCUS_PART_COUNT
} FocusPart;

extern const char *const focus_part_names[FOCUS_PART_COUNT + 1];

/* A bit for each parameter, or for each FocusPart. 0 leaves the choice to Southpaw; a slide's own choice, even of
 * nothing, has FOCUS_NAMED as well. */
typedef uint32_t FocusSet;
#define FOCUS_NAMED      ((FocusSet)1 << 31)
#define FOCUS_BIT(index) ((FocusSet)1 << (index))

typedef struct Focus {
    FocusSet controls, parts;
} Focus;

static inline bool focus_has(FocusSet set, int index)
{
    return set & FOCUS_BIT(index);
}

/* The parameters that ask for a control of their own. */
FocusSet focus_own_controls(const Lesson *lesson);

/* The same controls, by name, in another lesson. */
FocusSet focus_carry_controls(FocusSet controls, const Lesson *from, const Lesson *to);

/* The slide's focus, with whatever it leaves open decided. */
struct Slide;
Focus focus_of(const struct Slide *slide);
