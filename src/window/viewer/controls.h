/* controls.h: a lesson's parameters, for the controls above its code and the numbers within it. */
#pragma once
#include "viewer/side_panel.h"

/* How far along its range a value is, from 0 to 1, and back. A logarithmic range is walked by equal ratios. */
float parameter_fraction(const Parameter *parameter, float value);
float parameter_at_fraction(const Parameter *parameter, float fraction);
/* Makes the latest mouse area the parameter's stop. Its arrows go at least as far as the next value that it may have.
 */
void parameter_use_arrows(const Parameter *parameter, float *value, UiArrows arrows);

/* The rows of a menu that picks one of the parameter's choices. It closes the popup when one is picked. */
void parameter_choice_menu(const Parameter *parameter, float *value);

/* A control for each of the parameters that are wanted; and for one, placed by hand. */
void parameter_controls(CodePanel *code, const Shown *shown, FocusSet wanted);
void parameter_control_at(CodePanel *code, const Shown *shown, int index, UiRect rect);
