/* typed_value.h: the field that opens over a number which is clicked, beside its slider or in the code. */
#pragma once
#include "viewer/side_panel.h"

/* One parameter may be shown in many places: 0 is its slider, and those in the code count from 1. */
static inline int value_id(int parameter, int place)
{
    return parameter + LESSON_MAX_PARAMETERS * place;
}

void typed_value_open(CodePanel *code, int id, float value);

/* Draws the open field along the top of `rect`, and sets the parameter when the typing is done. */
void typed_value_edit(CodePanel *code, const Shown *shown, UiRect rect);
