/* handle.h: from the mouse back to a point that a lesson lets it drag. */
#pragma once
#include "lessons/lesson.h"

/* False if the handle is behind the eye. */
bool handle_pixel(const LessonHandle *handle, float pixel[2]);

/* A pixel is only two numbers, so the point keeps to the plane of two of its axes: the one that faces the eye most.
 * Sets those two parameters, as a drag rounds them. Where the pixel's ray misses the plane, nothing changes. */
void handle_drag(const LessonHandle *handle, const float pixel[2], const Parameter *parameters, float *values);
