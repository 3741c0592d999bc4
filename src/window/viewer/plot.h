/* plot.h: a lesson's curves, with axes. Curves are told apart by weight and dashes as well as by colour. */
#pragma once
#include "lessons/lesson.h"
#include "ui/geometry.h"

void plot_draw(const LessonPlot *plot, UiRect rect);
