/* typed_value.h: the field that opens over a number which is clicked, beside its slider or in the code. */
#pragma once
#include "viewer/side_panel.h"

/* One parameter may be shown in many places: 0 is its slider, and those in the code count from 1. */
static inline int value_id(int parameter, int place)
{
    return parameter + LESSON_MAX_PARAMETERS * place;
}

/* Once a frame, before any number is offered. Tab sets what is typed and opens the next number; Shift+Tab goes back. */
void typed_value_begin(CodePanel *code, const Shown *shown);

/* For each place that shows a number: a click opens the field there. */
void typed_value_offer(CodePanel *code, const Shown *shown, int id, UiMouse mouse);

/* Draws the open field along the top of `rect`, and sets the parameter when the typing is done. */
void typed_value_edit(CodePanel *code, const Shown *shown, UiRect rect);
