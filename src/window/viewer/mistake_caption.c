/* mistake_caption.c: the symptom, cause and fix of the mistakes that are on, or that the scene hides them. */
#include <stdio.h>

#include "viewer/caption_box.h"
#include "viewer/captions.h"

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
static const MistakeInfo *leading_info(const Captions *captions, const Shown *shown)
{
    const MistakeSet all = shown->answers->mistakes, latest = captions->latest_mistakes & all;
    const MistakeInfo *info = info_for(all) ? info_for(all) : info_for(latest);
    return info ? info : mistake_info((Mistake)__builtin_ctz(all));
}

static void explain_sameness(const Captions *captions, const Shown *shown, const MistakeInfo *info, Caption *caption)
{
    const SlideLayout *layout = shown->layout;
    const Lesson *lesson = lesson_find(info->lesson);
    if (layout->path == PATH_CPU) {
        caption_add(caption, UI_FONT_SMALL, UI_CHANGED, NULL,
                    "This is the CPU path, which makes no mistakes. C goes on to the others.");
    } else if (shown->pictures->verdict.difference.agree && shown->pass) {
        caption_add(caption, UI_FONT_SMALL, UI_CHANGED, NULL, "This render target hides it. G goes on to the others.");
    } else if (shown->pictures->verdict.difference.agree) {
        snprintf(caption->texts[1], sizeof caption->texts[1], "This scene hides it. It is hidden when %s.",
                 info->hidden_when);
        caption_add(caption, UI_FONT_SMALL, UI_CHANGED, NULL, caption->texts[1]);
        if (lesson && captions->setting.has_other_lessons) {
            snprintf(caption->texts[2], sizeof caption->texts[2], "Show it in “%s”", lesson->name);
            caption->button = caption->texts[2];
        }
    } else if (!shown->pictures->undecided && pictures_look_alike(shown->pictures) && layout->path != PATH_DIFFERENCE) {
        caption_add(caption, UI_FONT_SMALL, UI_CHANGED, NULL,
                    "The colours are right here, but the depths are not. Diff shows where.");
    }
}

/* An OpenGL scene came from no other API, so these are told without one. */
static MistakeInfo told_in(Notation notation, const MistakeInfo *info)
{
    MistakeInfo told = *info;
    if (notation == NOTATION_DIRECT3D)
        return told;
    if (info == mistake_info(MISTAKE_WORLD_TRANSPOSED))
        told.fix = "Upload GLM's floats as they lie, with GL_FALSE: they are column-major already.";
    if (info == mistake_info(MISTAKE_FRONT_FACE_WRONG))
        told.cause = "The front faces run counter-clockwise on screen, and OpenGL was told that they run clockwise.";
    if (info == mistake_info(MISTAKE_REMAP_LEFT_OUT))
        told.cause = "The projection gives depths in 0..1, and OpenGL takes that for the far half of −1..1.";
    if (info == mistake_info(MISTAKE_HALF_PIXEL_LEFT_OUT)) {
        told.cause = "Some APIs sample each pixel at whole coordinates, and OpenGL at halves.";
        told.fix = "None is needed here: this scene's pixel centres are OpenGL's own.";
    }
    return told;
}

static void compose_mistakes(const Captions *captions, const Shown *shown, Caption *caption, bool whole)
{
    const MistakeInfo *info = leading_info(captions, shown);
    const int others = info_for(shown->answers->mistakes) ? 0 : __builtin_popcount(shown->answers->mistakes) - 1;
    *caption = (Caption){.edge = UI_WRONG, .closable = whole};
    snprintf(caption->texts[0], sizeof caption->texts[0], others ? "%s, and %d more" : "%s", info->title, others);
    caption_add(caption, UI_FONT_BOLD, UI_WRONG, NULL, caption->texts[0]);
    if (!whole)
        return;
    const MistakeInfo told = told_in(shown->wording.notation, info);
    caption_add(caption, UI_FONT_BODY, UI_TEXT, NULL, told.symptom);
    caption_add(caption, UI_FONT_SMALL, UI_TEXT, "Cause", told.cause);
    caption_add(caption, UI_FONT_SMALL, UI_TEXT, "Fix", told.fix);
}

static void use_mistake_caption(Captions *captions, const Shown *shown, CaptionUse use)
{
    if (use == CAPTION_CLOSED)
        captions->mistakes_folded = true;
    if (use == CAPTION_BUTTON)
        action_try_in(shown->viewer, lesson_find(leading_info(captions, shown)->lesson));
}

static bool explains_mistakes(const Captions *captions, const Shown *shown)
{
    return shown->answers && shown->answers->mistakes && shown->frame && !shown->layout->curtain &&
           !captions->setting.quiz_explains && wording_shows(shown->wording, NOTATION_OPENGL);
}

/* Leaves `caption` whole. What a moving scene hides comes and goes, so that part has no say in the place. */
static bool goes_in_panel(const Captions *captions, const Shown *shown, Caption *caption)
{
    const UiRect camera = shown->places->camera;
    compose_mistakes(captions, shown, caption, true);
    const bool too_long = caption_height(caption, caption_column(camera).width) > MOST_COVER * camera.height;
    explain_sameness(captions, shown, leading_info(captions, shown), caption);
    return too_long && captions->setting.has_lesson_tab;
}

void mistake_caption_in_panel(Captions *captions, const Shown *shown)
{
    Caption caption;
    if (!explains_mistakes(captions, shown) || captions->mistakes_folded || !goes_in_panel(captions, shown, &caption))
        return;
    const UiRect rect = ui_reserve(0, caption_height(&caption, ui_room().width));
    use_mistake_caption(captions, shown, caption_draw("mistakes", &caption, rect, UI_CARD));
}

/* Where the whole caption is not shown here, its title is. */
void mistake_caption_over_picture(Captions *captions, const Shown *shown, UiRect *room)
{
    captions->mistakes_on_show = explains_mistakes(captions, shown);
    if (!captions->mistakes_on_show)
        return;
    Caption caption;
    if (!captions->mistakes_folded && captions->switch_until == 0 && !goes_in_panel(captions, shown, &caption)) {
        use_mistake_caption(captions, shown,
                            caption_draw("mistakes", &caption, caption_take_bottom(&caption, room), UI_PANEL));
        return;
    }
    compose_mistakes(captions, shown, &caption, false);
    const UiRect rect = caption_take_bottom(&caption, room);
    caption_draw("mistakes", &caption, rect, UI_PANEL);
    if (ui_was_chosen(ui_mouse_area("unfold", rect)))
        captions->mistakes_folded = false;
}
