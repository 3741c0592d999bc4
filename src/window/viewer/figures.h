/* figures.h: a source's plots and live numbers, arranged for the width that they are given. */
#pragma once
#include "lessons/lesson.h"

float figures_height(const LessonOutput *output, float width);
void figures(const LessonOutput *output);
