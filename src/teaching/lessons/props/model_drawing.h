/* model_drawing.h: a model under the present world matrix. Draw its solid parts, then whatever else is solid, and its
 * blended parts last, since those mix with what is already in the picture. */
#pragma once
#include "lessons/lesson_model.h"
#include "lessons/props/studio.h"

/* False if it has none. */
bool draw_solid_subsets(Studio *studio, const LessonModel *model);

void draw_blended_subsets(Studio *studio, const LessonModel *model);
