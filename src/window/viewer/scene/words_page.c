/* words_page.c: the vocabulary of the scene's notation, topic by topic, with a field to search it. */
#include "base/text.h"
#include "scenes/vocabulary.h"
#include "viewer/scene/scene_panel.h"

static bool matches(const Word *word, const Topic *topic, const char *search)
{
    if (!word->help) /* Direct3D's many constants */
        return *search && code_mentions(word->name, search);
    return code_mentions(word->name, search) || code_mentions(word->help, search) ||
           code_mentions(topic->title, search);
}

static void show_word(const Word *word)
{
    ui_textf(UI_FONT_MONO, UI_GL, word->parameters ? "%s(%s)" : "%s%s", word->name,
             word->parameters ? word->parameters : "");
    if (word->help)
        ui_list_item(" ", UI_MUTED, UI_FONT_BODY, word->help);
}

void words_page(ScenePanel *panel, Notation notation)
{
    ui_edit_text("search", panel->search, sizeof panel->search, (UiField){.hint = "Search the vocabulary"});
    bool any = false;
    for (const Topic *const *topic = vocabulary_topics; *topic; topic++) {
        bool has_heading = false;
        for (const Word *word = (*topic)->words; word->name && topic_is_in(*topic, notation); word++) {
            if (!matches(word, *topic, panel->search))
                continue;
            if (!has_heading)
                ui_heading((*topic)->title);
            any = has_heading = true;
            show_word(word);
        }
    }
    if (!any)
        ui_text(UI_FONT_BODY, UI_MUTED, "This notation has no such word.");
}
