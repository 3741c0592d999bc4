/* editing.c: adding, replacing, moving and deleting the deck's slides. Each acts at the deck's present slide. */
#include "base/number.h"
#include "viewer/deck/state.h"

static bool insert(Presenter *presenter, int index, const Slide *slide)
{
    Track *deck = presenter_deck(presenter);
    Problem problem;
    if (!deck_insert(&deck->now, index, slide, &problem) || !deck_insert(&deck->original, index, slide, &problem)) {
        message_complain(&presenter->message, &problem);
        return false;
    }
    deck->index = index;
    if (presenter->mode == PRESENTING_DECK)
        presenter_visit(presenter, PRESENTING_DECK, index);
    return true;
}

/* Within the deck, the new slide takes the live edits and the old one goes back to how it was. So "add, change, add"
 * makes two different slides, and no picture is lost. */
void presenter_add_slide(Presenter *presenter, const Slide *live)
{
    Track *deck = presenter_deck(presenter);
    Slide added = *live;
    const bool forks = presenter_is_on_slide(presenter);
    if (forks)
        added.title[0] = added.note[0] = '\0';
    const Slide restored = presenter_original(presenter, live);
    if (!insert(presenter, deck_count(&deck->now) ? deck->index + 1 : 0, &added))
        return;
    if (forks)
        deck->now.slides[deck->index - 1] = restored;
    message_say(&presenter->message, "Added as slide %d. Ctrl+S saves the deck.", deck->index + 1);
}

static void keep_removed(Presenter *presenter, const Slide *slide)
{
    presenter->removed = *slide;
    presenter->removed_index = presenter_deck(presenter)->index;
}

void presenter_replace_slide(Presenter *presenter, const Slide *live)
{
    Track *deck = presenter_deck(presenter);
    Slide *slide = &deck->now.slides[deck->index];
    const Slide old = presenter_is_on_slide(presenter) ? presenter_original(presenter, live) : *slide;
    keep_removed(presenter, &old);
    *slide = *live;
    slide_copy_writing(slide, &old);
    deck->original.slides[deck->index] = *slide;
    if (presenter->mode == PRESENTING_DECK)
        presenter_visit(presenter, PRESENTING_DECK, deck->index);
    message_say(&presenter->message, "Slide %d now shows this picture.", deck->index + 1);
}

void presenter_move_slide(Presenter *presenter, int to)
{
    Track *deck = presenter_deck(presenter);
    deck_move(&deck->now, deck->index, to);
    deck_move(&deck->original, deck->index, to);
    deck->index = to;
}

void presenter_delete_slide(Presenter *presenter)
{
    Track *deck = presenter_deck(presenter);
    keep_removed(presenter, &deck->now.slides[deck->index]);
    deck_remove(&deck->now, deck->index);
    deck_remove(&deck->original, deck->index);
    const int count = deck_count(&deck->now);
    deck->index = GREATER(0, LESSER(deck->index, count - 1));
    if (presenter->mode == PRESENTING_DECK && count)
        presenter_visit(presenter, PRESENTING_DECK, deck->index);
    else if (presenter->mode == PRESENTING_DECK)
        presenter_show_lesson(presenter, presenter->removed.lesson);
}

void presenter_bring_back_slide(Presenter *presenter)
{
    const int index = LESSER(presenter->removed_index, deck_count(&presenter_deck(presenter)->now));
    if (insert(presenter, index, &presenter->removed))
        presenter->removed.lesson = NULL;
}
