/* hand.h: which hand a space has. Direct3D's habit is the left, but a program that calls the RH functions has the
 * right, and the conversion's flip of z then gives the left. */
#pragma once
#include "frame/draw.h"
#include "inspect/choices.h"

/* In the program's own numbers. With x to the right and y up, view space is right-handed if the camera looks along -z.
 * World and object space have that hand too, unless the view matrix mirrors. */
static inline bool hand_is_right(const Draw *draw, Space space)
{
    const D3dMatrix *projection = &draw->camera->projection;
    const Comparison test = draw->output->depth_comparison;
    const bool reverses_depth = test == COMPARE_GREATER || test == COMPARE_GREATER_EQUAL;
    const bool looks_along_minus_z =
        projection->m[2][3] != 0 ? projection->m[2][3] < 0 : (projection->m[2][2] < 0) != reverses_depth;
    return looks_along_minus_z != (space < SPACE_VIEW && matrix_determinant(&draw->camera->view) < 0);
}
