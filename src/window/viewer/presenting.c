#include "viewer/presenting.h"

void presenting_set(Presenting *presenting, bool on)
{
    presenting->is_on = on;
    presenting_start_afresh(presenting);
}

void presenting_start_afresh(Presenting *presenting)
{
    presenting->shows_all = presenting->shows_cue = presenting->has_shown_slide = false;
    presenting->turned = 0;
}

Focus presenting_focus(Presenting *presenting, const Slide *live)
{
    for (Switch which = 0; which < SWITCH_COUNT; which++)
        if (switch_get(live->convention, which) != switch_get((Convention){0}, which))
            presenting->turned |= FOCUS_BIT(FOCUS_SWITCH + which);
    Focus focus = focus_of(live);
    focus.parts |= presenting->turned;
    return focus;
}

void presenting_filter(Focus focus, LessonOutput *notes)
{
    if (!focus_has(focus.parts, FOCUS_NUMBERS))
        notes->readout_count = 0;
    if (!focus_has(focus.parts, FOCUS_PLOTS))
        notes->plot_count = 0;
}
