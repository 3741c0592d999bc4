#include "viewer/scene/scene_panel.h"

#include "ui/names.h"
#include "viewer/figures.h"
#include "viewer/scene/language.h"

#define LEAST_EDITOR_EMS 9.0f

void scene_panel_start_afresh(ScenePanel *panel)
{
    code_editor_free(&panel->editor);
    panel->draw_is_chosen = false;
    panel->draw = -1;
}

void scene_panel_free(ScenePanel *panel)
{
    code_editor_free(&panel->editor);
}

/* ---- A draw and its line. The last good picture's lines are another text's. ---- */

static int line_of_chosen_draw(ScenePanel *panel, const Shown *shown)
{
    const int draw = shown->draw ? (int)(shown->draw - shown->frame->draws) : -1;
    panel->draw_is_chosen |= panel->draw >= 0 && panel->draw != shown->choices->draw;
    panel->draw = shown->choices->draw;
    const bool matters = panel->draw_is_chosen || shown->layout->matrix_panel || shown->layout->tool != TOOL_NONE;
    return matters && shown->runner ? scene_draw_line(shown->runner, draw) : 0;
}

/* Each click on a line in a loop goes on to its next draw. */
static void choose_draw_of_line(ScenePanel *panel, const Shown *shown, int line, bool goes_on)
{
    const int count = shown->runner ? (int)frame_draw_count(shown->frame) : 0, chosen = shown->choices->draw;
    const bool is_there = count > 0 && scene_draw_line(shown->runner, chosen) == line;
    for (int i = 0; i < count; i++) {
        const int draw = is_there ? (chosen + (goes_on && panel->draw_is_chosen) + i) % count : i;
        if (scene_draw_line(shown->runner, draw) == line) {
            shown->choices->draw = draw;
            panel->draw_is_chosen = true;
            ui_request_frame();
            return;
        }
    }
}

/* ---- Below the text ---- */

static void write_remark(const ScenePanel *panel, const SceneFault *fault, Text *remark)
{
    const CodeEditor *editor = &panel->editor;
    const Word *word = editor->typing ? scene_word_near(editor->text.bytes, editor->spans, editor->caret.at) : NULL;
    if (word)
        text_printf(remark, word->parameters ? "%s(%s)   %s" : "%s%s   %s", word->name,
                    word->parameters ? word->parameters : "", word->help ? word->help : "");
    else if (!fault && ui_is_handheld())
        text_append(remark, editor->typing ? "The picture follows as you type." : "Tap to type, or drag any number.");
    else if (!fault)
        text_append(remark, editor->typing ? "The picture follows as you type. Esc leaves the text."
                                           : "Type, or drag any number. With Shift it moves slowly.");
}

static void write_fault(const SceneFault *fault, Text *text)
{
    text_printf(text, "Line %d: %s", fault->line, fault->problem.text);
}

/* A desktop keeps room for a fault, so that the text holds still while it is typed. A handheld has none to spare. */
static float footer_height(const SceneFault *fault, float width)
{
    const float line = ui_line_height(UI_FONT_SMALL);
    if (!ui_is_handheld())
        return 2 * ui_line_height(UI_FONT_BODY) + line + ui_spacing();
    Text text = {0};
    if (fault)
        write_fault(fault, &text);
    const float height = ui_wrapped_height(UI_FONT_SMALL, text_string(&text), width - 2 * ui_spacing());
    text_free(&text);
    return fmaxf(height, line) + ui_spacing();
}

static void footer(const ScenePanel *panel, const SceneFault *fault, UiRect rect)
{
    Text text = {0};
    write_remark(panel, fault, &text);
    const UiRect remark = ui_cut_bottom(&rect, ui_line_height(UI_FONT_SMALL));
    ui_draw_fitted_text(remark, UI_FONT_SMALL, ui_color(UI_MUTED), text_string(&text));
    ui_tooltip_for(remark, text_string(&text));
    if (ui_is_handheld()) /* the fault covers the remark */
        rect.height += remark.height;
    if (fault) {
        text_clear(&text);
        write_fault(fault, &text);
        const float gap = ui_spacing(), width = rect.width - 2 * gap;
        const UiFont font =
            ui_wrapped_height(UI_FONT_BODY, text.bytes, width) <= rect.height ? UI_FONT_BODY : UI_FONT_SMALL;
        const float height = fmaxf(ui_wrapped_height(font, text.bytes, width), rect.height);
        const UiRect card = ui_rect(rect.x, rect.y + rect.height - height, rect.width, height);
        ui_fill_rect(card, ui_color(UI_WRONG_FILL), ui_rounding());
        ui_draw_wrapped_text(ui_point(card.x + gap, card.y), width, font, ui_color(UI_WRONG), text.bytes);
        text_clear(&text);
        text_printf(&text, "fault/%s", fault->problem.refusal);
        ui_names_note(text.bytes, card);
    }
    text_free(&text);
}

/* ---- The page ---- */

static void take_typed(const ScenePanel *panel, const Shown *shown, Slide *live)
{
    Problem problem;
    const Text *text = &panel->editor.text;
    const Scene *scene = scene_open(text->bytes, text->length, live->code.scene, &problem);
    if (scene)
        slide_edit_scene(live, scene);
    else
        message_complain(shown->message, &problem);
}

void scene_panel(ScenePanel *panel, const Shown *shown, Slide *live)
{
    const Scene *scene = live->code.scene;
    const Notation notation = scene_notation(scene);
    const float footer_room = footer_height(shown->fault, ui_room().width);
    const bool has_keypad = ui_keypad() == KEYPAD_TEXT;
    UiRect room = ui_room();
    room.height = fmaxf(floorf(room.height) - ui_spacing(), footer_room + (has_keypad         ? 2
                                                                           : ui_is_handheld() ? 13
                                                                                              : LEAST_EDITOR_EMS) *
                                                                              ui_em());
    const UiRect whole = room;
    UiRect below = ui_cut_bottom(&room, footer_room);
    ui_cut_top(&below, ui_spacing());

    Text text = {0};
    scene_text(scene, &text);
    const bool changed = code_editor(&panel->editor, "scene text",
                                     &(CodeRequest){.rect = room,
                                                    .text = text_string(&text),
                                                    .language = &SCENE_LANGUAGE,
                                                    .context = &notation,
                                                    .wrong_line = shown->fault ? shown->fault->line : 0,
                                                    .lit_line = line_of_chosen_draw(panel, shown)});
    text_free(&text);
    if (changed)
        take_typed(panel, shown, live);
    else if (panel->editor.caret_was_put)
        choose_draw_of_line(panel, shown, code_line_at(panel->editor.text.bytes, panel->editor.caret.at),
                            panel->editor.was_clicked);
    footer(panel, shown->fault, below);

    ui_move_to(ui_rect_at(whole, 0, 0));
    ui_reserve(0, whole.height);
    if (ui_rect_is_empty(shown->places->figures) && !has_keypad)
        figures(shown->notes);
}
