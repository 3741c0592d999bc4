#include "viewer/handheld/handheld.h"

#include "ui/touch.h"

bool handheld_is_tab(Action action)
{
    return action >= ACTION_LESSON_PANEL && action <= ACTION_MISTAKES && action != ACTION_OBSERVER;
}

static SlideTool tool_of(Action tab)
{
    return tab >= ACTION_VERTEX && tab <= ACTION_SHADER ? (SlideTool)action_info(tab)->argument : TOOL_NONE;
}

static void turn_to(Handheld *handheld, Action tab, SlideLayout *layout)
{
    if (tool_of(handheld->tab) != TOOL_NONE || tool_of(tab) != TOOL_NONE)
        handheld->tool = layout->tool = tool_of(tab);
    handheld->tab = tab;
}

void handheld_toggle(Handheld *handheld, Action tab, SlideLayout *layout)
{
    turn_to(handheld,
            tab != handheld->tab         ? tab
            : tab == ACTION_LESSON_PANEL ? ACTION_COUNT
                                         : ACTION_LESSON_PANEL,
            layout);
}

/* A slide's words come first, whatever else it has open. */
void handheld_start_afresh(Handheld *handheld, const SlideLayout *layout, bool is_quiz)
{
    handheld->is_quiz = is_quiz;
    handheld->tool = layout->tool;
    handheld->tab = ACTION_LESSON_PANEL;
}

static void follow(Handheld *handheld, SlideTool tool, bool pasting)
{
    if (tool != handheld->tool && tool_of(handheld->tab) != TOOL_NONE)
        handheld->tab = ACTION_LESSON_PANEL;
    for (Action tab = ACTION_VERTEX; tab <= ACTION_SHADER && tool != handheld->tool; tab++)
        if (tool_of(tab) == tool)
            handheld->tab = tab;
    if (pasting && !handheld->was_pasting)
        handheld->tab = ACTION_MATRIX_PANEL;
    handheld->tool = tool;
    handheld->was_pasting = pasting;
}

void handheld_wish(Handheld *handheld, const Slide *live, SidePanel *side, LayoutWishes *wishes)
{
    follow(handheld, live->layout.tool, wishes->pasting);
    const bool has_switches = slide_has_gl_path(live);
    if (handheld->tab == ACTION_MISTAKES && !has_switches)
        handheld->tab = ACTION_LESSON_PANEL;
    const Action tab = handheld->tab;
    side->tab = tab == ACTION_SLIDES     ? TAB_SLIDES
                : tab == ACTION_WORDS    ? TAB_WORDS
                : tab == ACTION_VIEWS    ? TAB_VIEWS
                : tab == ACTION_MISTAKES ? TAB_MISTAKES
                                         : TAB_LESSON;
    wishes->slide.lesson_panel = tab == ACTION_LESSON_PANEL || side->tab != TAB_LESSON;
    wishes->slide.matrix_panel = tab == ACTION_MATRIX_PANEL;
    wishes->slide.tool = tool_of(tab);
    wishes->handheld = true;
    wishes->picture_share = handheld->picture_share;
    wishes->has_switch_bar = has_switches || live->lesson->period > 0;
    wishes->typing = ui_keypad() != KEYPAD_NONE;
}
