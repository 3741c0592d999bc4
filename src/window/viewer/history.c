#include "viewer/history.h"

#include "base/array.h"

enum { MOST_STEPS = 200 };

void history_copy_edits(Slide *to, const Slide *from)
{
    to->code = from->code;
    to->camera = from->camera;
    to->convention = from->convention;
    to->mistakes = from->mistakes;
}

void history_start(History *history, const Slide *slide)
{
    array_clear(history->steps);
    arrput(history->steps, *slide);
    history->present = 0;
}

void history_free(History *history)
{
    arrfree(history->steps);
}

void history_note(History *history, const Slide *slide)
{
    Slide edited = history->steps[history->present];
    history_copy_edits(&edited, slide);
    if (slide_equal(&edited, &history->steps[history->present]))
        return;
    arrsetlen(history->steps, (size_t)history->present + 1);
    if (arrlen(history->steps) == MOST_STEPS)
        arrdel(history->steps, 0);
    arrput(history->steps, edited);
    history->present = (int)arrlen(history->steps) - 1;
}

bool history_travel(History *history, Slide *slide, int by)
{
    history_note(history, slide);
    if (history->present + by < 0 || history->present + by >= arrlen(history->steps))
        return false;
    history->present += by;
    history_copy_edits(slide, &history->steps[history->present]);
    return true;
}

bool history_can_undo(const History *history)
{
    return history->present > 0;
}
