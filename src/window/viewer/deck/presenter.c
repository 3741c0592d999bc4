/* presenter.c: moving about the lessons, the deck and the quiz, each of which keeps its slides' live edits. */
#include "marking/scene_controls.h"
#include "viewer/deck/state.h"

Presenter *presenter_create(void)
{
    Presenter *presenter = memory_allocate(1, sizeof *presenter);
    presenter->work = work_create();
    presenter_visit(presenter, TRACK_LESSONS, 0);
    return presenter;
}

void presenter_use_shaders(Presenter *presenter, ShaderSession *shaders)
{
    presenter->shaders = shaders;
}

void presenter_release_pictures(Presenter *presenter)
{
    target_watch_destroy(presenter->target_watch);
    presenter->target_watch = NULL;
    presenter->target_version = 0;
    if (presenter->target_image.texture)
        ui_image_release(&presenter->target_image);
}

void presenter_destroy(Presenter *presenter)
{
    if (!presenter)
        return;
    work_free(&presenter->work);
    undo_free(&presenter->undo);
    deck_free(&presenter->next_deck);
    for (ptrdiff_t i = 0; i < arrlen(presenter->scene_files); i++)
        free(presenter->scene_files[i]);
    arrfree(presenter->scene_files);
    arrfree(presenter->shaders_run);
    free(presenter->lectures);
    free(presenter);
}

static void offer(Presenter *presenter, const Slide *slide, bool loose)
{
    presenter->offer = *slide;
    presenter->offer_waits = true;
    presenter->offer_is_loose = loose;
    presenter->target_is_large = false;
}

/* The place changes at once, so that a slide whose model is missing can be stepped past. */
void presenter_visit(Presenter *presenter, TrackKind track, int index)
{
    presenter->work.place.track = track;
    presenter->work.place.indices[track] = index;
    presenter->attached = false;
    offer(presenter, work_slide(&presenter->work), false);
}

bool presenter_take_slide(Presenter *presenter, Slide *slide)
{
    if (!presenter->offer_waits)
        return false;
    presenter->offer_waits = false;
    *slide = presenter->offer;
    return true;
}

void presenter_arrived(Presenter *presenter)
{
    presenter->attached = presenter->has_arrived = true;
    if (!presenter->offer_is_loose)
        return;
    const Slide *slide = &presenter->offer;
    UserWork *work = &presenter->work;
    const int index = work->place.indices[TRACK_LESSONS] = work_lesson_index(slide->lesson);
    work->place.track = TRACK_LESSONS;
    *work_slide(work) = *slide;

    Slide *original = &work->tracks[TRACK_LESSONS].original.slides[index];
    *original = slide_for_lesson(slide->lesson);
    text_copy_if_fits(original->model, sizeof original->model, slide->model); /* R keeps the user's model */
}

/* A title or a note is about the picture at that time, so that is what R and Add go back to. */
void presenter_follow(Presenter *presenter, const Slide *live)
{
    presenter->reason[0] = '\0'; /* the next frame may have no picture to renew it */
    if (!presenter->attached)
        return;
    Slide *original = &presenter->work.tracks[presenter_track(presenter)].original.slides[presenter_index(presenter)];
    Slide *kept = work_slide(&presenter->work), written = *kept;
    slide_copy_writing(&written, live);
    const bool is_written_on =
        presenter_is_on_slide(presenter) && !presenter_is_exercise(live) && !slide_equal(&written, kept);
    SceneFile *file = kept->scene_file; /* saving may just have given it one */
    *kept = *live;
    kept->scene_file = file;
    scene_controls_keep_task(kept, original);
    if (live->target.kind == TARGET_PICTURE) { /* it is marked from the camera and time of its picture */
        kept->camera = original->camera;
        kept->seconds = original->seconds;
    }
    if (is_written_on)
        *original = *kept;
}

/* The browser's Back button offers the address of a slide that is still in the deck. */
void presenter_show(Presenter *presenter, const Slide *slide)
{
    if (!slide->exercise && work_lesson_index(slide->lesson) >= 0) {
        offer(presenter, slide, true);
        return;
    }
    const Deck *open = &presenter_deck(presenter)->now;
    for (int i = 0; i < deck_count(open); i++) {
        if (slide_same_edits(&open->slides[i], slide)) {
            presenter_visit(presenter, TRACK_DECK, i);
            return;
        }
    }
    Deck deck = {0};
    arrput(deck.slides, *slide);
    presenter_change_deck(presenter, &deck, "", 0);
    deck_free(&deck);
}

void presenter_show_frame(Presenter *presenter, const Slide *slide)
{
    track_append(&presenter->work.tracks[TRACK_FRAME], slide);
    presenter_visit(presenter, TRACK_FRAME, 0);
}

void presenter_show_lesson(Presenter *presenter, const Lesson *lesson)
{
    const int index = work_lesson_index(lesson);
    presenter_visit(presenter, TRACK_LESSONS, index >= 0 ? index : presenter->work.place.indices[TRACK_LESSONS]);
}

void presenter_start_quiz(Presenter *presenter, uint32_t seed)
{
    UserWork *work = &presenter->work;
    if (!deck_count(&work->tracks[TRACK_QUIZ].now) || work->quiz.seed != seed)
        work_set_quiz(work, seed);
    presenter_visit(presenter, TRACK_QUIZ, work->place.indices[TRACK_QUIZ]);
}

TrackKind presenter_track(const Presenter *presenter)
{
    return presenter->work.place.track;
}

int presenter_index(const Presenter *presenter)
{
    return presenter->work.place.indices[presenter_track(presenter)];
}

int presenter_count(const Presenter *presenter)
{
    return deck_count(&presenter->work.tracks[presenter_track(presenter)].now);
}

void presenter_go_to(Presenter *presenter, int index)
{
    if (index >= 0 && index < presenter_count(presenter))
        presenter_visit(presenter, presenter_track(presenter), index);
}

Slide presenter_original(const Presenter *presenter, const Slide *live)
{
    if (!presenter->attached)
        return *live;
    Slide slide = presenter->work.tracks[presenter_track(presenter)].original.slides[presenter_index(presenter)];
    slide_copy_writing(&slide, live);
    return slide;
}

Slide presenter_with_task(const Presenter *presenter, const Slide *live)
{
    Slide slide = *live;
    const Track *track = &presenter->work.tracks[presenter_track(presenter)];
    if (presenter->attached)
        scene_controls_keep_task(&slide, &track->original.slides[presenter_index(presenter)]);
    return slide;
}

bool presenter_take_message(Presenter *presenter, Message *message)
{
    const bool waits = presenter->message.until > 0;
    if (waits)
        *message = presenter->message;
    presenter->message.until = 0;
    return waits;
}
