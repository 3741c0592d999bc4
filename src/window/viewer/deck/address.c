/* address.c: in a browser, what follows the address's "#" is what is on show: a slide's link, "LECTURE/SLIDE" or
 * "quiz/SEED". A lecture's name, or "quiz" alone, opens there too. */
#include <stdlib.h>
#include <string.h>

#include "classroom/link.h"
#include "platform/page.h"
#include "viewer/deck/state.h"

static const char QUIZ[] = "quiz";

static bool open_quiz(Presenter *presenter, const char *rest, Problem *problem)
{
    char *end = NULL;
    const unsigned long long seed = *rest ? strtoull(rest + 1, &end, 10) : quiz_fresh_seed();
    if (*rest && (end == rest + 1 || seed > UINT32_MAX))
        return problem_refuse(problem, "link-damaged", "cannot open the link: a quiz has a number, as in #quiz/7");
    presenter_start_quiz(presenter, (uint32_t)seed);
    return true;
}

/* The lecture that is open keeps its edits. */
static bool open_lecture(Presenter *presenter, const char *fragment, Problem *problem)
{
    const UserWork *work = &presenter->work;
    const LectureName name = lecture_name(lecture_of_address(fragment));
    Deck deck;
    int index;
    if (!lecture_open_address(fragment, &deck, &index, problem))
        return false;
    if (strcmp(name.text, work->file.lecture.text) == 0 && index < deck_count(&work->tracks[TRACK_DECK].now))
        presenter_visit(presenter, TRACK_DECK, index);
    else
        presenter_change_deck(presenter, &deck, name.text, index);
    deck_free(&deck);
    return true;
}

static bool open_fragment(Presenter *presenter, const char *fragment, Problem *problem)
{
    const size_t name_length = strcspn(fragment, "/");
    if (name_length == strlen(QUIZ) && strncmp(fragment, QUIZ, name_length) == 0)
        return open_quiz(presenter, fragment + name_length, problem);
    if (lecture_of_address(fragment) >= 0)
        return open_lecture(presenter, fragment, problem);
    Slide slide;
    if (!link_read(fragment, &slide, problem))
        return false;
    presenter_show(presenter, &slide);
    return true;
}

void presenter_open_fragment(Presenter *presenter, const char *fragment)
{
    Problem problem;
    if (!open_fragment(presenter, fragment, &problem))
        message_complain(&presenter->message, &problem);
}

/* A lecture's slide that has been changed goes as itself, so that the address still hands in that very picture. */
static bool is_lectures_own(const Presenter *presenter, const Slide *live)
{
    const DeckFile *file = &presenter->work.file;
    const int index = presenter_index(presenter);
    return file->lecture.text[0] && presenter_is_on_slide(presenter) && index < deck_count(&file->saved) &&
           !slide_is_worth_saving(live, &file->saved.slides[index]);
}

void presenter_write_fragment(const Presenter *presenter, const Slide *live, Text *fragment)
{
    const Slide asking = presenter_with_task(presenter, live), whole = presenter_with_shaders(presenter, &asking);
    if (presenter_track(presenter) == TRACK_QUIZ) /* a question's own link would hold its answer */
        text_printf(fragment, "%s/%u", QUIZ, (unsigned)presenter->work.quiz.seed);
    else if (is_lectures_own(presenter, &whole))
        text_printf(fragment, "%s/%d", presenter->work.file.lecture.text, presenter_index(presenter) + 1);
    else
        link_write(&whole, fragment);
}

void presenter_update_page(const Presenter *presenter, const Slide *live)
{
    if (!page_is_present())
        return;
    Slide slide = *live;
    if (slide.playing && slide.lesson->period > 0) /* or the address would never rest */
        slide.seconds = presenter_original(presenter, live).seconds;
    Text fragment = {0};
    presenter_write_fragment(presenter, &slide, &fragment);
    page_set_fragment(fragment.bytes);
    text_free(&fragment);
    page_guard_unsaved(presenter_has_unsaved(presenter));
}
