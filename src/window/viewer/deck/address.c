/* address.c: in a browser, what follows the address's "#" is what is on show: a slide's link, or "quiz/SEED". A
 * lecture's name, or "quiz" alone, opens there too. */
#include <stdlib.h>
#include <string.h>

#include "classroom/link.h"
#include "platform/page.h"
#include "viewer/deck/state.h"

static const char QUIZ[] = "quiz";

void presenter_open_fragment(Presenter *presenter, const char *fragment)
{
    const size_t name_length = strcspn(fragment, "/");
    const char *rest = fragment + name_length;
    Slide slide;
    Problem problem;
    if (name_length == strlen(QUIZ) && strncmp(fragment, QUIZ, name_length) == 0)
        presenter_start_quiz(presenter, *rest ? (uint32_t)strtoul(rest + 1, NULL, 10) : quiz_fresh_seed());
    else if (lecture_find(fragment) >= 0)
        presenter_open(presenter, fragment);
    else if (link_read(fragment, &slide, &problem))
        presenter_show(presenter, &slide);
    else
        message_complain(&presenter->message, &problem);
}

void presenter_update_page(const Presenter *presenter, const Slide *live)
{
    if (!page_is_present())
        return;
    Text fragment = {0};
    if (presenter->mode == PRESENTING_QUIZ) { /* a question's own link would hold its answer */
        text_printf(&fragment, "%s/%u", QUIZ, (unsigned)presenter->quiz.seed);
    } else {
        Slide slide = *live;
        if (slide.playing && slide.lesson->period > 0) /* or the address would never rest */
            slide.seconds = presenter_original(presenter, live).seconds;
        link_write(&slide, &fragment);
    }
    page_set_fragment(fragment.bytes);
    text_free(&fragment);
    page_guard_unsaved(presenter_has_unsaved(presenter));
}
