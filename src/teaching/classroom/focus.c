#include "classroom/focus.h"

#include <assert.h>

#include "classroom/slide.h"

static_assert(LESSON_MAX_PARAMETERS < 32 && FOCUS_PART_COUNT < 32, "the top bit of a FocusSet is FOCUS_NAMED");

const char *const focus_part_names[FOCUS_PART_COUNT + 1] = {
    [FOCUS_CODE] = "code",
    [FOCUS_NUMBERS] = "numbers",
    [FOCUS_PLOTS] = "plots",
    [FOCUS_TIME] = "time",
    [FOCUS_SWITCH + SWITCH_HANDEDNESS] = "handedness",
    [FOCUS_SWITCH + SWITCH_MAJORNESS] = "majorness",
    [FOCUS_SWITCH + SWITCH_VECTORS] = "vectors",
    [FOCUS_SWITCH + SWITCH_DEPTH] = "depth",
    [FOCUS_PATHS] = "paths",
    [FOCUS_VIEWS] = "views",
    [FOCUS_MISTAKES] = "mistakes",
    [FOCUS_VERDICT] = "verdict",
};

FocusSet focus_own_controls(const Lesson *lesson)
{
    FocusSet controls = 0;
    for (int i = 0; i < lesson->parameter_count; i++)
        controls |= lesson->parameters[i].control ? FOCUS_BIT(i) : 0;
    return controls;
}

FocusSet focus_carry_controls(FocusSet controls, const Lesson *from, const Lesson *to)
{
    FocusSet carried = controls & FOCUS_NAMED;
    for (int i = 0; i < to->parameter_count; i++) {
        const int old = lesson_find_parameter(from, to->parameters[i].name);
        carried |= old >= 0 && focus_has(controls, old) ? FOCUS_BIT(i) : 0;
    }
    return carried;
}

/* A note may speak of any number in a lesson's code, so the code stays unless the slide names its controls. A scene's
 * numbers all have controls, and its code is wanted only where the student is to write it. */
static FocusSet usual_parts(const Slide *slide)
{
    FocusSet parts = FOCUS_BIT(FOCUS_NUMBERS) | FOCUS_BIT(FOCUS_PLOTS) | FOCUS_BIT(FOCUS_TIME);
    if (!slide->focus.controls && (!slide->code.scene || slide->exercise))
        parts |= FOCUS_BIT(FOCUS_CODE);
    if (slide->layout.path != PATH_GL && slide->layout.path != PATH_CPU)
        parts |= FOCUS_BIT(FOCUS_VERDICT);
    return parts;
}

Focus focus_of(const Slide *slide)
{
    return (Focus){slide->focus.controls ? slide->focus.controls : focus_own_controls(slide->lesson),
                   slide->focus.parts ? slide->focus.parts : usual_parts(slide)};
}
