/* transforms.h: whether two matrices agree to the digits that the window prints, and if not, what a lecturer would say
 * of the difference. */
#pragma once
#include "frame/vertex_state.h"
#include "marking/finding.h"

/* Rounding moves a number by half of its last digit, and a vector that is then turned by up to 0.87 along one axis.
 * The allowance stays below 1, so that a last digit that is wrong is wrong. */
#define ROUNDING 0.87f

/* What an entry of a rotation, a scale or a colour is printed to. */
#define LAST_DIGIT   0.01f
#define HALF_A_DIGIT 0.0051f /* with room for a float's own rounding */

#define DEGREES_PER_RADIAN 57.29578f

static inline bool within(float a, float b, float allowance)
{
    return a == b || fabsf(a - b) <= allowance;
}

bool transforms_agree(const D3dMatrix *given, const D3dMatrix *wanted, float last_digit);
bool projections_agree(const D3dMatrix *given, const D3dMatrix *wanted, float last_digit);

/* Each gives the finding a reason and leaves its amount alone. They return false if they have no words for it. */
bool transforms_explain_world(const char *name, const D3dMatrix *given, const D3dMatrix *wanted, Finding *finding);
bool transforms_explain_view(const D3dMatrix *given, const D3dMatrix *wanted, Finding *finding);
bool transforms_explain_projection(const D3dMatrix *given, const D3dMatrix *wanted, Finding *finding);
