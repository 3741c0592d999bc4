/* factor_list.h: in the matrix panel, a scene's world matrix as the product that the scene made of it. Stepping through
 * it draws the picture with only the factors that have acted so far. */
#pragma once
#include "scenes/runner.h"
#include "viewer/shown.h"

static inline bool factor_list_is_open(const SlideLayout *layout)
{
    return layout->matrix_panel && layout->matrix == MATRIX_WORLD && layout->factors > 0;
}

/* How many of the factors that act last the chosen draw goes without. */
static inline int factor_list_left_out(const SlideLayout *layout)
{
    return factor_list_is_open(layout) ? layout->factors - 1 : 0;
}

/* One factor on or back, going round at either end. False if there is no open list; `runner` may be NULL. */
bool factor_list_step(SlideLayout *layout, const SceneRunner *runner, int draw, int by);

/* For a scene with a draw. */
void factor_list(const Shown *shown);
