/* code_completion.c: the list of names that opens as one is typed. Tab or a click takes the chosen one. */
#include <string.h>
#include <strings.h>

#include "base/array.h"
#include "base/number.h"
#include "ui/code_editor.h"
#include "ui/names.h"
#include "ui/touch.h"

enum { LEAST_LETTERS = 2, MOST_ROWS = 6 };

/* Names that begin so come first; then "rot" also finds glm.rotate. */
static void keep_matches(Completion *completion, const Suggestion *all, const char *typed)
{
    const size_t length = strlen(typed);
    for (int pass = 0; pass < (length > LEAST_LETTERS ? 2 : 1); pass++) {
        for (size_t i = 0; i < arrlenu(all); i++) {
            const bool begins = strncasecmp(all[i].name, typed, length) == 0;
            if (strcmp(all[i].name, typed) == 0) {
                array_clear(completion->names); /* it is complete */
                return;
            }
            if (pass == 0 ? begins : !begins && code_mentions(all[i].name, typed))
                arrput(completion->names, all[i]);
        }
    }
}

static bool is_in_code(const CodeEditor *editor, size_t at)
{
    for (size_t i = 0; i < arrlenu(editor->spans); i++)
        if (editor->spans[i].start <= at && at < editor->spans[i].end)
            return editor->spans[i].kind == CODE_PLAIN || editor->spans[i].kind == CODE_KNOWN;
    return false;
}

void completion_update(CodeEditor *editor, const CodeRequest *request)
{
    Completion *completion = &editor->completion;
    const char *text = editor->text.bytes;
    const size_t end = editor->caret.at;
    size_t start = end;
    while (start > 0 && (code_is_name_character(text[start - 1]) || text[start - 1] == '.'))
        start--;
    array_clear(completion->names);
    if (request->language->suggest && end - start >= LEAST_LETTERS && !code_is_name_character(text[end]) &&
        is_in_code(editor, end - 1)) {
        Suggestion *all = NULL;
        request->language->suggest(request->context, &all);
        Text typed = {0};
        text_append_bytes(&typed, text + start, end - start);
        keep_matches(completion, all, typed.bytes);
        text_free(&typed);
        arrfree(all);
    }
    *completion = (Completion){.open = arrlen(completion->names) > 0, .start = start, .names = completion->names};
}

static void take(CodeEditor *editor, Suggestion suggestion)
{
    const bool opens_call = suggestion.parameters && editor->text.bytes[editor->caret.at] != '(';
    code_replace(&editor->text, &editor->caret, editor->completion.start, editor->caret.at, suggestion.name);
    if (opens_call)
        code_replace(&editor->text, &editor->caret, editor->caret.at, editor->caret.at,
                     *suggestion.parameters ? "(" : "()");
    editor->completion.open = false;
}

bool completion_steer(CodeEditor *editor, const UiCodeView *view)
{
    Completion *completion = &editor->completion;
    const int count = (int)arrlen(completion->names), by = ui_key_pressed(KEY_DOWN) - ui_key_pressed(KEY_UP);
    if (!completion->open || count == 0)
        return false;
    const UiPoint mouse = ui_mouse_position();
    if (view->pressed && ui_rect_contains(completion->rows, mouse)) {
        const float share = (mouse.y - completion->rows.y) / completion->rows.height;
        take(editor, completion->names[completion->first_row + (int)(share * (float)completion->row_count)]);
        editor->holds_mouse = true;
    } else if (ui_key_pressed(KEY_TAB) || (completion->steered && ui_key_pressed(KEY_ENTER))) {
        take(editor, completion->names[completion->chosen]);
    } else if (by) {
        completion->chosen = (completion->chosen + by + count) % count;
        completion->steered = true;
    } else if (ui_key_pressed(KEY_ESCAPE)) {
        completion->open = false;
    } else {
        return false;
    }
    return true;
}

static void draw_row(UiRect row, Suggestion suggestion, UiFont font, bool chosen)
{
    Text text = {0};
    text_printf(&text, "suggestion/%s", suggestion.name);
    ui_names_note(text.bytes, row);
    if (chosen)
        ui_fill_rect(row, ui_color(UI_ACCENT), ui_rounding());
    row = ui_rect_inset(row, ui_spacing(), 0);
    ui_draw_fitted_text(ui_cut_left(&row, ceilf(ui_text_width(font, suggestion.name))), font,
                        ui_color(chosen ? UI_ON_ACCENT : UI_TEXT), suggestion.name);
    text_clear(&text);
    if (suggestion.parameters)
        text_printf(&text, "(%s)", suggestion.parameters);
    ui_draw_fitted_text(row, font, ui_color(chosen ? UI_ON_ACCENT : UI_MUTED), text_string(&text));
    text_free(&text);
}

void completion_draw(Completion *completion, UiRect caret, UiRect room, UiFont font)
{
    const float gap = ui_spacing(), width = fminf(room.width, 32 * ui_em());
    const float row_height = ui_is_handheld() ? roundf(1.8f * ui_em()) : ui_line_height(font);
    const float clear = fmaxf(caret.y - room.y, room.y + room.height - caret.y - caret.height);
    const int most = ui_is_handheld() ? CLAMPED((int)(clear / row_height), 1, MOST_ROWS) : MOST_ROWS;
    const int count = completion->row_count = LESSER((int)arrlen(completion->names), most);
    const char *help = ui_is_handheld() ? NULL : completion->names[completion->chosen].help;
    const float height =
        (float)count * row_height + (help ? ui_wrapped_height(UI_FONT_SMALL, help, width - 2 * gap) + 2 * gap : 0);
    const bool below = caret.y + caret.height + height <= room.y + room.height || caret.y - height < room.y;
    UiRect box = ui_rect(CLAMPED(caret.x - 3 * ui_em(), room.x, room.x + room.width - width),
                         below ? caret.y + caret.height : caret.y - height, width, height);
    ui_fill_rect(box, ui_color(UI_POPUP), ui_rounding());
    ui_draw_rect(box, ui_color(UI_BORDER), ui_rounding(), 1);

    completion->first_row = GREATER(completion->chosen - count + 1, 0);
    completion->rows = ui_rect(box.x, box.y, box.width, (float)count * row_height);
    for (int i = completion->first_row; i < completion->first_row + count; i++)
        draw_row(ui_cut_top(&box, row_height), completion->names[i], font, i == completion->chosen);
    if (help)
        ui_draw_wrapped_text(ui_point(box.x + gap, box.y + gap), width - 2 * gap, UI_FONT_SMALL, ui_color(UI_TEXT),
                             help);
}
