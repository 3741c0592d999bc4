/* scene_controls.h: what a scene's sliders, toggles and choices are set to while it is marked.
 *
 * An exercise asks either for the controls to be set, and then the student's values are the work; or for a text, which
 * must then be right wherever the controls stand. Two scenes' controls are paired by name. */
#pragma once
#include "base/text.h"
#include "classroom/slide.h"

/* As the target's task says. Unsaid, it is true if the target has the exercise's own code (scene_same_code);
 * or, with no target, if a control was moved from where it opens. */
bool scene_controls_are_the_task(const Slide *reference);

/* Says the task in `edited` if its text no longer shows it, as when a student has typed the very answer. A slide with
 * another target is left alone. */
void scene_controls_keep_task(Slide *edited, const Slide *as_set);

/* Sets each control of `to` that `from` has too. */
void scene_controls_copy(Slide *to, const Slide *from);

/* Sets the controls for a trial, counted from 0, and describes those that it moved: "k = 1.3". The trials move each
 * control alone, and then all at once. False past the last. */
bool scene_controls_vary(Slide *slide, int trial, Text *moved);

/* The name of a control that `wanted` has and `given` has not, or NULL. */
const char *scene_controls_missing(const Slide *given, const Slide *wanted);
