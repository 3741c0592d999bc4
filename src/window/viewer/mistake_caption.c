/* mistake_caption.c: the symptom, cause and fix of the mistakes that are on, or that the scene hides them. */
#include <stdio.h>

#include "ui/widgets.h"
#include "viewer/caption_box.h"
#include "viewer/state.h"

/* The most of the picture that a mistake's caption may hide, if there is somewhere else for it. */
#define MOST_COVER 0.28f

/* NULL if there are several, with no one caption for them all. */
static const MistakeInfo *info_for(MistakeSet mistakes)
{
    for (Switch which = 0; which < SWITCH_COUNT; which++)
        if (mistakes == mistakes_forgetting(which))
            return mistakes_forgetting_info(which);
    return __builtin_popcount(mistakes) == 1 ? mistake_info((Mistake)__builtin_ctz(mistakes)) : NULL;
}

/* The mistake that was switched on last gets the explanation. */
static const MistakeInfo *leading_info(const Viewer *viewer)
{
    const MistakeSet all = viewer->slide.mistakes, latest = viewer->latest_mistakes & all;
    const MistakeInfo *info = info_for(all) ? info_for(all) : info_for(latest);
    return info ? info : mistake_info((Mistake)__builtin_ctz(all));
}

static void explain_sameness(const Viewer *viewer, const MistakeInfo *info, Caption *caption)
{
    const SlideLayout *layout = &viewer->slide.layout;
    const Lesson *lesson = lesson_find(info->lesson);
    if (layout->path == PATH_CPU) {
        caption_add(caption, UI_FONT_SMALL, UI_CHANGED, NULL,
                    "This is the CPU path, which makes no mistakes. C goes on to the others.");
    } else if (viewer->pictures.verdict.agree) {
        snprintf(caption->texts[1], sizeof caption->texts[1], "This scene hides it. It is hidden when %s.",
                 info->hidden_when);
        caption_add(caption, UI_FONT_SMALL, UI_CHANGED, NULL, caption->texts[1]);
        if (lesson && viewer->options.presenter) {
            snprintf(caption->texts[2], sizeof caption->texts[2], "Show it in “%s”", lesson->name);
            caption->button = caption->texts[2];
        }
    } else if (pictures_look_alike(&viewer->pictures) && layout->path != PATH_DIFFERENCE) {
        caption_add(caption, UI_FONT_SMALL, UI_CHANGED, NULL,
                    "The colours are right here, but the depths are not. Diff shows where.");
    }
}

static void compose_mistakes(const Viewer *viewer, Caption *caption, bool whole)
{
    const MistakeInfo *info = leading_info(viewer);
    const int others = info_for(viewer->slide.mistakes) ? 0 : __builtin_popcount(viewer->slide.mistakes) - 1;
    *caption = (Caption){.edge = UI_WRONG, .closable = whole};
    snprintf(caption->texts[0], sizeof caption->texts[0], others ? "%s, and %d more" : "%s", info->title, others);
    caption_add(caption, UI_FONT_BOLD, UI_WRONG, NULL, caption->texts[0]);
    if (!whole)
        return;
    caption_add(caption, UI_FONT_BODY, UI_TEXT, NULL, info->symptom);
    caption_add(caption, UI_FONT_SMALL, UI_TEXT, "Cause", info->cause);
    caption_add(caption, UI_FONT_SMALL, UI_TEXT, "Fix", info->fix);
}

static void use_mistake_caption(Viewer *viewer, CaptionUse use)
{
    if (use == CAPTION_CLOSED)
        viewer->mistake_caption_folded = true;
    if (use != CAPTION_BUTTON)
        return;
    Slide slide = slide_for_lesson(lesson_find(leading_info(viewer)->lesson));
    slide.convention = viewer->slide.convention;
    slide.mistakes = viewer->slide.mistakes;
    presenter_show(viewer->options.presenter, &slide);
}

static bool explains_mistakes(const Viewer *viewer)
{
    const Presenter *presenter = viewer->options.presenter;
    const bool quiz_explains = presenter && presenter_mode(presenter) == PRESENTING_QUIZ;
    return viewer->slide.mistakes && viewer->showing.frame && !slide_hides_answers(&viewer->slide) &&
           !viewer->slide.layout.curtain && !quiz_explains;
}

/* Leaves `caption` whole. What a moving scene hides comes and goes, so that part has no say in the place. */
static bool goes_in_panel(const Viewer *viewer, Caption *caption)
{
    const UiRect camera = viewer->layout.camera;
    compose_mistakes(viewer, caption, true);
    const bool too_long = caption_height(caption, caption_column(camera).width) > MOST_COVER * camera.height;
    explain_sameness(viewer, leading_info(viewer), caption);
    return too_long && side_shows_lesson(viewer);
}

void mistake_caption_in_panel(Viewer *viewer)
{
    Caption caption;
    if (!explains_mistakes(viewer) || viewer->mistake_caption_folded || !goes_in_panel(viewer, &caption))
        return;
    const UiRect rect = ui_reserve(0, caption_height(&caption, ui_room().width));
    use_mistake_caption(viewer, caption_draw("mistakes", &caption, rect, UI_CARD));
}

/* Where the whole caption is not shown here, its title is. */
void mistake_caption_over_picture(Viewer *viewer, UiRect *room)
{
    if (!explains_mistakes(viewer))
        return;
    Caption caption;
    if (!viewer->mistake_caption_folded && viewer->caption.until == 0 && !goes_in_panel(viewer, &caption)) {
        use_mistake_caption(viewer, caption_draw("mistakes", &caption, caption_take_bottom(&caption, room), UI_PANEL));
        return;
    }
    compose_mistakes(viewer, &caption, false);
    const UiRect rect = caption_take_bottom(&caption, room);
    caption_draw("mistakes", &caption, rect, UI_PANEL);
    if (ui_was_chosen(ui_mouse_area("unfold", rect)))
        viewer->mistake_caption_folded = false;
}
