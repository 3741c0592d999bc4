/* excuse.h: what a lesson's `disagreement` means for the verdict on the two paths. A lesson gives one either for
 * mistakes that it makes on purpose, which still count, or for a z-fight that it sets up, which does not. */
#pragma once
#include "inspect/agreement.h"
#include "lessons/lesson.h"

static inline bool excuse_is_z_fight(const LessonOutput *output)
{
    return output->disagreement && output->mistake_count == 0;
}

/* The lesson's sentence if it accounts for this verdict, or NULL. A z-fight never accounts for a mistake. */
static inline const char *excuse_for(const LessonOutput *output, const Agreement *agreement)
{
    const bool agree = agreement->difference.agree;
    return (excuse_is_z_fight(output) ? agree && agreement->fight_pixels > 0 : !agree) ? output->disagreement : NULL;
}
