/* undoing.c: the presenter's side of undo and of recovery. The work follows the live slide and the shader editor's
 * text in every frame; once it has itself been changed, both are handed back from it. */
#include <string.h>

#include "viewer/deck/state.h"

const UserWork *presenter_work(Presenter *presenter)
{
    return &presenter->work;
}

/* What is on its way, or waits for an answer, may yet come to nothing. */
void presenter_note_edits(Presenter *presenter)
{
    const bool is_opening = !presenter->has_arrived;
    if (!is_opening && presenter->dialog == DIALOG_NONE)
        undo_note(&presenter->undo, presenter_work(presenter));
}

static void show_work(Presenter *presenter)
{
    const Place place = presenter->work.place;
    if (presenter->shaders && (!presenter->shaders_shown || *presenter->shaders->folder))
        shader_session_take(presenter->shaders, &presenter->work.shaders);
    presenter_visit(presenter, place.track, place.indices[place.track]);
}

bool presenter_can_travel(const Presenter *presenter, int by)
{
    return presenter->dialog == DIALOG_NONE && undo_can_travel(&presenter->undo, by);
}

void presenter_travel(Presenter *presenter, Slide *live, int by)
{
    const Place before = presenter->work.place;
    const bool was_attached = presenter->attached;
    presenter_follow(presenter, live);
    if (!undo_travel(&presenter->undo, &presenter->work, by))
        return;
    show_work(presenter);

    /* The slide on show need not arrive afresh, which would scroll its panels. */
    const Slide *slide = work_slide(&presenter->work);
    if (was_attached && presenter_track(presenter) == before.track &&
        presenter_index(presenter) == before.indices[before.track] &&
        strcmp(slide->lesson->name, live->lesson->name) == 0 && strcmp(slide->model, live->model) == 0 &&
        presenter_take_slide(presenter, live))
        presenter_arrived(presenter);
}

void presenter_restore(Presenter *presenter, const UserWork *work)
{
    presenter_note_edits(presenter);
    work_free(&presenter->work);
    presenter->work = work_copy(work);
    presenter->work.file.opening = ++presenter->openings;
    show_work(presenter);
}

bool presenter_has_work(const Presenter *presenter)
{
    const UserWork *work = &presenter->work;
    bool answered = false;
    for (int i = 0; i < deck_count(&work->tracks[TRACK_QUIZ].now); i++)
        answered |= work->quiz.questions[i].chosen != NOT_ANSWERED;
    const bool edited = presenter_track(presenter) != TRACK_FRAME && undo_can_travel(&presenter->undo, -1);
    return answered || edited || work->place.indices[TRACK_DECK] > 0 || presenter_has_unsaved(presenter);
}
