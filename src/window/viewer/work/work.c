#include "viewer/work/work.h"

#include <stdio.h>
#include <string.h>

void track_append(Track *track, const Slide *slide)
{
    arrput(track->now.slides, *slide);
    arrput(track->original.slides, *slide);
}

void track_free(Track *track)
{
    deck_free(&track->now);
    deck_free(&track->original);
}

UserWork work_create(void)
{
    UserWork work = {0};
    for (int i = 0; i < lesson_count(); i++) {
        const Slide slide = slide_for_lesson(lesson_at(i));
        track_append(&work.tracks[TRACK_LESSONS], &slide);
    }
    gl_shaders_built_in(&work.shaders);
    return work;
}

UserWork work_copy(const UserWork *work)
{
    UserWork copy = {.place = work->place, .file = work->file, .quiz = work->quiz};
    for (TrackKind kind = 0; kind < TRACK_COUNT; kind++)
        copy.tracks[kind] = (Track){deck_copy(&work->tracks[kind].now), deck_copy(&work->tracks[kind].original)};
    copy.file.saved = deck_copy(&work->file.saved);
    gl_shaders_copy(&copy.shaders, &work->shaders);
    return copy;
}

void work_free(UserWork *work)
{
    for (TrackKind kind = 0; kind < TRACK_COUNT; kind++)
        track_free(&work->tracks[kind]);
    deck_free(&work->file.saved);
    gl_shaders_free(&work->shaders);
    *work = (UserWork){0};
}

int work_lesson_index(const Lesson *lesson)
{
    int index = lesson_count() - 1;
    while (index >= 0 && lesson_at(index) != lesson)
        index--;
    return index;
}

void work_set_quiz(UserWork *work, uint32_t seed)
{
    Track *track = &work->tracks[TRACK_QUIZ];
    track_free(track);
    work->quiz = quiz_create(seed);
    work->place.indices[TRACK_QUIZ] = 0;
    for (int i = 0; i < QUIZ_LENGTH; i++) {
        const Question *question = &work->quiz.questions[i];
        Slide slide = quiz_slide(question->scene, question->answer);
        snprintf(slide.title, sizeof slide.title, "Quiz %u", (unsigned)seed);
        track_append(track, &slide);
    }
}

Slide *work_slide(const UserWork *work)
{
    return &work->tracks[work->place.track].now.slides[work->place.indices[work->place.track]];
}

void slide_copy_viewing(Slide *to, const Slide *from)
{
    to->seconds = from->seconds;
    to->playing = from->playing;
    to->layout = from->layout;
    to->inspector = from->inspector;
    to->revealed = from->revealed;
}

bool slide_same_edits(const Slide *a, const Slide *b)
{
    Slide compared = *a;
    slide_copy_viewing(&compared, b);
    return slide_equal(&compared, b);
}

bool slide_is_worth_saving(const Slide *now, const Slide *saved)
{
    return !slide_same_edits(now, saved) || (!now->playing && !saved->playing && now->seconds != saved->seconds);
}

bool work_deck_is_unsaved(const UserWork *work)
{
    const Track *deck = &work->tracks[TRACK_DECK];
    const Deck *now = &deck->now, *saved = &work->file.saved;
    if (!deck_count(now))
        return false;
    bool unsaved = !deck_equal(&deck->original, saved) || strcmp(now->title, saved->title) != 0;
    for (int i = 0; !unsaved && i < deck_count(now); i++)
        unsaved = slide_is_worth_saving(&now->slides[i], &saved->slides[i]);
    return unsaved;
}
