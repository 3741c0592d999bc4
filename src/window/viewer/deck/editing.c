/* editing.c: adding, replacing, moving and deleting the deck's slides. Each acts at the deck's present slide. */
#include "base/number.h"
#include "viewer/deck/state.h"

bool presenter_insert_slide(Presenter *presenter, const Slide *slide)
{
    Track *deck = presenter_deck(presenter);
    const int index = deck_count(&deck->now) ? presenter_deck_index(presenter) + 1 : 0;
    Problem problem;
    if (!deck_insert(&deck->now, index, slide, &problem) || !deck_insert(&deck->original, index, slide, &problem)) {
        message_complain(&presenter->message, &problem);
        return false;
    }
    presenter_visit(presenter, TRACK_DECK, index);
    message_say(&presenter->message, "Added as slide %d. Ctrl+S saves the deck.", index + 1);
    return true;
}

/* "Add, change, add" makes two different slides: the new one takes the live edits, and the old one goes back to how it
 * was added or last written on. An exercise is finished as it stands, since its edits are the student's start;
 * so is a scene, whose edits are all that it is. */
void presenter_add_slide(Presenter *presenter, const Slide *live)
{
    Track *deck = presenter_deck(presenter);
    const int index = presenter_deck_index(presenter);
    const bool forks = presenter_is_on_slide(presenter);
    const bool is_finished = presenter_is_exercise(live) || live->code.scene;
    const Slide left = is_finished ? *live : presenter_original(presenter, live);
    Slide added = presenter_with_shaders(presenter, live);
    added.scene_file = NULL;
    if (forks) {
        added.title[0] = added.note[0] = added.cue[0] = '\0';
        added.exercise = false;
        added.target.kind = TARGET_NONE;
    }
    if (presenter_insert_slide(presenter, &added) && forks)
        deck->now.slides[index] = deck->original.slides[index] = left;
}

void presenter_replace_slide(Presenter *presenter, const Slide *live)
{
    Track *deck = presenter_deck(presenter);
    const int index = presenter_deck_index(presenter);
    Slide slide = presenter_with_shaders(presenter, live);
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
