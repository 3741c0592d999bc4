/* presenter.c: moving about the lessons, the deck and the quiz, each of which keeps its slides' live edits. */
#include <stdio.h>

#include "viewer/deck/state.h"

static void track_free(Track *track)
{
    deck_free(&track->now);
    deck_free(&track->original);
    track->index = 0;
}

static void track_append(Track *track, const Slide *slide)
{
    arrput(track->now.slides, *slide);
    arrput(track->original.slides, *slide);
}

Presenter *presenter_create(void)
{
    Presenter *presenter = memory_allocate(1, sizeof *presenter);
    for (int i = 0; i < lesson_count(); i++) {
        const Slide slide = slide_for_lesson(lesson_at(i));
        track_append(&presenter->tracks[PRESENTING_LESSONS], &slide);
    }
    presenter_visit(presenter, PRESENTING_LESSONS, 0);
    return presenter;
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
    for (int mode = 0; mode < PRESENTER_MODE_COUNT; mode++)
        track_free(&presenter->tracks[mode]);
    deck_free(&presenter->file.saved);
    text_free(&presenter->file.bytes);
    deck_free(&presenter->next_deck);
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
void presenter_visit(Presenter *presenter, PresenterMode mode, int index)
{
    presenter->mode = mode;
    presenter->tracks[mode].index = index;
    presenter->attached = false;
    offer(presenter, &presenter->tracks[mode].now.slides[index], false);
}

bool presenter_take_slide(Presenter *presenter, Slide *slide)
{
    if (!presenter->offer_waits)
        return false;
    presenter->offer_waits = false;
    *slide = presenter->offer;
    return true;
}

static int index_of_lesson(const Lesson *lesson)
{
    int index = 0;
    while (lesson_at(index) != lesson)
        index++;
    return index;
}

void presenter_arrived(Presenter *presenter)
{
    presenter->attached = true;
    if (!presenter->offer_is_loose)
        return;
    const Slide *slide = &presenter->offer;
    Track *lessons = &presenter->tracks[PRESENTING_LESSONS];
    presenter->mode = PRESENTING_LESSONS;
    lessons->index = index_of_lesson(slide->lesson);
    lessons->now.slides[lessons->index] = *slide;

    /* R keeps the user's model, and does not solve an exercise that came by a link. */
    Slide *original = &lessons->original.slides[lessons->index];
    *original = slide->exercise ? *slide : slide_for_lesson(slide->lesson);
    text_copy_if_fits(original->model, sizeof original->model, slide->model);
}

void presenter_follow(Presenter *presenter, const Slide *live)
{
    Track *track = &presenter->tracks[presenter->mode];
    if (!presenter->attached)
        return;
    Slide *kept = &track->now.slides[track->index];
    *kept = *live;
    if (live->target.kind ==
        TARGET_PICTURE) { /* it is marked from the camera and time that its picture was made with */
        kept->camera = track->original.slides[track->index].camera;
        kept->seconds = track->original.slides[track->index].seconds;
    }
}

void presenter_show(Presenter *presenter, const Slide *slide)
{
    offer(presenter, slide, true);
}

void presenter_show_lesson(Presenter *presenter, const Lesson *lesson)
{
    presenter_visit(presenter, PRESENTING_LESSONS, index_of_lesson(lesson));
}

void presenter_start_quiz(Presenter *presenter, uint32_t seed)
{
    Track *track = &presenter->tracks[PRESENTING_QUIZ];
    track_free(track);
    presenter->quiz = quiz_create(seed);
    for (int i = 0; i < QUIZ_LENGTH; i++) {
        const Question *question = &presenter->quiz.questions[i];
        Slide slide = quiz_slide(question->scene, question->answer);
        snprintf(slide.title, sizeof slide.title, "Quiz %u", (unsigned)seed);
        track_append(track, &slide);
    }
    presenter_visit(presenter, PRESENTING_QUIZ, 0);
}

PresenterMode presenter_mode(const Presenter *presenter)
{
    return presenter->mode;
}

int presenter_index(const Presenter *presenter)
{
    return presenter->tracks[presenter->mode].index;
}

int presenter_count(const Presenter *presenter)
{
    return deck_count(&presenter->tracks[presenter->mode].now);
}

void presenter_go_to(Presenter *presenter, int index)
{
    if (index >= 0 && index < presenter_count(presenter))
        presenter_visit(presenter, presenter->mode, index);
}

Slide presenter_original(const Presenter *presenter, const Slide *live)
{
    if (!presenter->attached)
        return *live;
    const Track *track = &presenter->tracks[presenter->mode];
    Slide slide = track->original.slides[track->index];
    slide_copy_writing(&slide, live);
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
