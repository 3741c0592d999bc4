/* editing.c: adding, replacing, moving and deleting the deck's slides. Each acts at the deck's present slide. */
#include "base/number.h"
#include "viewer/deck/state.h"

/* "Add, change, add" makes two different slides: the new one takes the live edits, and the old one goes back to how it
 * was added or last written on. An exercise is finished as it stands, since its edits are the student's start. */
void presenter_add_slide(Presenter *presenter, const Slide *live)
{
    Track *deck = presenter_deck(presenter);
    const int index = deck_count(&deck->now) ? presenter_deck_index(presenter) + 1 : 0;
    const bool forks = presenter_is_on_slide(presenter);
    const Slide left = live->exercise || live->target.kind != TARGET_NONE ? *live : presenter_original(presenter, live);
    Slide added = *live;
    if (forks) {
        added.title[0] = added.note[0] = '\0';
        added.exercise = false;
        added.target.kind = TARGET_NONE;
    }
    Problem problem;
    if (!deck_insert(&deck->now, index, &added, &problem) || !deck_insert(&deck->original, index, &added, &problem)) {
        message_complain(&presenter->message, &problem);
        return;
    }
    if (forks)
        deck->now.slides[index - 1] = deck->original.slides[index - 1] = left;
    presenter_visit(presenter, TRACK_DECK, index);
    message_say(&presenter->message, "Added as slide %d. Ctrl+S saves the deck.", index + 1);
}

void presenter_replace_slide(Presenter *presenter, const Slide *live)
{
    Track *deck = presenter_deck(presenter);
    const int index = presenter_deck_index(presenter);
    Slide slide = *live;
    if (!presenter_is_on_slide(presenter))
        slide_copy_writing(&slide, &deck->now.slides[index]);
    deck->now.slides[index] = deck->original.slides[index] = slide;
    presenter_visit(presenter, TRACK_DECK, index);
    message_say(&presenter->message, "Slide %d now shows this picture.", index + 1);
}

void presenter_move_slide(Presenter *presenter, int to)
{
    Track *deck = presenter_deck(presenter);
    deck_move(&deck->now, presenter_deck_index(presenter), to);
    deck_move(&deck->original, presenter_deck_index(presenter), to);
    presenter->work.place.indices[TRACK_DECK] = to;
}

void presenter_delete_slide(Presenter *presenter)
{
    Track *deck = presenter_deck(presenter);
    int *index = &presenter->work.place.indices[TRACK_DECK];
    const Lesson *lesson = deck->now.slides[*index].lesson;
    message_say(&presenter->message, "Deleted slide %d. Ctrl+Z brings it back.", *index + 1);
    deck_remove(&deck->now, *index);
    deck_remove(&deck->original, *index);
    const int count = deck_count(&deck->now);
    *index = GREATER(0, LESSER(*index, count - 1));
    if (presenter_track(presenter) == TRACK_DECK && count)
        presenter_visit(presenter, TRACK_DECK, *index);
    else if (presenter_track(presenter) == TRACK_DECK)
        presenter_show_lesson(presenter, lesson);
}
